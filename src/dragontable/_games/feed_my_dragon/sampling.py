"""A whole game from one view: the cards that nobody has seen, dealt afresh."""

from collections import Counter, deque
from itertools import pairwise
from random import Random

from dragontable._core.chance import Chance

from .cards import Deck
from .rules import State
from .setup import Setup
from .view import View


def sample(view: View, rng: Random) -> State:
    left = Counter({card.id: card.count for card in view.cards.values()})
    left.subtract((*view.marketplace, *view.tin, *(card for _, card in view.shown)))
    bottoms = [
        under[-size:] if size else ()
        for under, size in zip(view._seen, view.pile_sizes, strict=True)
    ]
    left.subtract(seen := [card for bottom in bottoms for card in bottom if card])
    pool = list(left.elements())
    sizes = _pile_sizes(view, len(pool) + len(seen) - view.face_down, rng)
    # A position typed by hand can have more cards than the deck.
    missing = sum(sizes) + view.face_down - len(seen) - len(pool)
    pool += rng.choices(list(view.cards), k=max(0, missing))
    rng.shuffle(pool)
    piles = [
        [card or pool.pop() for card in (*[None] * (size - len(bottom)), *bottom)]
        for size, bottom in zip(sizes, bottoms, strict=True)
    ]

    any_start = Setup([[next(iter(view.cards))] for _ in sizes])
    state = State(view.players, view.rules, Deck.from_cards(view.cards), any_start, Chance(rng))
    state.sampled, state.winners = True, view.winners
    state.piles, state.leftovers = [*map(deque, piles)], pool[: view.face_down]
    state.seen = view._seen
    state.hidden = [seat for seat, size in enumerate(view.pile_sizes) if size is None]
    state.setup = Setup(piles)  # `play_out` draws its lots from it.
    state.marketplace, state.shown = list(view.marketplace), list(view.shown)
    state.tin, state.out = list(view.tin), list(view.out)
    state.phase, state.turn, state.direction = view.phase, view.turn, view.direction
    state.owner, state.dragon, state.owed = view.owner, view.dragon, view.owed
    state.outlaw_played, state.rejoiner = view.outlaw_played, view._rejoiner
    state.flips, state.collects = view.flips, view.collects
    return state


def _pile_sizes(view: View, cards: int, rng: Random) -> list[int]:
    """Piles that are hidden from the Jester share what the others leave, with one card at least."""
    if not (hidden := view.pile_sizes.count(None)):
        return [size or 0 for size in view.pile_sizes]
    spare = max(hidden, cards - sum(size or 0 for size in view.pile_sizes))
    cuts = [0, *sorted(rng.sample(range(1, spare), hidden - 1)), spare]
    shares = (stop - start for start, stop in pairwise(cuts))
    return [next(shares) if size is None else size for size in view.pile_sizes]
