"""The moves of Dragonwood and their notation."""

from collections.abc import Iterable
from typing import ClassVar, Literal

from msgspec.structs import force_setattr

from dragontable._core import state
from dragontable._core.errors import IllegalMove, UnreadableMove
from dragontable._core.phrases import Phrase, phrase, suggestion_phrase
from dragontable._core.text import card_id, quote

from .adventurers import RANK, in_order
from .cards import METHODS, Method


class Move(state.Move, frozen=True):
    """A move of Dragonwood."""


class Reload(Move, frozen=True):
    """Draw a card (D5)."""

    def __str__(self) -> str:
        return "reload"


class Discard(Move, frozen=True):
    """Give up a card: as a wound, over the hand limit, or to an event."""

    card: str

    def __post_init__(self) -> None:
        _adventurers((self.card,))

    def __str__(self) -> str:
        return f"discard {self.card}"


class Pass(Move, frozen=True):
    """Choose the card that goes to the player on the right (D15)."""

    card: str

    def __post_init__(self) -> None:
        _adventurers((self.card,))

    def __str__(self) -> str:
        return f"pass {self.card}"


class Attack(Move, frozen=True):
    """Strike, stomp or scream (D7). `boosts` are the one-use Enchantments spent on it (D12)."""

    method: Method
    target: str
    cards: tuple[str, ...]
    boosts: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not isinstance(self.method, str) or self.method not in METHODS:
            raise UnreadableMove(f"an attack is strike, stomp or scream, not {quote(self.method)}")
        state.require_text(self.target, "a target")
        force_setattr(self, "cards", _adventurers(self.cards))
        if self.boosts != ():  # Most have none.
            force_setattr(self, "boosts", _enchantments(self.boosts))

    def __str__(self) -> str:
        return attack_notation(self.method, self.target, self.cards, self.boosts)


def attack_notation(
    method: Method, target: str, cards: tuple[str, ...], boosts: tuple[str, ...]
) -> str:
    """The cards and the boosts must be in order."""
    plain = " ".join((method, target, *cards))
    return " +".join((plain, *boosts)) if boosts else plain


class Spell(Move, frozen=True):
    """Cast the Dragon Spell with three cards of one colour in a row (D10)."""

    method: ClassVar[Literal["spell"]] = "spell"
    boosts: ClassVar[tuple[str, ...]] = ()
    target: str
    cards: tuple[str, ...]

    def __post_init__(self) -> None:
        state.require_text(self.target, "a target")
        force_setattr(self, "cards", _adventurers(self.cards))

    def __str__(self) -> str:
        return " ".join(("spell", self.target, *self.cards))


RELOAD = Reload()

_FORMS: dict[str, str] = {
    "reload": "reload",
    "discard": "discard CARD",
    "pass": "pass CARD",
    "spell": "spell DRAGON CARD CARD CARD",
    **{method: f"{method} TARGET CARD... +ENCHANTMENT..." for method in METHODS},
}


def _adventurers(cards: Iterable[str]) -> tuple[str, ...]:
    try:
        if not isinstance(cards, str):
            return in_order(cards)
    except KeyError as error:
        card = quote(error.args[0])
        raise UnreadableMove(phrase("dragonwood.refusal.unknown-card", card=card)) from None
    except TypeError:
        pass
    raise UnreadableMove(f"cards are a list of ids such as r1 or p12, not {quote(cards)}")


def _enchantments(boosts: Iterable[str]) -> tuple[str, ...]:
    try:
        if not isinstance(boosts, str):
            return tuple(sorted(boosts, key=str.__str__))  # The key refuses all but text.
    except TypeError:
        pass
    raise UnreadableMove(f"boosts are a list of Enchantments' ids, not {quote(boosts)}")


def parse(notation: str) -> Move:
    """
    >>> str(parse("Strike  fire-ants +charmed-potion B5 r3"))
    'strike fire-ants r3 b5 +charmed-potion'
    """
    words = "+".join(part.lstrip() for part in notation.lower().replace("+", " +").split("+"))
    verb, *rest = words.split() or [""]
    match verb, rest:
        case "reload", []:
            return RELOAD
        case "discard", [card]:
            return Discard(card)
        case "pass", [card]:
            return Pass(card)
        case "spell", [target, *cards] if target not in RANK or len(cards) == 3:
            return Spell(card_id(target), tuple(cards))
        case "strike" | "stomp" | "scream", [target, *played] if played:
            cards = [word for word in played if not word.startswith("+")]
            boosts = tuple(card_id(word) for word in played if word.startswith("+"))
            return Attack(verb, card_id(target), tuple(cards), boosts)
    if verb in _FORMS:
        raise UnreadableMove(
            phrase("dragonwood.refusal.wrong-form", move=quote(notation), form=_FORMS[verb])
        )
    hint = suggestion_phrase(verb, _FORMS)
    raise UnreadableMove(phrase("dragonwood.refusal.unknown-move", move=quote(notation), hint=hint))


def illegal(seat: int | None, move: Move, cause: Phrase) -> IllegalMove:
    return IllegalMove(
        phrase("dragonwood.refusal.move", seat=seat, move=quote(str(move)), cause=cause)
    )
