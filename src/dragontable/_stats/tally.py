"""Sums over games. They are whole numbers, so batches add up alike however a run is cut."""

from functools import reduce
from typing import Any, NamedTuple, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from dragontable._jit import jit


class Sums(NamedTuple):
    """Enough to estimate the ratio of two totals, x over y, and its error."""

    games: int
    """Those in which y was not zero."""
    x: int
    y: int
    xx: int
    xy: int
    yy: int


@jit
def _add_up(xs: NDArray[np.int32], ys: NDArray[np.int32], sums: NDArray[np.int64]) -> None:
    for column in range(len(xs)):
        these, those = xs[column], ys[column % len(ys)]
        games = sx = sy = sxx = sxy = syy = 0
        for game in range(len(these)):
            x, y = int(np.int64(these[game])), int(np.int64(those[game]))
            games += y != 0
            sx, sy = sx + x, sy + y
            sxx, sxy, syy = sxx + x * x, sxy + x * y, syy + y * y
        row = sums[column]
        row[0], row[1], row[2], row[3], row[4], row[5] = games, sx, sy, sxx, sxy, syy


def _columns(values: NDArray[Any]) -> NDArray[np.int32]:
    return np.array(values.T, np.int32, order="C", ndmin=2)


@jit
def _rotate(columns: NDArray[np.int32], steps: NDArray[np.int64], out: NDArray[np.int32]) -> None:
    width = len(columns)
    for game in range(len(steps)):
        to = steps[game] % width
        for column in range(width):
            out[to, game] = columns[column, game]
            to = to + 1 if to + 1 < width else 0


def rotated(values: NDArray[Any], steps: NDArray[np.int64]) -> NDArray[np.int32]:
    """Each row rolled to the right by its own number of steps.

    >>> rotated(np.array([[1, 2, 3], [4, 5, 6]]), np.array([0, 1])).tolist()
    [[1, 2, 3], [6, 4, 5]]
    """
    out = np.empty(values.shape[::-1], np.int32)
    _rotate(_columns(values), steps, out)
    return out.T


def row_sums(values: NDArray[Any]) -> NDArray[Any]:
    """`values.sum(axis=1)`, which NumPy does several times slower when rows are short."""
    return np.asarray(reduce(np.add, values.T))


@jit
def _add_rows(values: NDArray[np.int32], sums: NDArray[np.int64]) -> None:
    for row in range(len(values)):
        for column in range(len(sums)):
            sums[column] += values[row, column]


def column_sums(values: NDArray[np.int32]) -> NDArray[np.int64]:
    """`values.sum(axis=0)`, likewise."""
    _add_rows(values, sums := np.zeros(values.shape[1], np.int64))
    return sums


Faults: TypeAlias = dict[tuple[str, str], tuple[int, int, Any]]
"""By a bot's name and a kind of fault: in how many games, the first of them, and its fault."""


def add_faults(these: Faults, those: Faults) -> Faults:
    total = these | those
    for key in these.keys() & those.keys():
        _, game, fault = min(these[key], those[key], key=lambda each: each[1])
        total[key] = these[key][0] + those[key][0], game, fault
    return total


class Tally:
    def __init__(self) -> None:
        self.games = 0
        self.unfinished = 0
        self.longest: tuple[int, int] | None = None
        """The length and the number of the longest finished game: the first, of several."""
        self.sums: dict[str, NDArray[Any]] = {}
        self.counts: dict[str, NDArray[np.int64]] = {}
        self.faults: Faults = {}
        self.rows: list[NDArray[Any]] = []
        """Those of one batch, if they are wanted. A sum of tallies has none."""

    def ratio(self, key: str, x: NDArray[Any], per: NDArray[Any] | int = 1) -> None:
        """Count `x` against `per`. Each has a value, or a row of values, for each game."""
        xs = _columns(x)
        sums = np.empty((len(xs), len(Sums._fields)), np.int64)
        _add_up(xs, _columns(np.full(len(x), per) if isinstance(per, int) else per), sums)
        self.sums[key] = sums.astype(object)  # Python's integers never overflow.

    def spread(self, key: str, values: NDArray[Any]) -> None:
        """Count how often each value occurs."""
        self.counts[key] = np.bincount(values)

    def __add__(self, other: Self) -> Self:
        total = type(self)()
        total.games = self.games + other.games
        total.unfinished = self.unfinished + other.unfinished
        records = filter(None, (self.longest, other.longest))
        total.longest = max(records, key=lambda game: (game[0], -game[1]), default=None)
        total.faults = add_faults(self.faults, other.faults)
        total.sums = self.sums | {k: v + self.sums.get(k, 0) for k, v in other.sums.items()}
        total.counts = self.counts | {
            key: _padded_sum(self.counts.get(key, counts[:0]), counts)
            for key, counts in other.counts.items()
        }
        return total


def _padded_sum(first: NDArray[np.int64], second: NDArray[np.int64]) -> NDArray[np.int64]:
    short, long = sorted((first, second), key=len)
    total = long.copy()
    total[: len(short)] += short
    return total
