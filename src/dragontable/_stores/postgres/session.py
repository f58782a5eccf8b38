"""A node's one writing connection. It has the node's lock, and so all of the node's tables.

Every write, claim and release goes through it in order. Nothing is ever sent again on another: when
it fails, the node forgets its tables, and begins afresh under a new id.
"""

import asyncio
import logging
from collections import deque
from datetime import timedelta
from typing import NamedTuple, Protocol

from dragontable._core.errors import DragonTableError
from dragontable._core.phrases import phrase
from dragontable._host.keys import new_key
from dragontable._host.store import Done, Moved, Node, StorageError, table_deleted

from .connections import REFUSALS, Connection, DatabaseAway, cause_of

HEARTBEAT_SECONDS = 1
SILENCE = timedelta(seconds=7)
"""The other nodes end the session of one that has had no heartbeat for so long."""
RETRY_SECONDS = 0.5
COMMIT_BYTES = 4_000_000
"""A commit takes no further change once it has so much, so that it ends in time."""

log = logging.getLogger("dragontable")


class Tables(Protocol):
    """Whoever runs the tables that the session holds."""

    def node_url(self, own_host: str) -> str:
        """Where the other nodes reach this one."""

    def drop_all(self, why: DragonTableError) -> None:
        """The session has ended, so any of them may be another node's by now."""


class _Change(NamedTuple):
    json: bytes
    done: Done


class _Claim(NamedTuple):
    code: str
    answer: asyncio.Future[int]


class Session:
    def __init__(self, url: str, tables: Tables) -> None:
        self.id: int | None = None
        """None while PostgreSQL is away."""
        self.key = new_key()
        """Only who can read the database knows it, so it proves that a caller is a node."""
        self._connection, self._tables = Connection(url), tables
        # Each stays here until it is answered, so that a failure finds all that are waiting.
        self._changes: deque[_Change] = deque()
        self._claims: deque[_Claim] = deque()
        self._releases: set[str] = set()
        self._watched: dict[int, asyncio.Event] = {}
        self._wanted = asyncio.Event()
        self._heartbeat_due = self._closing = False
        self._timer: asyncio.TimerHandle | None = None

    async def start(self) -> None:
        await self._enrol()
        self._running = asyncio.create_task(self._run())

    async def close(self) -> None:
        """It first finishes the writes that it has been given."""
        self._closing = True
        self._wanted.set()
        await self._running

    def save(self, change: bytes, done: Done) -> None:
        if self.id is None:
            asyncio.get_running_loop().call_soon(done, DatabaseAway())
        else:
            self._changes.append(_Change(change, done))
            self._wanted.set()

    async def claim(self, code: str) -> int:
        """The id under which this node now holds the table. Raises Moved if another has it."""
        if self.id is None:
            raise DatabaseAway
        answer: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        self._claims.append(_Claim(code, answer))
        self._wanted.set()
        return await answer

    def release(self, code: str) -> None:
        if self.id is not None:
            self._releases.add(code)
            self._wanted.set()

    async def outlive(self, node: Node) -> None:
        """Returns once that node's session has ended."""
        await self._watched.setdefault(node.id, asyncio.Event()).wait()

    async def _enrol(self) -> None:
        await self._connection.open()
        url = self._tables.node_url(self._connection.own_host())
        [[self.id]] = await self._connection.run("SELECT enrol(%s, %s)", (url, self.key))
        self._ask_for_heartbeat()

    async def _run(self) -> None:
        logged = ""
        while not self._closing:
            try:
                if self.id is None:
                    await self._enrol()
                    log.warning("PostgreSQL is back, and games go on")
                await self._work()
            except DatabaseAway as error:
                if self.id is not None or error.cause != logged:
                    log.error("games wait for PostgreSQL: %s", logged := error.cause)
            except Exception:
                log.exception("the session with PostgreSQL failed, and begins afresh")
            await self._end()
            if not self._closing:
                await asyncio.sleep(RETRY_SECONDS)
        await self._end()

    async def _work(self) -> None:
        while self._changes or not self._closing:
            await self._wanted.wait()
            self._wanted.clear()
            # A table's last write comes before its release, and that before its next claim.
            claims, releases, self._releases = len(self._claims), [*self._releases], set()
            await self._save_all()
            if releases:
                release = "UPDATE tables SET holder = NULL WHERE code = ANY (%s) AND holder = %s"
                await self._connection.run(release, (releases, self.id))
            if claims:
                await self._claim_all(claims)
            if self._heartbeat_due:
                await self._heartbeat()

    async def _save_all(self) -> None:
        left = len(self._changes)
        while left:
            count = size = 0
            while count < left and size < COMMIT_BYTES:
                size += len(self._changes[count].json)
                count += 1
            await self._commit(count)
            left -= count

    async def _commit(self, count: int) -> None:
        """The first so many changes, of which none fails for another's sake."""
        batch = b"[%b]" % b",".join([self._changes[n].json for n in range(count)])
        errors: dict[int, DragonTableError]
        try:
            save = "SELECT * FROM save(%s, %s::jsonb)"
            fenced = await self._connection.run(save, (self.id, batch.decode()))
            errors = {place - 1: table_deleted() if gone else Moved() for place, gone in fenced}
        except REFUSALS as error:
            if count > 1:
                await self._commit(count // 2)
                await self._commit(count - count // 2)
                return
            errors = {0: _refused(cause_of(error))}
        for n in range(count):
            self._changes.popleft().done(errors.get(n))

    async def _claim_all(self, count: int) -> None:
        codes = [self._claims[n].code for n in range(count)]
        rows = await self._connection.run("SELECT * FROM claim(%s, %s)", (self.id, codes))
        holders = {code: Node(*node) for code, *node in rows}
        for _ in range(count):
            code, answer = self._claims.popleft()
            if answer.cancelled():
                continue
            if (holder := holders.get(code)) is None:
                answer.set_exception(table_deleted())
            elif holder.id == self.id:
                answer.set_result(holder.id)
            else:  # It has no address if it has ended just now.
                answer.set_exception(Moved(holder if holder.url else None))

    async def _heartbeat(self) -> None:
        self._heartbeat_due = False
        rows = await self._connection.run("SELECT heartbeat(%s, %s)", (self.id, SILENCE))
        living = {node for [node] in rows}
        if self.id not in living:
            raise DatabaseAway("this node's row has been deleted")
        for ended in self._watched.keys() - living:
            self._watched.pop(ended).set()
        loop = asyncio.get_running_loop()
        self._timer = loop.call_later(HEARTBEAT_SECONDS, self._ask_for_heartbeat)

    def _ask_for_heartbeat(self) -> None:
        self._heartbeat_due = True
        self._wanted.set()

    async def _end(self) -> None:
        self.id = None
        if self._timer:
            self._timer.cancel()
        self._tables.drop_all(DatabaseAway())
        self._releases.clear()
        while self._changes:
            self._changes.popleft().done(DatabaseAway())
        while self._claims:
            if not (answer := self._claims.popleft().answer).cancelled():
                answer.set_exception(DatabaseAway())
        await self._connection.close()


def _refused(cause: str) -> StorageError:
    text = phrase("server.storage.refused", cause=cause)
    log.error("the database refused a table (%s)", cause)
    return StorageError(f"the database refused this table ({cause})", text)
