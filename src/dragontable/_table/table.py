"""A table: it takes commands and the time, and gives back what to store and what to say.

Whoever runs it calls `flush` after each input, stores the output's writes, only then sends its
messages, and calls `mark_sent`. It calls `tick` when `deadline` comes. It may `answer` a bot's job,
and must answer any other.
"""

from collections import defaultdict
from itertools import product
from random import Random
from typing import Any, NamedTuple, Self

import msgspec

from dragontable._core.errors import DragonTableError
from dragontable._core.phrases import phrase
from dragontable._games import find_game

from . import commands, guest_bots, lessons, messages, pictures
from .dealing import Dealer
from .hint_requests import HintRequests
from .house_rules import ChosenDeck, HouseRules
from .jobs import HintJob, Job
from .lobby import Lobby
from .match import Match, StoredGame, Write
from .match_controller import MatchController, soonest
from .messages import Message
from .minutes import MinutesJob, MinutesRequests
from .names import distinct_names
from .presence import Client, Presence
from .refusal import Refused, not_host
from .seating import Seating
from .table_info import table_infos
from .table_state import Stage, TableState

CHEER_GAP_MS = 1_000


class Output(NamedTuple):
    writes: list[Write]
    deliveries: defaultdict[Client, list[Message]]


class Table:
    def __init__(
        self, state: TableState, stored: StoredGame | None, rng: Random, dealer: Dealer
    ) -> None:
        self.state, self.spec = state, state.spec
        self.presence = Presence(state)
        self._rng, self._dealer = rng, dealer
        self._house_rules = HouseRules(state)
        self._lobby = Lobby(state, self._house_rules)
        self._seating = Seating(state, self.presence, rng, self._tell)
        self._writes: list[Write] = []
        self._notices: list[Message] = []
        self._replies: list[tuple[Client, Message]] = []
        self._deliveries: defaultdict[Client, list[Message]] = defaultdict(list)
        self._hints = HintRequests(state, self._replies.append)
        self._minutes = MinutesRequests(state, self._house_rules, self._replies.append)
        self._newcomers: set[Client] = set()
        self._changed = self._unsaved = False
        self._saved = msgspec.json.encode(state)
        named = [seat for seat in state.seats if seat.name]  # The first release stored twins.
        for seat, name in zip(named, distinct_names(seat.name for seat in named), strict=True):
            seat.name = name
        self._due: float | None = None
        self._controller: MatchController | None = None
        self._has_guest_bots = False
        if stored and state.stage != "lobby":
            seed = rng.getrandbits(128)
            self._use_match(Match.restore(stored, state, self._writes.append, seed))

    @classmethod
    def create(
        cls, code: str, founder: str, table_request: commands.NewTable, rng: Random, dealer: Dealer
    ) -> Self:
        table = cls(TableState(code, find_game(table_request.game).id, founder), None, rng, dealer)
        if table_request.lesson:
            table_request, table.state.lesson = lessons.request_for(table.spec, table_request), True
        table._lobby.set_up(table_request)
        if table_request.start:
            table._start()
        table._unsaved = True
        return table

    # Inputs

    def connect(self, client: Client, now: float) -> None:
        self._changed |= client.server_owner or not self.presence.connected(client.member)
        self.presence.clients.append(client)
        self._newcomers.add(client)
        self.tick(now)

    def disconnect(self, client: Client, now: float) -> None:
        self.presence.clients.remove(client)
        self._minutes.forget(client)
        if client.server_owner or not self.presence.connected(client.member):
            self._seating.prune()
            self._changed = True
        self.tick(now)

    def handle(self, client: Client, command: commands.TableCommand, now: float) -> None:
        """Every command gets exactly one reply."""
        if self._due is not None and self._due < now:
            self.tick(now)
            self._compose_messages(now)  # A move that was overdue has a message of its own.
        try:
            if isinstance(command, commands.Hint):
                self._hints.ask(client, command, self._played_by(client, command.seat).match, now)
            elif isinstance(command, commands.Minutes):
                self._require("lobby")
                self._minutes.ask(client, command.id)
            else:
                result = self._carry_out(client, command, now)
                self._replies.append((client, messages.Ok(command.id, result)))
        except DragonTableError as error:
            self._replies.append((client, messages.Refusal.of(command.id, error)))
        if isinstance(command, commands.PlayCommand):  # It moved nobody, so presence is as it was.
            self._advance(now)
        else:
            self.tick(now)

    def answer(self, job: Job, answer: Any) -> None:
        """With None, the table makes a quick choice. A job that it has withdrawn is ignored."""
        if isinstance(job, HintJob):
            self._hints.answer(job, answer)
        elif isinstance(job, MinutesJob):
            self._minutes.answer(job, answer)
        elif self._controller:
            self._controller.referee.answer(job, answer)

    def use_deck(self, member: str, chosen: ChosenDeck) -> None:
        self._require_host(member)
        self._require("lobby")
        if not (chosen.is_edit and chosen.deck.cards.keys() == self._house_rules.deck.cards.keys()):
            self.state.deck_name = chosen.name
            self._writes += pictures.choose(self.state, chosen.pictures)
        self._house_rules.use_deck(chosen.deck)
        self._changed = self._unsaved = True

    def tick(self, now: float) -> None:
        self._changed |= self.presence.update(now)
        self._advance(now)

    def interrupt(self, since: float, now: float) -> None:
        """Nobody could play from then until now, so the game's clocks skip that time."""
        if self._controller:
            self._controller.halt(since)
        self.presence.skip(now - since)
        # Where no race starts afresh and nobody is waited for, there is nothing new to tell.
        if self.spec.timing or not self.presence.all_here():
            self._changed = self._unsaved = True
        self.tick(now)

    def _advance(self, now: float) -> None:
        while self._controller and (lapse := self._next_lapse()) and lapse.at <= now:
            self._notices.append(guest_bots.relieve(self.state, lapse.seat, lapse.reason))
            self._controller.reseat(now)
            self._changed = self._unsaved = True
        if self._controller and self._controller.advance(now):
            self._changed = self._unsaved = True
        self._due = now  # Until `deadline` is asked, anything may be due.

    def _next_lapse(self) -> guest_bots.Lapse | None:
        if not self._controller or not self._has_guest_bots:
            return None
        return guest_bots.next_lapse(self.state, self.presence, self._controller)

    # Outputs

    def flush(self, now: float) -> Output:
        match = self._controller.match if self._controller else None
        self._compose_messages(now)
        output = Output([*self._state_if_unsaved(match), *self._writes], self._deliveries)
        if match:
            match.unsaved = False
        self._writes.clear()
        self._deliveries, self._unsaved = defaultdict(list), False
        return output

    def _compose_messages(self, now: float) -> None:
        """Of all that has happened since the last call."""
        controller, clients, newcomers = self._controller, self.presence.clients, self._newcomers
        sent: list[tuple[Client, Message]] = []
        if behind := clients if self._changed else newcomers:
            parts = self.presence, self._house_rules, controller, self._seating.requests
            sent += table_infos(behind, self.state, *parts, now)
        if controller and controller.match.changed:
            sent += controller.game_infos([c for c in clients if c not in newcomers], False, now)
        if controller and newcomers:
            sent += controller.game_infos(newcomers, True, now)
        if controller and self._has_guest_bots:
            told = clients if controller.match.changed else newcomers
            sent += guest_bots.views(self.state, controller, told)
        for client, message in (*sent, *product(clients, self._notices), *self._replies):
            self._deliveries[client].append(message)
        if controller:
            controller.match.news, controller.match.changed = [], False
        for pending in (self._notices, self._replies, self._newcomers):
            pending.clear()
        self._changed = False

    def jobs(self) -> list[Job]:
        """All that are unanswered and still wanted."""
        return [
            *self._hints.waiting,
            *self._minutes.jobs(),
            *(self._controller.referee.jobs() if self._controller else ()),
        ]

    def open_requests(self) -> int:
        return len(self._seating.requests.numbers())

    def has_seat_to_offer(self) -> bool:
        """Whether a newcomer might be here to sit down, or to carry on from another device."""
        state = self.state
        space = len(state.seats) < self.spec.seats[-1] or any(seat.open for seat in state.seats)
        welcome = (state.stage == "lobby" and space) or not self.presence.all_here()
        return (welcome and not state.locked) or self._seating.transfers.pending()

    def mark_sent(self, now: float) -> None:
        if self._controller and self._controller.match.running:
            self._controller.referee.mark_sent(now)

    def deadline(self, now: float) -> float | None:
        playing = self._controller.deadline(now) if self._controller else None
        lapse = self._next_lapse()
        self._due = soonest(self.presence.deadline(), playing, lapse.at if lapse else None)
        return self._due

    def _state_if_unsaved(self, match: Match | None) -> list[TableState]:
        if not self._unsaved and not (match and match.unsaved):
            return []
        before, self._saved = self._saved, msgspec.json.encode(self.state)
        return [] if before == self._saved else [self.state]

    # Commands

    def _carry_out(self, client: Client, command: commands.InstantCommand, now: float) -> object:
        if isinstance(command, commands.PlayCommand):
            return self._played_by(client, command.seat).handle(client, command, now)
        if isinstance(command, commands.Visible):
            # Whether a request is heard depends on who is looking.
            self._changed |= client.server_owner and client.visible != command.visible
            client.visible = command.visible
            return None
        if isinstance(command, commands.Cheer):
            self._cheer(client, command, now)
            return None
        result: object = None
        before = self._arrangements()
        if isinstance(command, commands.LobbyCommand):
            self._require("lobby")
            if isinstance(command, commands.Sit):
                self.presence.require_welcome(client)
            result = self._lobby.handle(client.member, client.member == self.presence.host, command)
        elif isinstance(command, commands.SeatCommand):
            result = self._reseat(client, command, now)
        else:
            self._require_host(client.member)
            self._handle_host_command(command, now)
        self._seating.prune()
        if before != self._arrangements():
            self._changed = self._unsaved = True
        return result

    def _arrangements(self) -> object:
        """A command that leaves these as they were is neither stored nor told."""
        return msgspec.json.encode(self.state), self._seating.requests.numbers()

    def _handle_host_command(self, command: commands.HostCommand, now: float) -> None:
        match command:
            case commands.Start():
                self._require("lobby")
                self._start()
            case commands.Pause(paused=paused):
                self._playing()
                self.state.paused = paused
            case commands.End():
                self._playing().end("host", now)
            case commands.Rematch(lobby=to_lobby):
                self._require("over")
                if self.state.lesson:
                    raise Refused("lesson", phrase("refusal.lesson-done"))
                for seat in self.state.seats:
                    if seat.owner and (to_lobby or self.presence.away_ms(seat.owner, now) is None):
                        seat.bot = None
                if to_lobby:
                    self.state.stage, self._controller = "lobby", None
                else:
                    self._start()

    def _reseat(self, client: Client, command: commands.SeatCommand, now: float) -> object:
        controller, seats = self._controller, self.state.seats
        before = [(seat.owner, seat.bot) for seat in seats]
        result = self._seating.handle(client, command, controller, now)
        if controller and before != [(seat.owner, seat.bot) for seat in seats]:
            controller.reseat(now)
        return result

    def _tell(self, news: Message, member: str | None) -> None:
        self._replies += [(g, news) for g in self.presence.clients if member in (None, g.member)]

    def _cheer(self, client: Client, command: commands.Cheer, now: float) -> None:
        self.presence.require_welcome(client)
        if command.seat is not None and self.state.seat(command.seat).owner != client.member:
            raise Refused("not-yours", phrase("refusal.not-yours"))
        if client.cheered_at is not None and now - client.cheered_at < CHEER_GAP_MS:
            raise Refused("too-fast", phrase("refusal.one-cheer"))
        client.cheered_at = now
        self._notices.append(messages.Cheered(command.cheer, command.seat))

    def _start(self) -> None:
        state = self.state
        if any(seat.open for seat in state.seats):
            raise Refused("open-seats", phrase("refusal.open-seats"))
        dealt = self._dealer(state, self._house_rules.deck, self._rng)
        self._minutes.withdraw()
        state.stage, state.round = "playing", state.round + 1
        self._writes += pictures.note_game(state)
        self._use_match(Match.begin(dealt, state, self._writes.append))

    def _use_match(self, match: Match) -> None:
        announce = self._notices.append
        self._has_guest_bots = any(seat.guest_bot for seat in self.state.seats)
        self._controller = MatchController(self.state, match, self.presence, self._rng, announce)

    def _playing(self) -> MatchController:
        self._require("playing")
        assert self._controller is not None
        return self._controller

    def _played_by(self, client: Client, seat: int) -> MatchController:
        controller = self._playing()
        if self.state.seat(seat).player != client.member:
            raise Refused("not-yours", phrase("refusal.not-playing"))
        return controller

    def _require(self, stage: Stage) -> None:
        if self.state.stage != stage:
            raise Refused("wrong-time", phrase(f"refusal.not-now.{self.state.stage}"))

    def _require_host(self, member: str) -> None:
        if member != self.presence.host:
            raise not_host()
