"""Starting the server, and telling its owner where it is."""

import ipaddress
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import platformdirs
import uvicorn

from . import addresses
from .app import create_app
from .config import Config
from .database import Database


def launch(
    host: str | None,
    port: int,
    lan: bool,
    public_url: str | None,
    data: Path | None,
    open_browser: bool,
) -> None:
    public = None if public_url is None else addresses.read_public_url(public_url)
    listener = addresses.listen(host or ("0.0.0.0" if lan else "127.0.0.1"), port)
    address, port = listener.getsockname()[:2]
    bound = ipaddress.ip_address(address)
    near = None if bound.is_loopback else address
    if bound.is_unspecified:
        address, near = "127.0.0.1" if bound.version == 4 else "::1", addresses.home_address()
    here, home = addresses.url_of(address, port), near and addresses.url_of(near, port)
    names = [host, public and urlsplit(public).hostname]
    if near:
        names += [socket.gethostname(), f"{socket.gethostname()}.local"]
    config = Config(
        data=data or platformdirs.user_data_path("dragontable", appauthor=False),
        link=public or home or here,
        reach="anywhere" if public else "home-network" if home else "this-computer",
        host_names=frozenset(name.lower() for name in names if name),
    )

    def ready() -> None:
        print(f"Dragon Table is ready at {here}")
        if home:
            print(f"On the home network: {home}")
            _show_qr_code(home)
        elif lan:
            print("This computer seems to be on no network, so phones cannot join yet.")
        if public:
            print(f"From anywhere: {public}")
        print(f"Games are kept in {config.data}. Press Ctrl+C to stop.", flush=True)
        if open_browser:
            # On a thread, since a text-mode browser does not return until it is closed.
            threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()

    with listener:
        serve(config, listener, ready)


def serve(config: Config, listener: socket.socket, ready: Callable[[], None]) -> None:
    """Serve until interrupted."""

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            ready()

    _allow_many_files()
    settings = uvicorn.Config(
        create_app(config, Database(config.data)),
        ws="websockets-sansio",
        ws_max_size=config.limits.message_bytes,
        ws_per_message_deflate=False,
        ws_ping_interval=None,  # The protocol has its own pings, whose times the tables need.
        timeout_graceful_shutdown=3,
        backlog=addresses.BACKLOG,
        log_level="warning",
        access_log=False,
        server_header=False,
    )
    with suppress(KeyboardInterrupt):
        Server(settings).run([listener])


def _show_qr_code(url: str) -> None:
    import segno

    if sys.stdout.isatty():
        segno.make(url, micro=False).terminal(compact=True, border=2)


def _allow_many_files() -> None:
    """Each connection is an open file, and the usual soft limit is 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = 10_240 if hard == resource.RLIM_INFINITY else hard
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
