"""What the routes under /api do, whether a request comes over HTTP or from within the page."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Annotated, NamedTuple, TypeAlias

import msgspec

from dragontable._core.errors import DragonTableError, text_of
from dragontable._core.files import MEGABYTE
from dragontable._core.phrases import Phrase, phrase
from dragontable._core.records import MAX_RECORD_BYTES
from dragontable._decks.card_sets import MAX_SET_BYTES
from dragontable._decks.deck_files import MAX_DECK_BYTES
from dragontable._table.house_rules import ChosenDeck
from dragontable._table.refusal import reason_of

from . import keys
from .manager import TableManager

DeckReader: TypeAlias = Callable[[str], Awaitable[tuple[ChosenDeck, list[Phrase]]]]

ROUND_DIGITS = 9

_STATUS = {
    "not-host": 403,
    "forbidden": 403,
    "live": 403,
    "pictures-off": 403,
    "no-table": 404,
    "no-pictures": 404,
    "no-game": 404,
    "no-route": 404,
    "wrong-time": 409,
    "too-big": 413,
    "too-fast": 429,
    "too-many-guesses": 429,
    "failed": 500,
    "server-full": 503,
    "busy": 503,
    "moved": 503,
    "database-away": 503,
    "storage": 507,
}


class SizeLimit(NamedTuple):
    bytes: int
    refusal: Phrase


DECK_LIMIT = SizeLimit(MAX_DECK_BYTES, phrase("server.deck-too-big"))
SET_LIMIT = SizeLimit(
    MAX_SET_BYTES, phrase("card-set.too-big", megabytes=MAX_SET_BYTES // MEGABYTE)
)
RECORD_LIMIT = SizeLimit(MAX_RECORD_BYTES, phrase("server.record-too-big"))


class Keys(msgspec.Struct):
    """A device's keys, by their tables' codes."""

    keys: Annotated[dict[str, str], msgspec.Meta(max_length=200)]


def bearer(authorization: str) -> str | None:
    """The member whose key is in this header."""
    scheme, _, key = authorization.partition(" ")
    return keys.member_of(key) if scheme.lower() == "bearer" else None


async def use_deck(
    tables: TableManager, code: str, member: str | None, address: str, read: DeckReader | None
) -> dict[str, object]:
    """With nothing to read, the table goes back to the built-in deck."""
    table = await tables.find(code, member, address)
    chosen, notes = await read(table.game) if read else (ChosenDeck(table.spec.built_in_deck), [])
    if chosen.pictures and not await tables.has_room(table, chosen.pictures):
        chosen, notes = chosen._replace(pictures=None), [*notes, phrase("pictures.no-room")]
    live = await tables.load(code, member or "", address)
    await live.change(partial(live.table.use_deck, member or "", chosen))
    return deck_body(chosen, notes)


def deck_body(chosen: ChosenDeck, notes: list[Phrase]) -> dict[str, object]:
    return {"deck": chosen.deck.rows(), "cards": list(chosen.deck), "notes": notes}


async def pictures(
    tables: TableManager, code: str, id: str, member: str | None, address: str
) -> bytes:
    """As JSON, for whoever may watch at the table."""
    await tables.find(code, member, address)
    return (await tables.pictures(code, id)).encode()


async def record_file(
    tables: TableManager, code: str, round: str, member: str | None, address: str
) -> tuple[bytes, dict[str, str]]:
    """A finished game's record, and the headers that name its file."""
    state = await tables.find(code, member, address)
    is_number = round.isascii() and round.isdecimal() and len(round) <= ROUND_DIGITS
    text = await tables.record(code, int(round) if is_number else 0)  # Rounds count from 1.
    return text, {"content-disposition": f'attachment; filename="{state.game}-{code}-{round}.json"'}


def json_line(kind: str, **fields: object) -> bytes:
    return msgspec.json.encode({"type": kind, **fields}) + b"\n"


def error_body(error: DragonTableError) -> dict[str, object]:
    return {"reason": reason_of(error), "message": str(error), "text": text_of(error)}


def status_of(error: DragonTableError) -> int:
    return _STATUS.get(reason_of(error), 400)
