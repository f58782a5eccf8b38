"""What the server adds to a table's care of seats: its owner, the cookie, and room to get in."""

import re
from contextlib import ExitStack
from http.cookies import SimpleCookie

import segno

from dragontable._host.keys import new_code, new_key
from dragontable._server.key_cookie import KEYS_KEPT
from tests.helpers.server import OWNER_KEY, command_serving, owner_link
from tests.server.clients import SocketClient, api, http, new_table, refusal, socket_to


def bearing(key):
    return {"authorization": f"Bearer {key}"}


def greeted_as_owner(server, code, owner_key):
    with socket_to(server, code) as line:
        line.send(f'{{"type": "hello", "protocol": 1, "owner_key": "{owner_key}"}}')
        return '"server_owner":true' in next(text for text in line if '"type":"table"' in text)


def test_only_the_printed_secret_makes_an_owner_although_everybody_is_on_loopback(tmp_path):
    with command_serving("--data", str(tmp_path)) as (_, port):
        server = type("Started", (), {"port": port})
        secret = owner_link("--data", str(tmp_path)).removeprefix(
            f"http://127.0.0.1:{port}/#owner="
        )
        code, key = new_table(server)
        for wrong in {}, bearing(key), bearing(OWNER_KEY), {"authorization": "Bearer"}:
            assert refusal(http.get(api(server, "/tables"), headers=wrong)) == (403, "forbidden")
        (listed,) = http.get(api(server, "/tables"), headers=bearing(secret)).json()
        assert (listed["code"], listed["players"]) == (code, ["Ann", "Ben"])
        owns = [greeted_as_owner(server, code, each) for each in (secret, key, "")]
        assert owns == [True, False, False]


def test_a_cookie_that_no_script_can_read_gives_a_cleared_browser_its_latest_keys(server):
    keys = {new_code(): new_key() for _ in range(200)}
    answer = http.post(api(server, "/keys"), json={"keys": keys | {"x;y": "z\n"}})
    assert refusal(answer) == (400, "malformed")
    keys = dict([*keys.items()][1:])
    answer = http.post(api(server, "/keys"), json={"keys": keys | {"x;y": "z\n"}})
    http.cookies.clear()
    (cookie,) = SimpleCookie(answer.headers["set-cookie"]).values()
    assert len(answer.headers["set-cookie"]) < 4096 and int(cookie["max-age"]) > 365 * 86_400
    assert (cookie["httponly"], cookie["samesite"], cookie["path"]) == (True, "strict", "/api/keys")
    headers = {"cookie": f"{cookie.key}={cookie.value}"}
    again = http.post(api(server, "/keys"), json={"keys": {}}, headers=headers).json()
    http.cookies.clear()
    assert [*again["keys"].items()] == [*keys.items()][-KEYS_KEPT:]


def test_a_transfers_qr_code_holds_its_link(server):
    code, key = new_table(server)
    with SocketClient(server, code, key) as ann:
        token = ann.ask("offer-transfer")["result"]
    drawn = http.get(api(server, f"/tables/{code}/qr.svg"), params={"transfer": token}).text
    wanted = segno.make(f"{server.url}/t/{code}#transfer={token}", micro=False).svg_inline()
    assert re.search(r' d="(M0 4[^"]+|M4 4[^"]+)"', wanted)[1] in drawn


def test_no_crowd_of_spectators_keeps_a_newcomer_from_an_open_seat(serve):
    server = serve(spectators=4, connections_per_player=2)
    code, _ = new_table(server, seats=[{"name": "Ann"}, {}], start=False)
    with ExitStack() as open_:

        def arrive(address, key=None):
            headers = {"x-forwarded-for": f"192.0.2.{address}"}
            return open_.enter_context(SocketClient(server, code, key, additional_headers=headers))

        gran, one_key = arrive(1), new_key()
        tabs = [arrive(2, one_key) for _ in range(3)]
        assert tabs[0].until("closed")["reason"] == "replaced"
        for _ in range(5):
            arrive(2)
        assert arrive(2).ask("sit", name="Bo")["result"] == 1
        assert tabs[1].until("closed")["reason"] == "table-full"
        assert gran.ask("cheer", cheer="hello")["type"] == "ok"
