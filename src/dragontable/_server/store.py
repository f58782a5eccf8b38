"""The database on a thread of its own. Writes that arrive together share one commit."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeAlias, TypeVar

import msgspec

from dragontable._table.match import Write

from .database import Database, Statement, StorageError, explain, statement

T = TypeVar("T")
Done: TypeAlias = Callable[[StorageError | None], None]

log = logging.getLogger("dragontable")


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._thread = ThreadPoolExecutor(1, "store")
        self._waiting: list[tuple[list[Statement], Done]] = []
        self._committing: asyncio.Future[None] | None = None

    def write(self, code: str, writes: Sequence[Write], done: Done) -> None:
        """Calls `done`, on the event loop, once they are on disk or cannot be."""
        self._waiting.append(([statement(code, write) for write in writes], done))
        if self._committing is None:
            self._commit()

    def read(self, query: Callable[[Database], T]) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._thread, self._run, query)

    async def close(self) -> None:
        while self._committing:
            await asyncio.wait([self._committing])
            await asyncio.sleep(0)
        self._thread.shutdown()
        self._database.close()

    def _commit(self) -> None:
        group, self._waiting = self._waiting, []
        statements = [each for statements, _ in group for each in statements]
        self._committing = self.read(lambda database: database.commit(statements))
        self._committing.add_done_callback(partial(self._committed, [done for _, done in group]))

    def _committed(self, waiters: list[Done], commit: asyncio.Future[None]) -> None:
        cause = commit.exception()
        failure = StorageError(str(cause)) if cause else None
        self._committing = None
        if self._waiting:
            self._commit()
        for done in waiters:
            done(failure)

    def _run(self, query: Callable[[Database], T]) -> T:
        try:
            return query(self._database)
        except (sqlite3.Error, msgspec.MsgspecError) as error:
            explained = explain(error)
            log.error("%s", explained)
            raise explained from None
