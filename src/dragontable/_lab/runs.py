"""Handing out batches and adding up what comes back."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np
from msgspec.structs import replace

from dragontable._stats.simulation import Simulation
from dragontable._stats.tally import Tally

from .pools import BatchPool, PoolLost, WaitForBatch
from .row_file import RowWriter

_BATCHES_PER_WORKER = 3
_GROWTH = 8
_MOST_KEPT_ROWS = 4096
"""In one batch, so that those waiting to be written take little memory."""


@dataclass
class Run:
    simulation: Simulation
    tally: Tally = field(default_factory=Tally)
    seconds: float = 0
    handed_out: int = 0
    work_seconds: float = 0

    def next_batch(self, games: int, workers: int, seconds: float) -> tuple[int, int]:
        """As many games as should take so long. The sizes have no effect on the figures."""
        done, left = self.tally.games, games - self.handed_out
        in_time = int(seconds * done / self.work_seconds) if self.work_seconds else 1
        # The last batches are smaller, so that the workers finish together.
        share = min(max(left // workers, in_time // _GROWTH), -(-games // workers))
        count = max(1, min(in_time, _GROWTH * done, share, left))
        count = min(count, _MOST_KEPT_ROWS) if self.simulation.keep_rows else count
        self.handed_out += count
        return self.handed_out - count, count


def play_runs(
    simulations: Sequence[Simulation],
    games: int,
    pool: BatchPool,
    advance: Callable[[int], None],
    write_rows: RowWriter | None = None,
) -> tuple[list[Run], str | None]:
    """The runs, and what cut them short, if anything did.

    Batches are added in order, so a run that is cut short equals a shorter run with its seed.
    """
    runs = [Run(replace(each, keep_rows=bool(write_rows))) for each in simulations]
    waiting: deque[tuple[int, WaitForBatch]] = deque()
    began, stopped = time.perf_counter(), None
    try:
        while any(run.tally.games < games for run in runs):
            workers = pool.size()
            while len(waiting) < _BATCHES_PER_WORKER * workers:
                # The runs keep pace, so that Ctrl-C leaves something to compare. But rows come
                # run after run, so that their order owes nothing to the batches' sizes.
                done = [run.handed_out // (games if write_rows else 1) for run in runs]
                run = runs[place := done.index(min(done))]
                if run.handed_out == games:
                    break
                batch = run.next_batch(games, workers, pool.batch_seconds)
                waiting.append((place, pool.start(run.simulation, *batch)))
            place, wait = waiting.popleft()
            run, (tally, seconds) = runs[place], wait()
            if write_rows:
                write_rows(place, run.tally.games, np.concatenate(tally.rows))
            run.work_seconds += seconds
            run.tally += tally
            advance(tally.games)
    except KeyboardInterrupt:
        stopped = "Ctrl-C"
    except PoolLost as error:
        stopped = str(error)
    elapsed, work = time.perf_counter() - began, sum(run.work_seconds for run in runs)
    for run in runs:
        run.seconds = elapsed * run.work_seconds / work if work else 0
    return runs, stopped
