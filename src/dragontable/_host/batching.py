"""In a crowd, tables wait a few milliseconds to work one after another.

They then share a commit, which costs more than a move. A move also takes up to half the CPU when
another has just run the same code. No input's time changes, since that is noted as it arrives.
"""

import asyncio
import time
from collections.abc import Callable

GAP_SECONDS_PER_TABLE, LONGEST_GAP_SECONDS = 0.000_03, 0.015
SHORTEST_TIMER_SECONDS = 0.001


class Batcher:
    def __init__(self, count_tables: Callable[[], int]) -> None:
        self._count_tables = count_tables
        self._waiting: list[Callable[[], None]] = []
        self._last_batch = 0.0

    def add(self, work: Callable[[], None]) -> None:
        """It is done at once, unless there are many tables and a batch has only just begun."""
        self._waiting.append(work)
        if len(self._waiting) > 1:
            return
        gap = min(LONGEST_GAP_SECONDS, GAP_SECONDS_PER_TABLE * self._count_tables())
        if (wait := self._last_batch + gap - time.perf_counter()) >= SHORTEST_TIMER_SECONDS:
            asyncio.get_running_loop().call_later(wait, self.flush)
        else:
            self.flush()

    def flush(self) -> None:
        batch, self._waiting, self._last_batch = self._waiting, [], time.perf_counter()
        for work in batch:
            work()
