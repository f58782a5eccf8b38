"""Runs one table on the event loop: one input at a time, saved before anybody is told."""

import asyncio
import logging
from collections import Counter, deque
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Protocol, TypeAlias

from dragontable._core.errors import DragonTableError
from dragontable._table.commands import TableCommand
from dragontable._table.guests import Guest
from dragontable._table.jobs import Job
from dragontable._table.messages import Message, Refusal
from dragontable._table.plan import Plan
from dragontable._table.refusal import Refused
from dragontable._table.table import Batch, Table

from .config import Config
from .database import StorageError
from .store import Store

Input: TypeAlias = Callable[[], None]

log = logging.getLogger("dragontable")


class Line(Protocol):
    """The way to one guest. Neither call may block."""

    def send(self, *news: Message) -> None: ...

    def hang_up(self, error: DragonTableError) -> None: ...


class Room:
    def __init__(
        self,
        table: Table,
        store: Store,
        config: Config,
        gone: Callable[[], None],
        think: Callable[[Job], Awaitable[object]],
    ) -> None:
        self.table = table
        self.lines: dict[Guest, Line] = {}
        self._store, self._gone, self._think = store, gone, think
        self._thinking: dict[Job, asyncio.Task[None]] = {}
        self._clock, self._limits = config.clock, config.limits
        self._inbox: deque[tuple[Input, asyncio.Future[None] | None]] = deque()
        self._queued: Counter[Guest] = Counter()
        self._awaited: list[asyncio.Future[None]] = []
        self._saving = self._closed = False
        self._timer: asyncio.TimerHandle | None = None

    def make_way(self, member: str) -> None:
        """Spectators can be too many. A player always gets in, if need be in their own place."""
        knows = self.table.plan.knows
        if knows(member):
            own = [line for guest, line in self.lines.items() if guest.member == member]
            for line in own[::-1][self._limits.connections_per_player - 1 :]:
                line.hang_up(Refused("replaced", "This table is open in too many other places."))
        elif sum(not knows(guest.member) for guest in self.lines) >= self._limits.spectators:
            raise Refused("table-full", "This table has no room for more spectators.")

    # Each input carries the time of its arrival, however long it then queues.

    def connect(self, guest: Guest, line: Line) -> None:
        self.lines[guest] = line
        self._submit(partial(self.table.connect, guest, self._clock.now()))

    def disconnect(self, guest: Guest) -> None:
        if self.lines.pop(guest, None):
            self._submit(partial(self.table.disconnect, guest, self._clock.now()))

    def handle(self, guest: Guest, command: TableCommand) -> None:
        if self._saving:
            self._queued[guest] += 1
            if self._queued[guest] > self._limits.unanswered_commands:
                self.lines[guest].send(Refusal(command.id, "too-fast", "The table is busy."))
                return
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

    def _work(self, saved: Batch | None = None) -> None:
        try:
            if saved:
                self._tell(saved)
            while self._inbox and not self._saving:
                batch = self._take()
                if batch.writes:
                    code = self.table.plan.code
                    self._store.write(code, batch.writes, partial(self._saved, batch))
                    self._saving = True
                else:
                    self._tell(batch)
            if not self._saving:
                self._rest()
        except Exception:
            log.exception("a table failed, and goes back to its last saved move")
            self._fail(Refused("failed", "Something went wrong; nothing is lost."))

    def _take(self) -> Batch:
        """The next input's batch. Changes of plan that have queued up share one write."""
        batch = self._take_one()
        while self._inbox and batch.writes and isinstance(batch.writes[-1], Plan):
            writes, letters = self._take_one()
            batch = Batch(
                batch.writes + [w for w in writes if w is not self.table.plan],
                batch.letters + letters,
            )
        if not self._inbox:
            self._queued.clear()
        return batch

    def _take_one(self) -> Batch:
        step, saved = self._inbox.popleft()
        if saved:
            self._awaited.append(saved)
        try:
            step()
        except DragonTableError as error:
            if saved is None:
                raise
            _settle(saved, error)
        return self.table.flush(self._clock.now())

    def _saved(self, batch: Batch, error: StorageError | None) -> None:
        self._saving = False
        if error:
            self._fail(error)
        else:
            self._work(batch)

    def _tell(self, batch: Batch) -> None:
        bundles: dict[Guest, list[Message]] = {}
        for guest, message in batch.letters:
            bundles.setdefault(guest, []).append(message)
        for guest, news in bundles.items():
            if line := self.lines.get(guest):
                line.send(*news)
        self.table.told(self._clock.now())
        while self._awaited:
            _settle(self._awaited.pop(), None)

    def _rest(self) -> None:
        if not self.lines:
            self._close()  # It sleeps in the store until somebody comes.
            return
        self._hand_out(self.table.jobs())
        if self._timer:
            self._timer.cancel()
        if (deadline := self.table.deadline(self._clock.now())) is not None:
            # Timers are rounded to milliseconds, and must not come early.
            delay = self._clock.seconds_until(deadline) + 0.001
            self._timer = asyncio.get_running_loop().call_later(delay, self._tick)

    def _hand_out(self, jobs: list[Job]) -> None:
        """Start on the new ones, and give up any that is not among them."""
        for job in self._thinking.keys() - jobs:
            self._thinking.pop(job).cancel()
        for job in jobs:
            if job not in self._thinking:
                self._thinking[job] = asyncio.create_task(self._answer(job))

    async def _answer(self, job: Job) -> None:
        answer = None
        try:
            answer = await self._think(job)
        except Exception:
            log.exception("thinking failed, so the table makes a quick choice")
        self._submit(partial(self.table.answer, job, answer))

    def _fail(self, error: DragonTableError) -> None:
        """The table is ahead of the store and nobody knows it, so it is simply forgotten."""
        for waiting in (*self._awaited, *(future for _, future in self._inbox)):
            _settle(waiting, error)
        self._inbox.clear()
        lines, self.lines = self.lines, {}
        for line in lines.values():
            line.hang_up(error)
        self._close()

    def _close(self) -> None:
        self._closed = True
        self._hand_out([])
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
