"""A table's writes, as the JSON that the schema's `save` takes."""

import time
from collections.abc import Iterable

import msgspec

from dragontable._stores.rows import as_json
from dragontable._table.match import GameFinished, GameStarted, MovePlayed, Write
from dragontable._table.pictures import Pictures, PicturesDropped
from dragontable._table.table_state import TableState


def encode(code: str, writes: Iterable[Write], is_new: bool = False) -> bytes:
    """Encodes at once, since the table goes on changing its state."""
    fields = [_fields(write) for write in writes]
    change = {"code": code, "at": int(time.time()), "is_new": is_new, "writes": fields}
    return msgspec.json.encode(change)


def _fields(write: Write) -> dict[str, object]:
    match write:
        case MovePlayed(round, number, seat, move, played_ms, reaction_ms, chance):
            return {
                "kind": "move",
                "round": round,
                "number": number,
                "seat": seat,
                "move": move,
                "played_ms": played_ms,
                "reaction_ms": reaction_ms,
                "json": as_json(chance),
            }
        case GameStarted(round, record):
            players = as_json(record["players"])
            return {"kind": "start", "round": round, "json": as_json(record), "players": players}
        case GameFinished(round, result):
            return {"kind": "finish", "round": round, "json": as_json(result)}
        case TableState():
            return {"kind": "state", "json": as_json(write)}
        case Pictures(id, json):
            return {"kind": "keep", "id": id, "json": json}
        case PicturesDropped(id):
            return {"kind": "drop", "id": id}
