"""The routes that take a file: a deck, a set of cards or a record."""

import gzip
import io
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from dragontable._core.files import MEGABYTE
from dragontable._core.phrases import Phrase, phrase
from dragontable._games import find_game
from dragontable._host import api, uploaded_decks
from dragontable._host.config import Limits
from dragontable._host.rate_limits import buckets_by_address
from dragontable._host.store import Moved
from dragontable._table.refusal import Refused
from dragontable._workers import tasks
from dragontable._workers.worker_queue import WorkerQueue

from .http_io import address_of, code_of, json_response, member_of, read_body, tables_of
from .progress_stream import ProgressStream
from .relay import is_relayed, relay_request

T = TypeVar("T")

PIECE_BYTES = 256_000


class Uploads:
    """A process each, so that no replay waits for a review."""

    def __init__(self, limits: Limits) -> None:
        self.limits, self.allowed = limits, buckets_by_address(limits.uploads)
        self.reader, self.reviewer = WorkerQueue(), WorkerQueue()


def _uploads_of(request: Request) -> Uploads:
    uploads: Uploads = request.app.state.uploads
    return uploads


async def read_deck(request: Request) -> Response:
    chosen, notes = await read_cards(request, uploaded_decks.read_deck, request.path_params["game"])
    return json_response(api.deck_body(chosen, notes))


async def use_deck(request: Request) -> Response:
    tables, code, member = tables_of(request), code_of(request), member_of(request)
    clean = tasks.clean_pictures if tables.config.pictures else uploaded_decks.no_pictures
    task = partial(uploaded_decks.read_deck, clean=clean)
    read = None if request.method == "DELETE" else partial(read_cards, request, task)
    try:
        return json_response(await api.use_deck(tables, code, member, address_of(request), read))
    except Moved as moved:
        if moved.node is None or is_relayed(request):
            raise
        return await relay_request(request, moved.node, getattr(request.state, "upload", b""))


async def describe_set(request: Request) -> Response:
    answer = await read_cards(request, uploaded_decks.describe_set, request.path_params["game"])
    return Response(answer, media_type="application/json")


async def set_file(request: Request) -> Response:
    file = await read_cards(request, uploaded_decks.set_file, request.path_params["game"])
    return Response(file, media_type="application/zip")


async def replay(request: Request) -> Response:
    packed = await _read(request, partial(tasks.replay_frames, await _record(request)))
    if "gzip" in request.headers.get("accept-encoding", ""):
        headers = {"content-encoding": "gzip", "vary": "Accept-Encoding"}
        return Response(packed, 200, headers, "application/json")
    return StreamingResponse(_unpacked(packed), media_type="application/json")


def _unpacked(packed: bytes) -> Iterator[bytes]:
    with gzip.open(io.BytesIO(packed)) as plain:
        while piece := plain.read(PIECE_BYTES):
            yield piece


async def review(request: Request) -> Response:
    uploads, data = _uploads_of(request), await _record(request)
    await _read(request, partial(tasks.check, data))  # While a refusal can have a status.
    if uploads.reviewer.pending >= uploads.limits.reviews:
        raise Refused("busy", phrase("server.coach-busy"))
    task = partial(tasks.review, data)
    return ProgressStream(uploads.reviewer, task, "review", "review").response(request)


async def _record(request: Request) -> bytes:
    return await _upload(request, *api.RECORD_LIMIT)


async def read_cards(request: Request, task: Callable[[str, bytes, bool], T], game: str) -> T:
    """A deck or a set, as a file or as JSON."""
    spec, kind = find_game(game), request.headers.get("content-type", "")
    as_json = kind.startswith("application/json")
    may_be_set = as_json or "zip" in kind or not request.url.path.endswith("/deck")
    data = await _upload(request, *(api.SET_LIMIT if may_be_set else api.DECK_LIMIT))
    return await _read(request, partial(task, spec.id, data, as_json))


async def _read(request: Request, task: Callable[[], T]) -> T:
    """In another process, since a small file can take long, and much memory, to prove junk."""
    uploads = _uploads_of(request)
    if uploads.reader.pending >= uploads.limits.files_waiting:
        raise Refused("busy", phrase("server.files-busy"))
    return await uploads.reader.call(task)


async def _upload(request: Request, limit: int, too_big: Phrase) -> bytes:
    size = min(limit, int(request.headers.get("content-length", limit)))
    if not _uploads_of(request).allowed(address_of(request)).take(1 + size // MEGABYTE):
        raise Refused("too-fast", phrase("server.too-many-files"))
    request.state.upload = data = await read_body(request, limit, too_big)  # It may be relayed.
    return data
