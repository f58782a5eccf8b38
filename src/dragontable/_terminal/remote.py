"""A server on the network, as an invitation names it."""

import asyncio
import errno
import os
import re
import socket
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http.client import HTTPException
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, InvalidURI, WebSocketException
from websockets.uri import parse_uri

from dragontable._core.errors import InvalidSetting
from dragontable._core.phrases import Phrase, phrase
from dragontable._core.records import MAX_RECORD_BYTES
from dragontable._core.text import printable, quote

from .connection import GREETING_SECONDS, Rejected, Socket, Unreachable, decode_message

_TABLE_PATH = re.compile(r"((?:/[A-Za-z0-9._~-]+)*)/t/([A-Za-z0-9][A-Za-z0-9-]{0,39})/?")
_REFUSED = re.compile(rf"\[(Errno {errno.ECONNREFUSED}|WinError 1225)\]")
"""For a name with several addresses, asyncio gives their errors only as one text."""


class RemoteServer:
    def __init__(self, origin: str) -> None:
        self.origin = origin
        """With the path under which it is hosted, if any."""

    @asynccontextmanager
    async def socket(self, code: str) -> AsyncIterator[Socket]:
        try:
            # The protocol has its own pings.
            async with connect(
                _socket_url(f"{self.origin}/api/tables/{code}/socket"),
                open_timeout=GREETING_SECONDS,
                close_timeout=1,
                ping_interval=None,
            ) as connection:
                yield connection
        except (OSError, WebSocketException) as error:
            raise Unreachable(_why_unreachable(self.origin, error)) from None

    async def record(self, code: str, round: int, key: str | None) -> bytes:
        request = Request(f"{self.origin}/api/tables/{code}/records/{round}")
        if key:
            request.add_unredirected_header("Authorization", f"Bearer {key}")
        try:
            status, body = await asyncio.to_thread(_open, request)
        except (OSError, HTTPException, ValueError) as error:
            raise Unreachable(_why_unreachable(self.origin, error)) from None
        if status >= 300:
            message = decode_message(body).get("message")
            raise Rejected(str(message or phrase("terminal.status", status=status)))
        return body


def read_link(link: str) -> tuple[RemoteServer, str]:
    """The server and the table's code.

    >>> server, code = read_link(" HTTPS://Example.org/t/bcd-234/?from=chat ")
    >>> server.origin, code
    ('https://example.org', 'BCD234')
    >>> read_link("https://example.org/Our/games/t/BCD234")[0].origin
    'https://example.org/Our/games'
    """
    try:
        parts = urlsplit(link.strip())
        origin = f"{parts.scheme}://{parts.netloc.lower()}"
        path = _TABLE_PATH.fullmatch(parts.path)
        if path and parts.scheme in ("http", "https") and re.fullmatch(r"[\w.:/\[\]-]+", origin):
            parse_uri(_socket_url(origin)).host.encode("idna")
            return RemoteServer(origin + path[1]), path[2].upper().replace("-", "")
    except (ValueError, InvalidURI):
        pass
    raise InvalidSetting(phrase("terminal.bad-link", link=quote(link)))


def _socket_url(url: str) -> str:
    return "ws" + url.removeprefix("http")


def _open(request: Request) -> tuple[int, bytes]:
    try:
        response = urlopen(request, timeout=GREETING_SECONDS)
    except HTTPError as refusal:
        response = refusal
    with response:
        return response.status, response.read(MAX_RECORD_BYTES)


def _why_unreachable(origin: str, error: Exception) -> Phrase:
    origin = printable(origin)
    match error:
        case URLError(reason=OSError() as reason):
            return _why_unreachable(origin, reason)
        case InvalidStatus(response=response) if response.status_code == 403:
            return phrase("terminal.unreachable.name", origin=origin)
        case InvalidStatus(response=response):
            return phrase("terminal.unreachable.status", origin=origin, status=response.status_code)
        case ConnectionClosed():
            return phrase("terminal.unreachable.closed", origin=origin)
        case TimeoutError():
            return phrase("terminal.unreachable.silent", origin=origin)
        case socket.gaierror():
            return phrase("terminal.unreachable.no-host", origin=origin)
        case ssl.SSLCertVerificationError():
            cause = printable(error.verify_message)
            return phrase("terminal.unreachable.certificate", origin=origin, cause=cause)
        case ssl.SSLError():
            return phrase("terminal.unreachable.no-https", origin=origin)
        case ConnectionRefusedError():
            return phrase("terminal.unreachable.refused", origin=origin)
        case OSError(errno=None) if _REFUSED.search(str(error)):
            return phrase("terminal.unreachable.refused", origin=origin)
        case OSError(errno=int(number)):
            # Windows' own errors all have the number of "invalid argument", but good words.
            words = error.strerror if getattr(error, "winerror", None) else os.strerror(number)
            cause = printable(str(words).rstrip(".").lower())
        case _:
            cause = printable(str(error))
    return phrase("terminal.unreachable.other", origin=origin, cause=cause)
