"""A bot on this computer that plays at a table, as one more client."""

import asyncio
import time
from collections.abc import Callable
from random import getrandbits
from typing import Any, TypeVar

import msgspec

from dragontable._core.bots import Bot, react
from dragontable._core.phrases import phrase
from dragontable._core.race import PACES, SLOWEST_MS, opening_of
from dragontable._core.state import Move, State
from dragontable._games import find_game
from dragontable._table.messages import GameInfo, SeatView, TableInfo
from dragontable._table.table_state import GUEST, MAX_NAME
from dragontable._user_bots import Entrant, Fault
from dragontable._user_bots.lineup import GuardedBot

from .connection import Json, Rejected, TableConnection
from .table_client import message_text

T = TypeVar("T")


async def seat_bot(
    connection: TableConnection, entrant: Entrant, name: str | None = None, seat: int | None = None
) -> None:
    """Take a seat in a lobby, under the bot's own name unless another is given."""
    if name is None:
        name = entrant.name.title() if entrant.built_in else entrant.name.rpartition(":")[2]
        name = name[:MAX_NAME]
    reply = await connection.ask_once(
        {"type": "sit", "name": name, "seat": seat, "guest_bot": True}
    )
    if reply["type"] != "ok":
        raise Rejected(message_text(reply))
    for number, taken in enumerate((await connection.look()).seats):
        if taken.mine and not taken.guest_bot:  # An older server has seated a person.
            await connection.ask_once({"type": "set-seat", "seat": number})
            raise Rejected(phrase("terminal.bot.old-server"))


class _Failed(Exception):
    """The user's bot has a fault."""


