"""Controls a table's match: when it runs, when it waits, and how it ends."""

from collections.abc import Callable, Iterable, Iterator
from itertools import compress
from random import Random
from typing import Any, Literal

import msgspec
from msgspec.structs import replace

from dragontable._core.phrases import phrase
from dragontable._core.playtime import MINUTE_MS, ends_early, leaders
from dragontable._core.scenes import Visibility

from . import commands
from .lessons import LessonReferee
from .match import Match
from .messages import GameInfo, Hold, Message, Result
from .presence import Client, Presence
from .race_referee import RaceReferee
from .refusal import Refused
from .table_state import TableState
from .turn_referee import TurnReferee

COUNTDOWN_MS = 3_000
CHECKPOINT_MS = 5_000
"""A clock that players can see is saved this often, so a crash sets it back by no more."""
MOST_TOLD = 200
"""A deck of nothing but events can bring thousands in one move. The story tells the last."""


def soonest(*times: float | None) -> float | None:
    due = [time for time in times if time is not None]
    return min(due) if due else None


def _encoded(part: object) -> Any:
    """Once, for all the clients who are sent it."""
    return msgspec.Raw(msgspec.json.encode(part))


class MatchController:
    def __init__(
        self,
        table: TableState,
        match: Match,
        presence: Presence,
        rng: Random,
        announce: Callable[[Message], None],
    ) -> None:
        self.match = match
        self._spec, self._table, self._presence = table.spec, table, presence
        self._racing = table.spec.timing is not None and not table.lesson
        kind = LessonReferee if table.lesson else RaceReferee if self._racing else TurnReferee
        self.referee = kind(table.spec, table, match, rng, presence.lag_ms, announce)
        self._hold: Hold | None = None
        self._resumes_at: float | None = None
        self._reseated = False

    def handle(self, client: Client, command: commands.PlayCommand, now: float) -> object:
        match, seat = self.match, command.seat
        if isinstance(command, commands.Preview):
            selection = msgspec.convert(command, self._spec.selection_type, from_attributes=True)
            return selection.preview(match.state.view(seat))
        if not match.running:
            raise Refused("paused", phrase("refusal.paused"))
        match command:
            case commands.Press():
                client.listening = command.listening
                self.referee.press(command, client.press_lag_ms, now)
            case commands.Hide():
                self.referee.hide(seat, command.hidden)
            case commands.Move():
                # Others may have moved meanwhile, as when all discard at once. The seat may not.
                if command.round != match.round or match.has_moved(seat, command.at):
                    raise Refused("late", phrase("refusal.position-passed"))
                self.referee.move(seat, command.move, now)
        return None

    def advance(self, now: float) -> bool:
        """Do what is due. True if the game has just paused, resumed or ended."""
        if self.match.result:
            return False
        before = self._hold, self.match.running
        self._update_status(now)
        may_move = self.match.running and not self.match.news  # Each move has its own message.
        if may_move and (due := self.referee.deadline()) is not None and due <= now:
            self.referee.tick(now)
            self._update_status(now)
        if (due := self._checkpoint()) is not None and due <= now:
            self.match.note_time(now)
            self.match.unsaved = True
        return bool(self.match.result) or before != (self._hold, self.match.running)

    def deadline(self, now: float) -> float | None:
        if not self.match.running:
            return self._resumes_at
        left = self._left_ms(now)
        ends_at = None if left is None else now + left
        return soonest(self.referee.deadline(), self._checkpoint(), ends_at)

    def reseat(self, now: float) -> None:
        """A seat has changed hands. A race then starts afresh, on a count of three."""
        self.match.changed, self._reseated = True, self._racing
        if self.match.running and not self._racing:
            self.referee.start(now)

    def end(self, reason: Literal["rules", "first-out", "timed", "host"], now: float) -> None:
        self.halt(now)
        state = self.match.state
        too_soon = reason == "host" and not state.anybody_scored()
        result = Result(reason, () if too_soon else leaders(state), state.standings())
        self.match.finish(result)
        self._hold = None
        self._table.stage, self._table.paused = "over", False
        for seat in result.winners:
            self._table.seats[seat].wins += 1

    def hold(self, now: float) -> Hold | None:
        if self._resumes_at is None:
            return self._hold
        return Hold("countdown", ms=round(self._resumes_at - now))

    def waited_ms(self, seat: int, now: float) -> float:
        """How long play has been waiting for this seat's move."""
        waiting = self.match.running and seat in self.referee.waiting()
        return now - self.match.idle_since if waiting else 0

    def game_infos(
        self, clients: Iterable[Client], catch_up: bool, now: float
    ) -> Iterator[tuple[Client, GameInfo]]:
        """Each client's `game` message. What they share is built once."""
        match, scenes, live = self.match, self._spec.scenes, self.match.result is None
        show_scores, hidden = self._table.settings.show_scores, frozenset(match.notes.hidden)
        scene = scenes.scene(match.state, Visibility(show_scores, hidden, finished=not live))
        left, race = self._left_ms(now), self.referee.race_info(now)
        names, deck = [seat.name for seat in self._table.seats], match.state.deck
        events = match.history if catch_up else match.news
        untold = len(events) - MOST_TOLD
        story = [
            None if n < untold else self._spec.narrate(event, names, deck) or None
            for n, event in enumerate(events)
        ]
        public = [event.visible_to(None) for event in events]
        for_spectators = GameInfo(
            round=match.round,
            at=len(match.state.moves),
            scene=_encoded(scene),
            seats=[],
            events=_encoded(list(compress(events, public))),
            story=_encoded(list(compress(story, public))),
            catch_up=catch_up,
            waiting=self.referee.waiting() if live else (),
            idle_ms=max(0, round(now - match.idle_since)) if match.running else 0,
            left_ms=None if left is None else max(0, round(left)),
            race=race,
            expects=self.referee.expects() if live else None,
            result=match.result,
        )
        built: dict[tuple[int, ...], GameInfo] = {(): for_spectators}
        for client in clients:
            if (seats := self._table.seats_of(client.member)) not in built:
                own = [scenes.seat_scene(match.state, seat) for seat in seats]
                info = replace(for_spectators, seats=own)
                if not all(public):
                    seen = [any(map(event.visible_to, seats)) for event in events]
                    info = replace(
                        info, events=list(compress(events, seen)), story=list(compress(story, seen))
                    )
                if race and match.notes.penalised:
                    penalised = tuple(seat for seat in seats if seat in match.notes.penalised)
                    info = replace(info, race=replace(race, penalised=penalised))
                built[seats] = info
            yield client, built[seats]

    def _update_status(self, now: float) -> None:
        self._end_if_due(now)
        if self.match.result:
            return
        hold = self._reason_to_hold(now)
        if (hold or self._reseated) and self.match.running:
            # Whoever has as good as lost a race cannot have it run again by pausing.
            if self._presence.clients and self.referee.is_deciding(now):
                return
            self.halt(now)
        self._hold, self._reseated = hold, False
        if hold:
            self._resumes_at = None
        elif not self.match.running:
            self._count_down(now)

    def halt(self, now: float) -> None:
        self._resumes_at = None
        if self.match.running:
            self.referee.stop(now)
            self.match.stop_clock(now)

    def _count_down(self, now: float) -> None:
        if self._resumes_at is None:
            self._resumes_at = now + COUNTDOWN_MS * self._racing
        if now < self._resumes_at:
            self._hold = Hold("countdown")
        else:
            self._resumes_at = None
            self.match.start_clock(now)
            self.referee.start(now)

    def _reason_to_hold(self, now: float) -> Hold | None:
        if self._table.paused:
            return Hold("host")
        presence, timing = self._presence, self._spec.timing
        if presence.all_here():
            return None
        if timing is None:
            return None if presence.clients else Hold("away")
        # Somebody who is out may wander off without stopping the rest.
        away = tuple(
            number
            for number, seat in enumerate(self._table.seats)
            if presence.away_ms(seat.player, now) is not None
            and number not in timing.out(self.match.state)
        )
        watched = any(client.visible for client in presence.clients)
        return Hold("away", away) if away or not watched else None

    def _checkpoint(self) -> float | None:
        if (time_noted_at := self.match.time_noted_at) is None:
            return None
        on_show = self._table.settings.ending == "timed" or self.referee.counting_down()
        return time_noted_at + CHECKPOINT_MS if on_show else None

    def _end_if_due(self, now: float) -> None:
        state, ending = self.match.state, self._table.settings.ending
        if state.over:
            self.end("rules", now)
        elif ends_early(state, self._spec.timing, ending, self._left_ms(now) or 0):
            self.end(ending, now)

    def _left_ms(self, now: float) -> float | None:
        settings = self._table.settings
        if settings.ending != "timed":
            return None
        return settings.minutes * MINUTE_MS - self.match.played_ms(now)
