"""The ASGI application: the page, its files, the API and the tables' WebSockets."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NoReturn

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocketClose

from dragontable._core.errors import DragonTableError, InvalidSetting
from dragontable._core.languages import language_codes, page_catalogue
from dragontable._core.phrases import phrase
from dragontable._host.api import error_body, status_of
from dragontable._host.manager import TableManager
from dragontable._stores.sqlite.store import SqliteStore
from dragontable._table.refusal import Refused
from dragontable._workers.job_runner import JobRunner
from dragontable._workers.worker_queue import WorkerQueue

from . import api, sharing_api
from .balance import Balancing
from .base_path import BasePath
from .config import ServerConfig
from .expiry import Expiry
from .guard import READY_PATH, Guard
from .http_io import json_response, tables_of
from .listeners import Listeners
from .page import page_html
from .sharing import Sharing
from .uploads import Uploads
from .websocket import table_socket

WEB = Path(__file__).parents[1] / "web"
PAGES = ("/", "/t/{code}", "/new/{game}", "/rules/{game}", "/workshop/{game}", "/replay", "/tables")
OTHER_ROUTES = ("/api", "/static", "/locales", "/healthz", READY_PATH)


def create_app(config: ServerConfig, listeners: Listeners) -> Starlette:
    # The registry on some Windows machines gives these types that browsers refuse.
    for suffix, kind in (".js", "text/javascript"), (".css", "text/css"), (".svg", "image/svg+xml"):
        mimetypes.add_type(kind, suffix)
    search = WorkerQueue()
    tables, node_key = _open_tables(config, listeners, search)
    uploads, balancing = Uploads(config.limits), Balancing(config.limits)
    sharing = Sharing(config, tables, listeners)
    chores: list[Callable[[], Coroutine[None, None, NoReturn]]] = []
    if config.expire_days:
        chores.append(Expiry(tables, config.expire_days).run)

    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[None]:
        await tables.start()
        tasks = [asyncio.create_task(chore()) for chore in chores]
        yield
        for task in tasks:
            task.cancel()
        for part in tables, uploads.reviewer, uploads.reader, balancing.worker:
            await part.close()

    app = Starlette(
        routes=[
            WebSocketRoute("/api/tables/{code}/socket", table_socket),
            WebSocketRoute("/{elsewhere:path}", WebSocketClose()),
            Mount("/api", routes=[*api.ROUTES, sharing_api.ROUTE]),
            Mount("/static", StaticFiles(directory=WEB)),
            Route("/locales/{code}.json", _catalogue),
            Route("/healthz", _healthy),
            Route(READY_PATH, _ready),
            *(Route(path, _page) for path in PAGES),
        ],
        middleware=[
            Middleware(Guard, sharing, node_key),
            *([Middleware(BasePath, config.base_path)] if config.base_path else []),
            Middleware(GZipMiddleware, minimum_size=300, compresslevel=6),
        ],
        exception_handlers={
            DragonTableError: _refuse,
            HTTPException: _no_route,
            ClientDisconnect: _client_left,
        },
        lifespan=lifespan,
    )
    app.state.tables, app.state.uploads, app.state.sharing = tables, uploads, sharing
    app.state.balancing = balancing
    app.state.page = page_html(config.base_path)  # And with it, every catalogue is loaded.
    if config.metrics:
        from .metrics import Metrics  # It needs prometheus_client.

        workers = {"search": search, "balancer": balancing.worker}
        workers |= {"reviewer": uploads.reviewer, "reader": uploads.reader}
        app.state.metrics = metrics = Metrics(tables, workers)
        chores.append(metrics.watch_lag)
    return app


def check_base_path(path: str) -> None:
    """Else a request would not show whether its proxy has taken the path off."""
    own = {route.split("/")[1] for route in (*PAGES, *OTHER_ROUTES)}
    if path and (first := path.split("/")[1]) in own:
        raise InvalidSetting(
            f"the path of --public-url cannot begin with /{first}, which Dragon Table uses itself"
        )


def _open_tables(
    config: ServerConfig, listeners: Listeners, search: WorkerQueue
) -> tuple[TableManager, str | None]:
    """With the key by which other nodes are known, if there can be any."""
    jobs = JobRunner(search, config.limits)
    if config.database:
        from .cluster import NodeTables  # It needs psycopg.

        node = NodeTables(config, jobs, listeners)
        return node, node.session.key
    return TableManager(config, SqliteStore(config.data), jobs), None


async def _healthy(_request: Request) -> Response:
    return PlainTextResponse("ok")


async def _ready(request: Request) -> Response:
    hindrance = tables_of(request).hindrance()
    return PlainTextResponse(hindrance or "ok", 503 if hindrance else 200)


async def _catalogue(request: Request) -> Response:
    if (code := request.path_params["code"]) not in language_codes():
        raise HTTPException(404)
    return json_response(page_catalogue(code))


async def _page(request: Request) -> Response:
    return HTMLResponse(request.app.state.page)


async def _refuse(_request: Request, error: Exception) -> Response:
    assert isinstance(error, DragonTableError)
    return json_response(error_body(error), status_of(error))


async def _no_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    base_path = request.scope.get("app_root_path", request.scope["root_path"])
    if not request.url.path.startswith(f"{base_path}/api/"):
        return PlainTextResponse(error.detail, error.status_code)
    text = phrase("server.wrong-method") if error.status_code == 405 else phrase("server.no-route")
    return json_response(error_body(Refused("no-route", text)), error.status_code)


async def _client_left(_request: Request, _error: Exception) -> Response:
    return Response(status_code=400)
