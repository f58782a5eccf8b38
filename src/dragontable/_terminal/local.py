"""The real server, called through ASGI in this process, so that it needs no port."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from weakref import WeakSet

from starlette.types import ASGIApp, Message

from dragontable._server.app import create_app
from dragontable._server.config import Config
from dragontable._server.database import Database

from .line import Dropped, Socket

LINK = "http://localhost"

_GOODBYE = {"type": "websocket.disconnect", "code": 1000}


class Local:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._sockets: WeakSet[_Call] = WeakSet()

    @asynccontextmanager
    async def socket(self, path: str) -> AsyncIterator[Socket]:
        call = _Call(self._app, _scope("websocket", path))
        self._sockets.add(call)
        try:
            call.tell({"type": "websocket.connect"})
            await call.hear()
            yield call
        finally:
            await call.finish(_GOODBYE)

    async def aclose(self) -> None:
        """A table saves its clocks when its player leaves, which needs the store still open."""
        for call in list(self._sockets):
            await call.finish(_GOODBYE)

    async def request(
        self, path: str, body: bytes | None = None, key: str | None = None
    ) -> tuple[int, bytes]:
        headers = {"content-type": "application/json", "content-length": str(len(body or b""))}
        if key:
            headers["authorization"] = f"Bearer {key}"
        method = "GET" if body is None else "POST"
        call = _Call(self._app, _scope("http", path, headers) | {"method": method})
        try:
            call.tell({"type": "http.request", "body": body or b""})
            start, parts = await call.hear(), [await call.hear()]
            while parts[-1].get("more_body"):
                parts.append(await call.hear())
        finally:
            await call.finish({"type": "http.disconnect"})
        return start["status"], b"".join(part.get("body", b"") for part in parts)


@asynccontextmanager
async def serving(config: Config) -> AsyncIterator[Local]:
    app = create_app(config, Database(config.data))
    async with app.router.lifespan_context(app), aclosing(Local(app)) as server:
        yield server


def _scope(kind: str, path: str, headers: dict[str, str] | None = None) -> dict[str, object]:
    pairs = {"host": "localhost", **(headers or {})}.items()
    return {
        "type": kind,
        "path": path,
        "query_string": b"",
        "headers": [(name.encode(), value.encode()) for name, value in pairs],
        "client": ("127.0.0.1", 0),
    }


class _Call:
    """One request or socket: the application's task, and a queue each way."""

    def __init__(self, app: ASGIApp, scope: dict[str, object]) -> None:
        self._told: asyncio.Queue[Message] = asyncio.Queue()
        self._said: asyncio.Queue[Message] = asyncio.Queue()
        self._task = asyncio.ensure_future(app(scope, self._told.get, self._said.put))
        self._task.add_done_callback(lambda _: self._said.put_nowait({"type": "websocket.close"}))

    def tell(self, message: Message) -> None:
        self._told.put_nowait(message)

    async def hear(self) -> Message:
        message = await self._said.get()
        if message["type"] == "websocket.close":
            raise Dropped("the table has stopped")
        return message

    async def finish(self, farewell: Message) -> None:
        self.tell(farewell)
        await asyncio.shield(self._task)

    async def send(self, message: str) -> None:
        self.tell({"type": "websocket.receive", "text": message})

    async def recv(self) -> str:
        return str((await self.hear())["text"])
