"""Somebody at the terminal: they read the screen, and press keys."""

import asyncio
import functools
import json
from contextlib import aclosing, asynccontextmanager
from random import Random

from textual import events

from dragontable._core.records import Replay
from dragontable._games import find_game
from dragontable._host.config import Clock, Config
from dragontable._terminal.app import TableApp
from dragontable._terminal.connection import TableConnection
from dragontable._terminal.local import LINK, LocalServer
from dragontable._terminal.session import Session

PATIENCE_SECONDS = 60


def asynchronous(test):
    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


class Player(TableApp):
    def __init__(self, session):
        self.redrawn = asyncio.Event()
        super().__init__(session)

    def redraw(self):
        super().redraw()
        self.redrawn.set()

    @property
    def text(self):
        return "\n".join(row.plain for row in self.canvas.rows)

    async def until(self, condition):
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                while not (found := condition()):
                    assert self.return_code is None, self.return_value
                    self.redrawn.clear()
                    await self.redrawn.wait()
        except TimeoutError:
            raise AssertionError(f"still waiting at:\n{self.text}") from None
        return found

    async def sees(self, *phrases):
        """The first of these to be on the screen, which must fit."""
        found = await self.until(lambda: next((p for p in phrases if p in self.text), None))
        assert [row.cell_len for row in self.canvas.rows] == [80] * 24
        return found

    async def painted(self):
        done = asyncio.Event()
        self.canvas.call_after_refresh(done.set)
        await done.wait()

    async def presses(self, words, key):
        """Once the words, and the card that goes with them, are on the screen."""
        await self.until(lambda: words in self.text and self.session.cue)
        await self.painted()
        await self.types(key)

    async def types(self, *keys):
        """Quicker than a pilot, who waits for an idle processor after each key."""
        for key in keys:
            self.on_key(events.Key(key, key if len(key) == 1 else None))

    async def opens(self, key):
        """A dialog, by the way that a terminal's keys take."""
        before = self.screen
        self.post_message(events.Key(key, key if len(key) == 1 else None))
        await self.until(lambda: self.screen is not before and self.screen.focused)
        await self.painted()

    async def closes(self, *keys):
        dialog = self.screen
        for key in keys:
            self.post_message(events.Key(key, None))
        await self.until(lambda: self.screen is not dialog)

    async def plays(self, *keys):
        """Press them, and wait for a move."""
        before = self.session.game.at
        await self.types(*keys)
        await self.reaches(before + 1)

    async def reaches(self, moves):
        await self.until(lambda: self.session.board and self.session.game.at >= moves)


@asynccontextmanager
async def terminal_at(connection, **options):
    player = Player(Session(connection, **{"served": False} | options))
    async with player.run_test(size=(80, 24)) as player.pilot:
        await player.until(lambda: player.session.has_table)
        yield player


class SteppingClock(Clock):
    """Time passes in steps, one for each turn of the loop, so a busy machine misses no chance."""

    def __init__(self):
        self.ms = 0

    def now(self):
        return self.ms

    def seconds_until(self, deadline):
        self.ms = max(self.ms, min(deadline, self.ms + 40))
        return 0.001


class SpyServer:
    """A server whose sockets note what the client says. `answers` stand in for some commands."""

    def __init__(self, server, answers):
        self.server, self.answers, self.commands = server, answers, []
        self.record = server.record

    @asynccontextmanager
    async def socket(self, code):
        self.inbox = asyncio.Queue()
        async with self.server.socket(code) as self._socket:
            relay = asyncio.create_task(self._relay())
            self.fall_silent = relay.cancel
            try:
                yield self
            finally:
                relay.cancel()

    async def _relay(self):
        while True:
            self.inbox.put_nowait(await self._socket.recv())

    async def send(self, text):
        self.commands.append(command := json.loads(text))
        if reply := self.answers.get(command["type"]):
            self.tell(reply | {"id": command["id"]})
        else:
            await self._socket.send(text)

    async def recv(self):
        return await self.inbox.get()

    def tell(self, message):
        self.inbox.put_nowait(json.dumps(message))

    def commands_of(self, kind):
        return [command for command in self.commands if command["type"] == kind]


@asynccontextmanager
async def dealt(folder, game, setup, *, rivals=1, name="Ann", answers=None, **table):
    """Ann in seat 0 of a set position, against easy bots."""

    def dealer(table, deck, _rng):
        names = [seat.name for seat in table.seats]
        record = {"format": 1, "game": game, "players": names, "rules": table.rules}
        record |= {"deck": deck.rows(), "setup": setup, "moves": []}
        return Replay(record, find_game, 1).finish()

    config = Config(LINK, clock=SteppingClock(), dealer=dealer, rng=Random(1))
    async with aclosing(LocalServer(folder, config)) as server:
        seats = [{"name": name}, *[{"bot": "easy"}] * rivals]
        table_request = {"game": game, "seats": seats, "start": True} | table
        table_key = await server.create(table_request)
        spy = SpyServer(server, answers or {})
        async with terminal_at(TableConnection(spy, table_key.code, table_key.key)) as player:
            player.spy = spy
            await player.until(lambda: player.session.board)
            yield player
