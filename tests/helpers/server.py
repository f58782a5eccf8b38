"""A real server in its own process, with a quicker clock, a seed, set deals or other limits."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any, Self

import dragontable
from dragontable._host.config import Clock, Limits, Rate
from dragontable._server import addresses, launch
from dragontable._server.config import ServerConfig

from .deals import set_dealer
from .probe import Probe

OWNER_KEY = "owner-" * 7 + "1"
PLENTY = [1e9, 1e9]
ROOMY = {
    "connections": 10**6,
    "connections_per_address": 10**6,
    "messages": PLENTY,
    "new_tables": PLENTY,
    "uploads": PLENTY,
}
"""Limits for a crowd that all comes from one address."""


COMMAND = (sys.executable, "-m", "dragontable")


def environment() -> dict[str, str]:
    """For a child that must import the same code as this process."""
    homes = Path(dragontable.__file__).parents[1], Path(__file__).parents[2]
    return os.environ | {"PYTHONPATH": os.pathsep.join(map(str, homes))}


@contextmanager
def command_serving(
    *flags: str, command: tuple[str, ...] = COMMAND
) -> Iterator[tuple[subprocess.Popen[str], int]]:
    """`dragontable serve` itself, and its port, once it says that it is ready."""
    with subprocess.Popen(
        [*command, "serve", "--port", "0", "--no-browser", *flags],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        env=environment(),
    ) as process:
        assert process.stdout and process.stderr
        try:
            ready = process.stdout.readline()
            assert ready, process.stderr.read()
            yield process, int(ready.rpartition(":")[2])
        finally:
            process.kill()


def owner_link(*flags: str) -> str:
    command = *COMMAND, "owner-link", *flags
    return subprocess.check_output(command, text=True, env=environment()).strip()


class Server:
    """`deals` maps a name to a record: a table with that name in seat 0 gets that set-up.

    `speed` runs the tables' clock so many times faster. `limits` replaces some of `Limits`, with a
    rate given as [burst, per second]. `name` is a host name for links, as with --public-url.
    `files` limits its open files. With `probed`, `probe` says what it has been doing.
    With `database`, which must have its schema, it is a node on PostgreSQL.
    """

    def __init__(
        self,
        data: Path,
        *,
        speed: float = 1,
        seed: int | None = 1,
        deals: Mapping[str, Mapping[str, Any]] | None = None,
        limits: Mapping[str, Any] = ROOMY,
        name: str | None = None,
        files: int | None = None,
        probed: bool = False,
        database: str | None = None,
    ) -> None:
        self.data, self.port = data, 0
        self._options = {
            "data": str(data),
            "speed": speed,
            "seed": seed,
            "deals": deals or {},
            "limits": limits,
            "name": name,
            "files": files,
            "probed": probed,
            "database": database,
        }

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def start(self) -> Self:
        """Returns once it answers. After `kill`, it comes back on the same port.

        The process runs the module of this class, so that a subclass's module can prepare it.
        """
        self.process = subprocess.Popen(
            [sys.executable, "-m", type(self).__module__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=environment(),
        )
        self.port = self._ask(self._options | {"port": self.port})
        return self

    def probe(self) -> Any:
        """The figures of `Probe`, since they were last asked for."""
        return self._ask(None)

    def _ask(self, question: object) -> Any:
        assert self.process.stdin and self.process.stdout
        print(json.dumps(question), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def kill(self) -> None:
        with self.process:
            self.process.kill()

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_error: object) -> None:
        self.kill()


def _serve(options: dict[str, Any]) -> None:
    listener = addresses.listen("127.0.0.1", options["port"])
    port = listener.getsockname()[1]
    limits = {k: Rate(*v) if isinstance(v, list) else v for k, v in options["limits"].items()}
    config = ServerConfig(
        data=Path(options["data"]),
        database=options.get("database"),
        link=addresses.url_of("127.0.0.1", port),
        public_url=options["name"] and addresses.url_of(options["name"], port),
        wifi_switch=not options["name"],
        owner_key=OWNER_KEY,
        limits=Limits(**limits),
        clock=Clock(options["speed"]),
        dealer=set_dealer(lambda table: options["deals"].get(table.seats[0].name)),
    )
    if options["seed"] is not None:
        config = replace(config, rng=Random(options["seed"]))
    if options["files"]:
        import resource

        resource.setrlimit(resource.RLIMIT_NOFILE, (options["files"],) * 2)

    def ready(_sharing: object) -> None:
        print(port, flush=True)
        if options["probed"]:
            Probe().start()

    launch.serve(config, listener, ready)


if __name__ == "__main__":
    _serve(json.loads(sys.stdin.readline()))
