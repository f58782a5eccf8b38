"""Users' bots at tables: `join --bot` and `play --bots module:Class`."""

import asyncio
import json
import signal
import subprocess
import sys
from contextlib import aclosing, asynccontextmanager
from pathlib import Path
from random import Random

import pytest

import dragontable as dt
from dragontable._core.records import Replay
from dragontable._games import find_game
from dragontable._host.config import Clock, Config, Limits, Rate
from dragontable._host.connection import Connection
from dragontable._table import guest_bots, race_referee
from dragontable._terminal import find_table
from dragontable._terminal.connection import Rejected, TableConnection
from dragontable._terminal.guest_bot import GuestBot, seat_bot
from dragontable._terminal.join_as_bot import join_as_bot
from dragontable._terminal.local import LINK, LocalServer
from dragontable._user_bots import read_bots
from tests.helpers import user_bots
from tests.helpers.deals import piles, set_dealer
from tests.helpers.server import COMMAND, Server, environment
from tests.server.clients import SocketClient, new_table
from tests.terminal.player import PATIENCE_SECONDS, asynchronous, terminal_at

FEED, WOOD = "feed-my-dragon", "dragonwood"
SPEED = 1000
HOME_MADE = Path(__file__).parents[1] / "dragonwood_bots/home-made.csv"
FOOD = [
    {"name": "Wheat", "kind": "wheat", "count": 16},
    {"name": "Crème brûlée", "kind": "food", "count": 12},
    {"name": "Hydra", "kind": "double-headed", "count": 8, "appetite": 2},
    {"name": "Outlaw", "kind": "outlaw", "count": 2},
]


@pytest.fixture(autouse=True)
def endless_patience(monkeypatch):
    """At this speed, a busy machine would look like a bot that stalls."""
    monkeypatch.setattr(guest_bots, "PATIENCE_MS", 10**9)
    monkeypatch.setattr(guest_bots, "AWAY_MS", 10**9)
    monkeypatch.setattr(race_referee, "RELAXED_PICK_MS", 10**9)


@asynccontextmanager
async def local_table(folder, game, seats, deal=None, **more):
    limits = Limits(messages=Rate(1e9, 1e9))
    dealer = set_dealer(lambda _table: deal)
    config = Config(LINK, clock=Clock(SPEED), rng=Random(1), limits=limits, dealer=dealer)
    async with aclosing(LocalServer(folder, config)) as server, asyncio.timeout(PATIENCE_SECONDS):
        key = await server.create({"game": game, "seats": seats, **more})
        yield server, TableConnection(server, key.code, key.key)


async def play(server, host, bots, until=lambda game: game["result"]):
    """Seat the bots as guests, and play. Returns the record, and what was said of faults."""
    spec, said, done = find_game((await host.look()).game), [], asyncio.Event()

    def watch(message):
        if message["type"] == "notice":
            said.append(message["message"])
        elif message["type"] == "game" and until(message):
            done.set()

    tasks = [asyncio.create_task(host.run(watch))]
    for entrant in read_bots(spec, bots, 3600, in_process=True):
        await seat_bot(seat := TableConnection(server, host.code), entrant)
        guest = GuestBot(seat, entrant, lambda fault: said.append(str(fault)), SPEED)
        tasks.append(asyncio.create_task(guest.run()))
    await host.ask_once({"type": "start"})
    await done.wait()
    await host.ask_once({"type": "end"})
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
    return json.loads(await host.record(1)), said


class Witness:
    def __init__(self, game):
        self.views, self.bot = [], dt.new_bot(game, "easy", seed=1)

    def choose(self, view):
        self.views.append(view)
        return self.bot.choose(view)


@pytest.mark.parametrize(
    ("game", "rules", "deck"),
    [
        (WOOD, {"preset": "publisher", "deck_passes": 1, "dragon_spell": False}, HOME_MADE),
        (FEED, {"sandwiches": "everyone"}, FOOD),
    ],
)
@asynchronous
async def test_a_guest_gets_the_very_views_of_a_local_game(tmp_path, game, rules, deck):
    bots, rows = [Witness(game) for _ in range(3)], find_game(game).read_deck(deck).rows()
    async with local_table(tmp_path, game, [{}] * 3, rules=rules, deck=rows) as table:
        record, said = await play(*table, bots, lambda game: game["result"] or game["at"] >= 40)
    replay = Replay(record, find_game, 0)
    local = [replay.state.view(seat) for seat in range(3)]
    for _ in replay:
        local += map(replay.state.view, range(3))
    assert not said and len(record["moves"]) > 20
    for bot in bots:
        assert bot.views and set(bot.views) <= set(local)
        assert list(bot.views[0].cards) == list(local[0].cards)


