"""The Dragonwood cards (D2), as a deck file describes them."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Literal, TypeAlias, cast, get_args

import msgspec

from dragontable._core import decks
from dragontable._core.decks import MAX_CARDS, Cell, Row
from dragontable._core.errors import InvalidDeck
from dragontable._core.phrases import phrase
from dragontable._core.text import card_id

from .effects import (
    EFFECTS,
    FORMAT_1_EFFECTS,
    NO_EFFECT,
    Effect,
    Use,
    compile_effect,
    names_for,
    together,
)

Kind: TypeAlias = Literal["creature", "dragon", "enchantment", "event"]
Method: TypeAlias = Literal["strike", "stomp", "scream"]

METHODS: tuple[Method, ...] = get_args(Method)
LANDSCAPE_SIZE = 5
LARGEST_NUMBER = 99

# No column tells a dragon from a creature, so only the box's own are known without a kind.
_DRAGONS = ("blue-dragon", "orange-dragon")
_NOT_BLANK = "dragonwood.deck.not-blank"
# As ids, so 1.0 is "1-0".
_YES_OR_NO = {
    **dict.fromkeys(("y", "t", "true", "x", "1", "1-0"), "yes"),
    **dict.fromkeys(("n", "f", "false", "", "0", "0-0"), "no"),
}


class Card(msgspec.Struct, frozen=True):
    """One row of the deck: `count` cards that are alike. What does not apply is 0 or empty."""

    id: str
    name: str
    kind: Kind
    count: int
    points: int = 0
    strike: int = 0
    stomp: int = 0
    scream: int = 0
    effect: str = ""
    amount: int = 0
    once: bool = False

    def need(self, method: Method) -> int:
        """The total that captures it by this method."""
        number: int = getattr(self, method)
        return number


def effect_of(card: Card) -> Effect:
    """All zeros for a creature. Not a field, since a card's fields are public."""
    return compile_effect(card.effect, card.amount)


def use_of(card: Card) -> Use:
    """Of a card that has an effect."""
    return "event" if card.kind == "event" else "one-use" if card.once else "lasting"


def needs_format_2(card: Card) -> bool:
    return bool(card.effect) and card.effect not in FORMAT_1_EFFECTS[use_of(card)]


def lasting_effect(held: Sequence[str], cards: Mapping[str, Card]) -> Effect:
    """What a seat's lasting Enchantments do together (D11, D20, D21)."""
    return _by_use(tuple(held), cards)[0] if held else NO_EFFECT


def one_use_cards(held: Sequence[str], cards: Mapping[str, Card]) -> tuple[str, ...]:
    """In the order of their ids."""
    return _by_use(tuple(held), cards)[1] if held else ()


@lru_cache(maxsize=16)  # A hint asks some fifty times, and a seat may hold hundreds.
def _by_use(held: tuple[str, ...], cards: Mapping[str, Card]) -> tuple[Effect, tuple[str, ...]]:
    lasting = together(*[effect_of(cards[card]) for card in held if not cards[card].once])
    return lasting, tuple(sorted(card for card in held if cards[card].once))


class Deck(decks.Deck[Card]):
    columns = ("name", "kind", "count", "points", *METHODS, "effect", "amount", "once")
    kinds = get_args(Kind)

    @staticmethod
    def infer_kind(row: Row) -> Kind | None:
        if effect := card_id(row.value("effect")):
            is_attacked = not all(map(row.is_blank, METHODS))
            is_event = effect in names_for("event") if effect in EFFECTS else not is_attacked
            return "event" if is_event else "enchantment"
        if not row.value("points"):
            return None
        return "dragon" if card_id(row.name()) in _DRAGONS else "creature"

    @property
    def format(self) -> int:
        return 2 if any(map(needs_format_2, self)) else 1

    def _read(self, row: Row) -> Card:
        name = row.name()
        kind = cast("Kind", row.word("kind", get_args(Kind), enhancement="enchantment"))
        card = Card(card_id(name), name, kind, row.integer("count", 0, MAX_CARDS))
        if kind == "event":
            return _event(card, row)
        needs = {method: row.integer(method, 1, LARGEST_NUMBER) for method in METHODS}
        card = msgspec.structs.replace(card, **needs)
        if kind == "enchantment":
            return _enchantment(card, row)
        row.must_be_blank(["effect", "amount"], _NOT_BLANK, kind)
        return msgspec.structs.replace(card, points=row.integer("points", 0, LARGEST_NUMBER))

    def _write(self, card: Card) -> tuple[Cell, ...]:
        return (
            card.name,
            card.kind,
            card.count,
            card.points if card.kind in ("creature", "dragon") else None,
            *(card.need(method) or None for method in METHODS),
            card.effect or None,
            card.amount or None,
            ("yes" if card.once else "no") if card.kind == "enchantment" else None,
        )

    def removable(self) -> int:
        """How many cards can be removed unseen and still leave a full opening Landscape (D3)."""
        openers = sum(card.count for card in self if card.kind in ("creature", "enchantment"))
        return openers - LANDSCAPE_SIZE

    def check_playable(self) -> None:
        if self.removable() < 0:
            raise InvalidDeck(phrase("dragonwood.deck.too-small", least=LANDSCAPE_SIZE))


def tie_breaker(cards: Iterable[Card]) -> str | None:
    """The first listed of the highest-scoring dragons (D19)."""
    dragons = [card for card in cards if card.kind == "dragon" and card.count]
    return max(dragons, key=lambda card: card.points).id if dragons else None


def _event(card: Card, row: Row) -> Card:
    row.must_be_blank(["points", *METHODS], _NOT_BLANK, card.kind)
    effect = row.word("effect", names_for("event"))
    return msgspec.structs.replace(card, effect=effect, amount=_amount(row, effect))


def _enchantment(card: Card, row: Row) -> Card:
    row.must_be_blank(["points"], _NOT_BLANK, card.kind)
    effect = row.word("effect", names_for("lasting", "one-use"))
    uses = EFFECTS[effect].uses
    # Older files leave the column out for the effects that could then only be lasting.
    if len(uses) > 1 and effect in FORMAT_1_EFFECTS["one-use"]:
        row.needs_column("once")
    once = row.word("once", ("yes", "no"), **_YES_OR_NO) == "yes"
    if ("one-use" if once else "lasting") not in uses:
        row.fail(
            "once", phrase("dragonwood.deck.once", answer="no" if once else "yes", effect=effect)
        )
    return msgspec.structs.replace(card, effect=effect, amount=_amount(row, effect), once=once)


def _amount(row: Row, effect: str) -> int:
    if most := EFFECTS[effect].largest_amount:
        return row.integer("amount", 1, most)
    # These effects always concern one card or one die, so a 1 says nothing wrong.
    if row.integer("amount", 0, LARGEST_NUMBER, default=0) > 1:
        row.fail("amount", phrase("dragonwood.deck.no-amount", effect=effect))
    return 0
