"""Ratings on the Elo scale: a Bradley-Terry fit to the wins of every pairing."""

from collections.abc import Mapping
from itertools import pairwise
from math import log, sqrt
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from dragontable._stats.estimates import Estimate, Z, wilson
from dragontable._stats.simulation import WIN
from dragontable._stats.tally import Sums

Floats: TypeAlias = NDArray[np.float64]
Pairings: TypeAlias = Mapping[tuple[str, str], Sums]
"""For two bots' names, the first one's wins out of both's, summed deal by deal."""

AVERAGE = 1500
_ELO = 400 / log(10)
"""Points for each unit of log-odds."""
_OUTCLASSED = 0.01
_DOUBT = 2
"""The variance of the wins in eight even games. See `_dispersion`."""
_MOST_STEPS, _CLOSE_ENOUGH = 1000, 1e-8


class Ratings:
    """By Firth's method, which has less bias than the likeliest fit, and stays finite for a bot
    that wins or loses every game.

    The errors are a sandwich estimate, with the deal as the unit of chance.
    """

    def __init__(self, pairings: Pairings) -> None:
        names = sorted({name for pairing in pairings for name in pairing})
        self._bots = dict(zip(names, np.eye(len(names)), strict=True))
        sides = np.array([self._bots[first] - self._bots[second] for first, second in pairings])
        wins = np.array([sums.x / WIN for sums in pairings.values()])
        games = np.array([sums.y / WIN for sums in pairings.values()])
        self._strengths, draws = _fit(sides, wins, games)
        wins, games = wins + draws / 2, games + draws
        inverse = _inverse(sides, games * _variance_of_a_game(sides @ self._strengths))
        variances = wins * (games - wins) / games * [*map(_dispersion, pairings.values())]
        self._errors = inverse @ sides.T * np.sqrt(variances)
        """How far the luck of each pairing moves each bot."""
        self.ranked = sorted(names, key=lambda bot: -round(self.lead(bot, names[0]).value, 4))
        largest = max(groups(self.ranked, pairings, _OUTCLASSED), key=len)
        self.averaged = largest if len(largest) > 1 else self.ranked
        """The bots whose ratings average `AVERAGE`. One that is far from the rest is left out,
        since the doubt about how far would widen everybody's interval."""

    def rating(self, bot: str) -> Estimate:
        average = np.mean([self._bots[each] for each in self.averaged], axis=0)
        return self._estimate(self._bots[bot] - average, AVERAGE)

    def lead(self, bot: str, other: str) -> Estimate:
        """Often surer than either rating, since what moves both alike drops out."""
        return self._estimate(self._bots[bot] - self._bots[other], 0)

    def _estimate(self, weights: Floats, origin: float) -> Estimate:
        value = origin + _ELO * float(weights @ self._strengths)
        reach = Z * _ELO * sqrt(np.square(weights @ self._errors).sum())
        return Estimate(value, (value - reach, value + reach))


def groups(ranked: list[str], pairings: Pairings, share: float) -> list[list[str]]:
    """The ranking, cut wherever no bot below took over this share of wins from any bot above."""
    cuts = set(range(len(ranked) + 1))
    for (first, second), sums in pairings.items():
        above, below = sorted(map(ranked.index, (first, second)))
        if (sums.x if first == ranked[below] else sums.y - sums.x) > share * sums.y:
            cuts -= set(range(above + 1, below + 1))
    return [ranked[start:stop] for start, stop in pairwise(sorted(cuts))]


def win_rate(sums: Sums) -> Estimate:
    """In one pairing, with an interval for as many unrelated games as would vary this much."""
    return wilson(sums.x / sums.y, sums.y / WIN / _dispersion(sums))


def _fit(sides: Floats, wins: Floats, games: Floats) -> tuple[Floats, Floats]:
    """Strengths in log-odds, and the drawn games that Firth's method adds to each pairing."""
    strengths = np.zeros(sides.shape[1])
    for _ in range(_MOST_STEPS):
        leads = sides @ strengths
        variances = _variance_of_a_game(leads)
        draws = games * variances * (sides @ _inverse(sides, games * variances) * sides).sum(1)
        # Wins less those expected, in a form that keeps its digits when a chance is nearly 1.
        surprise = (wins + draws / 2) * _chance(-leads)
        surprise -= (games - wins + draws / 2) * _chance(leads)
        step = _inverse(sides, (games + draws) * variances) @ (surprise @ sides)
        longest = np.abs(step).max()
        strengths += step / max(1, longest)  # Newton's method overshoots from far away.
        if longest < _CLOSE_ENOUGH:
            break
    return strengths, draws


def _chance(leads: Floats) -> Floats:
    return np.exp(-np.logaddexp(0, -leads))


def _variance_of_a_game(leads: Floats) -> Floats:
    return _chance(leads) * _chance(-leads)


def _inverse(sides: Floats, weights: Floats) -> Floats:
    """Of the information matrix. Only leads can be known, so the first bot is held at nought."""
    return np.pad(np.linalg.inv((sides.T * weights @ sides)[1:, 1:]), (1, 0))


def _dispersion(sums: Sums) -> float:
    """How much the deals' results vary, as a multiple of what unrelated games would.

    Paired deals and shared wins bring it below 1. A few deals that happen to agree prove little,
    so it starts from 1 and moves away as the evidence grows.
    """
    between_deals = (sums.xx * sums.games - sums.x**2) / (sums.games * WIN**2)
    unrelated = sums.x * (sums.y - sums.x) / (sums.y * WIN)
    return (between_deals + _DOUBT) / (unrelated + _DOUBT)
