"""Looking after seats once play has begun: allowances, stand-ins and new devices."""

from collections.abc import Callable
from itertools import count

from . import commands
from .guests import PATIENCE_MS, Presence
from .messages import SeatRequest
from .plan import Plan
from .refusal import Refused, not_host


class Usher:
    def __init__(self, plan: Plan, presence: Presence, stand_in: str) -> None:
        self._plan, self._presence, self._stand_in = plan, presence, stand_in
        self._requests: dict[str, tuple[int, int]] = {}
        self._numbers = count(1)

    def handle(
        self,
        member: str,
        command: commands.SeatCommand,
        waited_ms: Callable[[int], float],
        now: float,
    ) -> int | None:
        """Returns the request's number, for `ask-seat`."""
        plan = self._plan
        match command:
            case commands.StandIn(seat=number):
                self._hand_to_bot(member, number, waited_ms, now)
            case commands.TakeBack(seat=number):
                if plan.seat(number).owner != member:
                    raise Refused("not-yours", "That is not your seat.")
                plan.seats[number].bot = None
            case commands.AskSeat(seat=number):
                if plan.seat(number).owner in (None, member):
                    raise Refused("invalid", "Only another person's seat can be asked for.")
                if member not in self._requests or self._requests[member][1] != number:
                    self._requests[member] = next(self._numbers), number
                return self._requests[member][0]
            case _ if member != self._presence.host:
                raise not_host()
            case commands.SetAllowance(seat=number, allowance=allowance):
                plan.seat(number).allowance = allowance
            case commands.GiveSeat(request=request, give=give):
                self._answer(request, give, now)
        return None

    def requests(self, member: str) -> list[SeatRequest]:
        """The host sees them all, and others their own."""
        return [
            SeatRequest(request, seat, asker == member)
            for asker, (request, seat) in self._requests.items()
            if member in (asker, self._presence.host)
        ]

    def forget(self, member: str | None = None) -> None:
        """Drop a member's request, or with None everybody's."""
        self._requests = {m: r for m, r in self._requests.items() if member not in (None, m)}

    def _hand_to_bot(
        self, member: str, number: int, waited_ms: Callable[[int], float], now: float
    ) -> None:
        plan, host = self._plan, self._presence.host
        seat = plan.seat(number)
        if plan.stage != "playing" or plan.lesson or seat.player is None:
            raise Refused("wrong-time", "Nobody is playing that seat now.")
        if member != seat.owner:
            # Any player may relieve a host who has walked off with the page open.
            if member != host and not (seat.owner == host and plan.seats_of(member)):
                raise not_host()
            if max(waited_ms(number), self._presence.away_ms(seat.owner, now) or 0) < PATIENCE_MS:
                raise Refused("wait", f"Give {seat.name} a little longer.")
        seat.bot = self._stand_in

    def _answer(self, request: int, give: bool, now: float) -> None:
        asker = next((m for m, (number, _) in self._requests.items() if number == request), None)
        if asker is None:
            raise Refused("invalid", "That request is no longer open.")
        if give:
            plan = self._plan
            seat = plan.seats[self._requests[asker][1]]
            if self._presence.away_ms(seat.owner, now) is None:
                raise Refused("present", f"{seat.name} is still here on the other device.")
            former, seat.owner, seat.bot = seat.owner, asker, None
            if former == plan.founder and not plan.seats_of(former):
                plan.founder = asker
        self.forget(asker)
