"""compose.yaml and the Dockerfile, as far as they go without an engine: as plain processes."""

import json
import os
import re
import subprocess
import sys
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tests.helpers import programs
from tests.helpers.reverse_proxies import ROOT, Caddy, free_port
from tests.helpers.server import command_serving, owner_link
from tests.server.clients import SocketClient, http
from tests.server.test_pictures import PHOTO, Lobby

from .test_nodes import play

pytestmark = pytest.mark.everywhere

DOCKERFILE = (ROOT / "Dockerfile").read_text(encoding="utf-8")


def compose(**settings):
    program = programs.find("docker-compose")
    assert program, "docker-compose is missing: run scripts/prepare.py compose"
    command = program, "--env-file", os.devnull, "config", "--format", "json"
    return subprocess.run(
        command, cwd=ROOT, env=settings, capture_output=True, text=True, check=False
    )


def test_it_asks_for_what_it_lacks():
    assert "POSTGRES_PASSWORD in .env" in compose(SITE="example.test").stderr
    assert "host name in .env" in compose(POSTGRES_PASSWORD="secret").stderr


def test_the_builder_is_sent_all_that_the_dockerfile_copies():
    copies = re.findall(r"^COPY ([^-].*) \S+$", DOCKERFILE, re.M)
    sent = re.findall(r"^!(.+)$", (ROOT / ".dockerignore").read_text(), re.M)
    assert " ".join(copies).split() == sent and all((ROOT / name).exists() for name in sent)


def test_its_nodes_share_a_table_under_a_path(postgres, monkeypatch):
    done = compose(SITE="example.test", POSTGRES_PASSWORD="p@ss/word", BASE_PATH="/games")
    assert (done.returncode, done.stderr) == (0, "")
    services = json.loads(done.stdout)["services"]
    assert [name for name, service in services.items() if "ports" in service] == ["caddy"]
    nodes = [name for name, service in services.items() if "build" in service]
    addresses = services["caddy"]["environment"]["DRAGONTABLE_NODES"]
    assert addresses.split() == [f"{name}:8642" for name in nodes]

    for name, value in services["node-1"]["environment"].items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("DRAGONTABLE_DATABASE", postgres.new_database())
    health_check, command = map(json.loads, re.findall(r"CMD (\[.*\])", DOCKERFILE))
    flags = [flag.replace("0.0.0.0", "127.0.0.1") for flag in command[1:]]

    def is_healthy(port):
        check = [part.replace("8642", str(port)) for part in health_check[1:]]
        return not subprocess.run(
            [sys.executable, *check], capture_output=True, check=False
        ).returncode

    with ExitStack() as stack:
        ports = [stack.enter_context(command_serving(*flags))[1] for _ in nodes]
        first, second = (SimpleNamespace(port=port) for port in ports)
        caddy = stack.enter_context(Caddy(ports))
        assert is_healthy(first.port) and not is_healthy(free_port())

        lobby = Lobby(second)
        stack.enter_context(SocketClient(first, lobby.code, lobby.key))
        assert lobby.put(PHOTO).status_code == 200  # This is relayed, and so is the next.
        relayed = f"ws://127.0.0.1:{second.port}/games"
        with SocketClient(second, lobby.code, lobby.key, url=relayed) as far:
            assert far.ask("start")["type"] == "ok"
            play(far)
        with SocketClient(caddy, lobby.code, url=f"ws{caddy.url[4:]}/games") as watcher:
            assert watcher.first["link"] == f"https://example.test/games/t/{lobby.code}"

        key = owner_link().removeprefix("https://example.test/games/#owner=")
        tables = http.get(
            f"{caddy.url}/games/api/tables", headers={"authorization": f"Bearer {key}"}
        )
        assert [table["code"] for table in tables.json()] == [lobby.code]
