"""`dragontable serve`: starting, refusing to start, and stopping."""

import signal
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from dragontable._core.errors import InvalidSetting
from dragontable._server import addresses
from dragontable._stores.sqlite.database import FILE_NAME, Database
from tests.helpers.server import COMMAND, command_serving, environment
from tests.server.clients import FEED, PATIENCE, SocketClient, http, new_table


def complaint(*flags):
    command = [*COMMAND, "serve", "--no-browser", *map(str, flags)]
    done = subprocess.run(
        command, capture_output=True, text=True, env=environment(), timeout=60, check=False
    )
    assert (done.returncode, done.stdout) == (2, "")
    (message,) = done.stderr.splitlines()
    return message


def test_a_busy_port_gets_one_message(server, tmp_path):
    assert f"port {server.port} is already in use" in complaint(
        "--port", server.port, "--data", tmp_path
    )


def test_an_unwritable_data_folder_gets_one_message(tmp_path):
    (tmp_path / "file").touch()  # Permissions would not stop root, but nobody can write in a file.
    folder = tmp_path / "file" / "data"
    assert f"cannot write to the data folder {folder}" in complaint("--port", 0, "--data", folder)


def test_a_second_server_on_one_folder_gets_one_message(server):
    assert "another Dragon Table is using it" in complaint("--port", 0, "--data", server.data)


def test_a_damaged_database_gets_one_message(tmp_path):
    (tmp_path / FILE_NAME).write_text("a shopping list\n" * 100)
    assert "nothing has been changed" in complaint("--port", 0, "--data", tmp_path)


@pytest.mark.parametrize(
    "url",
    ["", "table.test", "ftp://table.test", "https://a:b", "https://["],
)
def test_a_public_url_must_be_a_web_address(url):
    with pytest.raises(InvalidSetting, match="--public-url must be like"):
        addresses.read_public_url(url)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals to send")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_a_signal_stops_it_quietly_with_its_clocks_saved(tmp_path, name):
    with command_serving("--data", str(tmp_path)) as (process, port):
        server = SimpleNamespace(port=port)
        assert http.get(f"http://127.0.0.1:{port}/healthz").status_code == 200
        wood, feed = new_table(server), new_table(server, FEED)
        with SocketClient(server, *wood) as ann, SocketClient(server, *feed):
            ann.move("reload")
            process.send_signal(getattr(signal, name))
            out, errors = process.communicate(timeout=PATIENCE)
    assert (process.returncode, errors) == (0, "")
    assert wood[1] not in out
    left = {file.name for file in tmp_path.iterdir()}
    assert left == {"access.json", "running.json", "server.lock", FILE_NAME}
    with closing(Database(tmp_path)) as database:
        notes = database.table(wood[0])[0].notes
    assert notes.at == 1 and notes.played_ms > 0


def test_lan_on_a_loopback_host_is_refused(tmp_path):
    flags = "--lan", "--host", "127.0.0.1", "--port", 0, "--data", tmp_path
    assert "phones cannot reach" in complaint(*flags)
