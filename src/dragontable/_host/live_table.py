"""Runs one table on the event loop: one input at a time, saved before anybody is told."""

import asyncio
import logging
from collections import Counter, deque
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Protocol, TypeAlias

from dragontable._core.errors import DragonTableError
from dragontable._core.phrases import phrase
from dragontable._table.commands import TableCommand
from dragontable._table.jobs import Job
from dragontable._table.messages import Message, Notice, Refusal
from dragontable._table.presence import Client
from dragontable._table.refusal import Refused
from dragontable._table.table import Output, Table
from dragontable._table.table_state import TableState

from .batching import Batcher
from .config import Config
from .stalls import StallDetector
from .store import Store, settle

Input: TypeAlias = Callable[[], None]

TURN_MS = 4
"""A table that has worked for so long lets the other tables go on, and then continues."""

log = logging.getLogger("dragontable")


class Recipient(Protocol):
    """The way to one client. Neither call may block."""

    address: str

    def send(self, *messages: Message) -> None: ...

    def hang_up(self, error: DragonTableError) -> None: ...


class LiveTable:
    def __init__(
        self,
        table: Table,
        store: Store,
        config: Config,
        stalls: StallDetector,
        batcher: Batcher,
        on_close: Callable[[], None],
        run_job: Callable[[Job], Awaitable[object]],
    ) -> None:
        self.table = table
        self.recipients: dict[Client, Recipient] = {}
        self._store, self._on_close, self._run_job = store, on_close, run_job
        self._batcher = batcher
        self._running_jobs: dict[Job, asyncio.Task[None]] = {}
        self._clock, self._limits = config.clock, config.limits
        self._inbox: deque[tuple[Input, asyncio.Future[None] | None]] = deque()
        self._queued: Counter[Client] = Counter()
        self._awaited: list[asyncio.Future[None]] = []
        self._outbox: deque[tuple[Client, list[Message]]] | None = None
        """What is saved and has yet to be sent."""
        self._busy = self._closed = False
        """Busy is waiting for its batch, for the store, or for its next turn."""
        self._waited_long = False
        self._warned: set[Client] = set()
        self._stalls, self._last_stall = stalls, stalls.latest()
        self._timer: asyncio.TimerHandle | None = None

    # Each input carries the time of its arrival, however long it then queues.

    def connect(self, client: Client, recipient: Recipient) -> None:
        self.recipients[client] = recipient
        self._submit(partial(self.table.connect, client, self._clock.now()))

    def disconnect(self, client: Client) -> None:
        if self.recipients.pop(client, None):
            self._submit(partial(self.table.disconnect, client, self._clock.now()))

    def handle(self, client: Client, command: TableCommand) -> None:
        if self._busy:
            self._queued[client] += 1
            if self._queued[client] > self._limits.unanswered_commands:
                busy = Refused("too-fast", phrase("server.table-busy"))
                self.recipients[client].send(Refusal.of(command.id, busy))
                return
        self._submit(partial(self.table.handle, client, command, self._clock.now()))

    def change(self, change: Input) -> asyncio.Future[None]:
        """Do something to the table. The future is done once that is saved."""
        saved = asyncio.get_running_loop().create_future()
        self._submit(change, saved)
        return saved

    def tick(self) -> None:
        self._submit(partial(self.table.tick, self._clock.now()))

    def _submit(self, step: Input, saved: asyncio.Future[None] | None = None) -> None:
        if self._closed:
            return
        if (stall := self._stalls.latest()) and stall is not self._last_stall:
            self._last_stall = stall
            self._inbox.append((partial(self.table.interrupt, *stall), None))
        self._inbox.append((step, saved))
        if not self._busy:
            self._busy = True
            self._batcher.add(self._work)

    def _work(self) -> None:
        turn_ends = self._clock.now() + TURN_MS * self._clock.speed
        try:
            while self._outbox is not None or self._inbox or not self._go_idle():
                if self._clock.now() > turn_ends:
                    asyncio.get_running_loop().call_soon(self._work)
                    return
                if self._outbox is not None:
                    self._send_next(self._outbox)
                elif (output := self._take(turn_ends)).writes:
                    done = partial(self._saved, output, self._clock.now())
                    self._store.save(self.table.state.code, output.writes, done, self._delayed)
                    return
                else:
                    self._outbox = deque(output.deliveries.items())
        except Exception:
            log.exception("a table failed, and goes back to its last saved move")
            self.drop(Refused("failed", phrase("server.table-failed")))

    def _take(self, turn_ends: float) -> Output:
        """The next input's output. Queued changes of the table's state share one write."""
        output = self._take_one()
        while self._inbox and _ends_in_state(output) and self._clock.now() < turn_ends:
            writes, deliveries = self._take_one()
            output.writes.extend(write for write in writes if write is not self.table.state)
            for client, messages in deliveries.items():
                output.deliveries[client] += messages
        if not self._inbox:
            self._queued.clear()
        return output

    def _take_one(self) -> Output:
        step, saved = self._inbox.popleft()
        if saved:
            self._awaited.append(saved)
        try:
            step()
        except DragonTableError as error:
            if saved is None:
                raise
            settle(saved, error)
        return self.table.flush(self._clock.now())

    def _delayed(self) -> None:
        for client in self.recipients.keys() - self._warned:
            self._warned.add(client)
            self.recipients[client].send(_notice("storage-locked"))

    def _saved(self, output: Output, since: float, error: DragonTableError | None) -> None:
        if error:
            self.drop(error)
            return
        # An interruption is itself saved, so on a slow disk each would bring on the next.
        now = self._clock.now()
        self._waited_long = not self._waited_long and self._stalls.is_long(now - since)
        if self._waited_long:
            self._inbox.appendleft((partial(self.table.interrupt, since, now), None))
        while self._warned:
            output.deliveries[self._warned.pop()].append(_notice("storage-free"))
        self._outbox = deque(output.deliveries.items())
        self._work()

    def _send_next(self, outbox: deque[tuple[Client, list[Message]]]) -> None:
        if outbox:
            client, messages = outbox.popleft()
            if recipient := self.recipients.get(client):
                recipient.send(*messages)
            return
        self._outbox = None
        self.table.mark_sent(self._clock.now())
        while self._awaited:
            settle(self._awaited.pop(), None)

    def _go_idle(self) -> bool:
        """False if something has fallen due meanwhile, which should not wait for another batch."""
        if not self.recipients:
            self._close()  # It is loaded from the store again when somebody comes.
            return True
        if (jobs := self.table.jobs()) or self._running_jobs:
            self._set_jobs(jobs)
        if self._timer:
            self._timer.cancel()
        if (deadline := self.table.deadline(now := self._clock.now())) is not None:
            if deadline < now:
                self.tick()
                return False
            # Timers are rounded to milliseconds, and must not come early.
            delay = self._clock.seconds_until(deadline) + 0.001
            self._timer = asyncio.get_running_loop().call_later(delay, self.tick)
        self._busy = False
        return True

    def _set_jobs(self, jobs: list[Job]) -> None:
        """Start the new ones, and cancel any that is not among them."""
        for job in self._running_jobs.keys() - jobs:
            self._running_jobs.pop(job).cancel()
        for job in jobs:
            if job not in self._running_jobs:
                self._running_jobs[job] = asyncio.create_task(self._answer(job))

    async def _answer(self, job: Job) -> None:
        answer = None
        try:
            answer = await self._run_job(job)
        except Exception:
            log.exception("a job failed, so the table makes a quick choice")
        self._submit(partial(self.table.answer, job, answer))

    def drop(self, error: DragonTableError) -> None:
        """Forget the table. It may be ahead of the store, but nobody has been told of that."""
        for waiting in (*self._awaited, *(future for _, future in self._inbox)):
            settle(waiting, error)
        self._inbox.clear()
        recipients, self.recipients = self.recipients, {}
        for recipient in recipients.values():
            recipient.hang_up(error)
        self._close()

    def _close(self) -> None:
        if self._closed:
            return
        self._closed = True
        self._set_jobs([])
        if self._timer:
            self._timer.cancel()
        self._on_close()


def _ends_in_state(output: Output) -> bool:
    return bool(output.writes) and isinstance(output.writes[-1], TableState)


def _notice(reason: str) -> Notice:
    text = phrase(f"server.notice.{reason}")
    return Notice(reason, str(text), text)
