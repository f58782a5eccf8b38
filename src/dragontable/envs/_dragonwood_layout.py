"""Dragonwood's actions, and a view as a row of numbers. Seats count leftwards from the viewer."""

from functools import lru_cache
from typing import TypeAlias

from dragontable._games.dragonwood.adventurers import COUNTS, LADYBUG, LADYBUGS, RANK
from dragontable._games.dragonwood.cards import LANDSCAPE_SIZE, METHODS, Card
from dragontable._games.dragonwood.scoring import MOST_CREATURES
from dragontable._games.dragonwood.spec import SPEC
from dragontable._games.dragonwood.view import View

from ._layout import BYTE, Layout, count

Pile: TypeAlias = tuple[str, ...]

SEATS = SPEC.seats[-1]
CARDS = tuple(RANK)
ADVENTURERS = sum(COUNTS.values())
FIRST_BOOST = len(CARDS)
METHODS_AND_SPELL = (*METHODS, "spell")
AIMS = [(slot, method) for slot in range(LANDSCAPE_SIZE) for method in METHODS_AND_SPELL]
PHASES = {"turn": 0, "discard": 1, "pass": 2, "over": 3}
REASONS = {"wound": 0, "hand-limit": 1, "event": 2}


class DragonwoodLayout(Layout):
    def __init__(self, wood: tuple[Card, ...]) -> None:
        super().__init__()
        enchantments = [card for card in wood if card.kind == "enchantment"]
        self.card_index = {card.id: index for index, card in enumerate(wood)}
        self.enchantment_index = {card.id: index for index, card in enumerate(enchantments)}
        self.boosts = [card.id for card in wood if card.once]
        self.one_use = frozenset(self.boosts)
        self.numbers = {card.id: bytes((card.points, *map(card.need, METHODS))) for card in wood}

        self.name_actions(CARDS)  # A card's action is its rank.
        self.name_actions(f"+{boost}" for boost in self.boosts)
        self.first_aim = first = self.name_actions(f"{how} target {slot}" for slot, how in AIMS)
        self.roll = self.name_actions(["roll"])
        self.reload = self.name_actions(["reload"])
        slots = range(LANDSCAPE_SIZE)
        self.attacks = [first + AIMS.index((slot, method)) for slot in slots for method in METHODS]
        self.spells = [first + AIMS.index((slot, "spell")) for slot in slots]

        alike = max([1, *(card.count for card in enchantments)])
        points = sum(card.points * card.count for card in wood) + MOST_CREATURES
        creatures = sum(card.count for card in wood if card.kind in ("creature", "dragon"))
        size = sum(card.count for card in wood)
        # Home-made events can fill a hand far beyond its limit.
        held, owed = (15, 6) if wood == tuple(SPEC.built_in_deck) else (len(CARDS), len(CARDS))
        part = self.part
        # It comes first, so the steps taken so far are counted at the places of their actions.
        part("chosen", self.roll, alike)
        self.hand = part("hand", len(CARDS))
        self.known = part("known", (SEATS - 1) * len(CARDS))
        self.discards = part("discards", len(CARDS))
        self.discarded_ladybugs = part("discarded_ladybugs", highest=LADYBUGS)
        self.spent = part("spent", len(CARDS))
        self.targets = part("targets", LANDSCAPE_SIZE * len(wood))
        largest = max(map(max, self.numbers.values()))
        self.target_numbers = part("target_numbers", LANDSCAPE_SIZE * 4, largest)
        self.taken = part("taken", len(wood), max(card.count for card in wood))
        self.enchantments = part("enchantments", SEATS * len(enchantments), alike)
        self.seated = part("seated", SEATS)
        self.turn = part("turn", SEATS)
        self.hand_sizes = part("hand_sizes", SEATS, held)
        self.owed = part("owed", SEATS, owed)
        self.scores = part("scores", SEATS, max(100, points))
        self.creatures = part("creatures", SEATS, creatures)
        self.phase = part("phase", len(PHASES))
        self.reason = part("reason", len(REASONS))
        self.deck_sizes = part("deck_sizes", 2, max(ADVENTURERS, size))
        self.passes_left = part("passes_left", highest=99)
        self.turns_left = part("turns_left", highest=SEATS)

        self.hide("adventurer_deck", ADVENTURERS, COUNTS)
        self.hide("dragonwood_deck", size, self.card_index)

    def encode(self, view: View) -> bytearray:
        own, seats = view.seat, len(view.players)
        assert own is not None
        piles = view.landscape, view.creatures, view.enchantments, view.spent, view.gone
        row = _captures(self, own, view.scores, *piles).copy()
        row[self.discards : self.discarded_ladybugs + 1] = _discards(view.discards)
        for card in view.hand:
            row[self.hand + RANK[card]] = 1
        if view.passing:
            row[RANK[view.passing]] = 1
        for seat, known in enumerate(view.known):
            place = (seat - own) % seats
            row[self.hand_sizes + place] = view.hand_sizes[seat]
            row[self.owed + place] = view.owed[seat]
            for card in known:
                row[self.known + (place - 1) * len(CARDS) + RANK[card]] = 1
        row[self.turn + (view.turn - own) % seats] = 1
        row[self.phase + PHASES[view.phase]] = 1
        if view.reason:
            row[self.reason + REASONS[view.reason]] = 1
        row[self.deck_sizes] = view.adventurer_deck_size
        row[self.deck_sizes + 1] = min(view.dragonwood_deck_size, BYTE)
        if view.passes < view.rules.deck_passes:
            row[self.passes_left] = view.rules.deck_passes - view.passes
        row[self.turns_left] = view.turns_left or 0
        return row


layout_for = lru_cache(maxsize=16)(DragonwoodLayout)


@lru_cache(maxsize=256)
def _captures(
    layout: DragonwoodLayout,
    own: int,
    scores: tuple[int, ...],
    landscape: Pile,
    creatures: tuple[Pile, ...],
    enchantments: tuple[Pile, ...],
    spent: Pile,
    gone: Pile,
) -> bytearray:
    """A row with the parts that most moves leave as they were. Copy it before changing it."""
    row, index, held = bytearray(layout.size), layout.card_index, layout.enchantment_index
    for slot, card in enumerate(landscape):
        row[layout.targets + slot * len(index) + index[card]] = 1
        start = layout.target_numbers + 4 * slot
        row[start : start + 4] = layout.numbers[card]
    for card in spent:
        row[layout.spent + RANK[card]] = 1
    count(row, [layout.taken + index[card] for card in sum(creatures, gone)])
    for seat, score in enumerate(scores):
        place = (seat - own) % len(scores)
        row[layout.seated + place] = 1
        row[layout.scores + place] = min(score, BYTE)
        row[layout.creatures + place] = min(len(creatures[seat]), BYTE)
        start = layout.enchantments + place * len(held)
        count(row, [start + held[card] for card in enchantments[seat]])
    return row


@lru_cache(maxsize=256)
def _discards(cards: Pile) -> bytearray:
    """Built on the pile without its top card, which the cache usually has."""
    if not cards:
        return bytearray(len(CARDS) + 1)
    counts = _discards(cards[:-1]).copy()
    counts[len(CARDS) if cards[-1] == LADYBUG else RANK[cards[-1]]] += 1
    return counts
