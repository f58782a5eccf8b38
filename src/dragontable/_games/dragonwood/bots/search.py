"""Looking ahead from a view: what each sensible move is worth, and who is likely to win.

Importing this imports Numba.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations, islice
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from dragontable._core.errors import IllegalMove

from ..attempts import fits
from ..kernel.layout import MAX_BOOSTS
from ..kernel.lookahead import OWN_BOOSTS, Lookahead, obstacle
from ..moves import RELOAD, Attack, Move, Spell
from ..view import View, attacker_of
from .normal import BOOSTS_WEIGHED, ranked_moves

__all__ = ["Candidate", "can_weigh", "chances", "obstacle", "weigh"]

HORIZON = 2
"""A rollout ends at the mover's second turn from now. 1000 plays a game out."""
ROUNDS = 5
"""For everybody's chances, so many rounds are played."""
VARIED, VARIANTS = 3, 12
"""So many of the best attacks are also tried with up to so many other sets of cards."""
SHORTLIST, PLAUSIBLE = 6, 0.04
"""Rollouts go to so many moves at most, which the network puts within this of the best."""
FIRST_DEALS = 24
FIRST_SIGHT = 12
"""What the network makes of a move without a rollout counts as so many deals."""
# A move drops out once even so many standard errors would put it only a trifle ahead.
CLEARLY, TRIFLE = 2.0, 0.002


class Candidate(NamedTuple):
    move: Move
    chance: float
    """Of winning the game; a shared win is split."""
    error: float
    """The standard error of the difference from the best move, on the deals that both had."""
    deals: int
    """0 if the network ruled it out at first sight."""


def weigh(view: View, seed: int, rollouts: int, include: Iterable[Move] = ()) -> list[Candidate]:
    """The sensible moves and those to `include`, best first, after at most about so many rollouts.

    The moves are tried on the same deals, and stragglers drop out; those included never do.
    """
    kept, usual = list(dict.fromkeys(include)), _sensible_moves(view)
    for move in kept:
        _require_legal(view, move)
    lookahead = Lookahead(view)
    sight = _at_first_sight(lookahead, view, [*usual, *kept])
    moves = {move: sight[move] for move in (*_shortlist(sight), *kept)}
    tried = _try_out(lookahead, moves, kept, seed, rollouts)
    shift = tried[0].chance - sight[tried[0].move]
    rest = [Candidate(m, max(0.0, v + shift), 0.0, 0) for m, v in sight.items() if m not in moves]
    return sorted(tried + rest, key=lambda candidate: -candidate.chance)


def can_weigh(view: View, move: Move) -> bool:
    """Not if the kernel may take a one-use card that the move spends for another."""
    if not isinstance(move, Attack):
        return True
    in_deck = sum(card.count for card in view.cards.values() if card.once)
    told_apart = attacker_of(view).one_use()[:OWN_BOOSTS]
    return in_deck <= MAX_BOOSTS or Counter(move.boosts) <= Counter(told_apart)


