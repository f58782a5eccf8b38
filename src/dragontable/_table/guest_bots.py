"""Guest bots: programs that sit at a table as clients. The table never runs their code."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from dragontable._core.phrases import phrase

from .match_controller import MatchController
from .messages import Notice, SeatView
from .presence import PATIENCE_MS, Client, Presence
from .table_state import Seat, TableState

AWAY_MS = 5_000
"""Long enough to connect again."""


class Lapse(NamedTuple):
    """When a guest bot will have kept the table waiting too long, and how."""

    at: float
    seat: Seat
    reason: str


def views(
    table: TableState, controller: MatchController, clients: Iterable[Client]
) -> Iterator[tuple[Client, SeatView]]:
    """For each guest bot that has a move, what one of the table's own would be shown."""
    match, formats = controller.match, table.spec.views
    for number, seat in enumerate(table.seats):
        if formats and seat.guest_plays and match.running and number in match.state.to_move():
            view = formats.write_view(controller.referee.view(number))
            message = SeatView(number, view, round(controller.referee.pause_ms))
            yield from ((client, message) for client in clients if client.member == seat.owner)


def next_lapse(table: TableState, presence: Presence, controller: MatchController) -> Lapse | None:
    lapses, match = [], controller.match
    for number, seat in enumerate(table.seats):
        if seat.guest_plays and not match.result:
            if (since := presence.away_since(seat.owner)) is not None:
                lapses.append(Lapse(since + AWAY_MS, seat, "away"))
            elif match.running and number in controller.referee.waiting():
                lapses.append(Lapse(match.idle_since + PATIENCE_MS, seat, "stall"))
    return min(lapses, key=lambda lapse: lapse.at, default=None)


def relieve(table: TableState, seat: Seat, reason: str) -> Notice:
    """One of the table's own bots plays on, and everybody is told why."""
    seat.bot = table.spec.default_bot
    text = phrase(f"guest-bot.relieved.{reason}", name=seat.name)
    return Notice("guest-bot", str(text), text)
