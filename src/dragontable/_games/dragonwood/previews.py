"""What a hand, or a selection from it, could do and with what chance. For screens and coaches."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, TypeAlias

import msgspec

from .attempts import Attacker, Roll, largest_set, roll_for
from .cards import METHODS, Card, Method
from .effects import NO_EFFECT, Effect
from .moves import Attack, Spell, attack_notation
from .odds import MAX_DICE, odds
from .view import View, attacker_of


class AttemptPreview(msgspec.Struct, frozen=True):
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


_Figures: TypeAlias = tuple[int, int, int, bool, float, str]
"""The fields of a preview from `dice` on."""


def preview(
    view: View, cards: Sequence[str] = (), boosts: Sequence[str] = (), exact: bool = False
) -> list[AttemptPreview]:
    """Every attempt with exactly these cards and boosts.

    With no cards, unless `exact`, it is the best attempt by each method on each target: the
    likeliest, and of those the one with the fewest cards.
    """
    if view.phase != "turn" or view.seat != view.turn:
        return []
    attacker = attacker_of(view)
    if boosts and Counter(boosts) - Counter(attacker.one_use()):
        return []
    if cards or exact:
        return [_describe(each, attacker.roll(each)) for each in _exactly(attacker, cards, boosts)]
    return list(_best(attacker, tuple(sorted(boosts))))


def _exactly(
    attacker: Attacker, cards: Sequence[str], boosts: Sequence[str]
) -> Iterator[Attack | Spell]:
    for target in dict.fromkeys(attacker.landscape):
        tries: list[Attack | Spell] = [
            Attack(method, target, tuple(cards), tuple(boosts)) for method in METHODS
        ]
        if cards and not boosts:
            tries.append(Spell(target, tuple(cards)))
        yield from (attempt for attempt in tries if not attacker.objection(attempt))


def _best(attacker: Attacker, boosts: tuple[str, ...]) -> Iterator[AttemptPreview]:
    """Every turn at every table asks this, so it builds and checks no `Attack`."""
    wilds, extra_dice = attacker.wilds_in(boosts), attacker.dice_from(boosts)
    fewest, lasting_help, ways = 0 if wilds else 1, attacker.lasting, []
    for method in METHODS:
        cards = largest_set(method, attacker.hand, wilds)
        most = min(len(cards), MAX_DICE - extra_dice)
        if most >= fewest and not attacker.misfit(boosts, method):
            ways.append((method, cards, most, attacker.bonus_from(boosts, method) if boosts else 0))
    for target in dict.fromkeys(attacker.landscape):
        if not (helped := attacker.helps_against(target)) and boosts:
            continue
        card, lasting = attacker.cards[target], lasting_help if helped else NO_EFFECT
        for method, cards, most, bonus in ways:
            size, figures = _surest(card, method, lasting, extra_dice, bonus, fewest, most)
            attack = method, target, cards[:size], boosts
            yield AttemptPreview(*(attack_notation(*attack), *attack, *figures))
    if not boosts:
        for spell in {spell.target: spell for spell in attacker.spells()}.values():
            yield _describe(spell, attacker.roll(spell))


@lru_cache(maxsize=4096)
def _surest(
    card: Card, method: Method, lasting: Effect, extra_dice: int, bonus: int, fewest: int, most: int
) -> tuple[int, _Figures]:
    """How many cards to play, and what they give."""
    # More dice never hurt, so only an attack that is certain, or has six, can spare cards.
    size = max(fewest, min(most, MAX_DICE - extra_dice - lasting.extra_dice))
    roll = roll_for(card, method, lasting, size + extra_dice, bonus)
    while size > fewest and roll.chance == 1:
        fewer = roll_for(card, method, lasting, size - 1 + extra_dice, bonus)
        if fewer.chance < 1:
            break
        size, roll = size - 1, fewer
    return size, _figures(roll)


def _figures(roll: Roll) -> _Figures:
    exact = odds(roll.dice, roll.need - roll.bonus, roll.reroll)
    return *roll, roll.chance, f"{exact.numerator}/{exact.denominator}"


def _describe(move: Attack | Spell, roll: Roll) -> AttemptPreview:
    attempt = str(move), move.method, move.target, move.cards, move.boosts
    return AttemptPreview(*attempt + _figures(roll))
