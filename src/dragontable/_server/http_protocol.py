"""uvicorn's HTTP connection, for clients that say nothing, dawdle, or come in great numbers."""

import asyncio
from typing import Any

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

from dragontable._host.config import Limits

from .sockets import CHUNK_BYTES, ChunkedReader, cut_off
from .websocket import WebSocketProtocol


class HttpProtocol(H11Protocol):
    def __init__(self, limits: Limits, most_sockets: int, **settings: Any) -> None:
        super().__init__(**settings)
        self._limits, self._most_sockets = limits, most_sockets
        self._timer: asyncio.TimerHandle | None = None
        self._moved_bytes = self._unsent_bytes = 0
        self.opened = self.loop.time()

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._chunks = ChunkedReader(transport, self._feed, lambda: self.flow.read_paused)
        self._check_later()
        if len(self.connections) > self._most_sockets:
            self._make_room()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stop_checking()

    def data_received(self, data: bytes) -> None:
        self._moved_bytes += len(data)
        self._chunks.take(data)

    def handle_websocket_upgrade(self, event: h11.Request) -> None:
        self._stop_checking()
        self._chunks.unread.clear()
        super().handle_websocket_upgrade(event)

    def on_response_complete(self) -> None:
        self._check_later()
        if len(self.conn.trailing_data[0]) > CHUNK_BYTES:
            self.transport.close()  # Requests sent ahead of their turn would be parsed in one go.
        super().on_response_complete()

    def resume_writing(self) -> None:
        self._moved_bytes += self._limits.slowest_bytes
        super().resume_writing()

    def _feed(self, data: bytes) -> None:
        request = self.cycle
        super().data_received(data)
        if self.cycle is not request:
            self._check_later()

    def is_served(self) -> bool:
        """Whether the client is waiting for the server, rather than the other way round."""
        asked = self.conn.their_state in (h11.DONE, h11.MUST_CLOSE)
        return asked and not self.cycle.response_complete and not self._unsent()

    def _unsent(self) -> int:
        return self.transport.get_write_buffer_size()

    def _check_later(self) -> None:
        self._stop_checking()
        if self in self.connections:
            self._moved_bytes, self._unsent_bytes = 0, self._unsent()
            self._timer = self.loop.call_later(self._limits.request_seconds, self._check)

    def _stop_checking(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _check(self) -> None:
        moved = self._moved_bytes + abs(self._unsent() - self._unsent_bytes)
        if self.is_served() or moved >= self._limits.slowest_bytes:
            self._check_later()
        else:
            cut_off(self.transport)

    def _make_room(self) -> None:
        """The oldest that is keeping the server waiting goes. Nobody at a table ever does."""
        idle = [
            each
            for each in self.connections
            if (isinstance(each, HttpProtocol) and not each.is_served())
            or (isinstance(each, WebSocketProtocol) and not (each.on_message or each.is_relaying))
        ]
        oldest = min(idle, key=lambda each: each.opened)
        oldest.opened = float("inf")  # It is counted until the next turn, but not chosen again.
        cut_off(oldest.transport)
