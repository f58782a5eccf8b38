"""Who plays the batches: this thread, more threads, processes, or a Dask cluster."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from functools import partial
from typing import NamedTuple, TypeAlias

from dragontable._core.errors import DragonTableError
from dragontable._pool import ProcessPool, WorkerDied
from dragontable._stats.simulation import Simulation
from dragontable._stats.tally import Tally
from dragontable._user_bots import stop_bots

from .batches import obstacle, play_batch

WaitForBatch: TypeAlias = Callable[[], tuple[Tally, float]]


class PoolLost(DragonTableError):
    """Those who were playing the batches have gone for good."""


class BatchPool(NamedTuple):
    start: Callable[[Simulation, int, int], WaitForBatch]
    """Begins a batch, and gives the call that waits for it."""
    size: Callable[[], int]
    batch_seconds: float = 0.1


def all_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def local_pool(simulations: Sequence[Simulation], jobs: int) -> AbstractContextManager[BatchPool]:
    """A pool that is ready to play, with everything compiled."""
    for simulation in simulations:
        play_batch(simulation, 0, 0)
    if jobs == 1 or any(bot.in_process for run in simulations for bot in run.user_bots):
        return nullcontext(BatchPool(lambda *batch: partial(play_batch, *batch), lambda: 1))
    return _processes(simulations, jobs) if any(map(obstacle, simulations)) else _threads(jobs)


@contextmanager
def _threads(jobs: int) -> Iterator[BatchPool]:
    """Kernels let go of the interpreter's lock, so threads are enough for them."""
    pool = ThreadPoolExecutor(jobs)
    try:
        yield BatchPool(lambda *batch: pool.submit(play_batch, *batch).result, lambda: jobs)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


@contextmanager
def _processes(simulations: Sequence[Simulation], jobs: int) -> Iterator[BatchPool]:
    def start(simulation: Simulation, first: int, count: int) -> WaitForBatch:
        return _lost_if_died()(pool.submit(partial(play_batch, simulation, first, count)).result)

    stop_bots(bot for run in simulations for bot in run.user_bots)  # Each worker starts its own.
    with closing(ProcessPool(jobs)) as pool:
        for ready in [start(simulations[-1], 0, 0) for _ in range(jobs)]:
            ready()
        yield BatchPool(start, lambda: jobs)


@contextmanager
def _lost_if_died() -> Iterator[None]:
    try:
        yield
    except WorkerDied:
        raise PoolLost("a worker process died") from None
