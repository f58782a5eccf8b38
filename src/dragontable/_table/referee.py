"""What a table asks of whoever keeps time for its game."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any

from dragontable._core.bots import Bot
from dragontable._core.phrases import phrase
from dragontable._core.race import PACES, Pace
from dragontable._spec import GameSpec

from .commands import Press
from .jobs import MoveJob
from .match import Match
from .messages import Message, RaceInfo
from .refusal import Refused
from .table_state import TableState


@dataclass
class Referee(ABC):
    """It is started and stopped as play runs and pauses. A tick makes at most one move."""

    spec: GameSpec
    table: TableState
    match: Match
    rng: Random
    lag_ms: Callable[[int], float]
    announce: Callable[[Message], None]
    bots: dict[int, Bot[Any]] = field(init=False, default_factory=dict)
    pause_ms: float = field(init=False, default=0)
    """How long a bot now waits before its move, so that people can follow."""

    @property
    def pace(self) -> Pace:
        return PACES[self.table.settings.pace]

    def start(self, now: float) -> None:
        """Play begins or resumes, or a seat has changed hands."""
        self.bots = {
            number: self.spec.new_bot(seat.bot, self.rng.getrandbits(63))
            for number, seat in enumerate(self.table.seats)
            if seat.bot
        }

    def view(self, seat: int) -> object:
        """What a bot in this seat is shown."""
        return self.match.state.view(seat)

    def stop(self, now: float) -> None:
        self.bots = {}

    def mark_sent(self, now: float) -> None:
        """Everything so far has been stored and sent."""
        return

    @abstractmethod
    def deadline(self) -> float | None:
        """When to tick next, while running."""

    @abstractmethod
    def tick(self, now: float) -> None:
        """The deadline has come."""

    @abstractmethod
    def move(self, seat: int, notation: str, now: float) -> None: ...

    def jobs(self) -> list[MoveJob]:
        """The bots' moves that would gain from a search."""
        return []

    def answer(self, job: MoveJob, move: str | None) -> None:
        return

    def press(self, press: Press, lag_ms: float, now: float) -> None:
        raise Refused("invalid", phrase("refusal.no-races", game=self.spec.title_text))

    def hide(self, seat: int, hidden: bool) -> None:
        raise Refused("invalid", phrase("refusal.nothing-to-hide"))

    def is_deciding(self, now: float) -> bool:
        """Whether a race is as good as won, and only presses on their way are awaited."""
        return False

    def counting_down(self) -> bool:
        """Whether a player's time to choose is running out."""
        return False

    def waiting(self) -> tuple[int, ...]:
        """The seats without which play cannot go on."""
        return self.match.state.to_move()

    def race_info(self, now: float) -> RaceInfo | None:
        return None

    def expects(self) -> tuple[int, str] | None:
        """The only move that will be taken next, if there is a script."""
        return None
