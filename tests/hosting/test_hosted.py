"""A server as a host runs it: under a path, with metrics and expiry, and its output in a log."""

import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from types import SimpleNamespace

import pytest
from prometheus_client.parser import text_string_to_metric_families

from dragontable._cli.owner_link import owner_link
from dragontable._core.errors import DragonTableError, InvalidSetting
from dragontable._server import launch
from dragontable._server.access_file import load_access
from dragontable._server.config import ServerConfig
from dragontable._stores.sqlite.database import FILE_NAME
from tests.helpers.reverse_proxies import ROOT, free_port
from tests.helpers.server import command_serving, environment
from tests.server.clients import PATIENCE, SocketClient, http, new_table, refusal

PUBLIC = "https://example.test/Our/games"
EXPIRING_AT_ONCE = """
from dragontable import _cli
from dragontable._server import expiry
expiry.FIRST_CHECK_SECONDS = 0
_cli.main()
"""


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    """Its folder has a sample's tables, which have been unused for three days."""
    data, metrics = tmp_path_factory.mktemp("data"), free_port()
    with closing(sqlite3.connect(data / FILE_NAME)) as sql, sql:
        sql.executescript((ROOT / "tests/samples/database/version-3.sql").read_text("utf-8"))
        old = sql.execute("UPDATE tables SET updated = ?", (time.time() - 3 * 86_400,)).rowcount
    flags = "--public-url", f"{PUBLIC}/", "--metrics", str(metrics), "--expire-days", "2"
    command = sys.executable, "-c", EXPIRING_AT_ONCE
    with command_serving("--data", str(data), *flags, command=command) as (process, port):
        url = f"http://127.0.0.1:{port}"
        yield SimpleNamespace(
            process=process, port=port, url=url, data=data, metrics=metrics, old=old
        )


@pytest.mark.parametrize("path", ["/Our/games", ""], ids=["passed on", "taken off"])
def test_it_is_the_same_whatever_the_proxy_does_with_the_path(hosted, path):
    url, (code, key) = hosted.url + path, new_table(hosted)
    files = re.findall(r'(?:src|href)="(.*?)"', http.get(f"{url}/t/{code}").text)
    assert files and all(file.startswith("/Our/games/static/") for file in files)
    assert http.get(f"{url}/static/js/main.js").is_success
    assert http.get(f"{url}/t/{code}/?a=b").headers["location"] == f"/Our/games/t/{code}?a=b"
    assert refusal(http.get(f"{url}/api/nowhere")) == (404, "no-route")
    assert http.get(f"{url}/api/games").json()["link"] == PUBLIC
    cookie = http.post(f"{url}/api/keys", json={"keys": {code: key}}).headers["set-cookie"]
    http.cookies.clear()
    assert "Path=/Our/games/api/keys;" in cookie
    with SocketClient(hosted, code, key, url=f"ws{url[4:]}", origin="https://example.test") as ann:
        assert ann.first["link"] == f"{PUBLIC}/t/{code}"


def test_the_path_ends_at_a_slash(hosted):
    assert http.get(f"{hosted.url}/Our/games").headers["location"] == "/Our/games/"
    assert http.get(f"{hosted.url}/Our/gamesapi/games").status_code == 404


def test_metrics_count_what_happens_and_are_those_of_the_manual(hosted):
    def scrape():
        text = http.get(f"http://127.0.0.1:{hosted.metrics}/metrics").text
        return [*text_string_to_metric_families(text)]

    def values():
        samples = [sample for family in scrape() for sample in family.samples]
        return {"/".join([s.name.partition("_")[2], *s.labels.values()]): s.value for s in samples}

    before, (code, key) = values(), new_table(hosted)
    assert http.get(f"{hosted.url}/metrics").status_code == 404
    with SocketClient(hosted, code, key) as ann:
        ann.move("reload")
        now = values()
    counters = "new_tables_total", "games_started_total", "moves_total", "http_responses_total/404"
    assert [now[name] - before.get(name, 0) for name in counters] == [1, 1, 1, 1]
    assert now["save_seconds_count"] > before["save_seconds_count"]
    assert now["ready"] == 1 and now["connections"] >= 1 and now["tables_running"] >= 1
    assert code not in str(scrape())

    table = (ROOT / "docs/hosting.md").read_text("utf-8").partition("`dragontable_…`")[2]
    listed = re.findall(r"`(\w+)`", "".join(re.findall(r"\n\|[^|]*", table.split("\n\n")[0])))
    assert {f"dragontable_{name.removesuffix('_total')}" for name in listed} == {
        family.name for family in scrape() if not family.name.startswith("process_")
    }


def test_old_tables_go(hosted):
    logged = hosted.process.stderr.readline()
    assert logged.endswith(f" tables deleted by --expire-days 2: {hosted.old}\n")


def test_a_log_gets_no_owners_key_but_the_owner_can_ask(hosted, capsys):
    key, said = load_access(hosted.data).owner_key, ""
    while "Games are kept" not in said:
        said += hosted.process.stdout.readline() or pytest.fail("it has ended")
    assert key not in said and "unused for 2 days" in said
    assert f'dragontable owner-link --public-url {PUBLIC} --data "{hosted.data}"\n' in said
    owner_link(PUBLIC, hosted.data)
    assert capsys.readouterr().out == f"{PUBLIC}/#owner={key}\n"


def test_no_owners_key_is_made_up(tmp_path):
    with pytest.raises(DragonTableError, match="start the server first"):
        owner_link(data=tmp_path)


def test_a_terminal_gets_the_owners_link(tmp_path, capsys, monkeypatch):
    config = ServerConfig(link="http://here", data=tmp_path, public_url=PUBLIC, owner_key="KEY")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    launch._announce(config, False, False, SimpleNamespace(wifi=SimpleNamespace(links=[])))
    said = capsys.readouterr().out
    assert "http://here/#owner=KEY" in said and f"{PUBLIC}/#owner=KEY" in said


def test_a_server_without_metrics_never_loads_them():
    script = "import sys, dragontable._server.launch; sys.exit('prometheus_client' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], env=environment(), timeout=PATIENCE, check=True)


@pytest.mark.parametrize(
    ("setting", "complaint"),
    [
        ({"public_url": "https://example.test/a b"}, "--public-url must be like"),
        ({"public_url": 'https://example.test/a"b'}, "--public-url must be like"),
        ({"public_url": "https://example.test/a/../b"}, "--public-url must be like"),
        ({"public_url": "https://example.test//a"}, "--public-url must be like"),
        ({"public_url": "https://example.test/a?b"}, "--public-url must be like"),
        ({"public_url": "https://example.test/api/v1"}, "cannot begin with /api"),
        ({"public_url": "https://example.test/t"}, "cannot begin with /t"),
        ({"database": "postgresql://", "node_url": "http://127.0.0.1:1/a"}, "with no path"),
        ({"metrics": "on"}, "--metrics must be like"),
        ({"metrics": "65536"}, "--metrics must be like"),
    ],
)
def test_a_wrong_setting_is_named(tmp_path, setting, complaint):
    usual = {"host": None, "port": 0, "lan": False, "public_url": None, "open_browser": False}
    with pytest.raises(InvalidSetting, match=complaint):
        launch.launch(data=tmp_path, **usual | setting)
