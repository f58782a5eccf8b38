"""Collecting garbage without holding up the tables.

Python decides by counting new objects. Moves make many that live for a minute, and no cycles, so
it would often stop a full server to look through everything, and find nothing.
"""

import asyncio
import gc
import sys
import time
from collections.abc import Callable

YOUNG_SECONDS, OLD_SECONDS = 0.1, 2
GROWTH = 2
REST_SECONDS, REST_SECONDS_PER_CONNECTION = 10, 0.3
"""Without growth, full collections are so far apart. That gives them a thousandth of the time."""
OWN_SHARE = 500
"""An empty server holds about as many objects as so many connections do."""


class GarbageCollector:
    def __init__(self, count_connections: Callable[[], int]) -> None:
        self._count_connections = count_connections
        self._least, self._last = self._blocks_per_connection(), time.monotonic()

    def start(self) -> None:
        gc.freeze()  # All that is loaded by now stays, so no collection need look at it.
        gc.disable()
        _repeat(YOUNG_SECONDS, lambda: gc.collect(1))  # While they are few, and in the cache.
        _repeat(OLD_SECONDS, self.collect_all_if_due)

    def collect_all_if_due(self) -> None:
        """That is the long pause. Growth that newcomers do not explain brings it on early.

        Growth alone would not do: a refused upload leaves megabytes in a single block.
        """
        blocks = self._blocks_per_connection()
        rest = REST_SECONDS + REST_SECONDS_PER_CONNECTION * self._count_connections()
        if blocks >= self._least * GROWTH or time.monotonic() >= self._last + rest:
            gc.collect()
            self._least, self._last = self._blocks_per_connection(), time.monotonic()
        else:
            self._least = min(self._least, blocks)

    def _blocks_per_connection(self) -> float:
        return sys.getallocatedblocks() / (self._count_connections() + OWN_SHARE)


def _repeat(seconds: float, work: Callable[[], object]) -> None:
    asyncio.get_running_loop().call_later(seconds, _repeat, seconds, work)
    work()
