"""The standings as plain data: what `--json` prints and `tournament` returns."""

from typing import Any

from ..faults import faults_data
from ..json_result import interval_of
from ..settings import settings_of
from .standings import Standings
from .wording import notes

_SETTINGS = ("rules", "pace", "ending", "minutes")
"""Those of a simulation that a tournament takes."""


def to_data(standings: Standings) -> dict[str, Any]:
    schedule, table, ratings = standings.schedule, standings.schedule.table, standings.ratings
    return {
        "game": table.game,
        "bots": schedule.names,
        "players": table.seats,
        "games": 2 * schedule.deals,
        "played": standings.games,
        "unfinished": standings.unfinished,
        "seconds": standings.seconds,
        "interrupted": standings.interrupted,
        "seed": schedule.seed,
        "limit": table.limit,
        **{key: value for key, value in settings_of(table).items() if key in _SETTINGS},
        "ratings": {bot: rating.value for bot, rating in ratings.items()},
        "intervals": {bot: interval_of(rating) for bot, rating in ratings.items()},
        "averaged": standings.averaged,
        "cross_table": {
            bot: {other: _cell(standings, bot, other) for other in ratings if other != bot}
            for bot in ratings
        },
        "faults": faults_data(standings.faults),
        "notes": notes(standings),
    }


def _cell(standings: Standings, bot: str, other: str) -> dict[str, Any]:
    meeting, lead = standings.meetings[bot, other], standings.lead(bot, other)
    return meeting._asdict() | {
        "win_rate": meeting.win_rate.value,
        "interval": interval_of(meeting.win_rate),
        "lead": lead.value,
        "lead_interval": interval_of(lead),
    }
