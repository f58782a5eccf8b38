"""Scripted players who notice a dead connection and come back, as patiently as the page does."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from random import Random
from typing import Any

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from tests.helpers.scripted_player import Command, next_command

from .ledger import Ledger, Position

# As in web/js/table/socket.js.
BACK_OFF_SECONDS = 0.25, 0.5, 1, 2, 3, 5
LONG_BACK_OFF_SECONDS, GREETING_SECONDS, SILENT_PINGS = 15, 8, 3
BRIEF_REASONS = "silent", "too-slow", "failed", "moved", "database-away"

_jitter = Random(1)


class ReturningParty:
    def __init__(self, port: int, code: str, keys: list[str]) -> None:
        self.code, self.ledger = code, Ledger()
        self.url = f"ws://127.0.0.1:{port}/api/tables/{code}/socket"
        self.players = [Player(self, seat, key) for seat, key in enumerate(keys)]
        self.running_since: float | None = None
        """When, after the last dropped connection, all first saw the game running again."""
        self._goal: Position | None = Position(0, 0)

    def play_on(self, moves: int | None = None) -> None:
        """At least so many more, or without end."""
        latest = max(player.position for player in self.players)
        self._goal = None if moves is None else Position(latest.round, latest.at + moves)
        for player in self.players:
            player.news.set()

    def is_done(self) -> bool:
        goal = self._goal
        return goal is not None and all(p.is_running() and p.position >= goal for p in self.players)

    def wants_move(self, position: Position) -> bool:
        return self._goal is None or position < self._goal

    def note_change(self) -> None:
        if not all(player.game for player in self.players):
            self.running_since = None
        elif self.running_since is None and all(player.is_running() for player in self.players):
            self.running_since = time.perf_counter()


class Player:
    """After each return it sends its last command once more, as a delayed copy would arrive."""

    def __init__(self, party: ReturningParty, seat: int, key: str) -> None:
        self.table: Any = None
        self.game: Any = None
        """None unless it is connected."""
        self.position = Position(0, 0)
        self.news = asyncio.Event()
        self.farewells: set[str | None] = set()
        """The reasons for which it has been hung up on."""
        self.unanswered: dict[int, Command] = {}
        self._party, self._seat, self._key = party, seat, key
        self._last_command: Command | None = None
        self._ids, self._failures, self._game_at = count(), 0, 0.0

    def is_running(self) -> bool:
        return bool(self.game and not self.table["hold"])

    async def run(self) -> None:
        while True:
            reason = None
            with suppress(OSError, WebSocketException):
                reason = await self._visit()
            self.farewells.add(reason)
            wait = BACK_OFF_SECONDS[min(self._failures, len(BACK_OFF_SECONDS) - 1)]
            if reason not in (None, *BRIEF_REASONS):
                wait = LONG_BACK_OFF_SECONDS
            self._failures += 1
            await asyncio.sleep(wait * _jitter.uniform(0.75, 1.25))

    async def _visit(self) -> str | None:
        """The reason for which the server hung up."""
        options = {"proxy": None, "compression": None, "ping_interval": None, "close_timeout": 0}
        async with connect(self._party.url, open_timeout=GREETING_SECONDS, **options) as socket:
            await _say(socket, {"type": "hello", "protocol": 1, "key": self._key})
            playing = asyncio.create_task(self._play(socket))
            try:
                return await self._listen(socket)
            finally:
                playing.cancel()
                self.game, self.unanswered = None, {}
                self._party.note_change()

    async def _listen(self, socket: ClientConnection) -> str:
        silence = GREETING_SECONDS
        while True:
            async with asyncio.timeout(silence):
                message = msgspec.json.decode(await socket.recv(decode=False))
            match message["type"]:
                case "closed":
                    return message["reason"]
                case "welcome":
                    self._failures = 0
                case "ping":
                    silence = SILENT_PINGS * message["next_ms"] / 1000
                    await _say(socket, {"type": "pong", "nonce": message["nonce"]})
                case "table":
                    self.table = message
                case "game":
                    self.game, self._game_at = message, time.perf_counter()
                    self.position = Position(message["round"], message["at"])
                    self._party.ledger.told(self._seat, message)
                case "ok" | "refused":
                    command = self.unanswered.pop(message["id"])
                    if (message["type"], command["type"]) == ("ok", "move"):
                        self._party.ledger.confirmed(command)
            self._party.note_change()
            self.news.set()

    async def _play(self, socket: ClientConnection) -> None:
        stale, answered = self._last_command, None
        while True:
            await self.news.wait()
            self.news.clear()
            if self.unanswered or self.game is answered or not (command := self._choose()):
                continue
            if stale and command["type"] != "rematch":
                command, stale = stale, None
            else:
                answered = self.game
                if command["type"] != "rematch":
                    self._last_command = command
                    self._party.ledger.sent(self._seat, self.position)
            self.unanswered[number := next(self._ids)] = command
            await _say(socket, command | {"id": number})

    def _choose(self) -> Command | None:
        if not (self.is_running() and self._party.wants_move(self.position)):
            return None
        if self.game["result"]:
            return {"type": "rematch"} if self.table["host"] else None
        return next_command(self.game, (time.perf_counter() - self._game_at) * 1000)


async def _say(socket: ClientConnection, command: Command) -> None:
    with suppress(WebSocketException):  # Whoever is listening finds that out.
        await socket.send(msgspec.json.encode(command), text=True)


async def until(condition: Callable[[], object], seconds: float) -> bool:
    give_up = time.perf_counter() + seconds
    while not (met := bool(condition())) and time.perf_counter() < give_up:
        await asyncio.sleep(0.05)
    return met
