"""The standings as one HTML page. Its chart is drawn by the page's style, to fit any screen."""

from collections.abc import Iterable
from typing import NamedTuple

from matplotlib.ticker import MaxNLocator

from dragontable._stats.estimates import Estimate

from ..templates import TEMPLATES
from . import wording
from .ratings import AVERAGE
from .standings import Standings


class Axis(NamedTuple):
    ticks: list[int]

    @classmethod
    def covering(cls, ratings: Iterable[Estimate]) -> "Axis":
        ends = [AVERAGE - 2, AVERAGE + 2, *(end for r in ratings for end in r.interval or ())]
        locator = MaxNLocator(6, steps=[1, 2, 5, 10], integer=True)
        return cls([round(tick) for tick in locator.tick_values(min(ends), max(ends))])

    def along(self, rating: float) -> str:
        return f"{100 * (rating - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]):.2f}%"


def render(standings: Standings) -> str:
    return TEMPLATES.get_template("tournaments/report.html").render(
        standings=standings,
        wording=wording,
        axis=Axis.covering(standings.ratings.values()),
    )
