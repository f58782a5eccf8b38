"""Asking for one's seat on a new device, and who may say yes."""

from dataclasses import dataclass
from random import Random

from dragontable._core.phrases import phrase

from . import seats
from .messages import SeatNews, SeatRequest
from .presence import PATIENCE_MS, Client, Presence
from .refusal import Refused, not_host
from .table_state import TableState

WORDS = (
    *("apple", "balloon", "bell", "bicycle", "boat", "cake", "crown", "drum"),
    *("flower", "key", "moon", "rainbow", "rocket", "snowman", "train", "umbrella"),
)
"""Each open request has one of its own, which the asker can say aloud to whoever answers."""


@dataclass(frozen=True)
class _Request:
    number: int
    asker: str
    seat: int
    holder: str
    word: str


class SeatRequests:
    def __init__(self, table: TableState, presence: Presence, rng: Random) -> None:
        self._table, self._presence, self._rng = table, presence, rng
        self._open: dict[str, _Request] = {}

    def ask(self, member: str, number: int) -> int:
        seat = self._table.seat(number)
        if (holder := seat.person) is None or holder == member or (seat.guest_bot and seat.owner):
            raise Refused("invalid", phrase("refusal.ask-another"))
        earlier = self._open.get(member)
        if earlier is None or earlier.seat != number:
            taken = {request.word for request in self._open.values()}
            if not (free := [word for word in WORDS if word not in taken]):
                raise Refused("full", phrase("refusal.many-requests"))
            # Not counted from 1, or an answer sent before a restart could fit a later request.
            drawn = self._rng.getrandbits(48), self._rng.choice(free)
            self._open[member] = _Request(drawn[0], member, number, holder, drawn[1])
        return self._open[member].number

    def answer(self, client: Client, number: int, give: bool, now: float) -> tuple[str, SeatNews]:
        """The asker, and what has become of their request."""
        request = next((each for each in self._open.values() if each.number == number), None)
        withdrawn = request and request.asker == client.member and not give
        if not withdrawn and not self._presence.manages(client):
            raise not_host()
        if request is None:
            raise Refused("invalid", phrase("refusal.request-closed"))
        if not withdrawn and (objection := self._objection(client, request)):
            raise objection
        if give:
            news = self._give(request, now)
        else:
            news = SeatNews("withdrawn" if withdrawn else "declined", (request.seat,))
        del self._open[request.asker]
        return request.asker, news

    def prune(self) -> None:
        """A request lapses with its asker's connection, or once that seat is another's."""
        table = self._table
        self._open = {
            asker: request
            for asker, request in self._open.items()
            if self._presence.connected(asker)
            and not table.has_removed(asker)
            and request.seat < len(table.seats)
            and table.seats[request.seat].person == request.holder
        }

    def numbers(self) -> list[int]:
        return [request.number for request in self._open.values()]

    def seen_by(self, client: Client) -> list[SeatRequest]:
        """Their own, and those that they may answer."""
        watching = (
            [other for other in self._presence.clients if other.visible] if self._open else []
        )
        return [
            SeatRequest(
                request=request.number,
                seat=request.seat,
                mine=request.asker == client.member,
                word=request.word,
                may_answer=self._may_answer(client, request),
                heard=any(self._may_answer(other, request) for other in watching),
            )
            for request in self._open.values()
            if request.asker == client.member or self._may_answer(client, request)
        ]

    def _may_answer(self, client: Client, request: _Request) -> bool:
        return self._presence.manages(client) and not self._objection(client, request)

    def _objection(self, client: Client, request: _Request) -> Refused | None:
        table = self._table
        if request.asker == client.member:
            # The server's owner may have lost their own seat, and has nobody else to ask.
            if not client.server_owner or table.seats_of(client.member):
                return Refused("forbidden", phrase("refusal.own-request"))
        elif request.holder == table.founder != client.member and not client.server_owner:
            return Refused("forbidden", phrase("refusal.founders-seat"))
        return None

    def _give(self, request: _Request, now: float) -> SeatNews:
        seat = self._table.seats[request.seat]
        if seat.owner is None:
            return seats.fill_vacancy(self._table, request.holder, request.asker, "given")
        if (away_ms := self._presence.away_ms(seat.owner, now)) is None:
            raise Refused("present", phrase("refusal.still-here", name=seat.name))
        if away_ms < PATIENCE_MS:
            raise Refused("wait", phrase("refusal.just-gone", name=seat.name))
        return seats.hand_over(self._table, seat.owner, request.asker, "given")
