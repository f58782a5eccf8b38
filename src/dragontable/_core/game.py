"""The public face of a game's state."""

from random import Random
from typing import Any, Generic, TypeVar

from .errors import DragonTableError, IllegalMove, InvalidRecord, InvalidSetting
from .options import read_seat, read_seed
from .records import write_record
from .state import Event, Move, State

V = TypeVar("V")


class Game(Generic[V]):
    """One game of either kind. `new_game`, `replay` and a view's `sample` make them."""

    __slots__ = ("_state",)

    def __init__(self, state: State[Any, V]) -> None:
        self._state = state

    def __repr__(self) -> str:
        return f"<Game of {self.id}, {len(self.players)} players, {len(self._state.moves)} moves>"

    @property
    def id(self) -> str:
        """`dragonwood` or `feed-my-dragon`."""
        return self._state.game

    @property
    def players(self) -> list[str]:
        return list(self._state.players)

    @property
    def over(self) -> bool:
        return self._state.over

    @property
    def winners(self) -> list[int]:
        """The winning seats: none until the game is over, several if the win is shared."""
        return list(self._state.winners)

    @property
    def to_move(self) -> list[int]:
        """Every seat that has a legal move now, ascending."""
        return list(self._state.to_move())

    def legal_moves(self, seat: int) -> list[Move]:
        """In a repeatable but unpromised order."""
        return self._state.legal_moves(self._seat(seat, InvalidSetting))

    def play(self, seat: int, move: Move | str) -> list[Event]:
        """Make a move, given as itself or as its notation, and return all that it caused.

        Raises IllegalMove, and then nothing has changed. The events include every seat's
        secrets: pass on only those that are `visible_to` their reader.
        """
        return self._state.play(self._seat(seat, IllegalMove), move)

    def view(self, seat: int | None) -> V:
        """What a seat, or with None a spectator, may know."""
        return self._state.view(None if seat is None else self._seat(seat, InvalidSetting))

    def position(self) -> dict[str, Any]:
        """The whole state as plain data, secrets included."""
        return self._state.position()

    def record(self) -> dict[str, Any]:
        """The game so far as plain data, ready for `json.dump` and for `replay`."""
        if self._state.sampled:
            raise InvalidRecord("a sampled game has no past, and so no record: use position()")
        return write_record(self._state)

    def copy(self, *, seed: int | None = None) -> "Game[V]":
        """An independent game with the same future dice, or with a seed other dice and shuffles.

        Every card stays where it is. To deal the hidden ones afresh, use a view's `sample`.
        """
        twin = self._state.copy()
        if seed is not None:
            twin.chance.reseed(read_seed(seed))
        return Game(twin)

    def _seat(self, seat: object, error: type[DragonTableError]) -> int:
        return read_seat(seat, len(self._state.players), error)


def sampling_rng(seed: object) -> Random:
    """Not `Random(seed)`, or a sample could echo the real deal that had the same seed."""
    number = read_seed(seed)
    return Random(None if number is None else f"sample {number:x}")