class GuestBot:
    """It plays the seat that its connection holds, in game after game."""

    table: TableInfo
    game: GameInfo

    def __init__(
        self,
        connection: TableConnection,
        entrant: Entrant,
        on_fault: Callable[[Fault], None],
        speed: float = 1,
    ) -> None:
        """`speed` is that of the table's clock."""
        self._connection, self._entrant, self._on_fault = connection, entrant, on_fault
        self._speed = speed
        self._bot: Bot[Any] | None = None
        self._round = self._failed_round = 0
        self._arriving = False
        self._due: SeatView | None = None
        self._news = asyncio.Event()
        self._shown: tuple[object, float] = None, 0
        """The position and its cue, and when they came."""
        self._pressed: tuple[object, Move] | None = None

    async def run(self, listener: Callable[[Json], None] = lambda _message: None) -> None:
        """Ends as its connection does, by Rejected, or by what the `listener` raises."""

        def receive(message: Json) -> None:
            self._receive(message)
            listener(message)

        tasks = [asyncio.create_task(job) for job in (self._connection.run(receive), self._play())]
        try:
            await next(asyncio.as_completed(tasks))
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    def _receive(self, message: Json) -> None:
        match message.get("type"):
            case "welcome":
                self._arriving = True
            case "ping":
                self._connection.send({"type": "pong", "nonce": message.get("nonce")})
            case "table":
                self.table = table = msgspec.convert(message, TableInfo)
                for number, seat in enumerate(table.seats):
                    stood_in = seat.mine and seat.bot != GUEST
                    if stood_in and self._arriving and table.round != self._failed_round:
                        self._connection.send({"type": "take-back", "seat": number})
                self._arriving = False
            case "game":
                self.game = game = msgspec.convert(message, GameInfo)
                if (shown := (game.round, game.at, game.race and game.race.cue)) != self._shown[0]:
                    self._shown = shown, time.perf_counter()
                self._announce(None)
            case "view":
                self._announce(msgspec.convert(message, SeatView))
            case "dropped":
                self._announce(None)

    def _announce(self, due: SeatView | None) -> None:
        self._due = due
        self._news.set()

    async def _play(self) -> None:
        while True:
            await self._news.wait()
            self._news.clear()
            if (due := self._due) is None:
                continue
            game, spec = self.game, find_game(self.table.game)
            assert spec.views
            view = spec.views.read_view(due.view, self.table.cards)
            # Which moves are legal, and which are races, follows from the view alone.
            state = view.sample(0)._state
            bot = self._bot_for(game.round, state)
            try:
                if game.round == self._failed_round:
                    raise _Failed
                if game.race:
                    await self._race(bot, view, state, game)
                else:
                    await self._take_turn(bot, view, game, due.pause_ms)
            except _Failed:
                assert isinstance(bot, GuardedBot) and bot.fault
                if game.round != self._failed_round:
                    self._on_fault(bot.fault._replace(move=game.at + 1))
                self._failed_round = game.round
                self._connection.send(
                    {"type": "stand-in", "seat": due.seat, "fault": bot.fault.kind}
                )

    def _bot_for(self, round: int, state: State[Any, Any]) -> Bot[Any]:
        if self._bot is None or round != self._round:
            spec, entrant, seed = find_game(self.table.game), self._entrant, getrandbits(32)
            ours = spec.new_bot(entrant.built_in or spec.default_bot, seed)
            self._bot = ours if entrant.built_in else GuardedBot(entrant, seed, state, ours)
            self._round = round
        if isinstance(self._bot, GuardedBot):
            self._bot.state = state
        return self._bot

    async def _take_turn(self, bot: Bot[Any], view: Any, game: GameInfo, pause_ms: int) -> None:
        """Others who must discard too may move meanwhile. The bot is asked once all the same."""
        since = self._shown[1]
        move = await self._think(bot.choose, view)
        await asyncio.sleep(self._seconds_until(since, pause_ms))
        await self._move(view.seat, move, game)

    async def _race(self, bot: Bot[Any], view: Any, state: State[Any, Any], game: GameInfo) -> None:
        """The bot presses when it said that it would, or once it has thought, if that is later."""
        timing, seat, (shown, since) = find_game(self.table.game).timing, view.seat, self._shown
        assert timing and game.race
        if pick := game.race.pick:
            if pick.seat == seat:
                pressed = self._pressed[1] if self._pressed and self._pressed[0] == shown else None
                await self._move(seat, pressed or await self._think(bot.choose, view), game)
            return
        openings = timing.openings(state, PACES[self.table.settings.pace])
        choices = timing.choices(state, seat)
        reaction = await self._think(react, bot, view, state)
        if not (reaction and (reaction[0] in choices or opening_of(openings, seat, reaction[0]))):
            # As in the lab, a bot that sits still must move in the end, if nobody else does.
            if seat not in game.waiting or await self._overtaken(since, SLOWEST_MS):
                return
            choice = await self._think(bot.choose, view)
            reaction = state.parse(choice) if isinstance(choice, str) else choice, 0
        move, delay = reaction
        if any(timing.may_hide(state, other) for other in range(len(view.players))):
            delay = max(delay, SLOWEST_MS)  # People need time to hide their piles.
        if await self._overtaken(since, delay):
            return
        if opening := opening_of(openings, seat, move):
            self._pressed, ms = (shown, move), (time.perf_counter() - since) * 1000 * self._speed
            press = {"button": opening.button.name, "cue": game.race.cue, "reaction_ms": ms}
            self._connection.send({"type": "press", "seat": seat, **press})
        elif move in choices:
            await self._move(seat, move, game)

    async def _think(self, function: Callable[..., T], *arguments: object) -> T:
        """On another thread, so that pings are answered meanwhile."""
        answer = await asyncio.to_thread(function, *arguments)
        if isinstance(self._bot, GuardedBot) and self._bot.fault:
            raise _Failed
        return answer

    async def _overtaken(self, since: float, ms: float) -> bool:
        """Wait until then, unless there is news first."""
        try:
            async with asyncio.timeout(self._seconds_until(since, ms)):
                return await self._news.wait()
        except TimeoutError:
            return False

    def _seconds_until(self, since: float, ms: float) -> float:
        return since + ms / 1000 / self._speed - time.perf_counter()

    async def _move(self, seat: int, move: Move | str, game: GameInfo) -> None:
        """The reply follows the news of the move, so no view from before it is left to answer."""
        await self._connection.ask(
            {"type": "move", "seat": seat, "move": str(move), "round": game.round, "at": game.at}
        )
