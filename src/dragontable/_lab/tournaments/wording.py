"""Words and table rows that the printed standings and the report share."""

from collections.abc import Iterator
from itertools import combinations, pairwise, zip_longest
from typing import NamedTuple

from dragontable._core.text import listing
from dragontable._games import find_game
from dragontable._stats.estimates import Estimate, holm, p_value

from ..faults import fault_lines
from ..settings import lab_of
from ..wording import settings_in_words
from .ratings import AVERAGE
from .standings import Standings

CROSS_TABLE = "The share of wins that each row's bot took against each column's."
_LONGEST_HEADING = 10


class Place(NamedTuple):
    rank: int
    name: str
    rating: Estimate
    lead: Estimate | None
    """Over the next bot."""


def places(standings: Standings) -> list[Place]:
    names = list(standings.ratings)
    return [
        Place(rank, bot, standings.ratings[bot], standings.lead(bot, below) if below else None)
        for rank, (bot, below) in enumerate(zip_longest(names, names[1:]), 1)
    ]


def headings(standings: Standings) -> list[str]:
    """Of the cross table's columns: the names, or the ranks if any name is long."""
    names = list(standings.ratings)
    short = all(len(name) <= _LONGEST_HEADING for name in names)
    return names if short else [str(rank) for rank, _ in enumerate(names, 1)]


def title(standings: Standings) -> str:
    return f"{find_game(standings.schedule.table.game).title} tournament"


def introduction(standings: Standings) -> str:
    schedule, seats = standings.schedule, standings.schedule.table.seats
    each = f", {2 * schedule.deals:,} for each pairing,"
    each *= len(schedule.pairings) > 1 and not standings.interrupted
    tables = f"Two bots alternate round each table of {seats}. " * (seats > 2)
    stopped = " The tournament was stopped early." * standings.interrupted
    return (
        f"{standings.games:,} games between {len(schedule.names)} bots{each} in "
        f"{standings.seconds:,.1f} s with seed {schedule.seed}. {tables}"
        f"Each deal is played twice, with the seats swapped.{stopped}"
    )


def settings(standings: Standings) -> str:
    words = settings_in_words(standings.schedule.table)
    return "; ".join(f"{name} {value}" for name, value in words.items() if name != "allowance")


def summary(standings: Standings) -> list[str]:
    if not standings.ratings:
        return ["Not every two bots had met, so there are no ratings."]
    best, second, *_ = standings.ratings
    lead = standings.lead(best, second)
    verdict = (
        f"{best} is the strongest, {lead.value:.0f} points ahead of {second} ({span(lead)})."
        if p_value(lead) < 0.05
        else f"These games do not tell the best two, {best} and {second}, apart."
    )
    return [verdict, *_upsets(standings)]


def _upsets(standings: Standings) -> Iterator[str]:
    """One number for each bot cannot show that rock beats scissors."""
    pairs = list(combinations(standings.ratings, 2))
    rates = [standings.meetings[below, above].win_rate for above, below in pairs]
    reals = holm([p_value(rate, 0.5) for rate in rates])
    for (above, below), rate, real in zip(pairs, rates, reals, strict=True):
        if real and rate.value > 0.5:
            yield f"{below} beats {above} ({share(rate.value)}), though it is not rated higher."


def notes(standings: Standings) -> list[str]:
    """What a reader must know before trusting the ratings."""
    said = [*fault_lines(standings.faults, "deal"), *_clean_sweeps(standings)]
    if standings.unfinished:
        table = standings.schedule.table
        forfeited = ", or all their players forfeited" * bool(standings.faults)
        said.append(
            f"{standings.unfinished:,} of {standings.games:,} games count as shared, since they "
            f"did not end within {table.limit:,} {lab_of(table.game).UNIT}{forfeited}."
        )
    return said


def _clean_sweeps(standings: Standings) -> Iterator[str]:
    for above, below in pairwise(standings.tiers):
        yield (
            f"{listing(below)} lost every game against {listing(above)}, so that gap may be far "
            "wider than the ratings and their intervals show."
        )


def scale(standings: Standings) -> str:
    apart = [bot for bot in standings.ratings if bot not in standings.averaged]
    without = f" without {listing(apart)}" * bool(apart)
    return f"On the Elo scale, and averaging {AVERAGE}{without}."


def span(estimate: Estimate) -> str:
    return " to ".join(str(round(end)) for end in estimate.interval or ())


def share(rate: float) -> str:
    """Only a clean sweep reads 0% or 100%.

    >>> share(0), share(0.0001), share(0.625), share(0.9999), share(1)
    ('0%', '<0.1%', '62.5%', '>99.9%', '100%')
    """
    if rate in (0, 1):
        return f"{rate:.0%}"
    return "<0.1%" if rate < 0.001 else ">99.9%" if rate > 0.999 else f"{rate:.1%}"


def reach(rate: Estimate) -> str:
    """To the farther end of the interval, in percentage points."""
    return f"±{100 * max(abs(end - rate.value) for end in rate.interval or ()):.1f}"
