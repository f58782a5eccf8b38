"""A whole game from one view: each way that the unseen cards can lie, as often as it is dealt."""

from collections import Counter, deque
from math import comb, perm
from random import Random

from dragontable._core.chance import Chance

from .adventurers import LADYBUG, in_order
from .cards import LANDSCAPE_SIZE, Deck
from .events import Ending
from .rules import State
from .setup import Setup
from .unseen import Unseen, unseen_by
from .view import View


def sample(view: View, rng: Random) -> State:
    state, unseen = _face_up(view, rng), unseen_by(view)
    hands, pool = _hands(view, unseen, rng)
    for seat, cards in enumerate(hands):
        state.hands[seat] = hand = in_order(cards)
        if view.phase == "pass" and hand and not view.owed[seat]:
            state.passing[seat] = (
                view.passing if seat == view.seat and view.passing else rng.choice(hand)
            )
    pool += [LADYBUG] * max(unseen.ladybugs, view.adventurer_deck_size - len(pool))
    state.adventurer_deck = deque(rng.sample(pool, view.adventurer_deck_size))
    state.dragonwood_deck = deque(_dragonwood_deck(view, unseen, rng))
    state.ending = _ending(state) if view.over else None
    return state


def _hands(view: View, unseen: Unseen, rng: Random) -> tuple[list[list[str]], list[str]]:
    """Every hand, and the cards that are left for the deck."""
    hands = [list(known) for known in unseen.hands]
    pool = rng.sample(unseen.adventurers, len(unseen.adventurers))
    if reshuffles := view._reshuffles:
        ages = {card: reshuffles.age(card) for cards in (pool, *hands) for card in cards}
        for hand, sure in zip(hands, reshuffles.held, strict=True):
            for age in (Counter(sure) - Counter(ages[card] for card in hand)).elements():
                hand.append(next(card for card in pool if ages[card] == age))
                pool.remove(hand[-1])
        pool.sort(key=lambda card: ages[card] == 0)  # The deck has none of the older cards.
    places = [
        seat for seat, hand in enumerate(hands) for _ in range(len(hand), view.hand_sizes[seat])
    ]
    for seat, card in zip(rng.sample(places, len(places)), pool, strict=False):
        hands[seat].append(card)
    return hands, pool[len(places) :]


def _face_up(view: View, rng: Random) -> State:
    empty = Setup([[] for _ in view.players], [], [], [])
    state = State(view.players, view.rules, Deck.from_cards(view.cards), empty, Chance(rng))
    state.sampled, state.winners = True, view.winners
    state.phase, state.reason, state.owed = view.phase, view.reason, list(view.owed)
    state.turn, state.turns_left, state.passes = view.turn, view.turns_left, view.passes
    state.landscape, state.scores = list(view.landscape), list(view.scores)
    state.enchantments, state.creatures = list(view.enchantments), list(view.creatures)
    state.discards, state.spent, state.gone = list(view.discards), list(view.spent), list(view.gone)
    state.reshuffles = view._reshuffles
    for viewer in (None, *range(len(view.players))):
        state.memory.recall(viewer, view.known if viewer == view.seat else view._known_to_all)
    return state


def _dragonwood_deck(view: View, unseen: Unseen, rng: Random) -> list[str]:
    """Top card first."""
    size = view.dragonwood_deck_size
    cards = _not_removed(view, unseen.wood, size - len(unseen.dragons), rng)
    rng.shuffle(cards)
    top = size - unseen.dragon_zone
    return cards[:top] + rng.sample(cards[top:] + unseen.dragons, unseen.dragon_zone)


def _not_removed(view: View, wood: list[str], count: int, rng: Random) -> list[str]:
    """So many of the unseen cards.

    The opening Landscape takes no event (D3). The more events were kept, the fewer other cards it
    was dealt from, and the likelier were the five that it got. So events are kept a little oftener.
    """
    if count > len(wood):  # A position typed by hand.
        return wood + rng.choices(sorted(view.cards), k=count - len(wood))
    events = [card for card in wood if view.cards[card].kind == "event"]
    others = [card for card in wood if view.cards[card].kind != "event"]
    openers = sum(c.count for c in view.cards.values() if c.kind in ("creature", "enchantment"))
    seen = max(LANDSCAPE_SIZE, openers - len(others))
    splits = range(max(0, count - len(others)), min(count, len(events)) + 1)
    weights = [
        comb(len(events), n) * comb(len(others), count - n) / perm(seen + count - n, LANDSCAPE_SIZE)
        for n in splits
    ]
    (kept,) = rng.choices(splits, weights)
    return rng.sample(events, kept) + rng.sample(others, count - kept)


def _ending(state: State) -> Ending:
    dragons = {card.id for card in state.deck if card.kind == "dragon"}
    slain = any(dragons.intersection(pile) for pile in state.creatures)
    if slain and dragons.isdisjoint((*state.landscape, *state.dragonwood_deck)):
        return "dragons"
    if not state.landscape:
        return "empty-landscape"
    last_card = state.rules.end_on_last_card and not state.dragonwood_deck
    return "last-card" if last_card else "deck-passes"
