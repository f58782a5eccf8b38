"""uvicorn's WebSocket, with what ASGI does not offer.

A table's news goes out in one write, and never waits. A command reaches its table as it arrives,
since a race is timed from that moment. A client that has stopped reading is let go of.
"""

import asyncio
import struct
from collections.abc import Callable, Iterable
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.http11 import Request
from websockets.protocol import OPEN

from dragontable._host.connection import Connection
from dragontable._host.store import Node

from .http_io import address_of, tables_of
from .relay import is_relayed, relay_socket
from .sockets import ChunkedReader, cut_off

CLOSE_SECONDS = 1
LINGER_SECONDS = 0.5
MAX_BUFFERED_BYTES = 4_000_000

_EXTENSION = "dragontable.websocket"
_WHOLE_TEXT = 0x81


def text_frame(text: bytes) -> bytes:
    """RFC 6455, 5.2. The library's general way takes several times as long."""
    if (size := len(text)) < 126:
        return struct.pack("!BB", _WHOLE_TEXT, size) + text
    if size < 65_536:
        return struct.pack("!BBH", _WHOLE_TEXT, 126, size) + text
    return struct.pack("!BBQ", _WHOLE_TEXT, 127, size) + text


class WebSocketProtocol(WebSocketsSansIOProtocol):
    on_message: Callable[[bytes], None] | None = None
    """Takes whole messages. Fragments, and what queues behind them, still go by ASGI."""
    is_relaying = False

    def send_now(self, texts: Iterable[bytes]) -> None:
        if self.conn.state is OPEN and not self.transport.is_closing():
            self.transport.write(b"".join(map(text_frame, texts)))

    def unsent_bytes(self) -> int:
        return self.transport.get_write_buffer_size()

    # uvicorn calls these.

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.opened = self.loop.time()
        self._chunks = ChunkedReader(
            self.transport, super().data_received, lambda: self.read_paused
        )

    def data_received(self, data: bytes) -> None:
        self._chunks.take(data)

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if hasattr(self, "scope"):  # Else the handshake was refused.
            self.scope["extensions"][_EXTENSION] = {"protocol": self}

    def handle_text(self, event: Frame) -> None:
        self._take(event, super().handle_text)

    def handle_bytes(self, event: Frame) -> None:
        self._take(event, super().handle_bytes)  # As a node relays its players' commands.

    def handle_ping(self) -> None:
        super().handle_ping()  # It answers whether or not the client is reading.
        if self.unsent_bytes() > MAX_BUFFERED_BYTES:
            self._cut_if_stuck()

    def on_task_complete(self, task: asyncio.Task[None]) -> None:
        super().on_task_complete(task)
        self.on_message = None
        if self in self.connections:
            self.loop.call_later(LINGER_SECONDS, self._cut_if_stuck)

    def _take(self, frame: Frame, by_asgi: Callable[[Frame], None]) -> None:
        if self.on_message and frame.fin and self.queue.empty():
            self.on_message(bytes(frame.data))
        else:
            by_asgi(frame)

    def _cut_if_stuck(self) -> None:
        if self in self.connections and self.unsent_bytes():
            cut_off(self.transport)


async def table_socket(socket: WebSocket) -> None:
    async def receive() -> bytes:
        frame = await socket.receive()
        if frame["type"] == "websocket.disconnect":
            raise EOFError
        return frame.get("bytes") or (frame.get("text") or "").encode()

    async def relay(send: Callable[[bytes], None], node: Node, hello: bytes) -> None:
        transport.is_relaying = True
        await relay_socket(socket, receive, send, node, hello)

    await socket.accept()
    transport: WebSocketProtocol = socket.scope["extensions"][_EXTENSION]["protocol"]
    connection = Connection(tables_of(socket), transport, address_of(socket))
    await connection.serve(
        socket.path_params["code"], receive, None if is_relayed(socket) else relay
    )
    # Even closing can block for good on a client that has stopped reading.
    with suppress(WebSocketDisconnect, RuntimeError, OSError):
        async with asyncio.timeout(CLOSE_SECONDS):
            await socket.close()
