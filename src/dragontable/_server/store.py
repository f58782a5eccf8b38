"""The database on a thread of its own. Writes that arrive together share one commit."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeAlias, TypeVar

import msgspec

from dragontable._table.match import Write

from .database import Database, Statement, StorageError, explain, statement

T = TypeVar("T")
Done: TypeAlias = Callable[[StorageError | None], None]

# A commit costs more than a move, so a crowd of tables waits a little, to share fewer of them.
GAP_SECONDS_PER_TABLE, LONGEST_GAP_SECONDS = 0.000_03, 0.015

log = logging.getLogger("dragontable")


class Store:
    def __init__(self, database: Database, tables_awake: Callable[[], int]) -> None:
        self._database, self._tables_awake = database, tables_awake
        self._thread = ThreadPoolExecutor(1, "store")
        self._waiting: list[tuple[list[Statement], Done]] = []
        self._idle = asyncio.Event()
        self._idle.set()
        self._last_commit = 0.0

    def write(self, code: str, writes: Sequence[Write], done: Done) -> None:
        """Calls `done`, on the event loop, once they are on disk or cannot be."""
        self._waiting.append(([statement(code, write) for write in writes], done))
        if self._idle.is_set():
            self._idle.clear()
            self._commit_soon()

    def read(self, query: Callable[[Database], T]) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._thread, self._run, query)

    async def close(self) -> None:
        await self._idle.wait()
        self._thread.shutdown()
        self._database.close()

    def _commit_soon(self) -> None:
        gap = min(LONGEST_GAP_SECONDS, GAP_SECONDS_PER_TABLE * self._tables_awake())
        if (wait := self._last_commit + gap - time.perf_counter()) >= 0.001:
            asyncio.get_running_loop().call_later(wait, self._commit)
        else:
            self._commit()

    def _commit(self) -> None:
        group, self._waiting, self._last_commit = self._waiting, [], time.perf_counter()
        statements = [each for statements, _ in group for each in statements]
        commit = self.read(lambda database: database.commit(statements))
        commit.add_done_callback(partial(self._committed, [done for _, done in group]))

    def _committed(self, waiters: list[Done], commit: asyncio.Future[None]) -> None:
        cause = commit.exception()
        for done in waiters:
            done(StorageError(str(cause)) if cause else None)
        if self._waiting:
            self._commit_soon()
        else:
            self._idle.set()

    def _run(self, query: Callable[[Database], T]) -> T:
        try:
            return query(self._database)
        except (sqlite3.Error, msgspec.MsgspecError) as error:
            explained = explain(error)
            log.error("%s", explained)
            raise explained from None
