"""Starting the server, and telling its owner where it is."""

import ipaddress
import os
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import uvicorn

from dragontable._core.errors import InvalidSetting
from dragontable._core.text import listing, quote
from dragontable._stores.sqlite.files import data_folder

from . import addresses, logs, running
from .access_file import load_access
from .app import check_base_path, create_app
from .config import ServerConfig
from .garbage import GarbageCollector
from .http_protocol import HttpProtocol
from .listeners import Listeners
from .open_files import allow_many_files, fit_limits
from .preload import preload
from .sharing import Sharing
from .websocket import WebSocketProtocol

NODE_PING_SECONDS = 4
"""A client gives up after three pings' silence, and that is how it leaves a frozen node."""


def launch(
    host: str | None,
    port: int,
    lan: bool,
    public_url: str | None,
    data: Path | None,
    open_browser: bool,
    pictures: bool = True,
    database: str | None = None,
    node_url: str | None = None,
    metrics: str | None = None,
    expire_days: int | None = None,
) -> None:
    public = None if public_url is None else addresses.read_public_url(public_url)
    check_base_path(urlsplit(public or "").path)
    metrics_address = None if metrics is None else addresses.read_metrics_address(metrics)
    if node_url is not None:
        if not database:
            raise InvalidSetting("--node-url is for a server with --database")
        node_url = addresses.read_node_url(node_url)
    if database and data:
        raise InvalidSetting(
            "games are kept either in --data or in --database (DRAGONTABLE_DATABASE); "
            "`dragontable copy` takes them from the one to the other"
        )
    names = host, node_url and urlsplit(node_url).hostname
    with addresses.listen(host or ("0.0.0.0" if lan else "127.0.0.1"), port) as listener:
        bound = listener.getsockname()[:2]
        if lan and host and ipaddress.ip_address(bound[0]).is_loopback:
            raise InvalidSetting(
                f"phones cannot reach --host {quote(host)}; leave it out with --lan"
            )
        data = data_folder(data)
        config = ServerConfig(
            data=data,
            link=addresses.own_url(*bound),
            database=database,
            node_url=node_url,
            owner_key=_prepare(database) if database else load_access(data).owner_key,
            public_url=public,
            pictures=pictures,
            wifi_switch=not (host or lan or public or database),
            host_names=frozenset(name.lower() for name in names if name),
            metrics=metrics_address,
            expire_days=expire_days,
        )
        logs.keep_private()
        serve(config, listener, partial(_announce, config, lan, open_browser))


def _prepare(database: str) -> str:
    if sys.platform == "win32":  # psycopg does not work with the event loop that is needed there.
        raise InvalidSetting("--database does not work on Windows; use WSL or a container")
    from dragontable._stores.postgres.schema import prepare  # It needs psycopg.

    return prepare(database)


def _announce(config: ServerConfig, lan: bool, open_browser: bool, sharing: Sharing) -> None:
    here, homes = config.link, sharing.wifi.links
    if not config.database:
        running.leave_address(config.data, here)
    print(f"Dragon Table is ready at {here}")
    if homes:
        print(f"On the home network: {homes[0]}")
        _show_qr_code(homes[0])
        if homes[1:]:
            print(f"If phones cannot reach that, try {listing(homes[1:], 'or')}")
    elif lan:
        print("This computer seems to be on no network, so phones cannot join yet.")
    if config.public_url:
        print(f"From anywhere: {config.public_url}")
    own = addresses.owner_link(here, config.owner_key)
    if not sys.stdout.isatty():  # Then this is a log, which others may read.
        print(_how_to_get_the_owners_link(config))
    else:
        print(f"For you alone, to look after its tables: {own}")
        if config.public_url:
            print(f"Or from anywhere: {addresses.owner_link(config.public_url, config.owner_key)}")
    if config.metrics:
        print(f"Metrics: {addresses.url_of(*config.metrics)}/metrics")
    if config.expire_days:
        days = "a day" if config.expire_days == 1 else f"{config.expire_days} days"
        print(f"A table that is unused for {days} is deleted, with its games.")
    place = "PostgreSQL" if config.database else config.data
    print(f"Games are kept in {place}. Press Ctrl+C to stop.", flush=True)
    if open_browser:
        # On a thread, since a text-mode browser does not return until it is closed.
        threading.Thread(target=webbrowser.open, args=[own], daemon=True).start()


def _how_to_get_the_owners_link(config: ServerConfig) -> str:
    command = f"dragontable owner-link --public-url {config.public_url or config.link}"
    if config.database:  # Its address may hold a password.
        return f"For the owner's link, run this with the server's --database: {command}"
    return f'For the owner\'s link, run: {command} --data "{config.data.absolute()}"'


def serve(config: ServerConfig, listener: socket.socket, ready: Callable[[Sharing], None]) -> None:
    """Serve until interrupted."""

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            await app.state.sharing.start()
            GarbageCollector(app.state.tables.connections.total).start()
            ready(app.state.sharing)

        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            app.state.tables.hand_over()
            await app.state.sharing.close()
            await app.state.uploads.reviewer.close()  # Else its stream would hold up the end.
            await super().shutdown(sockets)

    files = allow_many_files() // (2 if config.database else 1)  # A relayed player takes two.
    limits, most_sockets = fit_limits(files, config.limits)
    if config.database:
        config = replace(config, longest_ping_seconds=NODE_PING_SECONDS)
    preload()
    sys.setswitchinterval(0.001)  # So that a busy event loop soon lets the store's thread go on.
    listeners = Listeners(listener, lambda: server)
    app = create_app(replace(config, limits=limits), listeners)
    settings = uvicorn.Config(
        app.state.metrics.counting_responses(app) if config.metrics else app,
        http=partial(HttpProtocol, limits, most_sockets),  # type: ignore[arg-type]
        loop=f"{__package__}.windows_loop:new_loop" if sys.platform == "win32" else "auto",
        ws=WebSocketProtocol,
        ws_max_size=16 * config.limits.message_bytes,  # Short of this, it gets a polite refusal.
        ws_per_message_deflate=False,
        ws_ping_interval=None,  # The protocol has its own pings, whose times the tables need.
        timeout_graceful_shutdown=5,
        forwarded_allow_ips=os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1,::1"),
        backlog=addresses.BACKLOG,
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
    )
    server: uvicorn.Server = Server(settings)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # As tidy an end as Ctrl+C.
    with suppress(KeyboardInterrupt), ExitStack() as extras:
        if config.metrics:
            extras.enter_context(app.state.metrics.served(*config.metrics))
        server.run([listener])


def _show_qr_code(url: str) -> None:
    import segno

    if sys.stdout.isatty():
        segno.make(url, micro=False).terminal(compact=True, border=2)
