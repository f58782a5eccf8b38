"""`dragontable open`: a second double click, stale notes, and other programs on the port."""

import shutil
import socket
import subprocess
import sys
import webbrowser
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from dragontable._cli import app
from dragontable._core.errors import DragonTableError
from dragontable._server import launch, open_table, running
from dragontable._stores.sqlite.files import lock_folder
from tests.helpers.server import Server, command_serving, environment
from tests.server.clients import http

SAMPLE = Path(__file__).parents[1] / "samples" / "running" / "format-1.json"


@pytest.fixture
def opened(monkeypatch):
    urls = []
    monkeypatch.setattr(webbrowser, "open", urls.append)
    return urls


@pytest.fixture
def started(monkeypatch):
    ports = []
    monkeypatch.setattr(launch, "launch", lambda _host, port, *_rest: ports.append(port))
    return ports


def test_a_running_table_is_opened_as_its_owner(tmp_path, opened, started, monkeypatch):
    monkeypatch.setenv("http_proxy", "no proxy can be read from this")
    with command_serving("--data", str(tmp_path)) as (_, port):
        open_table.open_table(0, tmp_path, open_browser=True)
        url, key = opened[0].split("/#owner=")
        assert (url, started) == (f"http://127.0.0.1:{port}", [])
        owner = {"authorization": f"Bearer {key}"}
        assert http.get(f"{url}/api/tables", headers=owner).status_code == 200
    assert key not in (tmp_path / running.FILE_NAME).read_text()


def test_the_first_click_opens_it_as_its_owner_though_a_log_gets_no_key(tmp_path):
    script = """import webbrowser, dragontable._cli
webbrowser.open = lambda url: print("opened", url, flush=True)
dragontable._cli.main()"""
    command = sys.executable, "-c", script, "open", "--port", "0", "--data", tmp_path
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment()) as process:
        try:
            said = ""
            while not (line := process.stdout.readline()).startswith("opened"):
                said += line or pytest.fail(said)
            url, key = line.split()[1].split("/#owner=")
            owner = {"authorization": f"Bearer {key}"}
            assert http.get(f"{url}/api/tables", headers=owner).status_code == 200
            assert key not in said
        finally:
            process.kill()


def test_whoever_has_taken_a_stopped_tables_port_is_not_given_its_key(tmp_path, opened, started):
    with Server(tmp_path / "other") as other:
        running.leave_address(tmp_path, other.url)
        open_table.open_table(other.port, tmp_path, open_browser=True)
    assert opened == [] and running.read_address(tmp_path) is None
    assert len(started) == 1 and started != [other.port]


def test_a_free_port_is_kept(tmp_path, started, capsys):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    open_table.open_table(port, tmp_path, open_browser=False)
    assert started == [port] and "taken" not in capsys.readouterr().out


@pytest.mark.parametrize("lock", ["server.lock", "open.lock"])
def test_a_table_that_never_answers_is_named(tmp_path, started, monkeypatch, lock):
    monkeypatch.setattr(open_table, "ATTEMPTS", 1)
    with closing(lock_folder(tmp_path, lock)), pytest.raises(DragonTableError, match="its window"):
        open_table.open_table(0, tmp_path, open_browser=False)
    assert started == []


def test_it_is_not_among_the_commands_on_offer():
    commands = CliRunner().invoke(app, ["--help"]).output.partition("Commands:")[2]
    assert "\n  serve " in commands and "\n  open " not in commands


def test_the_first_format_is_read(tmp_path):
    shutil.copy(SAMPLE, tmp_path / running.FILE_NAME)
    assert running.read_address(tmp_path) == "http://127.0.0.1:8642"


@pytest.mark.parametrize("note", [b"", b"\xff", b"[]", b'{"format": 2, "url": ""}'])
def test_a_damaged_or_later_note_is_ignored(tmp_path, note):
    (tmp_path / running.FILE_NAME).write_bytes(note)
    assert running.read_address(tmp_path) is None
