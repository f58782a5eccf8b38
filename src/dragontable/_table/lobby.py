"""Setting a table up: seats, rules and deck. Each change is checked whole before it is made."""

from dragontable._core.numba_check import has_numba
from dragontable._core.phrases import phrase

from . import commands, seats
from .house_rules import HouseRules
from .names import clean_name, distinct_name, look_alike
from .refusal import Refused, not_host, not_the_founder
from .table_state import Seat, TableState

BOT_NAMES = ("Pip", "Juniper", "Bramble", "Fennel", "Tansy", "Moss", "Sorrel", "Clover")


class Lobby:
    def __init__(self, table: TableState, house_rules: HouseRules) -> None:
        self._spec, self._table, self._house_rules = table.spec, table, house_rules

    def set_up(self, table_request: commands.NewTable) -> None:
        """Set up a new table as its founder asked."""
        self._spec.check_seats(len(table_request.seats))
        self._house_rules.use_deck(self._spec.read_deck(table_request.deck))
        for wanted in table_request.seats:
            seat = self._new_seat(wanted.bot)
            if wanted.name is not None and wanted.bot is None:
                seat.name = distinct_name(clean_name(wanted.name), self._names())
                seat.owner = self._table.founder
            seat.allowance = wanted.allowance
            self._table.seats.append(seat)
        self._house_rules.configure(table_request.rules, table_request.settings)

    def handle(self, member: str, is_host: bool, command: commands.LobbyCommand) -> int | None:
        """Returns the seat taken, for `sit`."""
        table = self._table
        match command:
            case commands.Sit(name=name, seat=number, guest_bot=guest_bot):
                return self._sit(member, name, number, guest_bot)
            case commands.SetSeat(seat=number, bot=None) if table.seat(number).owner == member:
                table.vacate(number)
                table.admit(member)
            case _ if not is_host:
                raise not_host()
            case commands.AddSeat(bot=bot):
                self._spec.check_seats(len(table.seats) + 1)
                table.seats.append(self._new_seat(bot))
            case commands.SetSeat(seat=number, bot=bot):
                old, new = table.seat(number), self._new_seat(bot)
                if old.bot and bot and not old.owner:
                    old.bot = bot  # Only its level changes; its name and tally stay.
                else:
                    self._unseat(member, number)
                    table.seats[number] = new
            case commands.RemoveSeat(seat=number):
                self._remove(member, number)
            case commands.Configure(rules=rules, settings=settings):
                self._house_rules.configure(rules, settings)
        return None

    def _new_seat(self, bot: str | None) -> Seat:
        if bot is None:
            return Seat()
        self._spec.check_bot(bot)
        if self._spec.needs_numba(bot) and not has_numba():
            raise Refused("invalid", phrase("refusal.bot-needs-numba"))
        taken = self._names()
        name = next((name for name in BOT_NAMES if distinct_name(name, taken) == name), "Bot")
        return Seat(distinct_name(name, taken), bot=bot)

    def _names(self, but: Seat | None = None) -> list[str]:
        return [seat.name for seat in self._table.seats if seat.name and seat is not but]

    def _sit(self, member: str, name: str, number: int | None, guest_bot: bool) -> int:
        name, table = clean_name(name), self._table
        if guest_bot and not self._spec.views:
            raise Refused("invalid", f"{self._spec.title} takes no guest bots")
        if number is None:
            number = next((n for n, seat in enumerate(table.seats) if seat.open), len(table.seats))
            if number + 1 > self._spec.seats[-1]:
                raise Refused("full", phrase("refusal.table-full"))
        else:
            table.seat(number)
        seat = table.seats[number] if number < len(table.seats) else Seat()
        if seat.owner != member:
            if not seat.open:
                raise Refused("taken", phrase("refusal.seat-taken"))
            self._check_seat_limit(member)
        seat.name, seat.owner = distinct_name(name, self._names(but=seat)), member
        seat.guest_bot = guest_bot
        table.seats[number : number + 1] = [seat]
        kept = next((each for each in table.vacated if look_alike(each.name, seat.name)), None)
        if kept and not seat.wins:
            seat.wins, seat.allowance = kept.wins, kept.allowance
            table.vacated.remove(kept)
        return number

    def _check_seat_limit(self, member: str) -> None:
        """No guest can fill the table from one screen."""
        most = self._spec.seats[-1] // 2
        if member != self._table.founder and len(self._table.seats_of(member)) >= most:
            raise Refused("full", phrase("refusal.too-many-seats", most=most))

    def _unseat(self, host: str, number: int) -> None:
        """Somebody whose last seat the host takes away cannot simply sit down again."""
        table = self._table
        seat = table.seats[number]
        if seat.owner == table.founder != host:
            raise not_the_founder()
        table.vacate(number)
        if seat.owner and seat.owner != host and not table.seats_of(seat.owner):
            seats.ban(table, seat.owner, seat.name)

    def _remove(self, host: str, number: int) -> None:
        table = self._table
        table.seat(number)
        self._spec.check_seats(len(table.seats) - 1)
        self._unseat(host, number)
        del table.seats[number]
        if (first := table.settings.first) is not None and first >= number:
            table.settings = table.settings.changed({"first": 0 if first == number else first - 1})
