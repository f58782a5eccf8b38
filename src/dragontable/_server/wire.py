"""uvicorn's WebSocket, made to let go of a client that has stopped reading.

Closing a transport first sends what it holds, which for such a client is never. ASGI has no way
to abort, so this reaches below it.
"""

import asyncio
import socket
import struct
import sys
from contextlib import suppress

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

LINGER_SECONDS = 0.5
MAX_BUFFERED_BYTES = 1_000_000

_RESET_ON_CLOSE = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)


class Wire(WebSocketsSansIOProtocol):
    def on_task_complete(self, task: asyncio.Task[None]) -> None:
        super().on_task_complete(task)
        if self in self.connections:
            self.loop.call_later(LINGER_SECONDS, self._cut_if_stuck)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        # WebSocket's own pings are answered without regard to the buffer.
        if self.transport.get_write_buffer_size() > MAX_BUFFERED_BYTES:
            self._cut_if_stuck()

    def _cut_if_stuck(self) -> None:
        if self in self.connections and self.transport.get_write_buffer_size():
            # Through the socket, since uvloop ignores `abort` once `close` has been called.
            with suppress(OSError):
                raw = self.transport.get_extra_info("socket")
                raw.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _RESET_ON_CLOSE)
                raw.shutdown(socket.SHUT_RDWR)
            self.transport.abort()