def _try_out(
    lookahead: Lookahead, sight: dict[Move, float], kept: list[Move], seed: int, rollouts: int
) -> list[Candidate]:
    """In the order given."""
    moves, guesses = list(sight), np.array(list(sight.values()))
    results = np.zeros((0, len(moves)))  # By deal and move; NaN once a move has dropped out.
    alive, left, deals = list(range(len(moves))), rollouts, FIRST_DEALS
    while True:
        deals = max(2, min(deals, left // len(alive)))
        batch = np.full((deals, len(moves)), np.nan)
        running = [moves[m] for m in alive]
        batch[:, alive] = lookahead.try_moves(running, seed, len(results), deals, HORIZON)
        results = np.vstack([results, batch])
        left -= deals * len(alive)
        best = alive[int((results.sum(axis=0) + FIRST_SIGHT * guesses)[alive].argmax())]
        gaps = results - results[:, [best]]
        counts = np.count_nonzero(~np.isnan(gaps), axis=0)
        gap = np.nansum(gaps, axis=0) + FIRST_SIGHT * (guesses - guesses[best])
        gap, error = gap / (counts + FIRST_SIGHT), np.nanstd(gaps, axis=0, ddof=1) / np.sqrt(counts)
        hopeful = gap + CLEARLY * error > TRIFLE
        alive = [m for m in alive if m == best or moves[m] in kept or hopeful[m]]
        if len(alive) == 1 or left < 2 * len(alive):
            break
        deals = max(FIRST_DEALS, len(results) // 2)
    # A move that dropped out may have been ahead of the final winner on those few deals.
    gap = np.minimum(gap, -1e-9 * (np.arange(len(moves)) != best))
    chance = np.clip(results[:, best].mean(), 0, 1) + gap
    return [*map(Candidate, moves, chance.clip(0).tolist(), error.tolist(), counts.tolist())]


def chances(view: View, seed: int, rollouts: int, rounds: int = ROUNDS) -> tuple[float, ...]:
    """Every seat's chance of winning, as far as this view can tell. They add up to 1."""
    if view.over:
        seats = range(len(view.players))
        return tuple((seat in view.winners) / len(view.winners) for seat in seats)
    return tuple(Lookahead(view).chances(seed, max(1, rollouts), rounds).mean(axis=0).tolist())


def _sensible_moves(view: View) -> list[Move]:
    """All that the normal bot thinks of, were it shown its one-use cards a few at a time."""
    attacker = attacker_of(view)
    moves, held = ranked_moves(view), attacker.one_use()[:OWN_BOOSTS]
    lasting = tuple(card for card in attacker.enchantments if not view.cards[card].once)
    for start in range(BOOSTS_WEIGHED, len(held), BOOSTS_WEIGHED):
        shown = list(view.enchantments)
        shown[view.seat or 0] = (*lasting, *held[start : start + BOOSTS_WEIGHED])
        moves += ranked_moves(replace(view, enchantments=tuple(shown)))
    return moves


def _at_first_sight(lookahead: Lookahead, view: View, moves: list[Move]) -> dict[Move, float]:
    """What the network makes of these moves and some like them, best first."""

    def valued(moves: list[Move]) -> dict[Move, float]:
        values = lookahead.try_moves(moves, 0, 0, 1, 0)[0].tolist() if moves else []
        return dict(zip(moves, values, strict=True))

    values = valued(moves)
    attacks = [move for move in _shortlist(values) if isinstance(move, Attack)][:VARIED]
    values |= valued([like for move in attacks for like in islice(_like(view, move), VARIANTS)])
    return dict(sorted(values.items(), key=lambda item: -item[1]))


def _like(view: View, attack: Attack) -> Iterator[Attack]:
    """The same attack with each set of as many cards."""
    wilds = attacker_of(view).wilds_in(attack.boosts)
    for cards in combinations(view.hand, len(attack.cards)):
        if fits(attack.method, cards, wilds):
            yield replace(attack, cards=cards)


def _shortlist(values: dict[Move, float]) -> list[Move]:
    """Best first, and ties in the order given. Of attacks that differ little, only the best two."""
    least, moves, alike = max(values.values()) - PLAUSIBLE, [], dict[object, set[object]]()
    for move in sorted(values, key=lambda move: -values[move]):
        if isinstance(move, Attack):
            # The same cards may do for several methods, and then only the best of them matters.
            sets = alike.setdefault((move.target, len(move.cards), move.boosts), set())
            if len(sets) == 2 or move.cards in sets:
                continue
            sets.add(move.cards)
        if values[move] >= least:
            moves.append(move)
    return moves[:SHORTLIST]


def _require_legal(view: View, move: Move) -> None:
    """Compiled code checks nothing."""
    if view.phase != "turn":
        legal = move in view.legal_moves()
    elif isinstance(move, Attack | Spell):
        legal = not attacker_of(view).objection(move)
    else:
        legal = move == RELOAD
    if not legal:
        raise IllegalMove(f"seat {view.seat} cannot '{move}' here")
