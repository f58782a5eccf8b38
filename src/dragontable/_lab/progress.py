"""What a run tells on stderr while it works."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from numba.core import event

from dragontable._core.text import printable

_GAMES = "{task.completed:,} of {task.total:,} games"


class ProgressDisplay:
    def __init__(self, visible: bool) -> None:
        self._visible = visible

    def tell(self, news: str) -> None:
        if self._visible:
            print(printable(news), file=sys.stderr, flush=True)

    @contextmanager
    def announcing_compilation(self) -> Iterator[None]:
        """Numba raises this event only when its cache has nothing to offer."""
        with event.install_listener("numba:compile", _Announcer(self.tell)):
            yield

    @contextmanager
    def bar(self, games: int, label: str = _GAMES) -> Iterator[Callable[[int], None]]:
        if not self._visible:
            yield lambda _games: None
            return
        from rich import progress
        from rich.console import Console

        console = Console(stderr=True)
        with progress.Progress(
            progress.BarColumn(),
            progress.TextColumn(label),
            progress.TimeRemainingColumn(),
            console=console,
            transient=True,
            disable=not (console.is_terminal or console.is_jupyter),
        ) as bar:
            task = bar.add_task("", total=games)
            yield lambda done: bar.advance(task, done)

    @contextmanager
    def bar_or_quarters(self, total: int, label: str = _GAMES) -> Iterator[Callable[[int], None]]:
        """Where no bar can be drawn, as in a log, it tells each quarter."""
        with self.bar(total, label) as advance:
            done = 0

            def show(more: int) -> None:
                nonlocal done
                advance(more)
                before, done = done, done + more
                if 4 * done // total > 4 * before // total and not sys.stderr.isatty():
                    self.tell(f"{100 * done // total}% done")

            yield show

    @contextmanager
    def shares(self) -> Iterator[Callable[[float], None]]:
        """Given the share that is done."""
        with self.bar_or_quarters(100, "{task.completed}%") as advance:
            shown = 0

            def show(share: float) -> None:
                nonlocal shown
                advance((percent := int(100 * share)) - shown)
                shown = percent

            yield show


class _Announcer(event.Listener):
    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell, self._told = tell, False

    def on_start(self, event: Any) -> None:
        if not self._told:
            self._told = True
            self._tell("Compiling the kernel. It is kept, so the next run starts at once.")

    def on_end(self, event: Any) -> None:
        pass
