"""Runs one table on the event loop: one input at a time, saved before anybody is told."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Protocol, TypeAlias

from dragontable._core.errors import DragonTableError
from dragontable._table.commands import TableCommand
from dragontable._table.guests import Guest
from dragontable._table.messages import Message
from dragontable._table.refusal import Refused
from dragontable._table.table import Batch, Table

from .config import Clock
from .database import StorageError
from .store import Store

Input: TypeAlias = Callable[[], None]

log = logging.getLogger("dragontable")


class Line(Protocol):
    """The way to one guest. Neither call may block."""

    def send(self, message: Message) -> None: ...

    def hang_up(self, error: DragonTableError) -> None: ...


class Room:
    def __init__(self, table: Table, store: Store, clock: Clock, gone: Callable[[], None]) -> None:
        self.table = table
        self.lines: dict[Guest, Line] = {}
        self._store, self._clock, self._gone = store, clock, gone
        self._inbox: deque[tuple[Input, asyncio.Future[None] | None]] = deque()
        self._saving = self._closed = False
        self._timer: asyncio.TimerHandle | None = None

    # Each input carries the time of its arrival, however long it then queues.

    def connect(self, guest: Guest, line: Line) -> None:
        self.lines[guest] = line
        self._submit(partial(self.table.connect, guest, self._clock.now()))

    def disconnect(self, guest: Guest) -> None:
        if self.lines.pop(guest, None):
            self._submit(partial(self.table.disconnect, guest, self._clock.now()))

    def handle(self, guest: Guest, command: TableCommand) -> None:
        self._submit(partial(self.table.handle, guest, command, self._clock.now()))

    def change(self, change: Input) -> asyncio.Future[None]:
        """Do something to the table. The future is done once that is saved."""
        saved = asyncio.get_running_loop().create_future()
        self._submit(change, saved)
        return saved

    def _tick(self) -> None:
        self._submit(partial(self.table.tick, self._clock.now()))

    def _submit(self, step: Input, saved: asyncio.Future[None] | None = None) -> None:
        if not self._closed:
            self._inbox.append((step, saved))
            self._work()

    def _work(self) -> None:
        while self._inbox and not self._saving:
            step, saved = self._inbox.popleft()
            try:
                self._take(step, saved)
            except Exception:
                log.exception("a table failed, and goes back to its last saved move")
                self._fail(Refused("failed", "Something went wrong; nothing is lost."), saved)
        if not self._saving and not self._closed:
            self._rest()

    def _take(self, step: Input, saved: asyncio.Future[None] | None) -> None:
        try:
            step()
        except DragonTableError as error:
            if saved is None:
                raise
            _settle(saved, error)
        batch = self.table.flush(self._clock.now())
        if batch.writes:
            self._store.write(
                self.table.plan.code, batch.writes, partial(self._saved, batch, saved)
            )
            self._saving = True
        else:
            self._tell(batch, saved)

    def _saved(
        self, batch: Batch, saved: asyncio.Future[None] | None, error: StorageError | None
    ) -> None:
        self._saving = False
        if error:
            self._fail(error, saved)
        else:
            self._tell(batch, saved)
            self._work()

    def _tell(self, batch: Batch, saved: asyncio.Future[None] | None) -> None:
        for guest, message in batch.letters:
            if line := self.lines.get(guest):
                line.send(message)
        self.table.told(self._clock.now())
        _settle(saved, None)

    def _rest(self) -> None:
        if not self.lines:
            self._close()  # It sleeps in the store until somebody comes.
            return
        if self._timer:
            self._timer.cancel()
        if (deadline := self.table.deadline(self._clock.now())) is not None:
            # Timers are rounded to milliseconds, and must not come early.
            delay = self._clock.seconds_until(deadline) + 0.001
            self._timer = asyncio.get_running_loop().call_later(delay, self._tick)

    def _fail(self, error: DragonTableError, saved: asyncio.Future[None] | None) -> None:
        """The table is ahead of the store and nobody knows it, so it is simply forgotten."""
        for waiting in (saved, *(future for _, future in self._inbox)):
            _settle(waiting, error)
        self._inbox.clear()
        lines, self.lines = self.lines, {}
        for line in lines.values():
            line.hang_up(error)
        self._close()

    def _close(self) -> None:
        self._closed = True
        if self._timer:
            self._timer.cancel()
        self._gone()


def _settle(future: asyncio.Future[None] | None, error: Exception | None) -> None:
    if future is None or future.done():
        return
    if error:
        future.set_exception(error)
    else:
        future.set_result(None)
