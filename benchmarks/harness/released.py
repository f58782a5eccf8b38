"""The expert of the last release, installed from git and run in a process of its own."""

import json
import os
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import Any

import msgspec

COMMIT = "5affa18"
REPOSITORY = Path(__file__).parents[2]


@contextmanager
def released_expert(folder: str = "") -> Iterator[Callable[[Any, int], str]]:
    """A function from a view and a seed to its move. A `folder` keeps its compiled kernel."""
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(folder or scratch, COMMIT)
        if not source.exists():
            command = ["git", "archive", "--format=zip", f"{COMMIT}:src"]
            packed = subprocess.run(command, cwd=REPOSITORY, check=True, stdout=subprocess.PIPE)
            zipfile.ZipFile(BytesIO(packed.stdout)).extractall(source)
        with subprocess.Popen(
            [sys.executable, "-P", __file__, str(source)],
            env=os.environ | {"PYTHONPATH": str(source)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        ) as process:

            def choose(view: Any, seed: int) -> str:
                fields = msgspec.structs.asdict(view) | {"cards": dict(view.cards)}
                process.stdin.write(msgspec.json.encode([fields, seed]) + b"\n")
                process.stdin.flush()
                if not (move := process.stdout.readline().decode().strip()):
                    raise RuntimeError("the released expert has stopped")
                return move

            yield choose


def _serve(source: Path) -> None:
    import dragontable
    from dragontable._games.dragonwood.bots.search import obstacle
    from dragontable._games.dragonwood.view import View

    assert Path(dragontable.__file__).is_relative_to(source), "this is not the release"
    for fields, seed in map(json.loads, sys.stdin):
        view = msgspec.convert(fields, View)
        assert not obstacle(view), "it would play as normal does"
        print(dragontable.new_bot("dragonwood", "expert", seed=seed).choose(view), flush=True)


if __name__ == "__main__":
    _serve(Path(sys.argv[1]))
