"""Real servers on one database, and what players meet when one of them, or the database, fails."""

import asyncio
import json
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from itertools import pairwise

import pytest
from playwright.sync_api import expect, sync_playwright
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from dragontable._server.relay import ADDRESS_HEADER, KEY_HEADER
from dragontable._stores.postgres.schema import prepare
from tests.browser.conftest import Visitors
from tests.browser.dragonwood.moves import play_next
from tests.browser.steps import at_board, heading
from tests.helpers.chromium import launch
from tests.helpers.patient_node import LIMITS, PatientNode
from tests.helpers.postgres import frozen, query
from tests.helpers.proxy import Proxy
from tests.helpers.scripted_player import next_command
from tests.server.clients import FEED, PATIENCE, SocketClient, api, http, new_table, refusal
from tests.server.test_pictures import PHOTO, Lobby

pytestmark = pytest.mark.everywhere

LONG_SILENT = "UPDATE nodes SET seen = now() - interval '1 day' WHERE url = %s RETURNING id"


@pytest.fixture(scope="module")
def pair(postgres, tmp_path_factory):
    """Two nodes and their database. Each test leaves them well, since they are slow to start."""
    prepare(database := postgres.new_database())
    folder, limits = tmp_path_factory.mktemp("pair"), LIMITS | {"wrong_codes": [4, 0.001]}
    with (
        PatientNode(folder, database=database, limits=limits, seed=1) as first,
        PatientNode(folder, database=database, limits=limits, seed=2) as second,
    ):
        yield first, second, database


def play(client, moves=1):
    for _ in range(moves):
        assert client.ask(next_command(client.game, 0))["type"] == "ok"


def until(is_so):
    give_up = time.monotonic() + PATIENCE
    while not is_so():
        assert time.monotonic() < give_up
        time.sleep(0.1)


def come_back(server, code, key):
    """As a client does, for as long as it is told that trying again may help."""
    give_up = time.monotonic() + PATIENCE
    while time.monotonic() < give_up:
        try:
            client = SocketClient(server, code, key)
        except InvalidStatus as error:  # From a proxy that has yet to find the node that is well.
            answer = error.response
            assert answer.status_code == 502
        else:
            if (answer := client.first)["type"] == "welcome":
                return client
            client.socket.close()
            assert answer["retry"], answer
        time.sleep(0.1)
    pytest.fail(f"still no table: {answer}")


def position(client):
    return client.game["at"], client.game["scene"]


def stored_moves(database, code):
    return query(database, "SELECT count(*) FROM moves WHERE code = %s", code)[0][0]


def test_a_table_is_the_same_from_either_node(pair):
    first, second, database = pair
    lobby = Lobby(second)
    with SocketClient(first, lobby.code, lobby.key) as near:
        assert refusal(lobby.put(PHOTO, key="x")) == (403, "not-host")
        assert lobby.put(PHOTO).status_code == 200
        assert lobby.pictures(near.until("table")["pictures"]).status_code == 200
        with SocketClient(second, lobby.code, lobby.key) as far:
            assert far.ask("start")["type"] == "ok"
            play(far, 3)
            while near.until("game")["at"] < far.game["at"]:
                pass
            assert position(near) == position(far) and stored_moves(database, lobby.code) == 3
            far.socket.send(b"\xff")
            assert far.until("refused")["reason"] == "malformed"
            query(database, "DELETE FROM tables WHERE code = %s", lobby.code)
            farewell = far.ask(next_command(far.game, 0))
            assert (farewell["reason"], farewell["retry"]) == ("no-table", False)
            with pytest.raises(ConnectionClosed):
                far.hear()


def test_wrong_codes_count_on_all_nodes_and_only_a_node_can_name_another_address(pair):
    first, second, database = pair

    def guess(server, **headers):
        return http.get(api(server, "/tables/BBBBBB/records/1"), headers=headers).status_code

    assert [guess(server) for server in [first, second] * 3] == [404] * 4 + [429] * 2
    [[key]] = query(database, "SELECT key FROM nodes WHERE url = %s", first.url)
    other = {ADDRESS_HEADER: "192.0.2.1"}
    assert guess(first, **other) == 429
    assert guess(first, **other, **{KEY_HEADER: key}) == 404
    assert guess(second, **other, **{KEY_HEADER: key}) == 403
    # A newcomer is refused a real code too, where it runs and by way of another node.
    code, founder = new_table(first)
    with SocketClient(first, code, founder), SocketClient(second, code, founder) as own:
        assert own.first["type"] == "welcome"
        for server in first, second:
            with SocketClient(server, code) as stranger:
                assert stranger.first["reason"] == "too-many-guesses"
    query(database, "DELETE FROM guesses")


