"""Figures with 95% intervals. The game is the unit of chance, whatever is counted within it."""

from math import hypot, sqrt
from statistics import NormalDist
from typing import NamedTuple

from .tally import Sums

Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    interval: tuple[float, float] | None
    """None where one game is all there is to go on."""


def _variance(sums: Sums) -> float:
    """Of x over y, by the delta method. Whole numbers keep the subtraction exact."""
    _, x, y, xx, xy, yy = sums
    return (xx * y * y - 2 * x * y * xy + yy * x * x) / y**4


def share(sums: Sums) -> Estimate | None:
    """Wilson's interval, for as many independent trials as would vary this much.

    >>> [round(end, 4) for end in share(Sums(games=10, x=3, y=10, xx=3, xy=3, yy=10)).interval]
    [0.1078, 0.6032]
    """
    if not sums.y:
        return None
    p, variance = sums.x / sums.y, _variance(sums)
    return wilson(p, p * (1 - p) / variance if variance else sums.games)


def wilson(p: float, trials: float) -> Estimate:
    pull = Z * Z / trials
    centre = (p + pull / 2) / (1 + pull)
    reach = Z * sqrt((p * (1 - p) + pull / 4) / trials) / (1 + pull)
    return Estimate(p, (centre - reach if p > 0 else 0.0, centre + reach if p < 1 else 1.0))


def mean(sums: Sums) -> Estimate | None:
    """Student's interval for a quantity that is never negative."""
    if not sums.y:
        return None
    value, freedom = sums.x / sums.y, sums.games - 1
    if freedom < 1:
        return Estimate(value, None)
    reach = _student(freedom) * sqrt(_variance(sums) * sums.games / freedom)
    return Estimate(value, (max(0.0, value - reach), value + reach))


def _student(freedom: int) -> float:
    """
    >>> round(_student(5), 2), round(_student(30), 2)
    (2.57, 2.04)
    """
    if freedom < 5:
        return (12.706, 4.303, 3.182, 2.776)[freedom - 1]
    first, second = (Z**3 + Z) / 4, (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96
    third = (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384
    return Z + first / freedom + second / freedom**2 + third / freedom**3


def difference(first: Estimate, second: Estimate) -> Estimate:
    """The second less the first, for independent runs, by Newcombe's square-and-add."""
    value = second.value - first.value
    if first.interval is None or second.interval is None:
        return Estimate(value, None)
    down = hypot(second.value - second.interval[0], first.interval[1] - first.value)
    up = hypot(second.interval[1] - second.value, first.value - first.interval[0])
    return Estimate(value, (value - down, value + up))


def p_value(estimate: Estimate, expected: float = 0) -> float:
    """The chance of landing this far from `expected` by luck."""
    gap = estimate.value - expected
    if estimate.interval is None or not gap:
        return 1
    reach = abs(estimate.value - estimate.interval[gap < 0])
    return 2 * NormalDist().cdf(-Z * abs(gap) / reach) if reach else 0


def holm(p_values: list[float]) -> list[bool]:
    """Which are real, with a 5% chance in all of calling any of them real by mistake.

    >>> holm([0.04, 0.001, 0.03])
    [False, True, False]
    """
    real = [False] * len(p_values)
    for rank, index in enumerate(sorted(range(len(real)), key=p_values.__getitem__)):
        if p_values[index] > 0.05 / (len(real) - rank):
            break
        real[index] = True
    return real
