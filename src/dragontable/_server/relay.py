"""Serving a player whose table runs on another node, by passing everything on unread.

The table's own pings go all the way to the player, so the hop is part of the lag that it measures.
"""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from http.client import HTTPConnection as HttpClient
from http.client import HTTPException, HTTPSConnection
from typing import TYPE_CHECKING, NoReturn, TypeVar, cast
from urllib.parse import quote, unquote, urlsplit

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.types import Scope
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from dragontable._host.config import Rate
from dragontable._host.connection import Receive
from dragontable._host.rate_limits import Bucket
from dragontable._host.store import Moved, Node

from .http_io import address_of, tables_of

if TYPE_CHECKING:
    from .cluster import NodeTables

T = TypeVar("T")

KEY_HEADER, ADDRESS_HEADER = "dragontable-node-key", "dragontable-player-address"
JSON = "application/json"
CONNECT_SECONDS, REQUEST_SECONDS = 3, 60
CLOSE_SECONDS = 0.1
"""A frozen node never answers a close, and its players wait for that before they move on."""

log, _log_lines = logging.getLogger("dragontable"), Bucket(Rate(1, 0.1))


def admit_relayed(scope: Scope, own_key: str | None) -> bool:
    """False if it only claims to come from a node. A true one counts as from its player."""
    headers = Headers(scope=scope)
    if (key := headers.get(KEY_HEADER)) is None:
        return True
    if own_key is None or not secrets.compare_digest(key.encode(), own_key.encode()):
        return False
    scope["client"] = unquote(headers.get(ADDRESS_HEADER, "")), 0
    return True


def is_relayed(player: HTTPConnection) -> bool:
    """It is never relayed again, so nothing can go round in a circle."""
    return KEY_HEADER in player.headers


async def relay_socket(
    player: HTTPConnection,
    receive: Receive,
    send: Callable[[bytes], None],
    node: Node,
    hello: bytes,
) -> None:
    """Raises EOFError once the player has gone, and Moved if the other node does."""

    async def pass_on() -> None:
        async with connect(
            f"ws{node.url.removeprefix('http')}{_path(player)}",
            additional_headers=_credentials(player, node),
            open_timeout=CONNECT_SECONDS,
            close_timeout=CLOSE_SECONDS,
            compression=None,
            max_size=None,
            ping_interval=None,
            proxy=None,
        ) as table:
            await table.send(hello)
            await _race(_to_table(receive, table), _to_player(table, send))

    await _unless_it_fails(node, player, pass_on())


async def relay_request(request: Request, node: Node, body: bytes) -> Response:
    passed = {k: v for k, v in request.headers.items() if k in ("authorization", "content-type")}

    def ask() -> Response:
        url = urlsplit(node.url)
        kind = HTTPSConnection if url.scheme == "https" else HttpClient
        with closing(kind(url.netloc, timeout=REQUEST_SECONDS)) as client:
            client.request(
                request.method, _path(request), body, passed | _credentials(request, node)
            )
            answer = client.getresponse()
            if answer.getheader("content-type") != JSON:  # Then it did not reach the table.
                raise HTTPException(f"HTTP {answer.status}")
            return Response(answer.read(), answer.status, media_type=JSON)

    # Not asyncio's few threads, which load tables.
    return await _unless_it_fails(node, request, run_in_threadpool(ask))


async def _unless_it_fails(node: Node, player: HTTPConnection, relaying: Awaitable[T]) -> T:
    """Raises Moved if the node cannot be reached, hangs up, or is taken for frozen."""

    async def watch() -> NoReturn:
        await cast("NodeTables", tables_of(player)).session.outlive(node)
        raise Moved

    try:
        return await _race(relaying, watch())
    except ConnectionClosed:
        pass
    except (OSError, HTTPException, WebSocketException) as error:
        if _log_lines.take():
            cause = str(error) or type(error).__name__  # Its repr may hold a whole response.
            log.error("cannot relay to %s (%s); if that lasts, set its --node-url", node.url, cause)
    raise Moved


def _path(player: HTTPConnection) -> str:
    return quote(player.scope["path"])


def _credentials(player: HTTPConnection, node: Node) -> dict[str, str]:
    return {KEY_HEADER: node.key, ADDRESS_HEADER: quote(address_of(player))}


async def _to_table(receive: Receive, table: ClientConnection) -> None:
    while True:
        data = await receive()
        with suppress(WebSocketException):  # `_to_player` ends the relay, after the last message.
            await table.send(data)


async def _to_player(table: ClientConnection, send: Callable[[bytes], None]) -> None:
    while True:
        send(text := await table.recv(decode=False))
        if text.startswith(b'{"type":"closed"'):
            raise EOFError  # The table has said why, so nothing is to be added.


async def _race(*steps: Awaitable[T]) -> T:
    """Ends as the first of them does."""
    tasks = [asyncio.ensure_future(step) for step in steps]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        return done.pop().result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
