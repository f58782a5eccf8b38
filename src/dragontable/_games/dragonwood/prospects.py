"""What a hand, or a selection from it, could do and with what chance. For screens and coaches."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Literal

import msgspec

from .attempts import Means, largest_set
from .cards import METHODS, Method
from .moves import Attack, Spell
from .odds import odds
from .view import View, means_of


class Prospect(msgspec.Struct, frozen=True):
    """A legal attempt: it succeeds if `dice` dice plus `bonus` reach `need`."""

    move: str
    method: Method | Literal["spell"]
    target: str
    cards: tuple[str, ...]
    boosts: tuple[str, ...]
    dice: int
    bonus: int
    need: int
    reroll: bool
    chance: float
    fraction: str


def preview(view: View, cards: Sequence[str] = (), boosts: Sequence[str] = ()) -> list[Prospect]:
    """Every attempt with exactly these cards and boosts.

    With no cards it is the best attempt by each method on each target: the likeliest, and of
    those the one with the fewest cards.
    """
    means = means_of(view)
    if view.phase != "turn" or view.seat != view.turn or not set(boosts) <= set(means.one_use()):
        return []
    attempts = _exactly(means, cards, boosts) if cards else _best(means, boosts)
    return [_describe(means, attempt) for attempt in attempts]


def _exactly(means: Means, cards: Sequence[str], boosts: Sequence[str]) -> Iterator[Attack | Spell]:
    for target in dict.fromkeys(means.landscape):
        tries: list[Attack | Spell] = [
            Attack(method, target, tuple(cards), tuple(boosts)) for method in METHODS
        ]
        if not boosts:
            tries.append(Spell(target, tuple(cards)))
        yield from (attempt for attempt in tries if not means.objection(attempt))


def _best(means: Means, boosts: Sequence[str]) -> Iterator[Attack | Spell]:
    wilds = means.wilds_in(boosts)
    sets = {method: largest_set(method, means.hand, wilds) for method in METHODS}
    for target, method in product(dict.fromkeys(means.landscape), METHODS):
        sizes = range(0 if wilds else 1, len(sets[method]) + 1)
        tries = (Attack(method, target, sets[method][:size], tuple(boosts)) for size in sizes)
        if legal := [attempt for attempt in tries if not means.objection(attempt)]:
            # A hopeless attack is shown at its strongest, since that tells how far off it is.
            best = max(legal, key=lambda attempt: means.roll(attempt).chance)
            yield best if means.roll(best).chance else legal[-1]
    if not boosts:
        yield from {spell.target: spell for spell in means.spells()}.values()


def _describe(means: Means, move: Attack | Spell) -> Prospect:
    roll = means.roll(move)
    exact = odds(roll.dice, roll.need - roll.bonus, roll.reroll)
    return Prospect(
        move=str(move),
        method=move.method if isinstance(move, Attack) else "spell",
        target=move.target,
        cards=move.cards,
        boosts=move.boosts if isinstance(move, Attack) else (),
        dice=roll.dice,
        bonus=roll.bonus,
        need=roll.need,
        reroll=roll.reroll,
        chance=roll.chance,
        fraction=f"{exact.numerator}/{exact.denominator}",
    )
