"""Prometheus metrics, on a port of their own. A server without --metrics never loads this."""

import asyncio
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NoReturn, cast

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    disable_created_metrics,
    start_http_server,
)
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from dragontable._core.errors import DragonTableError, InvalidSetting
from dragontable._core.text import quote
from dragontable._host.manager import TableManager
from dragontable._host.store import Delayed, Done, Store
from dragontable._table.match import GameFinished, GameStarted, MovePlayed, Write
from dragontable._table.refusal import reason_of
from dragontable._workers.worker_queue import WorkerQueue

SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)
LOOK_SECONDS = 0.25


class Metrics:
    """No label comes from a request, so none can hold a code or a name, or grow without end."""

    def __init__(self, tables: TableManager, workers: Mapping[str, WorkerQueue]) -> None:
        disable_created_metrics()  # type: ignore[no-untyped-call]
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        own: dict[str, Any] = {"namespace": "dragontable", "registry": self.registry}

        # Another thread reads these, so none may loop over what the server is changing.
        for name, meaning, read in (
            ("ready", "1 while /readyz answers 200.", lambda: tables.hindrance() is None),
            ("connections", "WebSockets, relayed ones too.", tables.connections.total),
            ("connections_limit", "The most allowed.", lambda: tables.config.limits.connections),
            ("tables_running", "Tables that this server runs.", lambda: len(tables.live)),
        ):
            Gauge(name, meaning, **own).set_function(read)
        jobs = Gauge("worker_jobs", "Jobs under way or waiting.", ["worker"], **own)
        for name, worker in workers.items():
            jobs.labels(name).set_function(lambda worker=worker: worker.pending)  # type: ignore[misc]

        self.created = Counter("new_tables", "New tables.", **own)
        self.saved: dict[type, Counter] = {
            MovePlayed: Counter("moves", "Moves saved, bots' too.", **own),
            GameStarted: Counter("games_started", "Games begun.", **own),
            GameFinished: Counter("games_finished", "Games played to their end.", **own),
        }
        self.save_seconds = Histogram("save_seconds", "A save's wait.", buckets=SECONDS, **own)
        self.failed_saves = Counter("failed_saves", "Saves that failed.", ["reason"], **own)
        self.responses = Counter("http_responses", "Answers over HTTP.", ["status"], **own)
        self._lag = Histogram("lag_seconds", "How late a timer is.", buckets=SECONDS, **own)
        tables.store = cast("Store", _MeasuredStore(tables.store, self))

    @contextmanager
    def served(self, host: str, port: int) -> Iterator[None]:
        """On a thread, so that it still answers when the server is swamped."""
        try:
            server, _thread = start_http_server(port, host, self.registry)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise InvalidSetting(
                f"--metrics cannot listen on {quote(host)}, port {port}: {cause}"
            ) from None
        with server:
            try:
                yield
            finally:
                server.shutdown()

    async def watch_lag(self) -> NoReturn:
        while True:
            due = time.perf_counter() + LOOK_SECONDS
            await asyncio.sleep(LOOK_SECONDS)
            self._lag.observe(max(0, time.perf_counter() - due))

    def counting_responses(self, app: ASGIApp) -> ASGIApp:
        async def counted(scope: Scope, receive: Receive, send: Send) -> None:
            async def count(message: Message) -> None:
                if message["type"] == "http.response.start":
                    self.responses.labels(message["status"]).inc()
                await send(message)

            await app(scope, receive, count if scope["type"] == "http" else send)

        return counted


class _MeasuredStore:
    """Every move passes through the store, so the tables need know nothing of metrics."""

    def __init__(self, store: Store, metrics: Metrics) -> None:
        self._store, self._metrics = store, metrics

    def __getattr__(self, name: str) -> Any:
        return getattr(self._store, name)

    async def create(self, code: str, writes: Sequence[Write]) -> None:
        await self._store.create(code, writes)
        self._metrics.created.inc()
        self._count(writes)

    def save(self, code: str, writes: Sequence[Write], done: Done, delayed: Delayed) -> None:
        began = time.perf_counter()

        def measured(error: DragonTableError | None) -> None:
            self._metrics.save_seconds.observe(time.perf_counter() - began)
            if error:
                self._metrics.failed_saves.labels(reason_of(error)).inc()
            else:
                self._count(writes)
            done(error)

        self._store.save(code, writes, measured, delayed)

    def _count(self, writes: Sequence[Write]) -> None:
        for write in writes:
            if counter := self._metrics.saved.get(type(write)):
                counter.inc()
