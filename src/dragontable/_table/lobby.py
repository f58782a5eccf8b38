"""Setting a table up: seats, rules and deck. Each change is checked whole before it is made."""

from collections.abc import Mapping
from typing import Any

import msgspec

from dragontable._core.decks import Deck
from dragontable._core.errors import InvalidSetting
from dragontable._core.options import read_options
from dragontable._core.spec import GameSpec

from . import commands
from .plan import Plan, Seat, clean_name
from .refusal import Refused, not_host

BOT_NAMES = ("Pip", "Juniper", "Bramble", "Fennel", "Tansy", "Moss", "Sorrel", "Clover")


class Lobby:
    def __init__(self, spec: GameSpec, plan: Plan) -> None:
        self._spec, self._plan = spec, plan
        self.deck = spec.read_deck(plan.deck)

    def furnish(self, wish: commands.NewTable) -> None:
        """Set up a new table as its founder asked."""
        self._spec.check_seats(len(wish.seats))
        self.use_deck(self._spec.read_deck(wish.deck))
        for wanted in wish.seats:
            seat = self._new_seat(wanted.bot)
            if wanted.name is not None and wanted.bot is None:
                seat.name, seat.owner = clean_name(wanted.name), self._plan.founder
            seat.allowance = wanted.allowance
            self._plan.seats.append(seat)
        self._configure(wish.rules, wish.settings)

    def handle(self, member: str, is_host: bool, command: commands.LobbyCommand) -> int | None:
        """Returns the seat taken, for `sit`."""
        plan = self._plan
        match command:
            case commands.Sit(name=name, seat=number):
                return self._sit(member, name, number)
            case commands.SetSeat(seat=number, bot=None) if plan.seat(number).owner == member:
                plan.seats[number] = Seat()
            case _ if not is_host:
                raise not_host()
            case commands.AddSeat(bot=bot):
                self._spec.check_seats(len(plan.seats) + 1)
                plan.seats.append(self._new_seat(bot))
            case commands.SetSeat(seat=number, bot=bot):
                old, new = plan.seat(number), self._new_seat(bot)
                if old.bot and bot and not old.owner:
                    old.bot = bot  # Only its level changes; its name and tally stay.
                else:
                    plan.seats[number] = new
            case commands.RemoveSeat(seat=number):
                self._remove(number)
            case commands.Configure(rules=rules, settings=settings):
                self._configure(rules, settings)
        return None

    def use_deck(self, deck: Deck[Any]) -> None:
        read_options(self._plan.rules, self._spec.options(deck))
        self.deck = deck
        self._plan.deck = None if deck is self._spec.built_in_deck else deck.rows()

    def rules(self) -> msgspec.Struct:
        return self._spec.read_rules(self._plan.rules, len(self._plan.seats), self.deck)

    def _new_seat(self, bot: str | None) -> Seat:
        if bot is None:
            return Seat()
        self._spec.check_bot(bot)
        taken = {seat.name for seat in self._plan.seats}
        return Seat(next((name for name in BOT_NAMES if name not in taken), "Bot"), bot=bot)

    def _sit(self, member: str, name: str, number: int | None) -> int:
        name, seats = clean_name(name), self._plan.seats
        if number is None:
            free = (n for n, seat in enumerate(seats) if not seat.owner and not seat.bot)
            number = next(free, len(seats))
            if number == len(seats):
                if number + 1 not in self._spec.seats:
                    raise Refused("full", "Every seat is taken, but you can watch.")
                seats.append(Seat())
        seat = self._plan.seat(number)
        if seat.owner != member and (seat.owner or seat.bot):
            raise Refused("taken", "Somebody else has that seat.")
        seat.name, seat.owner = name, member
        return number

    def _remove(self, number: int) -> None:
        plan = self._plan
        plan.seat(number)
        self._spec.check_seats(len(plan.seats) - 1)
        del plan.seats[number]
        if (first := plan.settings.first) is not None and first >= number:
            plan.settings = plan.settings.changed({"first": 0 if first == number else first - 1})

    def _configure(self, rules: Mapping[str, Any] | None, changes: Mapping[str, Any]) -> None:
        plan = self._plan
        settings = plan.settings.changed(changes)
        plan.seat(settings.first or 0)
        if settings.ending != "rules" and self._spec.tempo is None:
            raise InvalidSetting(f"{self._spec.title} always ends by its rules")
        if rules is not None:
            plan.rules = read_options(rules, self._spec.options(self.deck))
        plan.settings = settings
