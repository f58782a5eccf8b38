"""Scripted players round one table, each on a connection of their own."""

import asyncio
import time
from collections.abc import Callable, Sequence
from typing import Any

from tests.helpers.scripted_player import Command, next_command

from .client import Client, request

GAMES = ("feed-my-dragon", "dragonwood")


class Party:
    def __init__(
        self, port: int, game: str, names: list[str], bots: Sequence[str] = (), **table_request: Any
    ) -> None:
        seats = [{"name": names[0]}, *({} for _ in names[1:]), *({"bot": bot} for bot in bots)]
        table = request(port, "/api/tables", {"game": game, "seats": seats, **table_request})
        self.code: str = table["code"]
        self.clients: list[Client] = []
        self.refused: list[Any] = []
        self.sent_at: float | None = None
        """When the command that is now on its way was sent."""
        self._names = names
        self._keys = [table["key"], *(None for _ in names[1:])]

    async def gather(self, *ports: int) -> None:
        """Everybody connects, by one port or each by their own; the first time, they sit too."""
        self.clients, self.sent_at = [], None
        for seat, key in enumerate(self._keys):
            client = await Client.join(ports[seat % len(ports)], self.code, key)
            self.clients.append(client)
            if key is None:
                await client.ask({"type": "sit", "name": self._names[seat], "seat": seat})
                self._keys[seat] = client.key
        if not self.clients[0].table["round"]:
            await self.clients[0].ask({"type": "start"})
        for client in self.clients:
            await client.until(lambda client=client: client.game)

    async def play(
        self, think: Callable[[Command], float], moved: Callable[[float], None] = lambda _: None
    ) -> None:
        """Game after game, one command at a time, each after `think` seconds.

        `moved` gets the seconds from each command until the last player has its outcome.
        """
        while True:
            await self._agree()
            mark = _mark(self.clients[0])
            if turn := self._turn():
                await asyncio.sleep(think(turn[1]))
            if turn := mark == _mark(self.clients[0]) and self._turn():
                self.sent_at = time.perf_counter()
                if (reply := await turn[0].ask(turn[1]))["type"] == "refused":
                    self.refused.append(reply)
            for client in self.clients:
                await client.until(lambda client=client, mark=mark: _mark(client) != mark)
            if self.sent_at:
                moved(max(client.game_at for client in self.clients) - self.sent_at)
                self.sent_at = None

    def leave(self) -> None:
        for client in self.clients:
            client.close()

    async def _agree(self) -> None:
        """Wait until all have the same news."""
        while len({_mark(client) for client in self.clients}) > 1:
            if not all(client.open for client in self.clients):
                raise ConnectionError("the server hung up")
            await asyncio.sleep(0.001)

    def _turn(self) -> tuple[Client, Command] | None:
        if self.clients[0].game["result"]:
            return self.clients[0], {"type": "rematch"}
        for client in self.clients:
            reaction_ms = (time.perf_counter() - client.game_at) * 1000
            if command := next_command(client.game, reaction_ms):
                return client, command
        return None


def _mark(client: Client) -> object:
    game = client.game
    return (
        game["round"],
        game["at"],
        game["race"] and (game["race"]["cue"], not game["race"]["pick"]),
    )
