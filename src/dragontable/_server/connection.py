"""One WebSocket: its greeting, its pings and limits, and a queue that never blocks a table."""

import asyncio
import secrets
import time
from collections import deque
from contextlib import suppress

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from dragontable._core.errors import DragonTableError
from dragontable._table import commands, messages
from dragontable._table.guests import Guest
from dragontable._table.refusal import Refused

from . import keys
from .failures import describe
from .hub import Hub
from .room import Room
from .throttle import Bucket, address_of

HELLO_SECONDS = 10
FAREWELL_SECONDS = 2
# A seat in a race is watched closely, so that play stops soon after a phone does.
RACING_PING_SECONDS, QUIET_PING_SECONDS = 2.5, 10.0
SILENT_PINGS = 3
FIRST_PINGS = 5
LAG_SAMPLES = 10

_FINAL = {"no-table", "protocol", "invalid", "replaced"}
_UNREADABLE = (msgspec.MsgspecError, RecursionError, UnicodeError)

_decode = msgspec.json.Decoder(commands.AnyCommand).decode
_encode = msgspec.json.Encoder().encode


class _Numbered(msgspec.Struct):
    id: commands.Id | None = None


class Connection:
    def __init__(self, socket: WebSocket, hub: Hub) -> None:
        self._socket, self._hub, self._limits = socket, hub, hub.config.limits
        self._address = address_of(socket)
        self._outbox: deque[bytes] = deque()
        self._unsent_bytes = 0
        self._posted = asyncio.Event()
        self._ending: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._allowed, self._excess = Bucket(self._limits.messages), Bucket(self._limits.messages)
        self._pings: dict[int, float] = {}
        self._lags: deque[float] = deque(maxlen=LAG_SAMPLES)
        self._timer: asyncio.TimerHandle | None = None
        self._gap = QUIET_PING_SECONDS
        self._heard = True
        self._silent_pings = 0

    def send(self, message: messages.Message) -> None:
        if self._ending.done():
            return
        if self._unsent_bytes > self._limits.unsent_bytes:
            self._outbox.clear()
            self.hang_up(Refused("too-slow", "This connection fell too far behind."))
            return
        self._outbox.append(_encode(message))
        self._unsent_bytes += len(self._outbox[-1])
        self._posted.set()

    def hang_up(self, error: DragonTableError | None = None) -> None:
        if self._ending.done():
            return
        if error:
            reason, message = describe(error)
            closed = messages.Closed(reason, message, retry=reason not in _FINAL)
            self._outbox.append(_encode(closed))
        self._ending.set_result(None)
        self._posted.set()

    async def serve(self) -> None:
        await self._socket.accept()
        counts = self._hub.connections
        counts[self._address] += 1
        reader, writer = asyncio.create_task(self._read()), asyncio.create_task(self._write())
        try:
            await asyncio.shield(self._ending)
            reader.cancel()
            # Sending, and even closing, can block for good on a client that has stopped reading.
            await asyncio.wait([reader, writer], timeout=FAREWELL_SECONDS)
        finally:
            reader.cancel()
            writer.cancel()
            counts[self._address] -= 1
            if not counts[self._address]:
                del counts[self._address]

    async def _write(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError, OSError):
            while self._outbox or not self._ending.done():
                if self._outbox:
                    self._unsent_bytes -= len(self._outbox[0])
                    await self._socket.send_text(self._outbox.popleft().decode())
                else:
                    self._posted.clear()
                    await self._posted.wait()
            await self._socket.close()
        self.hang_up()

    async def _read(self) -> None:
        try:
            room, guest = await self._greet()
            try:
                while True:
                    self._hear(await self._receive(), room, guest)
            finally:
                if self._timer:
                    self._timer.cancel()
                room.disconnect(guest)
        except DragonTableError as error:
            self.hang_up(error)
        except WebSocketDisconnect:
            pass
        finally:
            self.hang_up()

    async def _receive(self) -> str | bytes:
        frame = await self._socket.receive()
        if frame["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return frame.get("text") or frame.get("bytes") or ""

    async def _greet(self) -> tuple[Room, Guest]:
        counts, limits = self._hub.connections, self._limits
        if counts[self._address] > limits.connections_per_address:
            raise Refused("too-many-connections", "Too many connections from your address.")
        if counts.total() > limits.connections:
            raise Refused("server-full", "This server has no room for another connection.")
        hello = await self._hello()
        key, code = keys.key_or_new(hello.key), keys.clean_code(self._socket.path_params["code"])
        guest = Guest(keys.member_of(key), hello.visible)
        room = await self._hub.room(code, guest.member, self._address)
        room.make_way(guest.member)
        self.send(messages.Welcome(commands.PROTOCOL, key, f"{self._hub.config.link}/t/{code}"))
        room.connect(guest, self)
        self._beat(room, guest)
        return room, guest

    async def _hello(self) -> commands.Hello:
        hello = None
        with suppress(TimeoutError, *_UNREADABLE):
            async with asyncio.timeout(HELLO_SECONDS):
                hello = _decode(await self._receive())
        if not isinstance(hello, commands.Hello):
            raise Refused("invalid", 'The first message must be {"type": "hello", "protocol": 1}.')
        if hello.protocol != commands.PROTOCOL:
            raise Refused("protocol", f"This server speaks protocol {commands.PROTOCOL}.")
        return hello

    def _hear(self, frame: str | bytes, room: Room, guest: Guest) -> None:
        self._heard = True
        if not self._allowed.take():
            if not self._excess.take():
                raise Refused("too-fast", "Too many messages.")
            self.send(messages.Refusal(_id_in(frame), "too-fast", "Too many messages at once."))
            return
        if len(frame) > self._limits.message_bytes:
            too_big = f"A message has at most {self._limits.message_bytes:,} characters."
            self.send(messages.Refusal(_id_in(frame), "too-big", too_big))
            return
        try:
            command = _decode(frame)
        except _UNREADABLE as error:
            self.send(messages.Refusal(_id_in(frame), "malformed", str(error)[:200]))
            return
        if isinstance(command, commands.Pong):
            self._pong(command.nonce, room, guest)
        elif isinstance(command, commands.Hello):
            self.send(messages.Refusal(command.id, "invalid", "You have already said hello."))
        else:
            room.handle(guest, command)

    def _beat(self, room: Room, guest: Guest) -> None:
        self._silent_pings = 0 if self._heard else self._silent_pings + 1
        self._heard = False
        if self._silent_pings >= SILENT_PINGS:
            self.hang_up(Refused("silent", "This connection stopped answering."))
            return
        racing = room.table.spec.tempo and room.table.plan.seats_of(guest.member)
        self._gap = RACING_PING_SECONDS if racing else QUIET_PING_SECONDS
        self._ping()
        self._timer = asyncio.get_running_loop().call_later(self._gap, self._beat, room, guest)

    def _ping(self) -> None:
        # A nonce cannot be answered early, so a client can only ever look slower than it is.
        nonce = secrets.randbits(48)
        self._pings[nonce] = time.perf_counter()
        if len(self._pings) > LAG_SAMPLES:
            del self._pings[next(iter(self._pings))]
        self.send(messages.Ping(nonce, round(self._gap * 1000)))

    def _pong(self, nonce: int, room: Room, guest: Guest) -> None:
        if (sent := self._pings.pop(nonce, None)) is None:
            return
        self._lags.append((time.perf_counter() - sent) * 1000 * self._hub.config.clock.speed)
        guest.lag_ms = max(self._lags)  # The worst lately, so that jitter costs nobody a race.
        if room.table.spec.tempo and len(self._lags) < FIRST_PINGS:
            self._ping()


def _id_in(frame: str | bytes) -> int | None:
    try:
        return msgspec.json.decode(frame, type=_Numbered).id
    except _UNREADABLE:
        return None
