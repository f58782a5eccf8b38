"""What the lab asks of a game. Each game's `lab` room is a `Study`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeAlias

import msgspec
import numpy as np
from numpy.typing import NDArray

from .race import Pace
from .state import Event, State
from .tally import Tally, rotated

if TYPE_CHECKING:
    from .findings import Findings

Rows: TypeAlias = NDArray[Any]
"""A structured array with a row for each game: the `common_fields`, then the game's own."""

WIN = 12
"""A win is counted in twelfths, so that shared wins stay whole numbers."""


def common_fields(seats: int) -> list[tuple[Any, ...]]:
    """`length` is in the study's `UNIT`. A game that was stopped has no `wins`."""
    return [("length", np.int32), ("comeback", np.int32), ("wins", np.int32, (seats,))]


class Plan(msgspec.Struct, frozen=True):
    """A run of games. Game number i follows from the plan and i alone."""

    game: str
    deck: Any
    rules: Any
    bots: tuple[str, ...]
    seed: int
    limit: int
    """A game that is longer than this is stopped."""
    pace: Pace
    allowances: tuple[int, ...]
    """Each bot's head start in milliseconds."""
    rotate: bool = True

    @property
    def seats(self) -> int:
        return len(self.bots)

    def seating(self, game: int) -> list[int]:
        """For each seat, its bot's place in `bots`."""
        return [(seat + game * self.rotate) % self.seats for seat in range(self.seats)]

    def players(self, game: int) -> list[str]:
        return [f"{self.bots[bot]} {bot + 1}" for bot in self.seating(game)]


class Batch(NamedTuple):
    """Finished games, with their numbers in the run."""

    plan: Plan
    rows: Rows
    numbers: NDArray[np.int64]

    def by_bot(self, by_seat: NDArray[Any]) -> NDArray[Any]:
        """Columns by seat, rearranged to be columns by bot."""
        return rotated(by_seat[:, : self.plan.seats], self.numbers * self.plan.rotate)


class Watcher(Protocol):
    """Follows a game on the readable rules, and makes the row that the kernel would."""

    @property
    def length(self) -> int: ...

    def see(self, events: Sequence[Event]) -> None:
        """Called after each move."""

    def row(self) -> Rows:
        """An array of one row."""


class Study(Protocol):
    UNIT: str
    """What a game's length is counted in."""
    LIMIT: int
    DEFAULT_BOT: str
    COMEBACK: str
    """Completes "In one game of five, ..."."""

    def obstacle(self, plan: Plan) -> str | None:
        """Why the kernel cannot play this plan, if it cannot."""

    def play(self, plan: Plan, first: int, count: int) -> Rows:
        """So many games on the kernel."""

    def replay(self, plan: Plan, game: int) -> State[Any, Any]:
        """One of the kernel's games, move by move on the readable rules."""

    def watch(self, state: Any) -> Watcher: ...

    def count(self, batch: Batch, tally: Tally) -> None:
        """Add the game's own measures to the tally."""

    def answer(self, findings: "Findings") -> None:
        """Add the game's own topics to the findings."""
