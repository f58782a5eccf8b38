"""A Dask cluster as a pool. Its scheduler gives a lost worker's batches to the others."""

import logging
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module
from pkgutil import resolve_name
from typing import Any

from dragontable._core.errors import InvalidSetting
from dragontable._core.text import quote
from dragontable._stats.simulation import Simulation
from dragontable._stats.tally import Tally
from dragontable._user_bots import stop_bots

from .batches import play_batch
from .pools import BatchPool, PoolLost, WaitForBatch

_RELEASE = "dragontable:__version__"
_CONNECT_SECONDS = 10
_BATCH_SECONDS = 0.5


@contextmanager
def cluster_pool(
    simulations: Sequence[Simulation], address: str, tell: Callable[[str], None]
) -> Iterator[BatchPool]:
    user_bots = {bot for simulation in simulations for bot in simulation.user_bots}
    for bot in user_bots:
        if bot.in_process:
            raise InvalidSetting(
                f"bot {quote(bot.name)} cannot be sent to a cluster: "
                "put it in a module that the workers can import, and name it as module:Class"
            )
    stop_bots(user_bots)  # Each worker starts its own.
    try:
        dask = import_module("distributed")
    except ImportError:
        raise InvalidSetting('a cluster needs Dask: pip install ".[cluster]"') from None
    try:
        client = dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise InvalidSetting(f"no Dask scheduler answers at {quote(address)}: {error}") from None

    @contextmanager
    def lost_if_gone() -> Iterator[None]:
        try:
            yield
        except dask.KilledWorker:
            raise PoolLost("one batch was lost with several workers in a row") from None
        except (CancelledError, OSError, dask.client.ClosedClientError):
            raise PoolLost(f"the scheduler at {quote(address)} has gone") from None

    @lost_if_gone()
    def start(simulation: Simulation, first: int, count: int, **where: Any) -> WaitForBatch:
        future = client.submit(_play, _release(), simulation, first, count, pure=False, **where)
        wait: WaitForBatch = future.result
        return lost_if_gone()(wait)

    @lost_if_gone()
    def size() -> int:
        return max(1, int(sum(client.nthreads().values())))

    with _silenced(), client:
        if not client.nthreads():
            tell("Waiting for the cluster's first worker.")
            client.wait_for_workers(1)
        _check_releases(client)
        tell("Each worker compiles the kernel the first time that it needs it.")
        for simulation in simulations:
            workers = client.nthreads()
            for ready in [
                start(simulation, 0, 0, workers=[w], allow_other_workers=True) for w in workers
            ]:
                ready()
        try:
            yield BatchPool(start, size, _BATCH_SECONDS)
        finally:
            if user_bots and client.status == "running":
                with suppress(PoolLost), lost_if_gone():
                    client.run(stop_bots, user_bots, on_error="ignore")


@contextmanager
def _silenced() -> Iterator[None]:
    """Dask logs a lost scheduler with pages of tracebacks. We say it in a line."""
    loggers = [logging.getLogger(name) for name in ("distributed", "distributed.client")]
    with ExitStack() as undo:
        for logger in loggers:
            undo.callback(logger.setLevel, logger.level)
            logger.setLevel(logging.CRITICAL)
        yield


def _check_releases(client: Any) -> None:
    """Asked without any of our code, which a worker may not have."""
    answers = client.run(resolve_name, _RELEASE, on_error="return")
    for worker, release in answers.items():
        if release != _release():
            raise InvalidSetting(f"worker {worker} needs dragontable {_release()} installed")


def _release() -> str:
    return str(resolve_name(_RELEASE))


def _play(release: str, simulation: Simulation, first: int, count: int) -> tuple[Tally, float]:
    if release != _release():  # A worker may have joined since the check.
        raise InvalidSetting(f"a worker has dragontable {_release()}, not {release}")
    return play_batch(simulation, first, count)
