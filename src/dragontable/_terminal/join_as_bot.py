"""`join --bot`: seating a bot at a served table, and saying in lines how it fares."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from dragontable._core.errors import DragonTableError
from dragontable._core.phrases import phrase, say
from dragontable._games import find_game
from dragontable._table.messages import TableInfo
from dragontable._user_bots import reading_bots

from .connection import Json, Rejected, Server, TableConnection
from .find_table import FOLDER
from .guest_bot import GuestBot, seat_bot
from .keyring import Keyring, TableKey
from .table_client import message_text


async def join_as_bot(
    server: Server,
    origin: str,
    code: str,
    bot: str,
    name: str | None,
    data: Path,
    move_seconds: float | None = None,
    tell: Callable[[str], None] = lambda line: print(line, flush=True),
    speed: float = 1,
) -> None:
    """It stays for game after game, until it is cancelled or loses its seat."""
    keyring = Keyring(data / FOLDER)
    connection, table, label = await _free_key(server, code, keyring, [origin, code, bot, name])
    with reading_bots(find_game(table.game), [bot], move_seconds) as entrants:
        assert entrants and connection.key
        if not any(seat.mine for seat in table.seats):
            if table.stage != "lobby":
                raise Rejected(phrase("terminal.bot.late"))
            await seat_bot(connection, entrants[0], name)
            keyring.keep(label, TableKey(code, connection.key))
        guest = GuestBot(connection, entrants[0], lambda fault: tell(str(fault)), speed)
        try:
            await guest.run(_Commentary(guest, tell).hear)
        finally:
            with suppress(DragonTableError):
                await _leave(connection)


async def _free_key(
    server: Server, code: str, keyring: Keyring, label: list[object]
) -> tuple[TableConnection, TableInfo, object]:
    """The same command gets its seat back, or another if it is still playing in that one."""
    for copy in count():
        kept = keyring.recall([*label, copy])
        connection = TableConnection(server, code, kept.key if kept else None)
        table = await connection.look()
        if not any(seat.mine and seat.away_ms is None for seat in table.seats):
            break
    return connection, table, [*label, copy]


async def _leave(connection: TableConnection) -> None:
    """In a game, the table's own bot takes over by itself."""
    table = await connection.look()
    for number, seat in enumerate(table.seats):
        if seat.mine and table.stage == "lobby":
            await connection.ask_once({"type": "set-seat", "seat": number})


class _Commentary:
    def __init__(self, guest: GuestBot, tell: Callable[[str], None]) -> None:
        self._guest, self._tell = guest, tell
        self._online = False
        self._told_round = 0

    def hear(self, message: Json) -> None:
        match message.get("type"):
            case "table":
                names = [seat.name for seat in self._guest.table.seats if seat.mine]
                if not names:
                    raise Rejected(phrase("terminal.bot.unseated"))
                if not self._online:
                    self._tell(say("terminal.bot.seated", name=names[0]))
                self._online = True
            case "game" if (game := self._guest.game).result and game.round != self._told_round:
                self._told_round = game.round
                names = [self._guest.table.seats[seat].name for seat in game.result.winners]
                self._tell(say("terminal.winners", names=names, count=len(names)))
            case "notice":
                self._tell(message_text(message))
            case "dropped" if self._online:
                self._online = False
                self._tell(say("terminal.bot.dropped", cause=message["message"]))
