"""The HTTP routes under /api."""

import io
from contextlib import suppress
from functools import partial
from typing import Annotated, Any, TypeVar

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from dragontable._core.decks import Deck
from dragontable._core.files import MEGABYTE
from dragontable._core.records import MAX_RECORD_BYTES, format_record
from dragontable._core.sheets import MAX_DECK_BYTES, parse_deck
from dragontable._core.spec import GameSpec
from dragontable._games import find_game
from dragontable._table.commands import NewTable
from dragontable._table.refusal import Refused

from . import chores, keys, reviews
from .catalogue import catalogue
from .database import Database
from .hub import Hub
from .throttle import address_of

T = TypeVar("T")

ROUND_DIGITS = 9


class Tickets(msgspec.Struct):
    keys: Annotated[dict[str, str], msgspec.Meta(max_length=200)]


def json_response(content: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(content), status, media_type="application/json")


async def games(request: Request) -> Response:
    return json_response(catalogue(_hub(request).config))


async def new_table(request: Request) -> Response:
    code, key = await _hub(request).found(await _json(request, NewTable), address_of(request))
    return json_response({"code": code, "key": key}, 201)


async def my_tables(request: Request) -> Response:
    tickets = await _json(request, Tickets)
    return json_response(await _hub(request).store.read(partial(_summaries, tickets)))


def _summaries(tickets: Tickets, database: Database) -> list[dict[str, Any]]:
    summaries = []
    for code, key in tickets.keys.items():
        with suppress(msgspec.MsgspecError):  # One damaged table must not hide the others.
            summaries.append(_summary(database, keys.clean_code(code), keys.member_of(key)))
    return [summary for summary in summaries if summary]


def _summary(database: Database, code: str, member: str) -> dict[str, Any] | None:
    """A table is listed only for one of its own keys, so this finds no codes."""
    found = database.plan(code)
    if not found or not found[0].knows(member):
        return None
    plan, updated = found
    return {
        "code": code,
        "game": plan.game,
        "stage": plan.stage,
        "lesson": plan.lesson,
        "updated": updated,
        "players": [seat.name for seat in plan.seats],
        "mine": plan.seats_of(member),
        "finished": [{"round": n, "players": p, "result": r} for n, p, r in database.results(code)],
    }


async def qr_code(request: Request) -> Response:
    import segno  # Only a lobby needs it.

    svg = io.BytesIO()
    link = f"{_hub(request).config.link}/t/{_code(request)}"
    segno.make(link, micro=False).save(svg, kind="svg", light="#fff", omitsize=True)
    return Response(svg.getvalue(), media_type="image/svg+xml")


async def record(request: Request) -> Response:
    hub, code, number = _hub(request), _code(request), request.path_params["round"]
    plan = await hub.find(code, _member(request), address_of(request))
    stored = None
    if number.isascii() and number.isdecimal() and len(number) <= ROUND_DIGITS:
        stored = await hub.store.read(lambda database: database.game(code, int(number)))
    if stored is None:
        raise Refused("no-game", "This table has played no such game.")
    if stored.result is None:
        raise Refused("live", "A record holds every secret, so it waits until the game is over.")
    download = {"content-disposition": f'attachment; filename="{plan.game}-{code}-{number}.json"'}
    return Response(format_record(stored.record()), 200, download, "application/json")


async def read_deck(request: Request) -> Response:
    deck = await _deck(request, find_game(request.path_params["game"]))
    return json_response({"deck": deck.rows(), "cards": list(deck)})


async def use_deck(request: Request) -> Response:
    hub, code, member = _hub(request), _code(request), _member(request) or ""
    spec = find_game((await hub.find(code, member, address_of(request))).game)
    deck = spec.built_in_deck if request.method == "DELETE" else await _deck(request, spec)
    room = await hub.room(code, member, address_of(request))
    await room.change(partial(room.table.use_deck, member, deck))
    return json_response({"deck": deck.rows(), "cards": list(deck)})


async def replay(request: Request) -> Response:
    film = await _hub(request).reader.call(chores.film, None, await _record(request))
    return Response(film, media_type="application/json")


async def review(request: Request) -> Response:
    hub, data = _hub(request), await _record(request)
    await hub.reader.call(chores.check, None, data)  # While a refusal can still have its status.
    queued = reviews.Review(hub.reviewer, hub.config.limits.reviews, data)
    lines = queued.lines(request.is_disconnected)
    return StreamingResponse(lines, 200, reviews.HEADERS, "application/x-ndjson")


async def _record(request: Request) -> bytes:
    return await _upload(request, MAX_RECORD_BYTES, "A record has at most 20 MB.")


async def _deck(request: Request, spec: GameSpec) -> Deck[Any]:
    """A file as somebody saved it, or rows as JSON."""
    data = await _upload(request, MAX_DECK_BYTES, "A deck file has at most 1 MB.")
    if request.headers.get("content-type", "").startswith("application/json"):
        return spec.read_deck(_decode(data, list[dict[str, Any]]))
    async with _hub(request).reading_a_file:
        return await run_in_threadpool(parse_deck, spec.deck_type, data)


async def _upload(request: Request, limit: int, too_big: str) -> bytes:
    size = min(limit, int(request.headers.get("content-length", limit)))
    if not _hub(request).uploads[address_of(request)].take(1 + size // MEGABYTE):
        raise Refused("too-fast", "That is a lot of files. Please wait a minute.")
    return await _body(request, limit, too_big)


async def _body(request: Request, limit: int, too_big: str) -> bytes:
    if int(request.headers.get("content-length", 0)) > limit:
        raise Refused("too-big", too_big)
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise Refused("too-big", too_big)
    return bytes(body)


async def _json(request: Request, kind: type[T]) -> T:
    limit = _hub(request).config.limits.request_bytes
    return _decode(await _body(request, limit, "That request is too big."), kind)


def _decode(data: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
        raise Refused("malformed", str(error)[:200]) from None


def _hub(request: Request) -> Hub:
    hub: Hub = request.app.state.hub
    return hub


def _code(request: Request) -> str:
    return keys.clean_code(request.path_params["code"])


def _member(request: Request) -> str | None:
    scheme, _, key = request.headers.get("authorization", "").partition(" ")
    return keys.member_of(key) if scheme.lower() == "bearer" else None


ROUTES = [
    Route("/games", games),
    Route("/games/{game}/deck", read_deck, methods=["POST"]),
    Route("/tables", new_table, methods=["POST"]),
    Route("/my-tables", my_tables, methods=["POST"]),
    Route("/tables/{code}/qr.svg", qr_code),
    Route("/tables/{code}/deck", use_deck, methods=["PUT", "DELETE"]),
    Route("/tables/{code}/records/{round}", record),
    Route("/replay", replay, methods=["POST"]),
    Route("/review", review, methods=["POST"]),
]
