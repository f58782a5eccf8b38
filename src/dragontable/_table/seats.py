"""Whose a seat is, and the only ways in which that changes. docs/seats.md gives the reasons."""

from dragontable._core.phrases import phrase

from .messages import SeatNews, SeatNewsKind
from .refusal import Refused
from .table_state import Removal, TableState

FORMER_KEPT = 8
REMOVALS_KEPT = 50


def hand_over(table: TableState, former: str, member: str, kind: SeatNewsKind) -> SeatNews:
    """All that one member holds goes to another, the founder's role too."""
    return _pass_on(table, table.seats_of(former), table.founder == former, member, kind)


def fill_vacancy(table: TableState, removed: str, member: str, kind: SeatNewsKind) -> SeatNews:
    """The seats that a bot has played since their owner was removed go to this member."""
    numbers = table.seats_left_by(removed)
    for number in numbers:
        seat = table.seats[number]
        seat.owner, seat.bot, seat.former = member, None, []
        seat.guest_bot &= member == removed
    return SeatNews(kind, numbers)


def take_back(table: TableState, member: str) -> SeatNews:
    """Undo every hand-over since this member's, so that the later holders keep no claim."""
    if not table.may_take_back(member):
        raise Refused("not-yours", phrase("refusal.not-yours"))
    founder = member in table.former_founders
    return _pass_on(table, table.seats_lost_by(member), founder, member, "taken-back")


def remove(table: TableState, member: str) -> SeatNews:
    """Their seats open in the lobby. In a game, a bot plays them."""
    numbers = table.seats_of(member)
    ban(table, member, table.seats[numbers[0]].name)
    for number in numbers:
        seat = table.seats[number]
        if table.stage == "lobby":
            table.vacate(number)
        else:
            seat.owner, seat.bot, seat.former = None, table.spec.default_bot, [member]
    return SeatNews("removed", numbers)


def ban(table: TableState, member: str, name: str) -> None:
    table.removals += 1
    table.removed = [*table.removed, Removal(table.removals, member, name)][-REMOVALS_KEPT:]


def _pass_on(
    table: TableState, numbers: tuple[int, ...], founder: bool, member: str, kind: SeatNewsKind
) -> SeatNews:
    for seat in (table.seats[number] for number in numbers):
        assert seat.owner is not None
        seat.owner, seat.bot, seat.former = member, None, _after(seat.former, seat.owner, member)
    if founder:
        table.former_founders = _after(table.former_founders, table.founder, member)
        table.founder = member
    return SeatNews(kind, numbers)


def _after(former: list[str], holder: str, member: str) -> list[str]:
    """The earlier holders once `member` holds it. No number of moves pushes the first ones out."""
    if member in former:
        return former[: former.index(member)]
    return [*former[: FORMER_KEPT - 1], holder]
