"""Nodes behind the real Caddy, on deploy/Caddyfile."""

import httpx
import pytest

from tests.helpers.postgres import frozen
from tests.helpers.reverse_proxies import Caddy
from tests.server.clients import SocketClient, http, new_table

from .test_nodes import come_back, play, position, until

pytestmark = pytest.mark.everywhere


def readiness(server):
    answer = http.get(f"{server.url}/readyz", headers={"host": "node-1:8642"})
    return answer.status_code, answer.text


def test_players_pass_over_a_sick_node_and_hear_when_the_database_is_away(node, postgres):
    first, second = node(), node()

    def is_passed_over():
        try:
            return all(http.get(f"{caddy.url}/healthz", timeout=1).is_success for _ in range(20))
        except httpx.TimeoutException:
            return False

    def fails_and_is_logged():
        """Caddy logs nothing of a request that fails while it still takes a node for ready."""
        assert http.get(f"{caddy.url}/t/{code}").is_server_error
        return "http.log.error" in caddy.log()

    with Caddy([first.port, second.port]) as caddy:
        assert readiness(first) == (200, "ok")
        code, key = new_table(caddy)
        with frozen(first.process.pid):
            until(is_passed_over)
        with come_back(caddy, code, key) as player:
            play(player)
            before = position(player)

        postgres.crash()
        try:
            until(lambda: {readiness(first), readiness(second)} == {(503, "PostgreSQL is away")})
            for server in first, second:
                until(lambda port=server.port: f'503,"host":"127.0.0.1:{port}"' in caddy.log())
            with SocketClient(caddy, code, key) as player:
                assert player.first["reason"] == "database-away"
        finally:
            postgres.start()

        first.kill()
        with come_back(caddy, code, key) as player:
            assert position(player) == before
        second.kill()
        until(fails_and_is_logged)
        assert code not in caddy.log()
