"""The connection to one table: greeting, numbered commands and their replies, and reconnecting."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from itertools import count
from typing import Any, Protocol, TypeAlias

import msgspec

from dragontable._core.errors import DragonTableError
from dragontable._core.phrases import phrase
from dragontable._core.text import printable
from dragontable._table.commands import PROTOCOL
from dragontable._table.messages import TableInfo

Json: TypeAlias = dict[str, Any]
Listener: TypeAlias = Callable[[Json], None]

GREETING_SECONDS = 10.0
SILENT_PINGS = 3
FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 0.1, 3.0

UNREADABLE = phrase("terminal.unreadable")


class Unreachable(DragonTableError):
    """The server cannot be reached just now."""


class Rejected(DragonTableError):
    """The server said no, and asking again will not help."""


class Socket(Protocol):
    async def send(self, message: str, /) -> None: ...

    async def recv(self) -> str | bytes: ...


class Server(Protocol):
    """Where tables are: in this process or on the network. It may raise Unreachable."""

    def socket(self, code: str, /) -> AbstractAsyncContextManager[Socket]: ...

    async def record(self, code: str, round: int, key: str | None, /) -> bytes: ...


def decode_message(data: str | bytes) -> Json:
    """A message, with nothing left in it that could steer a terminal. Empty if it is none."""
    try:
        message = _printable(msgspec.json.decode(data))
    except (msgspec.MsgspecError, RecursionError, UnicodeError):
        return {}
    return message if isinstance(message, dict) else {}


def _printable(value: object) -> object:
    if isinstance(value, str):
        return value if value.isprintable() else printable(value)
    if isinstance(value, list):
        return [_printable(item) for item in value]
    if isinstance(value, dict):
        return {_printable(name): _printable(item) for name, item in value.items()}
    return value


class TableConnection:
    def __init__(self, server: Server, code: str, key: str | None = None) -> None:
        self.code, self.key = code, key
        self._server = server
        self._visible = True
        self._outbox: asyncio.Queue[Json] | None = None
        self._reply_listeners: dict[int, Listener] = {}
        self._settled = asyncio.Event()
        self._ids = count(1)
        self._retry_seconds = FIRST_RETRY_SECONDS

    async def fetch_key(self) -> None:
        """Learn whether there is such a table, and get a key for it, without arriving yet."""
        async with self._greeted(visible=False):
            pass

    async def look(self) -> TableInfo:
        """The table as it is now, without arriving."""
        async with self._greeted(visible=False) as (socket, _):
            try:
                return msgspec.convert(await _next_of(socket, "table"), TableInfo)
            except msgspec.ValidationError:
                raise Rejected(UNREADABLE) from None

    async def ask_once(self, command: Json) -> Json:
        """The reply to one command, without arriving."""
        async with self._greeted(visible=False) as (socket, _):
            await socket.send(msgspec.json.encode(command).decode())
            return await _next_of(socket, "ok", "refused")

    async def run(self, receive: Listener) -> None:
        """Pass on all that the table says, and `dropped` when it stops. Ends by Rejected."""
        while True:
            try:
                async with self._greeted(self._visible) as (socket, welcome):
                    receive(welcome)
                    await self._exchange(socket, receive)
            except Unreachable as error:
                receive({"type": "dropped", "message": str(error)})
            await asyncio.sleep(self._retry_seconds)
            self._retry_seconds = min(2 * self._retry_seconds, LONGEST_RETRY_SECONDS)

    def send(self, command: Json, then: Listener | None = None) -> None:
        """`then` gets the reply. With no connection it is dropped, as it would come too late."""
        if self._outbox is None:
            return
        if then:
            command = command | {"id": next(self._ids)}
            self._reply_listeners[command["id"]] = then
        self._outbox.put_nowait(command)

    async def ask(self, command: Json) -> None:
        """Send it while running, and wait for its reply or for the connection to drop."""
        if self._outbox is not None:
            self._settled.clear()
            self.send(command, lambda _reply: self._settled.set())
            await self._settled.wait()

    def set_visible(self, visible: bool) -> None:
        if visible != self._visible:
            self._visible = visible
            self.send({"type": "visible", "visible": visible})

    async def record(self, round: int) -> bytes:
        return await self._server.record(self.code, round, self.key)

    @asynccontextmanager
    async def _greeted(self, visible: bool) -> AsyncIterator[tuple[Socket, Json]]:
        async with self._server.socket(self.code) as socket:
            hello = {"type": "hello", "protocol": PROTOCOL, "key": self.key, "visible": visible}
            await socket.send(msgspec.json.encode(hello).decode())
            welcome = await _next_message(socket, GREETING_SECONDS)
            if welcome.get("type") != "welcome" or not isinstance(welcome.get("key"), str):
                raise Rejected(UNREADABLE)
            self.key = welcome["key"]
            yield socket, welcome

    async def _exchange(self, socket: Socket, receive: Listener) -> None:
        self._outbox = asyncio.Queue()
        self.send({"type": "visible", "visible": self._visible})  # It may have changed meanwhile.
        writer = asyncio.create_task(_send_forever(socket, self._outbox))
        timeout = GREETING_SECONDS
        try:
            while True:
                message = await _next_message(socket, timeout)
                if message.get("type") == "ping" and isinstance(message.get("next_ms"), int):
                    timeout = SILENT_PINGS * message["next_ms"] / 1000
                if message.get("type") == "ok":  # A greeting alone proves little.
                    self._retry_seconds = FIRST_RETRY_SECONDS
                self._deliver(message, receive)
        finally:
            self._outbox = None
            self._reply_listeners.clear()
            self._settled.set()
            writer.cancel()
            await asyncio.gather(writer, return_exceptions=True)

    def _deliver(self, message: Json, receive: Listener) -> None:
        if message.get("type") not in ("ok", "refused"):
            receive(message)
        elif isinstance(id := message.get("id"), int) and (
            then := self._reply_listeners.pop(id, None)
        ):
            then(message)


async def _send_forever(socket: Socket, outbox: asyncio.Queue[Json]) -> None:
    while True:
        await socket.send(msgspec.json.encode(await outbox.get()).decode())


async def _next_of(socket: Socket, *kinds: str) -> Json:
    while (message := await _next_message(socket, GREETING_SECONDS)).get("type") not in kinds:
        pass
    return message


async def _next_message(socket: Socket, timeout: float) -> Json:
    try:
        async with asyncio.timeout(timeout):
            message = decode_message(await socket.recv())
    except TimeoutError:
        raise Unreachable(phrase("terminal.no-answer")) from None
    if message.get("type") == "closed":
        raise (Unreachable if message.get("retry") else Rejected)(str(message.get("message")))
    return message
