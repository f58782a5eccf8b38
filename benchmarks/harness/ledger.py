"""All that one table's players sent and were told, to be checked against its records at the end."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec

from .client import request

TABLES_OWN_MOVES = "collect", "keep"
"""Feed my Dragon! makes these by itself, when their time is up."""


class Position(NamedTuple):
    round: int
    at: int


class Recorded(NamedTuple):
    """A game as the server finally has it."""

    moves: list[tuple[int, str]]
    """Each with its seat."""
    scenes: list[Any]
    """The opening, and one after each move."""


class Audit(NamedTuple):
    told: int
    lost: int
    doubled: int
    two_histories: bool


class Ledger:
    def __init__(self) -> None:
        self._scenes: dict[Position, set[int]] = defaultdict(set)
        self._latest: dict[int, Position] = {}
        self._taken_back: set[Position] = set()
        self._sent: set[tuple[int, Position]] = set()
        self._confirmed: list[Any] = []

    def told(self, seat: int, game: Any) -> None:
        position = Position(game["round"], game["at"])
        self._scenes[position].add(_digest(game["scene"]))
        # A flip that is lost and then made again leaves no other trace.
        if position < (before := self._latest.get(seat, position)):
            self._taken_back.add(before)
        self._latest[seat] = position

    def sent(self, seat: int, position: Position) -> None:
        self._sent.add((seat, position))

    def confirmed(self, command: Any) -> None:
        self._confirmed.append(command)

    def audit(self, recorded: Callable[[int], Recorded]) -> Audit:
        games = {number: recorded(number) for number in {each.round for each in self._scenes}}
        lost, two_histories = set(self._taken_back), False
        for position, told in self._scenes.items():
            kept = {*map(_digest, games[position.round].scenes[position.at : position.at + 1])}
            two_histories |= len(told | kept) > 1
            if told != kept:
                lost.add(position)
        for command in self._confirmed:
            # Others may have come first, as when all discard at once.
            later = games[command["round"]].moves[command["at"] :]
            if next((m for seat, m in later if seat == command["seat"]), None) != command["move"]:
                lost.add(Position(command["round"], command["at"] + 1))
        doubled = sum(self._unasked(number, game) for number, game in games.items())
        return Audit(len(self._scenes), len(lost), doubled, two_histories)

    def _unasked(self, number: int, game: Recorded) -> int:
        """Each of a player's moves needs a command of its own, given since that seat last moved."""
        unasked, since = 0, defaultdict(int)
        for at, (seat, move) in enumerate(game.moves):
            chances = (Position(number, n) for n in range(since[seat], at + 1))
            asked = any((seat, position) in self._sent for position in chances)
            unasked += not asked and move not in TABLES_OWN_MOVES
            since[seat] = at + 1
        return unasked


def read_game(port: int, code: str, number: int) -> Recorded:
    """Empty if the server has no such finished game."""
    try:
        record = request(port, f"/api/tables/{code}/records/{number}")
    except RuntimeError:
        return Recorded([], [])
    frames = request(port, "/api/replay", record)["frames"]
    return Recorded(record["moves"], [frame["scene"] for frame in frames])


def _digest(scene: Any) -> int:
    return hash(msgspec.json.encode(scene))
