"""One client's connection to a table: its greeting, its commands, its pings and its limits."""

import asyncio
import secrets
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Protocol, TypeAlias

import msgspec

from dragontable._core.errors import DragonTableError, text_of
from dragontable._core.phrases import Phrase, phrase
from dragontable._table import commands, messages
from dragontable._table.presence import Client
from dragontable._table.refusal import Refused, reason_of

from . import keys
from .admission import connections_to_close
from .json_input import UNREADABLE
from .live_table import LiveTable
from .manager import TableManager
from .rate_limits import Bucket
from .store import Moved, Node

# A seat in a race is watched closely, so that play stops soon after a phone does.
RACING_PING_SHARE = 0.25
PING_GRID_SECONDS = 0.05  # Pings that go out together share one waking of the server.
SILENT_PINGS = 3
FIRST_PINGS = 5
LAG_SAMPLES = 10
LONGEST_LAG_SECONDS = 10  # Anything longer was a sleep at one end, not the link.

_FINAL = {"no-table", "protocol", "invalid", "replaced"}

_decode = msgspec.json.Decoder(commands.AnyCommand).decode
_encode = msgspec.json.Encoder().encode


class _Numbered(msgspec.Struct):
    id: commands.Id | None = None


Receive: TypeAlias = Callable[[], Awaitable[bytes]]
"""Gives a client's next message, or raises EOFError once it has gone."""
Relay: TypeAlias = Callable[[Callable[[bytes], None], Node, bytes], Awaitable[None]]
"""Joins a client to another node, given the way to the client, that node and the client's hello."""


class Transport(Protocol):
    """What carries messages to a client. Each is JSON."""

    on_message: Callable[[bytes], None] | None
    """A short cut: while this is set, it may be called with what `Receive` would give next."""

    def send_now(self, texts: Iterable[bytes]) -> None:
        """It never waits, and drops them if the client has gone."""

    def unsent_bytes(self) -> int: ...


