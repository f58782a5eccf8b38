"""The manual's recipes, run by the real Caddy and nginx."""

import asyncio
import json
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import httpx
import pytest

from dragontable._terminal import find_table
from dragontable._terminal.remote import read_link
from tests.helpers.reverse_proxies import Caddy, Nginx, free_port, recipe, under_a_path
from tests.helpers.server import command_serving
from tests.server.clients import PATIENCE, TWO, WOOD, SocketClient
from tests.server.test_access import qr_code

pytestmark = pytest.mark.everywhere


@contextmanager
def behind(name, path, data):
    port, text = free_port(), recipe("caddyfile" if name == "Caddy" else "nginx")
    text = under_a_path(name, text) if path else text
    proxy = Caddy([port], text, tls=True) if name == "Caddy" else Nginx(port, text)
    flags = "--port", str(port), "--public-url", proxy.url + path, "--data", str(data)
    with command_serving(*flags) as (process, _), proxy:
        yield SimpleNamespace(proxy=proxy, process=process, url=proxy.url + path)


def browser_like(hosted, stack, **options):
    return stack.enter_context(
        httpx.Client(
            base_url=hosted.url,
            headers={"origin": hosted.proxy.url},
            transport=httpx.HTTPTransport(verify=hosted.proxy.trust(), **options),
            follow_redirects=True,
            timeout=PATIENCE,
        )
    )


@pytest.mark.parametrize("path", ["", "/games"])
@pytest.mark.parametrize("name", ["Caddy", "nginx"])
def test_a_game_is_played_through_it_and_nothing_is_logged(name, path, tmp_path, monkeypatch):
    with behind(name, path, tmp_path) as hosted, ExitStack() as stack:
        proxy, web = hosted.proxy, browser_like(hosted, stack)
        assert f'"{path}/static/js/main.js"' in web.get(hosted.url).text
        wanted = {"game": WOOD, "seats": TWO, "start": True}
        code, key = web.post("/api/tables", json=wanted).json().values()
        link = f"{hosted.url}/t/{code}"
        assert web.get(f"/t/{code}/").raise_for_status().url == link
        assert web.get(f"/api/tables/{code}/qr.svg").content == qr_code(link)
        big_record = json.dumps({"format": 1, "game": "x" * 2_000_000})
        assert web.post("/api/replay", content=big_record).json()["reason"] == "invalid"
        secure = {"url": f"ws{hosted.url[4:]}", "ssl": proxy.trust(), "origin": proxy.url}
        with SocketClient(proxy, code, key, **secure) as ann:
            assert ann.first["link"] == link and ann.move("reload")["type"] == "ok"

        monkeypatch.setenv("SSL_CERT_FILE", str(proxy.certificate))
        monkeypatch.setenv("no_proxy", "*")
        assert asyncio.run(find_table.served(*read_link(link), tmp_path)).key

        def guess(visitor, number):
            claim = {"x-forwarded-for": f"192.0.2.{number}"}
            return visitor.get("/api/tables/BBBBBB/records/1", headers=claim).status_code

        # Limits count against the visitor's own address: not the proxy's, nor one that is claimed.
        guesser = browser_like(hosted, stack, local_address="127.0.0.2")
        assert 429 in (guess(guesser, number) for number in range(100))
        assert guess(web, 0) == 404

        hosted.process.terminate()
        said = "".join(hosted.process.communicate(timeout=PATIENCE))
        assert web.get(f"/t/{code}").status_code == 502
        for secret in code, key, "Ann", "#owner=":
            assert secret not in said + proxy.log()
