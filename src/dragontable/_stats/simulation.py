"""A run of games between bots, and the rows that it gives."""

from typing import Any, NamedTuple, TypeAlias

import msgspec
import numpy as np
from numpy.typing import NDArray

from dragontable._core.playtime import MINUTE_MS, USUAL_MINUTES, Ending
from dragontable._core.race import Pace

from .tally import rotated

Rows: TypeAlias = NDArray[Any]
"""A structured array with a row for each game: the `common_fields`, then the game's own."""

WIN = 840
"""A win is counted in so many parts, so that one shared by up to eight is still a whole number."""


def common_fields(seats: int) -> dict[str, Any]:
    """`length` is in the game's `UNIT`, and `ms` at a table. A stopped game has no `wins`."""
    return {"ms": np.int64, "length": np.int32, "comeback": np.int32, "wins": (np.int32, (seats,))}


class Simulation(msgspec.Struct, frozen=True):
    """A run of games. Game number i follows from these fields and i alone."""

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
    reactions: tuple[int, ...] = ()
    """If given, each bot stands for a person with this median, in milliseconds."""
    helped: tuple[int, ...] = ()
    """The bots that have a helping hand."""
    ending: Ending = "rules"
    minutes: int = USUAL_MINUTES
    keep_rows: bool = False
    """Whether each batch comes back with its rows, and not only their tally."""
    user_bots: tuple[Any, ...] = ()
    """An `Entrant` for each of `bots` that is not the game's own."""
    paired: bool = False
    """Whether two bots alternate round the table, and play each deal again in each other's seats.
    What is then numbered and counted as a game is such a pair of games."""

    @property
    def seats(self) -> int:
        return len(self.bots)

    @property
    def time_limit_ms(self) -> int:
        """For the `timed` ending. Without that, it is never reached."""
        return self.minutes * MINUTE_MS if self.ending == "timed" else 2**62

    @property
    def labels(self) -> list[str]:
        """What each bot is called."""
        return [f"{ms} ms" for ms in self.reactions] or list(self.bots)

    @property
    def alike(self) -> bool:
        return len(set(self.labels)) == 1

    def swapped(self) -> "Simulation":
        """The same deals, with each of a pairing's two bots in the other's seats."""
        return msgspec.structs.replace(self, bots=(self.bots[1::-1] * self.seats)[: self.seats])

    def seating(self, game: int) -> list[int]:
        """For each seat, its bot's place in `bots`."""
        return [(seat + game * self.rotate) % self.seats for seat in range(self.seats)]

    def players(self, game: int) -> list[str]:
        return [f"{self.labels[bot]} {bot + 1}" for bot in self.seating(game)]


class Batch(NamedTuple):
    """Games, with their numbers in the run."""

    simulation: Simulation
    rows: Rows
    numbers: NDArray[np.int64]

    def by_bot(self, by_seat: NDArray[Any]) -> NDArray[Any]:
        """Columns by seat, rearranged to be columns by bot."""
        return rotated(by_seat[:, : self.simulation.seats], self.numbers * self.simulation.rotate)
