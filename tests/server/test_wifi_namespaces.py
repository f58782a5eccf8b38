"""The real command on a laptop, and a phone, each in a network namespace of the test's own."""

import socket
from contextlib import ExitStack, closing, contextmanager
from types import SimpleNamespace

import httpx
import pytest

from dragontable._server import running
from dragontable._server.access_file import Access, load_access, save_access
from tests.helpers.namespaces import Computer, Unavailable
from tests.helpers.server import OWNER_KEY, command_serving
from tests.server.clients import SocketClient, api, http, new_table, refusal
from tests.server.owner import is_cut_off, next_link, switch

pytestmark = pytest.mark.everywhere

WIFI, VPN = "10.0.0.7", "192.168.77.2"


@pytest.fixture
def house(tmp_path):
    """The laptop is also on a VPN, whose address looks more like a home's than the Wi-Fi's does."""
    with ExitStack() as stack:
        try:
            laptop, phone = (stack.enter_context(closing(Computer())) for _ in range(2))
        except Unavailable as why:
            pytest.skip(f"network namespaces cannot be made here: {why}")
        laptop.connect("nordlynx", f"{VPN}/24", phone, "192.168.77.1/24")
        laptop.connect("wlan0", f"{WIFI}/24", phone, "10.0.0.20/24")

        @contextmanager
        def serving(*flags):
            with command_serving("--data", str(tmp_path), *flags) as (process, port):
                said = ""
                while "Games are kept" not in said:
                    said += process.stdout.readline() or pytest.fail(process.stderr.read())
                key = load_access(tmp_path).owner_key
                yield SimpleNamespace(port=port, said=said, owner_key=key)

        def phone_reaches(server, address):
            with phone.inside():
                try:
                    return http.get(f"http://{address}:{server.port}/").is_success
                except httpx.ConnectError:
                    return False

        with laptop.inside():
            yield SimpleNamespace(
                laptop=laptop, phone=phone, serving=serving, phone_reaches=phone_reaches
            )


def test_a_phone_plays_while_the_switch_is_on_today_and_tomorrow(house):
    with house.serving() as server:
        key = server.owner_key
        code, hosts_key = new_table(server, seats=[{"name": "Ann"}, {}], start=False)
        assert not house.phone_reaches(server, WIFI)
        with SocketClient(server, code, hosts_key) as ann:
            switch(server, key, wifi=True)
            assert next_link(ann, "home-network") == f"http://{WIFI}:{server.port}"
            assert house.phone_reaches(server, WIFI) and not house.phone_reaches(server, VPN)
            with house.phone.inside():
                ben = SocketClient(server, code, url=f"ws://{WIFI}:{server.port}")
            with ben:
                assert ben.ask("sit", name="Ben")["type"] == "ok"
                assert ann.ask("configure", settings={"first": 1})["type"] == "ok"
                assert ann.ask("start")["type"] == "ok"
                ben.until("game")
                assert ben.move("reload")["type"] == "ok"
                switch(server, key, wifi=False)
                assert is_cut_off(ben) and not house.phone_reaches(server, WIFI)
        switch(server, key, wifi=True)

    with house.serving() as server:
        assert f"On the home network: http://{WIFI}:{server.port}\n" in server.said
        assert house.phone_reaches(server, WIFI)
        assert switch(server, key, wifi=False).is_success  # With yesterday's key.
    with house.serving() as server:
        assert not house.phone_reaches(server, WIFI)


def test_a_laptop_follows_its_address_and_is_shut_in_a_cafe(house):
    with house.serving() as server, SocketClient(server, *new_table(server)) as ann:
        switch(server, server.owner_key, wifi=True)
        next_link(ann, "home-network")
        house.laptop.ip("address flush dev wlan0")
        house.laptop.ip("address add 10.9.0.5/24 dev wlan0")
        house.phone.ip("address add 10.9.0.6/24 dev wlan0")
        next_link(ann, "this-computer")
        assert not house.phone_reaches(server, "10.9.0.5")

        house.laptop.ip("address flush dev wlan0")
        house.laptop.ip("address add 10.0.0.8/24 dev wlan0")
        assert next_link(ann, "home-network") == f"http://10.0.0.8:{server.port}"
        assert house.phone_reaches(server, "10.0.0.8")


@pytest.mark.parametrize(
    ("flags", "link", "reach", "reached"),
    [
        ("--lan", f"http://{WIFI}:PORT", "home-network", [WIFI, VPN]),
        ("--host 0.0.0.0", f"http://{WIFI}:PORT", "home-network", [WIFI, VPN]),
        (f"--host {VPN}", f"http://{VPN}:PORT", "home-network", [VPN]),
        ("--host 127.0.0.1", "http://127.0.0.1:PORT", "this-computer", []),
        ("--public-url https://table.test", "https://table.test", "anywhere", []),
        ("--lan --public-url https://table.test", "https://table.test", "anywhere", [WIFI, VPN]),
    ],
)
def test_a_flag_decides_in_place_of_the_switch(house, tmp_path, flags, link, reach, reached):
    save_access(tmp_path, Access(OWNER_KEY, frozenset(["10.0.0.0/24"])))
    with house.serving(*flags.split()) as server:
        assert [each for each in (WIFI, VPN) if house.phone_reaches(server, each)] == reached
        here = running.read_address(tmp_path)
        about = http.get(f"{here}/api/games").json()
        assert (about["link"], about["reach"]) == (link.replace("PORT", str(server.port)), reach)
        route, owner = f"{here}/api/sharing", {"authorization": f"Bearer {OWNER_KEY}"}
        status = http.get(route, headers=owner).json()
        assert (status["wifi"], len(status["wifi_links"])) == ("fixed", len(reached))
        assert (status["tunnel"] == "fixed") == (reach == "anywhere")
        assert refusal(http.post(route, json={"wifi": False}, headers=owner)) == (409, "wrong-time")


def test_lan_with_no_network_says_so_and_invites_once_there_is_one(house):
    for adapter in "wlan0", "nordlynx":
        house.laptop.ip(f"address flush dev {adapter}")
    with house.serving("--lan") as server, SocketClient(server, *new_table(server)) as ann:
        assert "on no network" in server.said and ann.first["reach"] == "this-computer"
        house.laptop.ip(f"address add {WIFI}/24 dev wlan0")
        assert next_link(ann, "home-network") == f"http://{WIFI}:{server.port}"
        by_name = {"host": f"{socket.gethostname().removesuffix('.local')}.local"}
        assert http.get(api(server, "/games"), headers=by_name).is_success