class Connection:
    def __init__(self, tables: TableManager, transport: Transport, address: str) -> None:
        """`address` is whom the limits count against."""
        self._tables, self._transport, self.address = tables, transport, address
        self._limits = tables.config.limits
        self._lifetime: asyncio.Timeout | None = None
        """Ends `serve` when it expires. None once the connection is on its way out."""
        self._allowed, self._excess = Bucket(self._limits.messages), Bucket(self._limits.messages)
        self._pings: dict[int, float] = {}
        self._lags: deque[float] = deque(maxlen=LAG_SAMPLES)
        self._timer: asyncio.TimerHandle | None = None
        self._gap = self._limits.ping_seconds
        self._heard = True
        self._silent_pings = 0

    def send(self, *news: messages.Message) -> None:
        self._send_texts(map(_encode, news))

    def _send_texts(self, texts: Iterable[bytes]) -> None:
        if self._transport.unsent_bytes() > self._limits.unsent_bytes:
            self.hang_up(Refused("too-slow", phrase("server.too-slow")))
        elif self._lifetime:
            self._transport.send_now(texts)

    def hang_up(self, error: DragonTableError) -> None:
        if lifetime := self._lifetime:
            self._lifetime = None
            self._send_closed(error)
            lifetime.reschedule(0)

    async def serve(self, code: str, receive: Receive, relay: Relay | None = None) -> None:
        """Returns when either side has hung up. The caller then closes the transport."""
        counts = self._tables.connections
        counts[self.address] += 1
        try:
            async with asyncio.timeout(None) as self._lifetime:
                await self._listen(keys.clean_code(code), receive, relay)
        except DragonTableError as error:
            self._send_closed(error)
        except (TimeoutError, EOFError):
            pass
        finally:
            self._lifetime = None
            counts[self.address] -= 1
            if not counts[self.address]:
                del counts[self.address]

    def _send_closed(self, error: DragonTableError) -> None:
        reason = reason_of(error)
        closed = messages.Closed(reason, str(error), reason not in _FINAL, text_of(error))
        self._transport.send_now([_encode(closed)])

    def _refuse(self, data: bytes, reason: str, why: Phrase | str) -> None:
        self.send(messages.Refusal.of(_id_in(data), Refused(reason, why)))

    async def _listen(self, code: str, receive: Receive, relay: Relay | None) -> None:
        self._check_room()
        hello = await self._hello(receive)
        try:
            live, client = await self._greet(code, hello)
        except Moved as moved:
            if not (relay and moved.node):
                raise
            await relay(lambda text: self._send_texts([text]), moved.node, _encode(hello))
            return
        try:
            self._heartbeat(live, client)
            self._transport.on_message = handle = partial(self._handle, live, client)
            while True:
                handle(await receive())
        finally:
            if self._timer:
                self._timer.cancel()
            self._transport.on_message = None
            live.disconnect(client)

    def _check_room(self) -> None:
        counts, limits = self._tables.connections, self._limits
        if counts[self.address] > limits.connections_per_address:
            raise Refused("too-many-connections", phrase("server.too-many-connections"))
        if counts.total() > limits.connections:
            raise Refused("server-full", phrase("server.no-room-for-connection"))

    async def _greet(self, code: str, hello: commands.Hello) -> tuple[LiveTable, Client]:
        key, config = keys.key_or_new(hello.key), self._tables.config
        owns = self._tables.is_owner(keys.member_of(hello.owner_key or ""))
        client = Client(keys.member_of(key), hello.visible, server_owner=owns)
        live = await self._tables.load(code, client.member, self.address)
        others = dict(live.recipients)
        addresses = {other: recipient.address for other, recipient in others.items()}
        for other, why in connections_to_close(live.table, client, addresses, self._limits):
            others[other].hang_up(why)
        self.send(messages.Welcome(commands.PROTOCOL, key, f"{config.link}/t/{code}", config.reach))
        live.connect(client, self)
        return live, client

    async def _hello(self, receive: Receive) -> commands.Hello:
        hello = None
        with suppress(TimeoutError, *UNREADABLE):
            async with asyncio.timeout(self._limits.hello_seconds):
                hello = _decode(await receive())
        if not isinstance(hello, commands.Hello):
            raise Refused("invalid", phrase("server.hello-first"))
        if hello.protocol != commands.PROTOCOL:
            raise Refused("protocol", phrase("server.protocol", protocol=commands.PROTOCOL))
        return hello

    def _handle(self, live: LiveTable, client: Client, data: bytes) -> None:
        if not self._lifetime:
            return
        self._heard = True
        if not self._allowed.take():
            if not self._excess.take():
                self.hang_up(Refused("too-fast", phrase("server.too-many-messages")))
            self._refuse(data, "too-fast", phrase("server.too-many-messages-at-once"))
            return
        if len(data) > self._limits.message_bytes:
            too_big = phrase("server.message-too-big", bytes=self._limits.message_bytes)
            self._refuse(data, "too-big", too_big)
            return
        try:
            command = _decode(data)
        except UNREADABLE as error:
            self._refuse(data, "malformed", str(error)[:200])
            return
        if isinstance(command, commands.Pong):
            self._pong(command.nonce, live, client)
        elif isinstance(command, commands.Hello):
            self._refuse(data, "invalid", phrase("server.hello-again"))
        else:
            live.handle(client, command)

    def _heartbeat(self, live: LiveTable, client: Client) -> None:
        self._silent_pings = 0 if self._heard else self._silent_pings + 1
        self._heard = False
        if self._silent_pings >= SILENT_PINGS:
            self.hang_up(Refused("silent", phrase("server.silent")))
            return
        racing = live.table.spec.timing and live.table.state.seats_of(client.member)
        gap = self._limits.ping_seconds * (RACING_PING_SHARE if racing else 1)
        self._gap = min(gap, self._tables.config.longest_ping_seconds)
        self._ping()
        loop = asyncio.get_running_loop()
        due = (loop.time() + self._gap) // PING_GRID_SECONDS * PING_GRID_SECONDS
        self._timer = loop.call_at(due, self._heartbeat, live, client)

    def _ping(self) -> None:
        # A nonce cannot be answered early, so a client can only ever look slower than it is.
        nonce = secrets.randbits(48)
        self._pings[nonce] = time.perf_counter()
        if len(self._pings) > LAG_SAMPLES:
            del self._pings[next(iter(self._pings))]
        self.send(messages.Ping(nonce, round(self._gap * 1000)))

    def _pong(self, nonce: int, live: LiveTable, client: Client) -> None:
        if (sent := self._pings.pop(nonce, None)) is None:
            return
        if (seconds := time.perf_counter() - sent) > LONGEST_LAG_SECONDS:
            return
        self._lags.append(seconds * 1000 * self._tables.config.clock.speed)
        client.lag_ms = max(self._lags)  # The worst lately, so that jitter costs nobody a race.
        if live.table.spec.timing and len(self._lags) < FIRST_PINGS:
            self._ping()


def _id_in(data: bytes) -> int | None:
    try:
        return msgspec.json.decode(data, type=_Numbered).id
    except UNREADABLE:
        return None