@asynchronous
async def test_a_guest_wins_a_race_picks_its_way_and_must_flip_in_the_end(tmp_path):
    class Turner:
        def choose(self, view):
            return view.legal_moves()[0]

        def react(self, view):
            return dt.Reaction("demand reverse", 0) if view.phase == "race" else None

    deal = piles(["double-1", "pig"], ["cow"] * 2, ["cow"] * 2)
    seats, relaxed = [{}, {"bot": "easy"}, {"bot": "easy"}], {"pace": "relaxed"}
    async with local_table(tmp_path, FEED, seats, deal, settings=relaxed) as table:
        record, said = await play(*table, [Turner], lambda game: game["at"] >= 3)
    assert [move for _, move in record["moves"][:3]] == ["direction left", "flip", "demand reverse"]
    assert not said


@pytest.mark.parametrize(
    ("game", "bot", "said"),
    [(WOOD, "Illegal", "tried a move"), (FEED, "Throws", "has broken down")],
)
@asynchronous
async def test_a_faulty_guest_is_named_to_all_and_the_game_goes_on(tmp_path, game, bot, said):
    async with local_table(tmp_path, game, [{}, {"bot": "easy"}]) as table:
        _, told = await play(*table, [getattr(user_bots, bot)], lambda game: game["at"] > 4)
    assert told[0].startswith(bot) and "at move 1: " in told[0]
    assert len(told) == 2 and told[1].startswith(f"{bot} {said}")


@asynchronous
async def test_a_guest_answers_pings_while_it_waits(tmp_path, monkeypatch):
    answered = asyncio.Event()
    monkeypatch.setattr(Connection, "_pong", lambda *_: answered.set())
    async with local_table(tmp_path, WOOD, [{}, {}]) as (server, host):
        joining = asyncio.create_task(join_as_bot(server, LINK, host.code, "easy", None, tmp_path))
        await answered.wait()
        joining.cancel()
        await asyncio.wait([joining])


@asynchronous
async def test_the_same_command_gets_another_seat_or_its_own_back(tmp_path):
    async def join(server, host):
        lines = asyncio.Queue()
        joining = join_as_bot(
            server, LINK, host.code, "easy", None, tmp_path, tell=lines.put_nowait
        )
        return asyncio.create_task(joining), await lines.get()

    async with local_table(tmp_path, WOOD, [{"name": "Ann"}, {}]) as (server, host):
        (first, one), (second, two) = await join(server, host), await join(server, host)
        assert one.startswith("Easy is at") and two.startswith("Easy 2 is at")
        await host.ask_once({"type": "start"})
        first.cancel()
        await asyncio.wait([first])
        await host.ask_once({"type": "remove-player", "seat": 2})
        with pytest.raises(Rejected, match="no longer has a seat"):
            await second
        again, line = await join(server, host)
        assert line == one
        with pytest.raises(Rejected, match="This game has begun"):
            await join_as_bot(server, LINK, host.code, "normal", None, tmp_path)
        again.cancel()
        await asyncio.wait([again])


@asynchronous
async def test_play_seats_a_users_bot_and_finds_it_again(tmp_path):
    bots = [f"{user_bots.__name__}:First"]
    for moves, game in enumerate([(WOOD, bots, None, None, 1), (WOOD,)], 1):
        table = find_table.against_bots(find_table.read_bot_game(*game), tmp_path, speed=SPEED)
        async with table as (connection, resumed), terminal_at(connection) as ann:
            await ann.sees("guest")
            assert resumed == (moves == 2) and ann.session.names[1] == "First"
            await ann.until(lambda: ann.session.game.waiting == (0,))
            await ann.types("r")
            await ann.reaches(2 * moves)


@pytest.mark.skipif(sys.platform == "win32", reason="it sends Ctrl-C as Unix does")
def test_the_command_needs_no_terminal_and_stands_up_on_ctrl_c(tmp_path):
    with Server(tmp_path / "served") as server:
        code, key = new_table(server, WOOD, [{"name": "Ann"}, {}], start=False)
        flags = [f"--bot={user_bots.__name__}:First", f"--data={tmp_path}", "--language=en"]
        command = [*COMMAND, "join", f"{server.url}/t/{code}", *flags]
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment()) as bot:
            try:
                assert bot.stdout.readline().startswith(b"First is at the table")
                with SocketClient(server, code, key) as ann:
                    assert ann.latest["table"]["seats"][1]["kind"] == "bot"
                bot.send_signal(signal.SIGINT)
                assert bot.wait(PATIENCE_SECONDS) == 0
            finally:
                bot.kill()
        with SocketClient(server, code, key) as ann:
            assert ann.latest["table"]["seats"][1]["kind"] == "open"
