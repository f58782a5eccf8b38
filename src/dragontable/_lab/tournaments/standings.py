"""What a tournament found: the bots in order, and how each did against each other."""

from collections.abc import Sequence
from typing import NamedTuple

from dragontable._stats.estimates import Estimate
from dragontable._stats.tally import Faults, Sums, Tally, add_faults

from ..runs import Run
from .pairings import Schedule
from .ratings import Ratings, groups, win_rate


class Meeting(NamedTuple):
    """One bot's games against another."""

    win_rate: Estimate
    won: int
    shared: int
    lost: int


class Standings:
    def __init__(self, schedule: Schedule, runs: Sequence[Run], interrupted: bool) -> None:
        self.schedule, self.interrupted = schedule, interrupted
        self.seconds = sum(run.seconds for run in runs)
        self.games = sum(2 * run.tally.games for run in runs)
        self.unfinished = sum(run.tally.unfinished for run in runs)
        self.faults: Faults = {}
        self.meetings: dict[tuple[str, str], Meeting] = {}
        wins = {}
        for (first, second), run in zip(schedule.pairings, runs, strict=True):
            self.faults = add_faults(self.faults, run.tally.faults)
            if run.tally.games:
                wins[first, second] = Sums(*run.tally.sums["wins"][0])
                self.meetings[first, second], self.meetings[second, first] = _meetings(run.tally)
        self.ratings: dict[str, Estimate] = {}
        """The best first. Empty if the tournament was stopped before every two bots had met."""
        self.averaged: list[str] = []
        self.tiers: list[list[str]] = []
        """Groups of bots, each of which won every game against all the later ones."""
        if len(wins) == len(runs):
            self._fit = fit = Ratings(wins)
            self.ratings = {bot: fit.rating(bot) for bot in fit.ranked}
            self.averaged, self.tiers = fit.averaged, groups(fit.ranked, wins, 0)

    def lead(self, bot: str, other: str) -> Estimate:
        return self._fit.lead(bot, other)


def _meetings(tally: Tally) -> tuple[Meeting, Meeting]:
    """From the first bot's side, and from the second's."""
    ours = win_rate(Sums(*tally.sums["wins"][0]))
    low, high = ours.interval or (0, 1)
    won, shared, lost = tally.counts["won_shared_lost"].tolist()
    theirs = Estimate(1 - ours.value, (1 - high, 1 - low))
    return Meeting(ours, won, shared, lost), Meeting(theirs, lost, shared, won)
