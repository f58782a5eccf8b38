"""Between the SQL stores' rows and what the host keeps. Both have the same columns."""

from collections.abc import Iterable
from typing import Any

import msgspec

from dragontable._core.chance import ChanceLog
from dragontable._host.store import FinishedGame, StoredTable
from dragontable._table.match import MovePlayed, StoredGame
from dragontable._table.messages import Result
from dragontable._table.table_state import TableState

UNUSED_LOBBY_SECONDS = 30 * 86_400
MOVE_COLUMNS = "number, seat, move, played_ms, reaction_ms, chance"

_decode = msgspec.json.decode


class _FirstRecord(msgspec.Struct):
    players: list[str]
    table: dict[str, Any]


def as_json(value: object) -> str | None:
    return None if value is None else msgspec.json.encode(value).decode()


# A damaged row makes these raise a MsgspecError.


def stored_table(plan: str, updated: int) -> StoredTable:
    return StoredTable(_decode(plan, type=TableState), updated)


def finished_game(round: int, players: str | None, result: str, ended: int | None) -> FinishedGame:
    names = _decode(players or "", type=list[str])
    return FinishedGame(round, names, _decode(result, type=Result), ended)


def stored_game(round: int, opening: str, result: str | None, moves: Iterable[Any]) -> StoredGame:
    _decode(opening, type=_FirstRecord)  # So that damage is found here, and called damage.
    played = [
        MovePlayed(round, number, seat, move, ms, reaction, luck and _decode(luck, type=ChanceLog))
        for number, seat, move, ms, reaction, luck in moves
    ]
    return StoredGame(_decode(opening), played, _decode(result, type=Result) if result else None)
