"""How the tables are run. Tests and benchmarks change its limits, clock and dealer."""

import math
import time
from dataclasses import dataclass, field
from random import Random, SystemRandom

from dragontable._table.dealing import Dealer, shuffle_and_deal

from .keys import new_key


@dataclass(frozen=True)
class Rate:
    """So many at once, and so many more each second."""

    burst: float
    per_second: float


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 4096
    hello_seconds: float = 10
    ping_seconds: float = 10
    request_bytes: int = 256_000
    request_seconds: float = 10
    slowest_bytes: int = 10_000
    """A client that sends or reads less in `request_seconds` while it is waited for is cut off."""
    messages: Rate = Rate(200, 60)
    unanswered_commands: int = 200
    unsent_bytes: int = 1_000_000
    connections: int = 5_000
    connections_per_address: int = 200
    spectators: int = 50
    connections_per_player: int = 10
    tables: int = 100_000
    picture_bytes: int = 1_000_000_000
    """Of all stored tables together."""
    new_tables: Rate = Rate(60, 0.2)
    wrong_codes: Rate = Rate(20, 0.1)
    uploads: Rate = Rate(60, 0.5)
    """A file counts once, and once more for each megabyte."""
    files_waiting: int = 8
    bot_moves_waiting: int = 32
    """Bots' moves that may wait for the search. Any more are quick choices."""
    hint_seconds: float = 2
    reviews: int = 8
    balance_requests: int = 4
    """Under way or waiting."""
    balance_cards: Rate = Rate(120, 0.25)


@dataclass(frozen=True)
class Clock:
    """The tables' time, in milliseconds. `speed` lets a test play a whole game quickly."""

    speed: float = 1

    def now(self) -> float:
        # Not time.monotonic, which moves in steps of 16 ms on Windows.
        return time.perf_counter() * 1000 * self.speed

    def wall(self) -> float:
        """It may be reset, but unlike `now` it always runs on while the computer sleeps."""
        return time.time() * 1000 * self.speed

    def worked(self) -> float:
        """How much of its time this thread has been running."""
        return time.thread_time() * 1000 * self.speed

    def seconds_until(self, deadline: float) -> float:
        return max(0, deadline - self.now()) / 1000 / self.speed


@dataclass(frozen=True)
class Config:
    link: str
    """The address that goes into invitations, with no slash at its end.

    It may change, so read it from `TableManager.config` at each use.
    """
    reach: str = "this-computer"
    """Who can use `link`: `this-computer`, `home-network` or `anywhere`."""
    owner_key: str = field(default_factory=new_key, repr=False)
    """Proves that a browser belongs to whoever started the server."""
    pictures: bool = True
    """Whether tables take and show the pictures of home-made cards."""
    limits: Limits = Limits()
    longest_ping_seconds: float = math.inf
    """It makes pings more frequent than the limits would, so that clients notice silence sooner."""
    clock: Clock = Clock()
    dealer: Dealer = shuffle_and_deal
    rng: Random = field(default_factory=SystemRandom)
