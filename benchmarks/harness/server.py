"""A real server in a process of its own, with a quicker clock, a seed, set deals or other limits."""

import json
import os
import subprocess
import sys
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any, Self
from urllib.parse import urlsplit

import dragontable
from dragontable._core.decks import Deck
from dragontable._core.records import Replay
from dragontable._core.spec import GameSpec
from dragontable._core.state import State
from dragontable._server import addresses, launch
from dragontable._server.config import Clock, Config, Limits, Rate
from dragontable._table.plan import Plan
from dragontable._table.table import shuffle_and_deal

PLENTY = [1e9, 1e9]
ROOMY = {
    "connections": 10**6,
    "connections_per_address": 10**6,
    "messages": PLENTY,
    "new_tables": PLENTY,
    "uploads": PLENTY,
}
"""Limits for a crowd that all comes from one address."""


class Server:
    """`deals` maps a name to a record: a table with that name in seat 0 gets that set-up.

    `speed` runs the tables' clock so many times faster. `limits` replaces some of `Limits`, with a
    rate given as [burst, per second]. `name` is a host name for links, as with --public-url.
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
    ) -> None:
        self.port = 0
        self._options = {
            "data": str(data),
            "speed": speed,
            "seed": seed,
            "deals": deals or {},
            "limits": limits,
            "name": name,
        }

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def start(self) -> Self:
        """Returns once it answers. After `kill`, it comes back on the same port."""
        self.process = process = subprocess.Popen(
            [sys.executable, __file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | {"PYTHONPATH": str(Path(dragontable.__file__).parents[1])},
        )
        assert process.stdin and process.stdout
        with process.stdin, process.stdout:
            print(json.dumps(self._options | {"port": self.port}), file=process.stdin, flush=True)
            self.port = int(process.stdout.readline())
        return self

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_error: object) -> None:
        self.kill()


def _serve(options: dict[str, Any]) -> None:
    def dealer(spec: GameSpec, plan: Plan, deck: Deck[Any], rng: Random) -> State[Any, Any]:
        if (record := options["deals"].get(plan.seats[0].name)) is None:
            return shuffle_and_deal(spec, plan, deck, rng)
        record = record | {"players": [seat.name for seat in plan.seats], "moves": []}
        return Replay(record, lambda _: spec, rng.getrandbits(64)).finish()

    listener = addresses.listen("127.0.0.1", options["port"])
    port = listener.getsockname()[1]
    link = addresses.url_of(options["name"] or "127.0.0.1", port)
    limits = {k: Rate(*v) if isinstance(v, list) else v for k, v in options["limits"].items()}
    config = Config(
        data=Path(options["data"]),
        link=link,
        reach="anywhere" if options["name"] else "this-computer",
        host_names=frozenset([urlsplit(link).hostname or ""]),
        limits=Limits(**limits),
        clock=Clock(options["speed"]),
        dealer=dealer,
    )
    if options["seed"] is not None:
        config = replace(config, rng=Random(options["seed"]))
    launch.serve(config, listener, lambda: print(port, flush=True))


if __name__ == "__main__":
    _serve(json.loads(sys.stdin.readline()))
