"""`dragontable copy`, and `serve --database`, as a host types them."""

import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from dragontable._core.errors import InvalidSetting
from dragontable._host.store import StorageError
from dragontable._server.access_file import Access, save_access
from dragontable._server.launch import launch
from dragontable._stores.postgres.connections import read_url
from dragontable._stores.postgres.copying import COLUMNS, copy_folder
from dragontable._stores.postgres.schema import prepare
from dragontable._stores.sqlite.database import FILE_NAME, Database
from tests.helpers.postgres import query
from tests.helpers.server import COMMAND, OWNER_KEY, command_serving, environment
from tests.server.clients import SocketClient, api, http
from tests.server.test_storage import edit, holds, load_sample

SAMPLES = sorted((Path(__file__).parents[1] / "samples" / "database").glob("version-*.sql"))


def copy(folder, url):
    command = *COMMAND, "copy", "--data", folder, "--database", url
    done = subprocess.run(command, capture_output=True, text=True, env=environment(), check=False)
    return done.returncode, done.stdout + done.stderr


@pytest.mark.everywhere
def test_a_copied_folder_keeps_its_seats_and_its_owner(database, tmp_path, monkeypatch):
    query(url := database, "DROP SCHEMA dragontable CASCADE")
    tables = load_sample(tmp_path, 3)
    save_access(tmp_path, Access(OWNER_KEY))
    edit(tmp_path, "UPDATE tables SET updated = strftime('%s')")  # Else its lobby counts as old.
    with closing(Database(tmp_path)), pytest.raises(StorageError, match="stop it, then copy"):
        copy_folder(tmp_path, OWNER_KEY, url)
    status, said = copy(tmp_path, url)
    assert status == 0 and "tables: 3, games: " in said and "The owner's key came too" in said
    with pytest.raises(StorageError, match="nothing was copied"):
        copy_folder(tmp_path, OWNER_KEY, url)

    monkeypatch.setenv("DRAGONTABLE_DATABASE", url)
    with command_serving() as (_, port):
        server = SimpleNamespace(port=port)
        listed = http.get(api(server, "/tables"), headers={"authorization": f"Bearer {OWNER_KEY}"})
        assert {table["code"] for table in listed.json()} == tables.keys()
        for code, expected in tables.items():
            with SocketClient(server, code, expected["key"]) as ann:
                assert holds(ann.latest["table"], expected["table"])
                ann.ask("visible", visible=True)  # The first ping comes before any reply.
                pings = [message for message in ann.messages if message["type"] == "ping"]
                assert 3 * pings[0]["next_ms"] <= 12_000  # Then it leaves a frozen node.


@pytest.mark.everywhere
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_file_of_each_version_is_copied_whole(database, tmp_path, sample):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as source:
        source.executescript(sample.read_text(encoding="utf-8"))
    own_key = prepare(database)
    copied = copy_folder(tmp_path, None, database)  # As from a backup, which has no access.json.
    assert copied.rows["moves"] and not copied.owner_key and prepare(database) == own_key
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as source:
        for table, columns in COLUMNS.items():
            select = f"SELECT {columns} FROM {table}"
            assert set(query(database, select)) == set(source.execute(select))


@pytest.mark.parametrize(
    "url",
    [
        "mysql://ann:secret@127.0.0.1/games",
        "password=secret",
        "postgresql://ann:secret%zz@127.0.0.1/games",
        "postgresql://ann:my@secret@127.0.0.1/games",
        "postgresql://ann:my/secret@127.0.0.1/games",
    ],
)
def test_a_wrong_address_is_refused_without_its_password(url):
    with pytest.raises(InvalidSetting, match="postgresql://USER") as refusal:
        read_url(url)
    assert "secret" not in str(refusal.value)


def test_flags_that_do_not_go_together_are_refused(tmp_path):
    with pytest.raises(InvalidSetting, match="either in --data or in --database"):
        launch(None, 0, False, None, tmp_path, False, database="postgresql://")
    with pytest.raises(InvalidSetting, match="--node-url is for a server with --database"):
        launch(None, 0, False, None, tmp_path, False, node_url="http://127.0.0.1:1")
