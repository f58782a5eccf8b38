"""Bots as users write them, good and bad. Tests name them as `tests.helpers.user_bots:Class`."""

import asyncio
import gc
import os
import random
import time

from msgspec.structs import force_setattr

from dragontable import Game, Reaction
from dragontable._core.state import State


class First:
    def choose(self, view):
        return view.legal_moves()[0]


class Dice:
    def __init__(self, seed):
        self.rng = random.Random(seed)

    def choose(self, view):
        return self.rng.choice(view.legal_moves()[:5])


class Throws:
    def choose(self, view):
        raise KeyError("oops\x1b[2J")


class Quits:
    def choose(self, view):
        raise SystemExit


class Cancelled:
    def choose(self, view):
        raise asyncio.CancelledError


class Unspeakable:
    def choose(self, view):
        raise type("Error", (Exception,), {"__str__": None})


class Crashes:
    def choose(self, view):
        os._exit(1)


class Sleeps:
    def choose(self, view):
        time.sleep(3600)


class Illegal:
    def choose(self, view):
        return "swap 9" if hasattr(view, "tin") else "discard r13"


class Silent:
    def choose(self, view):
        pass


class Reacts(First):
    def __init__(self, ms):
        self.ms = ms

    def react(self, view):
        return Reaction(self.choose(view), self.ms)


class Tampers(First):
    def choose(self, view):
        force_setattr(next(iter(view.cards.values())), "count", 0)
        return super().choose(view)


class Peeks(First):
    """It fails if it can find a game anywhere in its process."""

    def __init__(self):
        assert not any(
            type(each) is Game or State in type(each).__mro__ for each in gc.get_objects()
        )
