"""Finding the table to sit at: a game against bots, new or unfinished, or a served one."""

import asyncio
import getpass
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from pathlib import Path
from random import Random, SystemRandom
from typing import NamedTuple

from dragontable._core.errors import InvalidSetting
from dragontable._core.options import read_options
from dragontable._core.phrases import Phrase, phrase, say
from dragontable._core.race import DEFAULT_PACE
from dragontable._games import find_game
from dragontable._host.config import Clock, Config
from dragontable._host.store import Store
from dragontable._host.table_lists import my_tables
from dragontable._spec import DeckSource
from dragontable._table.names import clean_name
from dragontable._table.table_state import MAX_NAME, TableSettings
from dragontable._user_bots import Entrant, Fault, read_bots, stop_bots
from dragontable._user_bots.entrants import is_user_bot, tidied

from .connection import Json, TableConnection
from .guest_bot import GuestBot, seat_bot
from .keyring import BotKey, Keyring, TableKey
from .local import LINK, LocalServer
from .remote import RemoteServer

FOLDER = "terminal"
"""Inside the data folder, which a server may be using at the same time."""


class BotGame(NamedTuple):
    """A game against bots, checked."""

    table: Json
    """As the protocol asks for a new table."""
    seed: int | None
    customised: bool
    """Whether anything but the game was asked for."""
    note: Phrase | None = None
    """What the deck's size does to the game."""
    user_bots: Mapping[int, str] = {}
    """By seat, as `module:Class`. The `table` leaves those seats open."""
    move_seconds: float | None = None


def read_name(name: str | None) -> str:
    if name is not None:
        return clean_name(name)
    try:
        return clean_name(getpass.getuser().title()[:MAX_NAME])
    except (OSError, KeyError):  # A container's user may have no name.
        return say("terminal.default-name")


def read_bot_game(
    game: str,
    bots: Sequence[str] | None = None,
    deck: DeckSource = None,
    rules: Mapping[str, str] | None = None,
    seed: int | None = None,
    pace: str | None = None,
    name: str | None = None,
    move_seconds: float | None = None,
) -> BotGame:
    spec = find_game(game)
    rivals = [tidied(bot) for bot in bots or [spec.default_bot]]
    user_bots = {seat: bot for seat, bot in enumerate(rivals, 1) if is_user_bot(bot)}
    read_bots(spec, [bot for bot in rivals if not is_user_bot(bot)], move_seconds)
    if len(rivals) + 1 not in spec.seats:
        room = {"count": spec.seats[-1] - 1, "given": len(rivals)}
        raise InvalidSetting(phrase("terminal.too-many-bots", game=spec.title_text, **room))
    cards = spec.read_deck(deck)
    chosen_rules = read_options(rules or {}, spec.options(cards))
    seats = len(rivals) + 1
    state = spec.new_state(seats, chosen_rules, cards)  # Some decks and rules cannot be dealt.
    if (note := spec.removal_note(chosen_rules, seats, cards)) and spec.card_removal:
        rule = spec.card_removal(cards, seats).rule
        chosen_rules[rule] = getattr(state.rules, rule)  # As in the lab, not as a table would.
    settings = {"pace": DEFAULT_PACE if pace is None else pace.strip().lower()}
    TableSettings().changed(settings)
    table = {
        "game": spec.id,
        "seats": [
            {"name": read_name(name)},
            *({} if is_user_bot(bot) else {"bot": bot} for bot in rivals),
        ],
        "rules": chosen_rules,
        "settings": settings,
        "deck": None if deck is None else cards.rows(),
        "start": not user_bots,
    }
    customised = any(x is not None for x in (bots, deck, rules, seed, pace, name))
    return BotGame(table, seed, customised, note, user_bots, move_seconds)


@asynccontextmanager
async def against_bots(
    bot_game: BotGame,
    data: Path,
    new_deal: bool = False,
    speed: float = 1,
    on_fault: Callable[[Fault], None] = lambda _fault: None,
) -> AsyncIterator[tuple[TableConnection, bool]]:
    """The connection to the table, and whether its game is an unfinished one.

    The same set-up finds its own game again, and no set-up at all finds the last one played.
    """
    folder = data / FOLDER / bot_game.table["game"]
    rng = SystemRandom() if bot_game.seed is None else Random(bot_game.seed)
    config = Config(LINK, clock=Clock(speed), rng=rng)
    keyring, label = Keyring(folder), [bot_game.table, str(bot_game.seed)]
    if bot_game.user_bots:
        label.append([*bot_game.user_bots.values()])
    async with AsyncExitStack() as stack:
        server = await stack.enter_async_context(aclosing(LocalServer(folder, config)))
        wanted = [] if new_deal else [label] if bot_game.customised else ["last", label]
        table_key = await _unfinished(server.tables.store, map(keyring.recall, wanted))
        resumed, spec = table_key is not None, find_game(bot_game.table["game"])
        entrants: list[Entrant] = []
        stack.callback(stop_bots, entrants)
        for bot in [k.bot for k in table_key.bots] if table_key else bot_game.user_bots.values():
            # One by one, so that each has a process to itself.
            entrants += read_bots(spec, [bot], bot_game.move_seconds, quiet=True)
        if table_key is None:
            table_key = await _new_table(server, bot_game, entrants)
            keyring.keep(label, table_key)
        keyring.keep("last", table_key)
        for entrant, bot_key in zip(entrants, table_key.bots, strict=True):
            seat = TableConnection(server, table_key.code, bot_key.key)
            playing = asyncio.create_task(GuestBot(seat, entrant, on_fault, speed).run())
            stack.push_async_callback(asyncio.wait, [playing])
            stack.callback(playing.cancel)
        connection = TableConnection(server, table_key.code, table_key.key)
        await connection.fetch_key()
        yield connection, resumed


async def _new_table(server: LocalServer, bot_game: BotGame, entrants: list[Entrant]) -> TableKey:
    """Users' bots sit down as guests, just as they would at a served table."""
    table_key, bots = await server.create(bot_game.table), []
    for (seat, bot), entrant in zip(bot_game.user_bots.items(), entrants, strict=True):
        await seat_bot(guest := TableConnection(server, table_key.code), entrant, seat=seat)
        bots.append(BotKey(bot, str(guest.key)))
    if bots:
        await TableConnection(server, table_key.code, table_key.key).ask_once({"type": "start"})
    return TableKey(table_key.code, table_key.key, bots)


async def _unfinished(store: Store, table_keys: Iterable[TableKey | None]) -> TableKey | None:
    for table_key in filter(None, table_keys):
        summaries = await my_tables(store, {table_key.code: table_key.key})
        if any(table.stage == "playing" for table in summaries):
            return table_key
    return None


async def served(server: RemoteServer, code: str, data: Path) -> TableConnection:
    """A key goes only to the server that gave it."""
    keyring, label = Keyring(data / FOLDER), [server.origin, code]
    table_key = keyring.recall(label)
    connection = TableConnection(server, code, table_key.key if table_key else None)
    await connection.fetch_key()
    assert connection.key is not None
    keyring.keep(label, TableKey(code, connection.key))
    return connection