def test_the_hop_is_part_of_the_round_trip_that_a_table_measures(pair):
    """Each of the first pings follows the answer to the last, so their gaps are that round trip."""
    first, second, database = pair
    code, key = new_table(first, FEED)
    [near] = query(database, "SELECT url, key, id FROM nodes WHERE url = %s", first.url)
    [own] = query(database, "SELECT url, key FROM nodes WHERE url = %s", second.url)
    reach_first_by = "UPDATE nodes SET url = %s, key = %s WHERE id = %s"

    async def gaps():
        with closing(await Proxy(first.port, round_trip_ms=100).start()) as slow:
            query(database, reach_first_by, f"http://127.0.0.1:{slow.port}", *near[1:])
            url, times = f"ws://127.0.0.1:{second.port}/api/tables/{code}/socket", []
            async with connect(url, proxy=None, open_timeout=PATIENCE) as far:
                await far.send(json.dumps({"type": "hello", "protocol": 1, "key": key}))
                while len(times) < 4:
                    if (message := json.loads(await far.recv()))["type"] == "ping":
                        times.append(time.monotonic())
                        await far.send(json.dumps({"type": "pong", "nonce": message["nonce"]}))
            return [later - earlier for earlier, later in pairwise(times)]

    with SocketClient(first, code, key):
        assert min(asyncio.run(gaps())) >= 0.09
        # Led back to itself, it neither goes round in a circle nor takes the table.
        query(database, reach_first_by, *own, near[2])
        with SocketClient(second, code, key) as far:
            assert far.first["reason"] == "moved"
    query(database, reach_first_by, *near)


def test_a_change_of_deck_gives_up_on_a_node_that_refuses_it_or_has_ended(pair):
    first, second, database = pair
    code, key = new_table(first, start=False)
    host = {"authorization": f"Bearer {key}"}
    change = partial(http.delete, api(second, f"/tables/{code}/deck"), headers=host)
    with (
        SocketClient(first, code, key) as near,
        ThreadPoolExecutor() as threads,
        socket.create_server(("127.0.0.1", 0)) as mute,
    ):
        [[id]] = query(
            database, "UPDATE nodes SET key = 'x' WHERE url = %s RETURNING id", first.url
        )
        assert refusal(change()) == (503, "moved")
        mute_url = f"http://127.0.0.1:{mute.getsockname()[1]}"
        query(database, "UPDATE nodes SET url = %s WHERE id = %s", mute_url, id)
        waiting = threads.submit(change)
        mute.settimeout(PATIENCE)
        with mute.accept()[0]:
            query(database, "DELETE FROM nodes WHERE id = %s", id)
            assert refusal(waiting.result()) == (503, "moved")
        near.until("closed")
    with come_back(first, code, key):
        assert change().status_code == 200


def test_tables_outlive_a_killed_a_frozen_and_a_stopped_node(pair, tmp_path):
    asleep, _, database = pair
    with ExitStack() as stack:
        killed, last = (
            stack.enter_context(PatientNode(tmp_path, database=database, limits=LIMITS))
            for _ in range(2)
        )
        code, key = new_table(killed)

        def join(server):
            return stack.enter_context(come_back(server, code, key))

        join(killed)
        play(far := join(asleep), 2)
        killed.kill()
        assert far.until("closed")["reason"] == "moved"
        stale = join(asleep)
        assert position(stale) == position(far)

        play(far := join(last), 2)
        while stale.until("game")["at"] < far.game["at"]:
            pass
        with frozen(asleep.process.pid):
            stale.say(next_command(stale.game, 0) | {"id": 99})
            # More than once, since a heartbeat may have been on its way.
            until(lambda: not query(database, LONG_SILENT, asleep.url))
            assert far.until("closed")["reason"] == "moved"
            ann = join(last)
            assert position(ann) == position(far)
            play(ann)
        assert stale.until("ok", "closed")["type"] == "closed"
        far = join(asleep)
        assert position(far) == position(ann)
        assert stored_moves(database, code) == far.game["at"] == 5

        race, racer = new_table(last, FEED)
        racing = stack.enter_context(SocketClient(last, race, racer))
        last.process.terminate()
        assert {each.until("closed")["reason"] for each in (ann, far, racing)} == {"moved"}
        assert last.process.wait(PATIENCE) == 0
        ann = join(asleep)
        assert position(ann) == position(far)
        play(ann)
        with come_back(asleep, race, racer) as again:
            assert again.latest["table"]["hold"]["reason"] == "countdown"


def test_games_wait_for_the_database_and_say_why(pair, postgres):
    server, other, database = pair
    code, key = new_table(server)
    with SocketClient(server, code, key) as ann:
        play(ann, 3)
        postgres.crash()
        try:
            farewell = ann.until("closed")
            assert (farewell["reason"], farewell["retry"]) == ("database-away", True)
            with SocketClient(server, code, key) as early:
                assert early.first == farewell
            answer = http.post(api(server, "/tables"), json={"game": FEED})
            assert refusal(answer) == (503, "database-away")
        finally:
            postgres.start()
    with come_back(server, code, key) as again, come_back(other, code, key):
        assert position(again) == position(ann)
        play(again)
    assert stored_moves(database, code) == 4


def test_a_page_says_why_it_waits_and_plays_on_by_itself(pair, postgres):
    server, other, database = pair
    code, key = new_table(server)
    with sync_playwright() as playwright:
        visit = Visitors(launch(playwright))
        at_board(page := visit(server, f"/t/{code}", key=key, reduced_motion="reduce"))
        postgres.crash()
        try:
            expect(heading(page, "Play is paused")).to_be_visible()
            expect(page.locator(".connection-cover")).to_contain_text("reach its saved games")
        finally:
            postgres.start()
        at_board(page)

        def has_moved():
            play_next(page)
            return stored_moves(database, code)

        until(has_moved)
        assert visit.leave() == []
    come_back(other, code, key).socket.close()
