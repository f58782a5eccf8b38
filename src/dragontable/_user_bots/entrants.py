"""From the bots that a user gives to checked ones, each with a name."""

import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from importlib import import_module
from itertools import count
from numbers import Real
from threading import get_ident
from typing import cast
from uuid import uuid4

from dragontable._core.bots import MOVE_SECONDS
from dragontable._core.errors import InvalidSetting
from dragontable._core.text import printable, quote
from dragontable._spec import GameSpec

from .loading import load, name_of
from .runners import Runner

_MOST_SECONDS = 86_400

_runners: dict[tuple[str, int], Runner] = {}
"""By entrant and thread, since a cluster's worker plays several games at once."""


@dataclass(frozen=True)
class Entrant:
    """A bot that is ready to be seated, in any process."""

    name: str
    built_in: str | None = None
    """The game's name for it. None for a user's bot."""
    found: object = field(default=None, compare=False, repr=False)
    """The user's class or object, if it plays in this process."""
    pickled: bytes = field(default=b"", compare=False, repr=False)
    """The same, if it plays in its own."""
    seconds: float = MOVE_SECONDS
    quiet: bool = False
    key: str = ""

    @property
    def in_process(self) -> bool:
        return self.found is not None

    def runner(self, thread: int) -> Runner:
        if (place := (self.key, thread)) not in _runners:
            _runners[place] = Runner(self.name, self.seconds, self.quiet)
        return _runners[place]


def read_bots(
    spec: GameSpec,
    given: object,
    move_seconds: object = None,
    in_process: bool = False,
    quiet: bool = False,
) -> list[Entrant]:
    """From a list of `AnyBot`, or a mapping of names to them. `quiet` drops what they print.

    Each user's bot gets a process, until `stop_bots`, unless it is to play `in_process` or cannot
    be sent to another.
    """
    pairs: list[tuple[str | None, object]]
    if isinstance(given, Mapping) and all(isinstance(n, str) and n.strip() for n in given):
        pairs = list(given.items())
    elif isinstance(given, list | tuple):
        pairs = [(None, bot) for bot in given]
    else:
        raise InvalidSetting(f"bots is a list of names or classes, not {quote(given)}")
    seconds = _seconds(move_seconds)
    ours = {tidied(bot) for _, bot in pairs if isinstance(bot, str)} & {*spec.bots}
    read: dict[object, Entrant] = {}
    entrants = []
    try:
        for name, given_bot in pairs:
            bot = tidied(given_bot) if isinstance(given_bot, str) else given_bot
            if (same := (name, bot if isinstance(bot, str) else id(bot))) in read:
                pass
            elif isinstance(bot, Entrant):
                read[same] = bot
            elif isinstance(bot, str) and not is_user_bot(bot):
                spec.check_bot(bot)
                read[same] = Entrant(printable(name or bot), bot)
            else:
                taken = {*ours, *(each.name for each in read.values())}
                unused = _unused(printable(name or _name(bot)), taken)
                entrant = Entrant(unused, seconds=seconds, quiet=quiet, key=uuid4().hex)
                read[same] = _loaded(entrant, bot, in_process)
            entrants.append(read[same])
    except BaseException:
        stop_bots(entrants)
        raise
    return entrants


@contextmanager
def reading_bots(
    spec: GameSpec, given: object, move_seconds: object = None, in_process: bool = False
) -> Iterator[list[Entrant] | None]:
    """`read_bots`, and `stop_bots` afterwards. None stays None."""
    entrants = read_bots(spec, [] if given is None else given, move_seconds, in_process)
    try:
        yield None if given is None else entrants
    finally:
        stop_bots(entrants)


def stop_bots(entrants: Iterable[Entrant]) -> None:
    """End the processes that this one has started for them."""
    keys = {entrant.key for entrant in entrants}
    for place in list(_runners):
        if place[0] in keys and (runner := _runners.pop(place, None)):
            runner.stop()


def _seconds(given: object) -> float:
    if given is None:
        return MOVE_SECONDS
    seconds = cast("float", given)
    if isinstance(given, Real) and not isinstance(given, bool) and 0 < seconds <= _MOST_SECONDS:
        return float(seconds)
    raise InvalidSetting(
        f"move_seconds is a number above 0, up to {_MOST_SECONDS:,}, not {quote(given)}"
    )


def is_user_bot(name: str) -> bool:
    return ":" in name


def tidied(name: str) -> str:
    return name.strip() if is_user_bot(name) else name.strip().lower()


def _name(bot: object) -> str:
    if isinstance(bot, str):
        return bot
    if not hasattr(getattr(bot, "func", bot), "choose") and not hasattr(bot, "choose"):
        raise InvalidSetting(f"a bot is a name or has choose(view), unlike {quote(bot)}")
    return name_of(bot)


def _unused(name: str, taken: set[str]) -> str:
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in names if each not in taken)


def _loaded(entrant: Entrant, bot: object, in_process: bool) -> Entrant:
    module = bot.rpartition(":")[0] if isinstance(bot, str) else None
    if not in_process and module != "__main__":
        # Unlike pickle, it can send a class of a script or a notebook.
        cloudpickle = import_module("cloudpickle")
        try:
            pickled = cloudpickle.dumps(bot)
            entrant.runner(get_ident()).start(pickled)
            return replace(entrant, pickled=pickled)
        except Exception:
            stop_bots([entrant])
            if module is not None and module not in sys.modules:
                raise
    return replace(entrant, found=load(bot))
