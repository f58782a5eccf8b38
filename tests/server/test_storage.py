"""Nothing is lost: to a crash, a full disk, a damaged file or an upgrade."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import psutil
import pytest

import dragontable as dt
from dragontable._host.store import StorageError
from dragontable._stores.sqlite.database import FILE_NAME, Database, encode
from dragontable._stores.sqlite.schema import MIGRATIONS
from dragontable._table.match import MovePlayed
from tests.helpers.scripted_player import next_command
from tests.server.clients import FEED, TWO, WOOD, SocketClient, api, http, new_table, refusal

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples" / "database"


def position(client):
    return {key: client.game[key] for key in ("round", "at", "scene", "seats")}


def play(client, moves):
    """Make that many more, or with bots see at least that many made."""
    last = client.game["at"] + moves
    while client.game["at"] < last and not client.game["result"]:
        before = client.game
        if command := next_command(client.game, 1000):
            client.ask(command)
        if client.game is before:
            client.until("game")


def edit(folder, script):
    with closing(sqlite3.connect(folder / FILE_NAME)) as sql:
        sql.executescript(script)


def load_sample(folder, version=1):
    edit(folder, (SAMPLES / f"version-{version}.sql").read_text(encoding="utf-8"))
    return json.loads((SAMPLES / f"version-{version}.json").read_text(encoding="utf-8"))


def test_after_kill_9_everybody_is_back_where_they_were_and_bots_play_on(serve):
    server = serve(speed=100)
    wood, feed = new_table(server), new_table(server, FEED, [{"name": "Ann"}, {"bot": "easy"}])
    with SocketClient(server, *wood) as ann, SocketClient(server, *feed) as racer:
        play(ann, 12)
        play(racer, 12)
        server.kill()
    server.start()
    with SocketClient(server, *wood) as ann_again, SocketClient(server, *feed) as racer_again:
        assert position(ann_again) == position(ann)
        assert racer_again.game["at"] >= racer.game["at"]
        play(racer_again, 12)
        flippers = {e["seat"] for f in racer_again.messages[3:] for e in f.get("events", ())}
        assert flippers == {0, 1}


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="needs Linux's prlimit")
def test_a_full_disk_is_explained_and_play_goes_on_once_there_is_room(serve, tmp_path):
    server = serve()
    table, process = new_table(server), psutil.Process(server.process.pid)
    roomy = process.rlimit(psutil.RLIMIT_FSIZE)
    with SocketClient(server, *table) as ann:
        play(ann, 3)
        process.rlimit(
            psutil.RLIMIT_FSIZE, ((tmp_path / f"{FILE_NAME}-wal").stat().st_size, roomy[1])
        )
        farewell = ann.ask(next_command(ann.game, 0))
    assert (farewell["reason"], farewell["retry"]) == ("storage", True)
    assert "full" in farewell["message"]
    table_request = {"game": WOOD, "seats": TWO}
    assert refusal(http.post(api(server, "/tables"), json=table_request)) == (507, "storage")
    process.rlimit(psutil.RLIMIT_FSIZE, roomy)
    with SocketClient(server, *table) as again:
        assert position(again) == position(ann)
        play(again, 3)


def test_a_commit_that_fills_the_database_stores_none_of_its_moves(tmp_path):
    def moves(first, last):
        played = [MovePlayed(9, n, 0, "x" * 200, 0, None, None) for n in range(first, last)]
        return [encode("RJ6R3W", played)]

    load_sample(tmp_path)
    with closing(Database(tmp_path)) as database:
        sql = database._writer
        database.commit(moves(0, 1))
        sql.execute(f"PRAGMA max_page_count = {sql.execute('PRAGMA page_count').fetchone()[0] + 9}")
        assert "the disk is full" in str(database.commit(moves(1, 1000))[0])
        database.commit(moves(1, 2))
        assert sql.execute("SELECT count(*) FROM moves WHERE round = 9").fetchone() == (2,)


def overwrite(path, start, data):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(data)


SPOILERS = {
    "damaged": lambda path: overwrite(path, 4096, b"\x55" * 8192),
    "damaged ": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "not a database": lambda path: path.write_text("a shopping list\n" * 100),
    "schema 99, newer than": lambda path: edit(path.parent, "PRAGMA user_version = 99"),
    "not a Dragon Table database": lambda path: edit(path.parent, "PRAGMA application_id = 7"),
}


@pytest.mark.parametrize(("words", "spoil"), SPOILERS.items(), ids=SPOILERS)
def test_a_database_that_cannot_be_used_is_explained_and_left_untouched(tmp_path, words, spoil):
    load_sample(tmp_path)
    spoil(path := tmp_path / FILE_NAME)
    before = path.read_bytes()
    for _ in range(2):  # The first try must have let go of the folder.
        with pytest.raises(StorageError, match=words):
            Database(tmp_path)
    assert path.read_bytes() == before


def test_a_newer_servers_log_is_left_untouched_too(tmp_path):
    load_sample(tmp_path)
    crashed = tmp_path / "crashed ?#%"
    crashed.mkdir()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as sql:
        sql.executescript("PRAGMA journal_mode = WAL; PRAGMA user_version = 99")
        files = {name: (tmp_path / name).read_bytes() for name in (FILE_NAME, f"{FILE_NAME}-wal")}
    for name, data in files.items():
        (crashed / name).write_bytes(data)
    with pytest.raises(StorageError, match="newer"):
        Database(crashed)
    assert {name: (crashed / name).read_bytes() for name in files} == files


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET plan = '{' WHERE code = '%s'",
        "UPDATE moves SET move = 'dance' WHERE code = '%s' AND number = 2",
        "UPDATE games SET opening = '{}' WHERE code = '%s'",
        "DELETE FROM games WHERE code = '%s'",
    ],
)
def test_one_damaged_table_is_explained_and_the_others_play_on(server, damage):
    (bad, bad_key), (good, good_key) = new_table(server), new_table(server)
    with SocketClient(server, bad, bad_key) as ann:
        play(ann, 3)
    copy = f"B{bad}"  # Under another code, since the original may still be awake.
    edit(
        server.data,
        f"""INSERT INTO tables SELECT '{copy}', updated, replace(plan, '{bad}', '{copy}')
                FROM tables WHERE code = '{bad}';
            INSERT INTO games SELECT '{copy}', round, opening, result, players, ended
                FROM games WHERE code = '{bad}';
            INSERT INTO moves SELECT '{copy}', round, number, seat, move, played_ms, reaction_ms,
                chance FROM moves WHERE code = '{bad}';
            {damage % copy}""",
    )
    with SocketClient(server, copy, bad_key) as ann, SocketClient(server, good, good_key) as ben:
        assert "damaged" in ann.first["message"]
        assert ben.move("reload")["type"] == "ok"
    listed = http.post(api(server, "/my-tables"), json={"keys": {copy: bad_key, good: good_key}})
    assert good in [table["code"] for table in listed.json()]


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_a_database_of_each_version_opens_whole(serve, tmp_path, version):
    tables = load_sample(tmp_path, version)
    # A lobby that was never played in would be cleared away as old.
    edit(tmp_path, "UPDATE tables SET updated = strftime('%s')")
    server = serve(speed=100)
    keys = {code: table["key"] for code, table in tables.items()}
    listed = http.post(api(server, "/my-tables"), json={"keys": keys}).json()
    assert len(listed) == len(tables) == 3
    for table in listed:
        games = table["finished"]
        assert [game["result"]["winners"] for game in games] == tables[table["code"]]["winners"]
        assert all(game["players"] == table["players"] for game in games)
        assert all((game["ended"] is None) == (version == 1) for game in games)
    if version == 1:  # It holds a penalty for a single false call, which F19 no longer gives.
        tables["5MP2NK"]["game"]["race"]["penalised"] = []
    for code, expected in tables.items():
        with SocketClient(server, code, expected["key"]) as ann:
            for kind in ("table", "game"):
                assert holds(ann.latest.get(kind), expected[kind])
            if pictures := expected["table"].get("pictures"):
                assert (
                    "moss-giant"
                    in http.get(api(server, f"/tables/{code}/pictures/{pictures}")).json()
                )
            if expected["game"]:
                ann.ask("pause", paused=False)
                play(ann, 2)
        for number, winners in enumerate(expected["winners"], 1):
            record = http.get(api(server, f"/tables/{code}/records/{number}")).json()
            assert list(dt.replay(record).winners) == winners


def test_an_upgrade_changes_nothing_that_was_stored_not_even_damage(tmp_path):
    def contents():
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as sql:
            queries = ("code, plan, updated FROM tables", "code, round, opening, result FROM games")
            return [set(sql.execute(f"SELECT {query}")) for query in (*queries, "* FROM moves")]

    load_sample(tmp_path)
    edit(tmp_path, "UPDATE tables SET updated = strftime('%s') - rowid")
    edit(tmp_path, "UPDATE games SET opening = '{' WHERE round = 2")
    before = contents()
    Database(tmp_path).close()
    assert contents() == before and all(before)


def test_an_upgrade_that_fails_leaves_the_earlier_version(tmp_path):
    load_sample(tmp_path)
    edit(tmp_path, "CREATE TABLE finished_games (in_the_way)")
    with pytest.raises(StorageError):
        Database(tmp_path)
    edit(tmp_path, "DROP TABLE finished_games")
    with closing(Database(tmp_path)) as database:
        assert database.finished_games("RJ6R3W", 9)


def holds(actual, expected):
    """Later releases may add fields."""
    if isinstance(expected, dict):
        return all(holds(actual[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(actual) == len(expected) and all(map(holds, actual, expected))
    return actual == expected


def test_only_old_lobbies_that_were_never_played_in_are_cleared_away(tmp_path):
    load_sample(tmp_path)
    edit(tmp_path, "UPDATE tables SET updated = 0")
    with closing(Database(tmp_path)) as database:
        assert database.count_tables() == 2


def test_the_latest_tables_are_listed_without_the_damaged(tmp_path):
    load_sample(tmp_path)
    edit(tmp_path, "UPDATE tables SET updated = 4000000000 + rowid")
    edit(tmp_path, "INSERT INTO tables VALUES ('BAD', '{', 5000000000)")
    with closing(Database(tmp_path)) as database:
        assert [when % 10 for _, when in database.recent_tables(3)] == [3, 2]


def test_the_manuals_backup_and_clean_up_work_beside_a_running_server(serve, tmp_path, monkeypatch):
    manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    commands = re.findall(rf'^sqlite3 {FILE_NAME} "(.*)"$', manual, re.MULTILINE)
    remove_pictures, backup = commands
    # An earlier manual gave this, so it may be in somebody's crontab.
    clean_up = """PRAGMA busy_timeout = 5000;
        DELETE FROM tables WHERE updated < strftime('%s', 'now', '-365 days')"""
    old = load_sample(tmp_path)
    server = serve()
    table = new_table(server)
    edit(tmp_path, f"UPDATE tables SET updated = 0 WHERE code != '{table[0]}'")
    monkeypatch.chdir(tmp_path)
    with SocketClient(server, *table) as ann:
        play(ann, 3)
        edit(tmp_path, backup)
        saved = position(ann)
        edit(tmp_path, remove_pictures)
        edit(tmp_path, clean_up)
        play(ann, 3)
    server.kill()
    with closing(sqlite3.connect(FILE_NAME)) as sql:
        for name in ("tables", "games", "moves"):
            assert set(sql.execute(f"SELECT code FROM {name}")) == {table[:1]}
    (tmp_path / "backup.sqlite3").replace(FILE_NAME)
    server.start()
    code = next(code for code in old if old[code]["game"])
    with SocketClient(server, *table) as ann, SocketClient(server, code, old[code]["key"]) as ben:
        assert position(ann) == saved and ben.game["at"] > 0
