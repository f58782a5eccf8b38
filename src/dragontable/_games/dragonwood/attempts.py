"""Capture attempts (D7, D10 to D13, D20): which are legal, and what each one rolls."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from dragontable._core.phrases import Phrase, phrase, suggestion_phrase
from dragontable._core.text import quote

from .adventurers import NUMBER
from .cards import Card, Method, effect_of, lasting_effect, one_use_cards
from .effects import NO_EFFECT, Effect
from .moves import Attack, Spell
from .odds import MAX_DICE, chance
from .options import Rules

SPELL_CARDS, SPELL_DICE, SPELL_NEED = 3, 2, 6


class Roll(NamedTuple):
    """An attempt succeeds if `dice` dice plus `bonus` reach `need`."""

    dice: int
    bonus: int
    need: int
    reroll: bool

    @property
    def chance(self) -> float:
        return chance(self.dice, self.need - self.bonus, self.reroll)


def roll_for(target: Card, method: Method, lasting: Effect, dice: int, bonus: int = 0) -> Roll:
    """An attack whose cards give so many dice and this bonus, with its `lasting` help."""
    dice = min(dice + lasting.extra_dice, MAX_DICE)
    return Roll(dice, bonus + lasting.bonus(method), target.need(method), lasting.rerolls > 0)


class Attacker(NamedTuple):
    """All that decides a seat's attempts. The state and a view can each supply it."""

    hand: Sequence[str]
    enchantments: Sequence[str]
    landscape: Sequence[str]
    cards: Mapping[str, Card]
    rules: Rules

    def helps_against(self, target: str) -> bool:
        """Whether Enchantments may be used (D13)."""
        return self.rules.enchantments_help == "all" or self.cards[target].kind != "enchantment"

    @property
    def lasting(self) -> Effect:
        return lasting_effect(self.enchantments, self.cards)

    def lasting_against(self, target: str) -> Effect:
        """What helps an attack by itself (D11, D20)."""
        return self.lasting if self.helps_against(target) else NO_EFFECT

    def roll(self, move: Attack | Spell) -> Roll:
        if isinstance(move, Spell):
            return Roll(SPELL_DICE, 0, SPELL_NEED, reroll=False)
        dice = len(move.cards) + self.dice_from(move.boosts)
        bonus = self.bonus_from(move.boosts, move.method)
        lasting = self.lasting_against(move.target)
        return roll_for(self.cards[move.target], move.method, lasting, dice, bonus)

    def bonus_from(self, boosts: Sequence[str], method: Method) -> int:
        return sum(effect_of(self.cards[boost]).bonus(method) for boost in boosts)

    def dice_from(self, boosts: Sequence[str]) -> int:
        return sum(effect_of(self.cards[boost]).dice for boost in boosts)

    def wilds_in(self, boosts: Sequence[str]) -> int:
        return sum(effect_of(self.cards[boost]).wild_cards for boost in boosts)

    def misfit(self, boosts: Sequence[str], method: Method) -> str | None:
        """The first of these one-use cards that is for another method (D20)."""
        for boost in boosts:
            if not effect_of(self.cards[boost]).helps(method):
                return boost
        return None

    def one_use(self) -> list[str]:
        return list(one_use_cards(self.enchantments, self.cards))

    def objection(self, move: Attack | Spell) -> Phrase | None:
        """Why the attempt is illegal, or None. It never lists the legal ones."""
        if move.target not in self.cards:
            hint = suggestion_phrase(move.target, self.landscape)
            return phrase("dragonwood.refusal.unknown-target", card=quote(move.target), hint=hint)
        if move.target not in self.landscape:
            return phrase("dragonwood.refusal.not-in-landscape", card=move.target)
        if len(set(move.cards)) < len(move.cards):
            return phrase("dragonwood.refusal.card-twice")
        for card in move.cards:
            if card not in self.hand:
                return phrase("dragonwood.refusal.not-in-hand", card=card)
        return self._to_spell(move) if isinstance(move, Spell) else self._to_attack(move)

    def _to_spell(self, move: Spell) -> Phrase | None:
        if not self.rules.dragon_spell:
            return phrase("dragonwood.refusal.no-spell")
        if self.cards[move.target].kind != "dragon":
            return phrase("dragonwood.refusal.spell-target")
        cards = move.cards
        if len(cards) != SPELL_CARDS or not (fits("strike", cards) and fits("scream", cards)):
            return phrase("dragonwood.refusal.shape.spell")
        return None

    def _to_attack(self, move: Attack) -> Phrase | None:
        if move.boosts:
            if lacking := Counter(move.boosts) - Counter(self.one_use()):
                return phrase("dragonwood.refusal.boost-not-held", card=quote(next(iter(lacking))))
            if not self.helps_against(move.target):
                return phrase("dragonwood.refusal.boost-barred")
            if misfit := self.misfit(move.boosts, move.method):
                return phrase("dragonwood.refusal.boost-method", context=move.method, card=misfit)
        wilds = self.wilds_in(move.boosts)
        if not move.cards and not wilds:
            return phrase("dragonwood.refusal.no-cards")
        if (dice := len(move.cards) + self.dice_from(move.boosts)) > MAX_DICE:
            return phrase("dragonwood.refusal.too-many-dice", dice=dice, most=MAX_DICE)
        if not fits(move.method, move.cards, wilds):
            return phrase(f"dragonwood.refusal.shape.{move.method}")
        return None

    def spells(self) -> Iterator[Spell]:
        if not self.rules.dragon_spell:
            return
        for target in sorted(set(self.landscape)):
            if self.cards[target].kind == "dragon":
                for first in self.hand:
                    row = tuple(f"{first[0]}{NUMBER[first] + n}" for n in range(SPELL_CARDS))
                    if all(card in self.hand for card in row):
                        yield Spell(target, row)


def fits(method: Method, cards: Sequence[str], wilds: int = 0) -> bool:
    """Whether cards in the notation's order make this method's set, wild cards filling gaps.

    >>> fits("strike", ["r3", "b5"]), fits("strike", ["r3", "b5"], wilds=1)
    (False, True)
    """
    if len(cards) < 2:
        return True
    if method == "scream":
        return len({card[0] for card in cards}) == 1
    span = NUMBER[cards[-1]] - NUMBER[cards[0]] + 1
    if method == "stomp":
        return span == 1
    return span <= len(cards) + wilds and len({NUMBER[card] for card in cards}) == len(cards)


def largest_set(method: Method, hand: Sequence[str], wilds: int = 0) -> tuple[str, ...]:
    """The most cards of an ordered hand that fit the method; the first such set on a tie.

    >>> largest_set("strike", ["g1", "r3", "b4", "r4", "o5"])
    ('r3', 'b4', 'o5')
    """
    if method == "strike":
        return _longest_row(hand, wilds)
    alike: dict[str | int, list[str]] = {}
    for card in hand:
        alike.setdefault(card[0] if method == "scream" else NUMBER[card], []).append(card)
    largest = max(alike.values(), key=len, default=[])
    return tuple(largest)


def _longest_row(hand: Sequence[str], wilds: int) -> tuple[str, ...]:
    best: tuple[str, ...] = ()
    row: list[str] = []
    last = 0
    for card in hand:
        if (number := NUMBER[card]) == last:
            continue
        last = number
        while row and number - NUMBER[row[0]] > len(row) + wilds:
            del row[0]
        row.append(card)
        if len(row) > len(best):
            best = tuple(row)
    return best
