"""A game in progress, as the rest of the package sees it: no I/O and no clock."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from copy import copy, deepcopy
from types import ModuleType
from typing import Any, ClassVar, Generic, Self, TypeVar

import msgspec

from .chance import Chance
from .decks import Deck
from .errors import IllegalMove, UnreadableMove
from .phrases import phrase
from .text import kebab, quote

LONGEST_NOTATION = 100_000


# A server keeps many moves and events. They hold only plain data, so they cannot be in a cycle.
class Move(msgspec.Struct, frozen=True, gc=False):
    """Something a seat can do. `str(move)` is its notation."""


def require_text(value: object, what: str) -> None:
    """A move that is built by hand can be given anything."""
    if not isinstance(value, str):
        raise UnreadableMove(f"{what} is given as text, not as {quote(value)}")


class Event(msgspec.Struct, frozen=True, gc=False, tag=kebab):
    """Something that happened. A secret travels in an event of its own, for one seat."""

    def visible_to(self, seat: int | None) -> bool:
        """Whether this seat, or with None a spectator, may know of it."""
        return True


class GameOver(Event, frozen=True):
    """The game has ended. Several winners share the win."""

    winners: tuple[int, ...]


def events_in(module: ModuleType) -> tuple[type[Event], ...]:
    """All that a game can send: the public events of its module, and `GameOver`."""
    public = (kind for name, kind in vars(module).items() if not name.startswith("_"))
    return *(k for k in public if isinstance(k, type) and Event in k.mro()[1:]), GameOver


M = TypeVar("M", bound=Move)
V = TypeVar("V")


class State(ABC, Generic[M, V]):
    """The whole truth about one game. Each game's `rules` module fills it in."""

    game: ClassVar[str]
    move_type: ClassVar[type[Move]]
    has_chance: ClassVar[bool] = False

    rules: msgspec.Struct
    deck: Deck[Any]
    setup: msgspec.Struct
    sampled = False
    """Whether it was made up from a view, so that its set-up and moves do not lead to it."""

    def __init__(self, players: Sequence[str], chance: Chance) -> None:
        self.players = tuple(players)
        self.chance = chance
        self.moves: list[tuple[int, M]] = []
        self.winners: tuple[int, ...] = ()

    @property
    def over(self) -> bool:
        return bool(self.winners)

    def play(self, seat: int, move: Move | str) -> list[Event]:
        """Make a move, or raise IllegalMove and change nothing."""
        if isinstance(move, str) and len(move) <= LONGEST_NOTATION:
            move = self.parse(move)
        elif not isinstance(move, self.move_type):
            raise UnreadableMove(f"{quote(move)} is not a move of {self.game}")
        if not 0 <= seat < len(self.players):
            raise IllegalMove(f"there is no seat {quote(seat)} in a game of {len(self.players)}")
        if self.over:
            raise IllegalMove(phrase("refusal.game-over"))
        own: M = move  # type: ignore[assignment]  # move_type has just vouched for it
        self.check(seat, own)
        events = self.apply(seat, own)
        self.moves.append((seat, own))
        return events

    def copy(self) -> Self:
        """An independent game with the same future luck."""
        twin = copy(self)
        # Moves and structs are frozen, so they can be shared.
        shared = {id(self.moves): self.moves.copy(), id(self.setup): self.setup}
        vars(twin).update(deepcopy(vars(self), shared))
        return twin

    @abstractmethod
    def parse(self, notation: str) -> M:
        """Raises UnreadableMove."""

    @abstractmethod
    def check(self, seat: int, move: M) -> None:
        """Raise IllegalMove, with the reason, unless the seat may make this move now."""

    @abstractmethod
    def apply(self, seat: int, move: M) -> list[Event]:
        """Carry out a move that `check` has passed."""

    @abstractmethod
    def to_move(self) -> tuple[int, ...]:
        """Every seat that has a legal move, ascending."""

    @abstractmethod
    def legal_moves(self, seat: int) -> list[M]: ...

    @abstractmethod
    def view(self, seat: int | None) -> V:
        """What a seat, or with None a spectator, may know."""

    @abstractmethod
    def standings(self) -> tuple[int, ...]:
        """How well each seat is doing, for a game that is stopped early: more is better."""

    @abstractmethod
    def anybody_scored(self) -> bool:
        """Until then the standings say nothing, and a game that is stopped has no winner."""

    @abstractmethod
    def position(self) -> dict[str, Any]:
        """Everything, secrets included, as plain data."""
