"""One game at a table: its state, its clock, and all that must be stored to bring it back."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, Self, TypeAlias

import msgspec

from dragontable._core.chance import ChanceLog
from dragontable._core.records import Replay, write_record
from dragontable._core.state import Event, Move, State

from .messages import Result
from .pictures import Pictures, PicturesDropped
from .table_state import RefereeNotes, TableState

HISTORY = 80


class GameStarted(msgspec.Struct, frozen=True):
    """A game began. `record` has no moves yet."""

    round: int
    record: dict[str, Any]


class MovePlayed(msgspec.Struct, frozen=True):
    """A move with its luck, so that no generator is needed to play it again."""

    round: int
    number: int
    seat: int
    move: str
    played_ms: int
    reaction_ms: int | None
    chance: ChanceLog | None


class GameFinished(msgspec.Struct, frozen=True):
    round: int
    result: Result


Write: TypeAlias = TableState | GameStarted | MovePlayed | GameFinished | Pictures | PicturesDropped
Writer: TypeAlias = Callable[[Write], None]


class StoredGame(msgspec.Struct, frozen=True):
    first_record: dict[str, Any]
    moves: Sequence[MovePlayed]
    result: Result | None

    def record(self) -> dict[str, Any]:
        record = {**self.first_record, "moves": [[move.seat, move.move] for move in self.moves]}
        if "chance" in record:
            luck = [move.chance for move in self.moves if move.chance]
            record["chance"] = {
                "dice": [face for outcomes in luck for face in outcomes.dice],
                "shuffles": [order for outcomes in luck for order in outcomes.shuffles],
            }
        record["table"] = record["table"] | {
            "played_ms": [move.played_ms for move in self.moves],
            "reaction_ms": [move.reaction_ms for move in self.moves],
            "result": msgspec.to_builtins(self.result),
        }
        return record


class Match:
    def __init__(self, state: State[Any, Any], table: TableState, write: Writer) -> None:
        self.state = state
        self.round = table.round
        self.notes = table.notes
        self.result: Result | None = None
        self.history: deque[Event] = deque(maxlen=HISTORY)
        self.news: list[Event] = []
        """Events that nobody has been told yet."""
        self.changed = True
        self.unsaved = False
        """Whether the notes hold something that the stored moves cannot bring back."""
        self.idle_since = 0.0
        self._moved_ms = 0.0
        self._write = write
        self.time_noted_at: float | None = None
        """When the notes last caught up with the clock. None while that is stopped."""

    @classmethod
    def begin(cls, state: State[Any, Any], table: TableState, write: Writer) -> Self:
        table.notes = RefereeNotes()
        extras = {
            "settings": msgspec.to_builtins(table.settings),
            "bots": [seat.level for seat in table.seats],
            "allowances": [seat.allowance for seat in table.seats],
        }
        if table.pictures:
            extras["pictures"] = table.pictures
        write(GameStarted(table.round, write_record(state) | {"table": extras}))
        return cls(state, table, write)

    @classmethod
    def restore(cls, stored: StoredGame, table: TableState, write: Writer, seed: int) -> Self:
        replay = Replay(stored.record(), lambda _: table.spec, seed)
        moved_ms = stored.moves[-1].played_ms if stored.moves else 0
        if table.notes.at != len(stored.moves):  # Notes are not saved with every move.
            old = table.notes
            table.notes = RefereeNotes(
                len(stored.moves),
                moved_ms,
                penalised=old.penalised,
                habits=old.habits,
                reactions=old.reactions,
            )
        match = cls(replay.state, table, write)
        match._moved_ms = moved_ms
        for events in replay:
            match.history += events
        match.result = stored.result
        return match

    @property
    def running(self) -> bool:
        return self.time_noted_at is not None

    def start_clock(self, now: float) -> None:
        self.time_noted_at = self.idle_since = now
        self.changed = True

    def stop_clock(self, now: float) -> None:
        self.notes.played_ms, self.time_noted_at = self.played_ms(now), None
        self.changed = True

    def played_ms(self, now: float) -> float:
        since = now if self.time_noted_at is None else self.time_noted_at
        return self.notes.played_ms + max(0, now - since)

    def since_last_move_ms(self, now: float) -> float:
        """Pauses don't count."""
        return max(0, self.played_ms(now) - self._moved_ms)

    def note_time(self, now: float) -> None:
        if self.time_noted_at is not None and now > self.time_noted_at:
            self.notes.played_ms, self.time_noted_at = self.played_ms(now), now

    def play(
        self, seat: int, move: Move | str, now: float, reaction_ms: float | None = None
    ) -> ChanceLog:
        """Make a move, and return the luck that it drew."""
        state, mark = self.state, self.state.chance.mark()
        events = state.play(seat, move)
        luck = state.chance.since(mark)
        self.note_time(now)
        self._moved_ms = self.notes.played_ms
        self._write(
            MovePlayed(
                round=self.round,
                number=len(state.moves),
                seat=seat,
                move=str(state.moves[-1][1]),
                played_ms=round(self._moved_ms),
                reaction_ms=None if reaction_ms is None else round(reaction_ms),
                chance=luck or None,
            )
        )
        self.news += events
        self.history += events
        self.notes.at, self.notes.picking = len(state.moves), None
        self.notes.hidden.clear()
        self.idle_since, self.changed = now, True
        return luck

    def has_moved(self, seat: int, since: int) -> bool:
        return any(mover == seat for mover, _ in self.state.moves[max(0, since) :])

    def finish(self, result: Result) -> None:
        self.result, self.changed = result, True
        self.notes.hidden.clear()
        self._write(GameFinished(self.round, result))
