"""Deleting the tables that nobody has used for long, if the server's owner has asked for that."""

import asyncio
import logging
from collections.abc import Collection
from typing import NoReturn, Protocol, cast

from dragontable._host.manager import TableManager
from dragontable._host.store import StorageError

FIRST_CHECK_SECONDS = 60
"""After a restart, an open table looks shut until its players have reconnected."""
CHECK_SECONDS = 3600
# Moves may have to wait for a deletion, so each is small and leaves them a gap.
TABLES_AT_ONCE, GAP_SECONDS = 10, 0.1

log = logging.getLogger("dragontable")


class Expiring(Protocol):
    async def expire(self, unused_seconds: int, running: Collection[str], limit: int) -> int:
        """Deletes the oldest, with their games and pictures, and says how many.

        It spares those that are `running` here, and any that another node runs.
        """


class Expiry:
    def __init__(self, tables: TableManager, days: int) -> None:
        self._tables, self._days = tables, days

    async def run(self) -> NoReturn:
        await asyncio.sleep(FIRST_CHECK_SECONDS)
        while True:
            await self.sweep()
            await asyncio.sleep(CHECK_SECONDS)

    async def sweep(self) -> None:
        store, seconds, deleted = cast("Expiring", self._tables.store), self._days * 86_400, 0
        try:
            while count := await store.expire(seconds, self._tables.in_use(), TABLES_AT_ONCE):
                deleted += count
                await asyncio.sleep(GAP_SECONDS)
        except StorageError as error:
            log.error("old tables wait for the next hour: %s", error.cause)
        except Exception:
            log.exception("old tables wait for the next hour")
        if deleted:
            log.warning("tables deleted by --expire-days %d: %d", self._days, deleted)
