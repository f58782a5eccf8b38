"""A server on the network, as an invitation names it."""

import asyncio
import os
import re
import socket
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from websockets.asyncio.client import connect
from websockets.exceptions import (
    ConnectionClosed,
    InvalidStatus,
    InvalidURI,
    WebSocketException,
)
from websockets.uri import parse_uri

from dragontable._core.errors import InvalidSetting
from dragontable._core.records import MAX_RECORD_BYTES
from dragontable._core.text import printable, quote

from .line import GREETING_SECONDS, Dropped, Socket


class Remote:
    def __init__(self, origin: str) -> None:
        self.origin = origin

    @asynccontextmanager
    async def socket(self, path: str) -> AsyncIterator[Socket]:
        try:
            # The protocol has its own pings.
            async with connect(
                _socket_url(self.origin + path),
                open_timeout=GREETING_SECONDS,
                close_timeout=1,
                ping_interval=None,
            ) as connection:
                yield connection
        except (OSError, WebSocketException) as error:
            raise self._dropped(error) from None

    async def request(
        self, path: str, body: bytes | None = None, key: str | None = None
    ) -> tuple[int, bytes]:
        request = Request(self.origin + path, body)
        if key:
            request.add_unredirected_header("Authorization", f"Bearer {key}")
        try:
            return await asyncio.to_thread(_open, request)
        except (OSError, HTTPException, ValueError) as error:
            raise self._dropped(error) from None

    def _dropped(self, error: Exception) -> Dropped:
        return Dropped(printable(f"cannot reach {self.origin}: {_cause(error)}"))


def read_link(link: str) -> tuple[Remote, str]:
    """The server and the table's code.

    >>> server, code = read_link(" HTTPS://Example.org/t/bcd-234/?from=chat ")
    >>> server.origin, code
    ('https://example.org', 'BCD234')
    """
    try:
        parts = urlsplit(link.strip())
        origin = f"{parts.scheme}://{parts.netloc.lower()}"
        path = re.fullmatch(r"/t/([A-Za-z0-9][A-Za-z0-9-]{0,39})/?", parts.path)
        if path and parts.scheme in ("http", "https") and re.fullmatch(r"[\w.:/\[\]-]+", origin):
            parse_uri(_socket_url(origin)).host.encode("idna")
            return Remote(origin), path[1].upper().replace("-", "")
    except (ValueError, InvalidURI):
        pass
    raise InvalidSetting(
        f"{quote(link)} is not a table's link, which looks like http://HOST:8642/t/CODE"
    )


def _socket_url(url: str) -> str:
    return "ws" + url.removeprefix("http")


def _open(request: Request) -> tuple[int, bytes]:
    try:
        response = urlopen(request, timeout=GREETING_SECONDS)
    except HTTPError as refusal:
        response = refusal
    with response:
        return response.status, response.read(MAX_RECORD_BYTES)


def _cause(error: Exception) -> str:
    match error:
        case InvalidStatus(response=response) if response.status_code == 403:
            return "it answered 403; a Dragon Table answers only to the name in its own links"
        case InvalidStatus(response=response):
            return f"it answered {response.status_code}, and no Dragon Table would"
        case ConnectionClosed():
            return "the connection closed"
        case TimeoutError():
            return "it does not answer"
        case socket.gaierror():
            return "there is no such host"
        case ssl.SSLCertVerificationError():
            return f"its certificate cannot be trusted ({error.verify_message})"
        case ssl.SSLError():
            return "it does not speak https"
        case OSError(errno=int(number)):
            return os.strerror(number).lower()
    return str(error)
