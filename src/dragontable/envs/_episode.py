"""One game as a series of numbered actions. PettingZoo and Gymnasium both wrap it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable
from random import Random
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from dragontable._core.bots import MOVE_LIMIT
from dragontable._core.errors import IllegalMove
from dragontable._core.state import State
from dragontable._core.text import listing
from dragontable._spec import GameSpec
from dragontable._user_bots import Lineup

from ._layout import Layout, Observation

RENDER_MODES = ["ansi", "human"]


class Episode(ABC):
    """Seats that have a bot play by themselves. For the others, `seat` must pick from `offered`."""

    spec: ClassVar[GameSpec]
    layout_for: ClassVar[Callable[[tuple[Any, ...]], Layout]]

    def __init__(
        self, state: State[Any, Any], layout: Layout, lineup: Lineup, luck: Random
    ) -> None:
        self.state, self.layout, self.luck = state, layout, luck
        self.lineup, self.bots = lineup, lineup.bots
        self.seat = 0
        self.offered: Collection[int] = ()
        """Empty once the game is over, or stopped."""
        self._last_move = MOVE_LIMIT
        self._standings = state.standings()

    def start(self, max_moves: int) -> None:
        """Play up to the first action. The limit on moves counts from there."""
        self._advance()
        self._last_move = len(self.state.moves) + max_moves
        self._standings = self.state.standings()

    def act(self, action: object) -> None:
        """Take an action, or raise IllegalMove and change nothing."""
        if type(action) is not int or action not in self.offered:  # The usual case needs no call.
            action = self.layout.read_action(action, self.offered, self.seat)
        self._take(action)

    def observe(self, seat: int) -> Observation:
        return self.layout.observation(
            self._encode(seat), self.offered if seat == self.seat else ()
        )

    def whole_state(self) -> NDArray[np.int16]:
        seats = len(self.state.players)
        empty = bytearray(self.layout.size * (self.spec.seats[-1] - seats))
        return self.layout.state([*map(self._encode, range(seats)), empty], self._hidden_piles())

    def gains(self) -> list[int]:
        """What each seat has gained since the last call, or since the first action was due."""
        before, self._standings = self._standings, self.state.standings()
        return [now - then for now, then in zip(self._standings, before, strict=True)]

    def reward(self, seat: int) -> float:
        """The seat's share of the win."""
        winners = self.state.winners and self.lineup.winners(self.state.winners)
        return 1 / len(winners) if seat in winners else 0.0

    def render(self, seat: int, mode: str | None) -> str | None:
        if mode is None:
            return None
        lines = self._describe(seat)
        if winners := [self.state.players[winner] for winner in self.state.winners]:
            lines.append(f"Won by {listing(winners)}.")
        elif seat == self.seat and self.offered:
            actions = (f"{n} {self.layout.actions[n]}" for n in sorted(self.offered))
            lines.append(f"Actions of {self.state.players[seat]}: {', '.join(actions)}")
        if mode == "ansi":
            return "\n".join(lines)
        print(*lines, sep="\n", end="\n\n")
        return None

    def _running(self) -> bool:
        """Whether play goes on. If not, nothing is offered any more."""
        if self.state.winners or len(self.state.moves) >= self._last_move:
            self.offered = ()
            return False
        return True

    @abstractmethod
    def _advance(self) -> None:
        """Play on until a seat with no bot must act, and set `seat` and `offered`."""

    @abstractmethod
    def _take(self, action: int) -> None: ...

    @abstractmethod
    def _encode(self, seat: int) -> bytearray:
        """A new row, from the seat's view and its own unfinished move alone."""

    @abstractmethod
    def _hidden_piles(self) -> list[Iterable[str]]:
        """As the layout lists them."""

    @abstractmethod
    def _describe(self, seat: int) -> list[str]:
        """The seat's view, as lines of text."""


def started(episode: Episode | None) -> Episode:
    if episode is None:
        raise IllegalMove("no game has been dealt: call reset first")
    return episode
