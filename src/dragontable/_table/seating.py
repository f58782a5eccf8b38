"""The commands that look after seats, at any stage: stand-ins, new devices and removals."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from dragontable._core.phrases import phrase

from . import commands, guest_bots, seats
from .commands import SeatCommand
from .match_controller import MatchController
from .messages import Message
from .presence import PATIENCE_MS, Client, Presence
from .refusal import Refused, not_host, not_the_founder
from .seat_requests import SeatRequests
from .table_state import TableState
from .transfers import Transfers

Tell: TypeAlias = Callable[[Message, str | None], None]
"""Sends news to one member, or with None to everybody."""


class Seating:
    def __init__(self, table: TableState, presence: Presence, rng: Random, tell: Tell) -> None:
        self._table, self._presence, self._tell = table, presence, tell
        self.requests = SeatRequests(table, presence, rng)
        self.transfers = Transfers(table, rng)

    def handle(
        self, client: Client, command: SeatCommand, controller: MatchController | None, now: float
    ) -> int | str | None:
        """Returns a request's number or a transfer's token."""
        table, member = self._table, client.member
        match command:
            case commands.StandIn(seat=number, fault=fault):
                self._hand_to_bot(member, number, controller, now)
                if fault and (seat := table.seats[number]).guest_bot and seat.owner == member:
                    self._tell(guest_bots.relieve(table, seat, fault), None)
            case commands.TakeBack(seat=number) if number is not None and (
                table.seat(number).owner == member
            ):
                table.seats[number].bot = None
            case commands.TakeBack():
                self._tell(seats.take_back(table, member), None)
            case commands.AskSeat(seat=number):
                self._presence.require_welcome(client)
                return self.requests.ask(member, number)
            case commands.GiveSeat(request=request, give=give):
                asker, news = self.requests.answer(client, request, give, now)
                self._tell(news, None if give else asker)
            case commands.OfferTransfer():
                return self.transfers.offer(member, now)
            case commands.AcceptTransfer(token=token):
                if table.has_removed(member):
                    self._presence.require_welcome(client)
                self._tell(self.transfers.accept(member, token, now), None)
            case _ if not self._presence.manages(client):
                raise not_host()
            case commands.SetAllowance(seat=number, allowance=allowance):
                table.seat(number).allowance = allowance
            case commands.Lock(locked=locked):
                table.lock(locked)
            case commands.RemovePlayer(seat=number):
                self._remove(member, number)
            case commands.Readmit(removal=removal):
                self._readmit(removal)
        return None

    def prune(self) -> None:
        self.requests.prune()
        self.transfers.prune()

    def _hand_to_bot(
        self, member: str, number: int, controller: MatchController | None, now: float
    ) -> None:
        table, host = self._table, self._presence.host
        seat = table.seat(number)
        if not controller or table.stage != "playing" or table.lesson or seat.player is None:
            raise Refused("wrong-time", phrase("refusal.seat-not-played"))
        if member != seat.owner:
            # Any player may relieve a host who has walked off with the page open.
            if member != host and not (seat.owner == host and table.seats_of(member)):
                raise not_host()
            away_ms = self._presence.away_ms(seat.owner, now) or 0
            if max(controller.waited_ms(number, now), away_ms) < PATIENCE_MS:
                raise Refused("wait", phrase("refusal.wait", name=seat.name))
        seat.bot = table.spec.default_bot

    def _remove(self, member: str, number: int) -> None:
        owner = self._table.seat(number).owner
        if owner is None or owner == member:
            raise Refused("invalid", phrase("refusal.remove-another"))
        if owner == self._table.founder:
            raise not_the_founder()
        self._tell(seats.remove(self._table, owner), None)

    def _readmit(self, number: int) -> None:
        table = self._table
        removal = next((each for each in table.removed if each.number == number), None)
        if removal is None:
            raise Refused("invalid", phrase("refusal.already-readmitted"))
        table.removed.remove(removal)
        table.admit(removal.member)
        self._tell(seats.fill_vacancy(table, removal.member, removal.member, "readmitted"), None)
