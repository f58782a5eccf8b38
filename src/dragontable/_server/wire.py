"""uvicorn's WebSocket, with what ASGI does not offer.

A table's news goes out in one write, and never waits. A command reaches its table as it arrives,
since a race is timed from that moment. A client that has stopped reading is let go of.
"""

import asyncio
import socket
import struct
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress

from starlette.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.http11 import Request
from websockets.protocol import OPEN

LINGER_SECONDS = 0.5
MAX_BUFFERED_BYTES = 4_000_000

_EXTENSION = "dragontable.wire"
_RESET_ON_CLOSE = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)


class Wire(WebSocketsSansIOProtocol):
    listener: Callable[[bytes], None] | None = None
    """Takes plain text messages. Others, and those that queue behind them, still go by ASGI."""

    @staticmethod
    def of(scope: Scope) -> "Wire":
        wire: Wire = scope["extensions"][_EXTENSION]["wire"]
        return wire

    def post(self, texts: Iterable[bytes]) -> None:
        if self.conn.state is OPEN and not self.transport.is_closing():
            for text in texts:
                self.conn.send_text(text)
            self.transport.write(b"".join(self.conn.data_to_send()))

    def unsent_bytes(self) -> int:
        return self.transport.get_write_buffer_size()

    # uvicorn calls these.

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if hasattr(self, "scope"):  # Else the handshake was refused.
            self.scope["extensions"][_EXTENSION] = {"wire": self}

    def handle_text(self, event: Frame) -> None:
        if self.listener and event.fin and self.queue.empty():
            self.listener(bytes(event.data))
        else:
            super().handle_text(event)

    def handle_ping(self) -> None:
        super().handle_ping()  # It answers whether or not the client is reading.
        if self.unsent_bytes() > MAX_BUFFERED_BYTES:
            self._cut_if_stuck()

    def on_task_complete(self, task: asyncio.Task[None]) -> None:
        super().on_task_complete(task)
        self.listener = None
        if self in self.connections:
            self.loop.call_later(LINGER_SECONDS, self._cut_if_stuck)

    def _cut_if_stuck(self) -> None:
        """Closing first sends what is buffered, which to such a client is never."""
        if self in self.connections and self.unsent_bytes():
            # Through the socket, since uvloop ignores `abort` once `close` has been called.
            with suppress(OSError), self.transport.get_extra_info("socket").dup() as raw:
                raw.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _RESET_ON_CLOSE)
                raw.shutdown(socket.SHUT_RDWR)
            self.transport.abort()
