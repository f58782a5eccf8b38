"""The database on threads of its own. Writes that arrive together share one commit.

Reads have another thread, so that none holds up a move. A read sees all that has been confirmed.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from dragontable._core.phrases import phrase
from dragontable._host.store import Delayed, Done, FinishedGame, StorageError, StoredTable, settle
from dragontable._table.match import StoredGame, Write

from .database import Change, Database, Errors, Locked, encode

T = TypeVar("T")

QUIET_TRIES = 3
"""Nobody is told of a lock until so many commits in a row have waited for it in vain."""

log = logging.getLogger("dragontable")


class _Waiting(NamedTuple):
    change: Change
    done: Done
    delayed: Delayed | None


class SqliteStore:
    def __init__(self, folder: Path) -> None:
        self._database = Database(folder)
        self._committing = ThreadPoolExecutor(1, "commit")
        self._reading = ThreadPoolExecutor(1, "read")
        self._waiting: list[_Waiting] = []
        self._idle = asyncio.Event()
        self._idle.set()
        self._expiring: asyncio.Future[int] | None = None
        self._locked_tries = 0
        self._closing = False

    def save(self, code: str, writes: Sequence[Write], done: Done, delayed: Delayed) -> None:
        """A locked database is waited for, with a call of `delayed` at each try if that lasts."""
        self._queue(_Waiting(encode(code, writes), done, delayed))

    async def create(self, code: str, writes: Sequence[Write]) -> None:
        """Nobody is at it yet, so it does not outwait a lock."""
        saved = asyncio.get_running_loop().create_future()
        self._queue(_Waiting(encode(code, writes, new=True), partial(settle, saved), None))
        await saved

    async def expire(self, unused_seconds: int, running: Collection[str], limit: int) -> int:
        delete = partial(self._database.expire, time.time() - unused_seconds, running, limit)
        self._expiring = asyncio.get_running_loop().run_in_executor(self._committing, delete)
        return await self._expiring

    async def count_tables(self) -> int:
        return await self._read(self._database.count_tables)

    async def table(self, code: str) -> StoredTable | None:
        if self._expiring and not self._expiring.done():
            await asyncio.wait([self._expiring])  # It is too late to spare this table.
        return await self._read(self._database.table, code)

    async def recent_tables(self, limit: int) -> list[StoredTable]:
        return await self._read(self._database.recent_tables, limit)

    async def game(self, code: str, round: int) -> StoredGame | None:
        return await self._read(self._database.game, code, round)

    async def finished_games(self, code: str, limit: int) -> list[FinishedGame]:
        return await self._read(self._database.finished_games, code, limit)

    async def pictures(self, code: str, id: str) -> str | None:
        return await self._read(self._database.pictures, code, id)

    async def picture_bytes(self) -> int:
        return await self._read(self._database.picture_bytes)

    async def _read(self, query: Callable[..., T], *args: object) -> T:
        loop = asyncio.get_running_loop()
        try:
            return await loop.run_in_executor(self._reading, query, *args)
        except StorageError as error:
            log.error("%s", error.cause)
            raise

    async def close(self) -> None:
        self._closing = True
        while not self._idle.is_set():  # A table may write again before this is woken.
            await self._idle.wait()
        self._committing.shutdown()
        self._reading.shutdown()
        self._database.close()

    def _queue(self, waiting: _Waiting) -> None:
        self._waiting.append(waiting)
        if self._idle.is_set():
            self._idle.clear()
            asyncio.get_running_loop().call_soon(self._commit)  # With the rest of its batch.

    def _commit(self) -> None:
        group, self._waiting = self._waiting, []
        changes = [waiting.change for waiting in group]
        loop = asyncio.get_running_loop()
        commit = loop.run_in_executor(self._committing, self._database.commit, changes)
        commit.add_done_callback(partial(self._committed, group))

    def _committed(self, group: list[_Waiting], commit: asyncio.Future[Errors]) -> None:
        if fault := commit.exception():
            text = phrase("server.storage.failed", cause=str(fault))
            errors: Errors = [StorageError(f"games cannot be saved ({fault})", text) for _ in group]
        else:
            errors = commit.result()
        self._log_errors(errors)
        for waiting, error in zip(group, errors, strict=True):
            if isinstance(error, Locked):
                self._retry(waiting, error)
            else:
                waiting.done(error)
        if self._waiting:
            self._commit()
        else:
            self._idle.set()

    def _retry(self, waiting: _Waiting, cause: Locked) -> None:
        if self._locked_tries < QUIET_TRIES:
            self._waiting.append(waiting)
        elif waiting.delayed and not self._closing:
            self._waiting.append(waiting)
            waiting.delayed()
        else:
            waiting.done(cause)

    def _log_errors(self, errors: Errors) -> None:
        """Tell whoever runs the server, once for each cause."""
        locked = any(isinstance(error, Locked) for error in errors)
        self._locked_tries = self._locked_tries + 1 if locked else 0
        unlogged = Locked if self._locked_tries != QUIET_TRIES else ()
        logged = [error for error in errors if error and not isinstance(error, unlogged)]
        for cause in {getattr(error, "cause", str(error)) for error in logged}:
            log.error("%s", cause)
