"""Between the readable game's cards and moves, and the kernel's numbers."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple, get_args

import numpy as np

from dragontable._core.decks import MAX_CARDS
from dragontable._jit.known_rules import COUNT, SWITCH, unknown_rule

from ..adventurers import LADYBUG
from ..bots.hands import cards_of, mask_of, singles
from ..bots.weights import Weights
from ..cards import METHODS, Card, Kind, effect_of, tie_breaker, use_of
from ..effects import Effect
from ..moves import RELOAD, Attack, Discard, Move, Pass, Spell
from ..options import Rules
from ..unseen import dragon_zone
from . import layout as k
from .hands import fill_tables

BOTS = ("random", "baseline", "easy", "normal")

# All that the kernel carries out. Add to these only with the code that plays it.
_RULES: dict[str, Container[object]] = {
    "preset": ("standard", "publisher"),
    "spent_cards": ("victory-pile", "discard"),
    "enchantments_help": ("all", "creatures"),
    **dict.fromkeys(("dragon_spell", "last_round", "end_on_last_card"), SWITCH),
    **dict.fromkeys(("deck_passes", "remove_cards"), COUNT),
}
_PARTS = {
    "lasting": {*METHODS, "extra_dice", "rerolls", "extra_room", "extra_draws", "no_wound"},
    "one-use": {*METHODS, "extra_dice", "wild_cards"},
    "event": {"draws", "discards", "passes", "only_last", "sinks_enchantments", "sinks_creatures"},
}


class Obstacle(NamedTuple):
    reason: str
    """For a programmer, or the lab's command line."""
    id: str = ""
    """Of one that a player can meet. It picks the sentence that a review has for it."""


def game_obstacle(cards: Iterable[Card], rules: Rules) -> Obstacle | None:
    """Why the kernel cannot play this deck under these rules, or None."""
    rows = list(cards)
    for card in rows:
        if effect_of(card).parts - _PARTS[use_of(card)]:
            return Obstacle(f"the effect of {card.id} is not compiled")
    if max(len(rows), sum(card.count for card in rows)) > MAX_CARDS:
        return Obstacle(f"the deck has more than {MAX_CARDS} rows or cards")
    return Obstacle(reason) if (reason := unknown_rule(rules, _RULES)) else None


def players_of(bots: Sequence[str], weights: Sequence[Weights]) -> k.Player:
    players = np.zeros(len(bots), k.PLAYER)
    players["bot"] = [BOTS.index(bot) for bot in bots]
    players[list(Weights._fields)] = list(map(tuple, weights))
    for player, own in zip(players, weights, strict=True):
        fill_tables(player, own)
    return players


def adventurer(bit: int) -> str:
    return LADYBUG if bit == k.LADYBUG else cards_of(bit)[0]


def boosts_with_bits(cards: Mapping[str, Card], in_play: Iterable[str]) -> list[str]:
    first = [card for card in in_play if cards[card].once]
    rest = Counter({card.id: card.count for card in cards.values() if card.once}) - Counter(first)
    by_copy = sorted((copy, card) for card, copies in rest.items() for copy in range(copies))
    return sorted([*first, *(card for _, card in by_copy)][: k.MAX_BOOSTS])


def _bits_by_card(cards: Mapping[str, Card], boosts: list[str]) -> dict[str, int]:
    bits = {card: sum(1 << n for n, each in enumerate(boosts) if each == card) for card in boosts}

    @cache
    def most_like(effect: Effect) -> int:
        def unlikeness(card: str) -> tuple[int, int, int]:
            other = effect_of(cards[card])
            bonuses = sum(abs(other.bonus(method) - effect.bonus(method)) for method in METHODS)
            return abs(other.dice - effect.dice), abs(other.wild_cards - effect.wild_cards), bonuses

        return bits[min(bits, key=unlikeness)]

    rows = [card for card in cards.values() if card.once and card.count]
    return {card.id: bits.get(card.id) or most_like(effect_of(card)) for card in rows}


class Codec:
    """One deck under one set of rules. `tables` holds the kernel's record of them.

    Only MAX_BOOSTS one-use cards can have a bit of their own, and those `in_play` come first. Once
    it is captured, any other counts as the one among them that is most like it.
    """

    def __init__(
        self, cards: Mapping[str, Card], rules: Rules, seats: int, in_play: Iterable[str] = ()
    ) -> None:
        self.ids = sorted(cards)
        self.places = {card: place for place, card in enumerate(self.ids)}
        self.boosts = boosts_with_bits(cards, in_play)
        self._bits = _bits_by_card(cards, self.boosts)
        self.tie_breaker = tie_breaker(cards.values()) or ""

        self.tables = np.zeros(1, k.TABLE)
        table = self.tables[0]
        table["seats"], table["rows"] = seats, len(cards)
        table["keep_spent"] = rules.spent_cards == "victory-pile"
        for rule in "dragon_spell", "last_round", "deck_passes", "remove_cards", "end_on_last_card":
            table[rule] = getattr(rules, rule)
        table["dragons"] = sum(card.count for card in cards.values() if card.kind == "dragon")
        table["dragon_zone"] = dragon_zone(cards, rules)
        table["tie_breaker"] = self.places.get(self.tie_breaker, k.NONE)
        table["boost_cards"][: len(self.boosts)] = [self.places[card] for card in self.boosts]
        for row, card in enumerate(cards.values()):
            effect = effect_of(card)
            bonuses = [effect.bonus(method) for method in METHODS]
            table["cards"][self.places[card.id]] = (
                row,
                get_args(Kind).index(card.kind),
                card.count,
                card.points,
                [card.need(method) for method in METHODS],
                bonuses,
                effect.dice,
                effect.wild_cards,
                effect.rerolls,
                effect.extra_room,
                effect.extra_draws,
                effect.no_wound,
                effect.draws,
                effect.discards,
                effect.passes,
                effect.only_last,
                bool(effect.sinks_enchantments) << k.ENCHANTMENT
                | bool(effect.sinks_creatures) << k.CREATURE,
                sum(effect.helps(method) << n for n, method in enumerate(METHODS)),
                self._bits.get(card.id, 0),
                rules.enchantments_help == "all" or card.kind != "enchantment",
                bool(effect.parts - {*METHODS, "rerolls"}),
                min(bonuses),
                [bonus - min(bonuses) for bonus in bonuses],
            )

    def boost_mask(self, boosts: Iterable[str]) -> int:
        """Alike cards take their bits from the lowest up."""
        mask = 0
        for boost in boosts:
            free = self._bits[boost] & ~mask
            mask |= free & -free
        return mask

    def encode(self, move: Move) -> k.Move:
        match move:
            case Attack(method, target, cards, boosts):
                kind = METHODS.index(method)
                return kind, self.places[target], mask_of(cards), self.boost_mask(boosts)
            case Spell(target, cards):
                return k.SPELL, self.places[target], mask_of(cards), 0
            case Discard(card):
                return k.DISCARD, 0, mask_of([card]), 0
            case Pass(card):
                return k.PASS, 0, mask_of([card]), 0
        return k.RELOAD, 0, 0, 0

    def decode(self, kind: int, target: int, cards: int, boosts: int) -> Move:
        if kind == k.RELOAD:
            return RELOAD
        if kind in (k.DISCARD, k.PASS):
            return (Discard if kind == k.DISCARD else Pass)(adventurer(cards))
        if kind == k.SPELL:
            return Spell(self.ids[target], cards_of(cards))
        spent = tuple(self.boosts[bit.bit_length() - 1] for bit in singles(boosts))
        return Attack(METHODS[kind], self.ids[target], cards_of(cards), spent)
