"""What a seat may know in Dragonwood: its own hand, and all that everybody has seen."""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

import msgspec
from msgspec.structs import asdict, replace

from dragontable._core.decks import Cards
from dragontable._core.errors import IllegalMove
from dragontable._core.game import Game, sampling_rng
from dragontable._core.text import quote

from .attacks import Attacks
from .attempts import Attacker
from .cards import Card
from .events import DiscardReason
from .moves import RELOAD, Attack, Discard, Move, Pass, Spell, illegal, parse
from .options import Rules
from .reshuffles import Reshuffles

Phase: TypeAlias = Literal["turn", "discard", "pass", "over"]


class View(msgspec.Struct, frozen=True):
    """One seat's knowledge of a game of Dragonwood. Tuples of tuples have one for each seat."""

    seat: int | None
    """Whose view it is; None for a spectator."""
    players: tuple[str, ...]
    rules: Rules
    cards: Mapping[str, Card]
    """The Dragonwood deck's cards by id."""
    phase: Phase
    turn: int
    """Whose turn it is. During discards and passes, see `to_move`."""
    reason: DiscardReason | None
    """Why cards must be discarded or passed."""
    owed: tuple[int, ...]
    """How many cards each seat has still to discard or pass."""
    hand: tuple[str, ...]
    """In the notation's order."""
    passing: str | None
    """The card that this seat has chosen to pass. It stays in the hand until all have chosen."""
    hand_sizes: tuple[int, ...]
    known: tuple[tuple[str, ...], ...]
    """Cards that the others are certain to hold: shown in a failed attack, or passed to them."""
    landscape: tuple[str, ...]
    enchantments: tuple[tuple[str, ...], ...]
    creatures: tuple[tuple[str, ...], ...]
    scores: tuple[int, ...]
    """The most-creatures bonus counts only once the game is over."""
    discards: tuple[str, ...]
    spent: tuple[str, ...]
    """Adventurer cards that lie in victory piles."""
    gone: tuple[str, ...]
    """Dragonwood cards that have left the game."""
    adventurer_deck_size: int
    dragonwood_deck_size: int
    passes: int
    turns_left: int | None
    """In the last round, the turns still to finish, this one included."""
    to_move: tuple[int, ...]
    winners: tuple[int, ...]
    _known_to_all: tuple[tuple[str, ...], ...]
    _reshuffles: Reshuffles | None

    @property
    def over(self) -> bool:
        return bool(self.winners)

    def legal_moves(self) -> list[Move]:
        """All of them: many thousands at times, and each one-use card held can double that."""
        if self.seat not in self.to_move:
            return []
        if self.phase == "discard":
            return [*map(Discard, self.hand)]
        if self.phase == "pass":
            return [*map(Pass, self.hand)]
        attacker = attacker_of(self)
        return [RELOAD, *Attacks(attacker), *attacker.spells()]

    def chance(self, move: Attack | Spell | str) -> float:
        """The exact chance that an attempt succeeds. Raises IllegalMove if the seat cannot make it.

        It need not be the seat's turn.
        """
        attempt = parse(move) if isinstance(move, str) else move
        if not isinstance(attempt, Attack | Spell):
            raise IllegalMove(f"only an attack or a spell has a chance, not {quote(move)}")
        attacker = attacker_of(self)
        if objection := attacker.objection(attempt):
            raise illegal(self.seat, attempt, objection)
        return attacker.roll(attempt).chance

    def sample(self, seed: int | None = None) -> "Game[View]":
        """A whole game that looks like this view, with all that is hidden dealt afresh."""
        from .sampling import sample  # It needs the rules, which need this module.

        return Game(sample(self, sampling_rng(seed)))


def dragons_left(view: View) -> int:
    """Those of the deck that nobody has captured. A position typed by hand can make it negative."""
    dragons = {card.id: card.count for card in view.cards.values() if card.kind == "dragon"}
    return sum(dragons.values()) - sum(card in dragons for pile in view.creatures for card in pile)


def attacker_of(view: View) -> Attacker:
    held = () if view.seat is None else view.enchantments[view.seat]
    return Attacker(view.hand, held, view.landscape, view.cards, view.rules)


def write_view(view: View) -> dict[str, Any]:
    return asdict(view) | {"cards": {}}


def read_view(data: dict[str, Any], cards: list[Any]) -> View:
    by_id = Cards((card.id, card) for card in msgspec.convert(cards, list[Card]))
    return replace(msgspec.convert(data, View), cards=by_id)
