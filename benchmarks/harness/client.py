"""A real client, light enough to run by the thousand in one process."""

import asyncio
import gc
import http.client
import sys
import time
from collections.abc import Callable, Coroutine
from contextlib import closing
from itertools import count
from typing import Any, Self, TypedDict, TypeVar

import msgspec
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from dragontable._server.open_files import allow_many_files

T = TypeVar("T")


class _Position(TypedDict):
    """A `game` message without its events and story, which are slow to decode."""

    type: str
    round: int
    at: int
    scene: Any
    seats: Any
    waiting: Any
    race: Any
    result: Any


_decode_position = msgspec.json.Decoder(_Position).decode


def run(main: Coroutine[Any, Any, T]) -> T:
    """Run clients. Their own garbage collection would be measured as the server's delay."""
    allow_many_files()
    gc.disable()
    if sys.platform == "win32":
        return asyncio.run(main)
    import uvloop

    return uvloop.run(main)


def fetch(port: int, path: str, body: object = None) -> bytes:
    """A GET, or with a body a POST, that must succeed."""
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        if body is None:
            connection.request("GET", path)
        else:
            connection.request("POST", path, msgspec.json.encode(body))
        response = connection.getresponse()
        answer = response.read()
    if response.status >= 400:
        raise RuntimeError(f"{path}: {answer.decode()}")
    return answer


def request(port: int, path: str, body: object = None) -> Any:
    return msgspec.json.decode(fetch(port, path, body))


class Client(asyncio.Protocol):
    """It answers pings, keeps the latest `table` and `game`, and calls `heard` with the rest."""

    def __init__(self, code: str, key: str | None, port: int) -> None:
        self.key = key
        self.table: Any = None
        self.game: Any = None
        self.game_at = 0.0
        """When the latest `game` came, by `time.perf_counter`."""
        self.heard: Callable[[Any], None] = lambda _message: None
        self.open = self.reads_events = True
        self.received_bytes = 0
        self._wire = ClientProtocol(parse_uri(f"ws://127.0.0.1:{port}/api/tables/{code}/socket"))
        self._replies: dict[int, asyncio.Future[Any]] = {}
        self._ids = count()
        self._news = asyncio.Event()

    @classmethod
    async def join(cls, port: int, code: str, key: str | None = None) -> Self:
        client = cls(code, key, port)
        await asyncio.get_running_loop().create_connection(lambda: client, "127.0.0.1", port)
        await client.until(lambda: client.table and (client.game or not client.table["round"]))
        return client

    async def ask(self, command: dict[str, Any]) -> Any:
        """The reply. Raises ConnectionError if the line drops first."""
        number = next(self._ids)
        self._say(command | {"id": number})
        self._replies[number] = reply = asyncio.get_running_loop().create_future()
        if not self.open or await reply is None:
            raise ConnectionError("no reply")
        return reply.result()

    async def until(self, condition: Callable[[], T]) -> T:
        while not (met := condition()):
            if not self.open:
                raise ConnectionError("the server hung up")
            self._news.clear()
            await self._news.wait()
        return met

    def close(self) -> None:
        self._transport.close()

    def connection_made(self, transport: Any) -> None:
        self._transport = transport
        self._wire.send_request(self._wire.connect())
        transport.writelines(self._wire.data_to_send())

    def data_received(self, data: bytes) -> None:
        self.received_bytes += len(data)
        self._wire.receive_data(data)
        for event in self._wire.events_received():
            if not isinstance(event, Frame):
                self._say({"type": "hello", "protocol": 1, "key": self.key})
            elif event.opcode is Opcode.TEXT:
                brief = not self.reads_events and event.data[:15] == b'{"type":"game",'
                self._hear((_decode_position if brief else msgspec.json.decode)(event.data))
            elif event.opcode is Opcode.CLOSE:
                self.close()

    def connection_lost(self, _error: Exception | None) -> None:
        self.open = False
        self._news.set()
        for reply in self._replies.values():
            if not reply.done():
                reply.set_result(None)

    def _hear(self, message: Any) -> None:
        match message["type"]:
            case "ping":
                self._say({"type": "pong", "nonce": message["nonce"]})
                return
            case "ok" | "refused":
                if not (reply := self._replies.pop(message["id"])).done():
                    reply.set_result(message)
                return
            case "welcome":
                self.key = message["key"]
            case "table":
                del message["cards"]  # Big, and of no use to a script.
                self.table = message
            case "game":
                self.game, self.game_at = message, time.perf_counter()
        self.heard(message)
        self._news.set()

    def _say(self, command: dict[str, Any]) -> None:
        if not self._transport.is_closing():
            self._wire.send_text(msgspec.json.encode(command))
            self._transport.writelines(self._wire.data_to_send())
