"""One game as a series of numbered actions. PettingZoo and Gymnasium both wrap it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping
from math import inf
from numbers import Real
from random import Random
from typing import Any, ClassVar, TypeAlias, cast

import numpy as np
from msgspec.structs import asdict
from numpy.typing import NDArray

from dragontable._core.bots import Bot
from dragontable._core.errors import IllegalMove, InvalidSetting
from dragontable._core.options import as_integer
from dragontable._core.state import State
from dragontable._core.text import listing, quote
from dragontable._spec import Additions, DeckSource, GameSpec

from ._layout import Layout, Observation

Bots: TypeAlias = Mapping[int, Bot[Any]]

RENDER_MODES = ["ansi", "human"]


class Episode(ABC):
    """Seats that have a bot play by themselves. For the others, `seat` must pick from `offered`."""

    spec: ClassVar[GameSpec]
    layout_for: ClassVar[Callable[[tuple[Any, ...]], Layout]]

    def __init__(self, state: State[Any, Any], layout: Layout, bots: Bots, luck: Random) -> None:
        self.state, self.layout, self.bots, self.luck = state, layout, bots, luck
        self.seat = 0
        self.offered: Collection[int] = ()
        """Empty once the game is over, or stopped."""
        self._last_move = inf
        self._standings = state.standings()

    def start(self, max_moves: int) -> None:
        """Play up to the first action. The limit on moves counts from there."""
        self._advance()
        self._last_move = len(self.state.moves) + max_moves
        self._standings = self.state.standings()

    def act(self, action: object) -> None:
        """Take an action, or raise IllegalMove and change nothing."""
        self._take(self.layout.read_action(action, self.offered, self.seat))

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
        winners = self.state.winners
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


class Dealer:
    """Checks an environment's settings once, and deals its episodes."""

    def __init__(
        self,
        kind: type[Episode],
        players: object,
        rules: object,
        max_moves: object,
        render_mode: str | None,
        deck: DeckSource,
        add: Additions,
        point_reward: object,
    ) -> None:
        spec = kind.spec
        seats = spec.read_count(players)
        if (limit := as_integer(max_moves)) is None or limit < 1:
            raise InvalidSetting(f"max_moves is a whole number from 1, not {quote(max_moves)}")
        if render_mode not in (None, *RENDER_MODES):
            raise InvalidSetting(f"render_mode is ansi, human or None, not {quote(render_mode)}")
        if (
            isinstance(point_reward, bool)
            or not isinstance(point_reward, Real)
            or not -1e6 <= cast("float", point_reward) <= 1e6
        ):
            raise InvalidSetting(
                f"point_reward is a number, such as 0.02, not {quote(point_reward)}"
            )
        self.render_mode, self.point_reward = render_mode, float(point_reward)
        self._deck = spec.read_deck(deck, add)
        self.layout = kind.layout_for(tuple(self._deck))
        self.players = [f"player_{seat}" for seat in range(seats)]
        self._rules = asdict(spec.read_rules(rules, seats, self._deck))
        self._kind = kind
        self._max_moves = limit
        self.settings: dict[str, object] = {}
        """What else the game's episodes take."""
        if self._deck is not spec.built_in_deck:  # It may be too small for these seats or rules.
            spec.new_state(self.players, self._rules, self._deck, seed=0)

    @property
    def spec(self) -> GameSpec:
        """Not kept, since it holds modules, which can be neither copied nor pickled."""
        return self._kind.spec

    def deal(self, seed: int, bots: Mapping[int, Bot[Any] | str]) -> Episode:
        """The deal of `new_game` with this seed. Bots given by name are seeded from it too."""
        spec, luck = self.spec, Random(f"episode {seed}")
        state = spec.new_state(self.players, self._rules, self._deck, seed)
        made = {
            seat: spec.new_bot(bot, luck.getrandbits(64)) if isinstance(bot, str) else bot
            for seat, bot in bots.items()
        }
        episode = self._kind(state, self.layout, made, luck, **self.settings)
        episode.start(self._max_moves)
        return episode


def read_seed(seed: object) -> int:
    if (number := as_integer(seed)) is None or not 0 <= number < 2**128:
        raise InvalidSetting(f"a seed is a whole number from 0, not {quote(seed)}")
    return number


def started(episode: Episode | None) -> Episode:
    if episode is None:
        raise IllegalMove("no game has been dealt: call reset first")
    return episode
