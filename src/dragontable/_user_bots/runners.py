"""Where a user's bot runs, and for how long it may think.

In a process of its own, it can reach nothing but its view, and whatever it does can be ended.
"""

import pickle
import signal
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from types import FrameType
from typing import Any, TypeVar

from msgspec.structs import replace

from dragontable._core.errors import InvalidSetting
from dragontable._core.text import quote
from dragontable._pool import ProcessPool, WorkerFailed

from .asking import Answer, Failure, Overdue, SeatedBot
from .loading import describe_error, load

T = TypeVar("T")

IMPORT_SECONDS = 120
FIRST_MOVE_FACTOR = 3
"""A bot's first move in a process may have to load or compile something."""
FEWEST_STALLS, GAMES_PER_STALL = 3, 10
"""A bot that stalls or crashes so often is asked no more, since each time costs seconds."""


class Runner:
    """Runs one user's bot for one thread, game after game."""

    def __init__(self, name: str, seconds: float, quiet: bool) -> None:
        self._name, self._seconds, self._quiet = name, seconds, quiet
        self._pool: ProcessPool | None = None
        self._cards: object = None
        self._loaded = self._asked = self._answered = False
        self._stalls = 0
        self._retired: Failure | None = None
        self.games = 0

    def ask_here(self, bot: SeatedBot, view: object, racing: bool) -> Answer:
        def ask(seconds: float) -> Answer:
            with _time_limit(seconds):
                return bot.ask(view, racing)

        return self._guarded(ask)

    def ask_apart(self, pickled: bytes, game: int, seed: int, view: Any, racing: bool) -> Answer:
        def ask(seconds: float) -> Answer:
            self.start(pickled)
            # The cards are most of a view, and seldom change.
            sent = replace(view, cards=None) if view.cards is self._cards else view
            self._cards = view.cards
            answer = self._call(partial(_ask, game, seed, sent, racing), seconds)
            self._answered = True
            return answer

        if self._answered and not self._running:  # Its next process must load it all again.
            self._asked = self._answered = False
        return self._guarded(ask)

    @property
    def _running(self) -> bool:
        return bool(self._pool and self._pool.workers[0].pid)

    def start(self, pickled: bytes) -> None:
        """Load the bot in its process, unless that is running. Raises InvalidSetting."""
        if self._running:
            return
        self.stop()
        self._pool = ProcessPool(1, self._quiet)
        try:
            self._call(partial(_load, self._name, pickled), IMPORT_SECONDS)
        except (TimeoutError, WorkerFailed) as error:
            cause = "its process ended" if isinstance(error, WorkerFailed) else "it takes too long"
            raise InvalidSetting(f"bot {quote(self._name)} cannot be imported: {cause}") from None
        self._loaded = True

    def stop(self) -> None:
        pool, self._pool, self._cards = self._pool, None, None
        if pool:
            pool.close()

    def _call(self, function: Callable[[], T], seconds: float) -> T:
        assert self._pool
        try:
            return self._pool.submit(function).result(seconds)
        except BaseException:
            self.stop()
            raise

    def _guarded(self, ask: Callable[[float], Answer]) -> Answer:
        if self._retired:
            return self._retired
        seconds = self._seconds * (1 if self._asked else FIRST_MOVE_FACTOR)
        self._asked = True
        try:
            return ask(seconds)
        except TimeoutError:
            failure = Failure("stall", f"it gave no answer in {seconds:g} s")
        except WorkerFailed:
            failure = Failure("error", "its process ended")
        except InvalidSetting as error:
            if not self._loaded:
                raise
            failure = Failure("error", str(error))  # Its file may have been edited since.
        self._stalls += 1
        if self._stalls >= max(FEWEST_STALLS, self.games / GAMES_PER_STALL):
            self._retired = Failure(failure.kind, f"it was asked no more, after {failure.detail}")
        return failure


def _interrupt(_signal: int, frame: FrameType | None) -> None:
    """Only inside the bot's call: just before or after it, nothing would catch the error."""
    if any(each.f_code is SeatedBot.ask.__code__ for each, _ in traceback.walk_stack(frame)):
        raise Overdue


@contextmanager
def _time_limit(seconds: float) -> Iterator[None]:
    """Only Unix can interrupt a call, and only on the main thread. Others are judged afterwards."""
    began = time.perf_counter()
    if hasattr(signal, "setitimer") and threading.current_thread() is threading.main_thread():
        handler = signal.signal(signal.SIGALRM, _interrupt)
        left, interval = signal.setitimer(signal.ITIMER_REAL, seconds, 1)
        try:
            yield
        except Overdue:
            raise TimeoutError from None
        finally:  # The program may have an alarm of its own.
            left = left and max(1e-3, left - (time.perf_counter() - began))
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, signal.SIG_DFL if handler is None else handler)
            signal.setitimer(signal.ITIMER_REAL, left, interval)
    else:
        yield
    if time.perf_counter() - began > seconds:
        raise TimeoutError


# In the bot's process

_kept: dict[str, object] = {}
"""The user's class or object as `bot`, and the latest `cards`."""
_seated: dict[int, tuple[int, SeatedBot]] = {}
"""By seat: the game, and its bot."""


def _load(name: str, pickled: bytes) -> None:
    try:
        source = pickle.loads(pickled)
    except Exception as error:
        raise InvalidSetting(
            f"bot {quote(name)} cannot be imported: {describe_error(error)}"
        ) from None
    _kept["bot"] = load(source)


def _ask(game: int, seed: int, view: Any, racing: bool) -> Answer:
    _kept["cards"] = view.cards or _kept["cards"]
    if view.seat not in _seated or _seated[view.seat][0] != game:
        _seated[view.seat] = game, SeatedBot(_kept["bot"], seed)
    return _seated[view.seat][1].ask(replace(view, cards=_kept["cards"]), racing)
