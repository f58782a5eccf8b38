"""What can befall nodes and their database. Each fault lasts as long as its `async with`."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from random import Random

from tests.helpers.postgres import Postgres, frozen, query
from tests.helpers.server import Server

from .client import fetch

SHORT_FREEZE_SECONDS = 0.5, 8.5
"""To either side of the silence after which the other nodes take over."""
DATABASE_DOWN_SECONDS, DATABASE_FROZEN_SECONDS = (0, 2), (4, 7)


class Faults:
    def __init__(self, postgres: Postgres, nodes: list[Server], rng: Random) -> None:
        self._postgres, self._nodes, self._rng = postgres, nodes, rng
        self._victim = nodes[0]

    def choose_victim(self) -> None:
        """A node that runs tables, and the likelier the more it has."""
        holders = query(self._postgres.url(), "SELECT url FROM nodes JOIN tables ON holder = id")
        [url] = self._rng.choice(holders or [[self._victim.url]])
        self._victim = next(node for node in self._nodes if node.url == url)

    def all_ready(self) -> bool:
        with suppress(OSError, RuntimeError):
            return all(fetch(node.port, "/readyz") for node in self._nodes)
        return False

    # Each yields the time from which the wait for play is counted.

    @asynccontextmanager
    async def kill(self) -> AsyncIterator[float]:
        began = time.perf_counter()
        await asyncio.to_thread(self._victim.kill)
        yield began
        await asyncio.to_thread(self._victim.start)

    @asynccontextmanager
    async def stop(self) -> AsyncIterator[float]:
        began = time.perf_counter()
        self._victim.process.terminate()
        await asyncio.to_thread(self._victim.process.communicate)
        yield began
        await asyncio.to_thread(self._victim.start)

    @asynccontextmanager
    async def freeze(self) -> AsyncIterator[float]:
        with frozen(self._victim.process.pid):
            yield time.perf_counter()

    @asynccontextmanager
    async def short_freeze(self) -> AsyncIterator[float]:
        with frozen(self._victim.process.pid):
            await asyncio.sleep(self._rng.uniform(*SHORT_FREEZE_SECONDS))
        yield time.perf_counter()

    @asynccontextmanager
    async def database_restart(self) -> AsyncIterator[float]:
        await asyncio.to_thread(self._postgres.crash)
        await asyncio.sleep(self._rng.uniform(*DATABASE_DOWN_SECONDS))
        await asyncio.to_thread(self._postgres.start)
        yield time.perf_counter()

    @asynccontextmanager
    async def database_freeze(self) -> AsyncIterator[float]:
        """On waking, it commits writes that their nodes have given up on."""
        with frozen(self._postgres.process.pid):
            await asyncio.sleep(self._rng.uniform(*DATABASE_FROZEN_SECONDS))
        yield time.perf_counter()
