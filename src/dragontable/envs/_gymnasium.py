"""The Gymnasium environment: one agent, and bots in the other seats."""

import inspect
import warnings
from collections.abc import Sequence
from typing import Any, TypeAlias

import gymnasium
import numpy as np
from numpy.typing import NDArray

from dragontable._api import Game
from dragontable._core.bots import AnyBot
from dragontable._core.errors import IllegalMove, InvalidSetting
from dragontable._core.options import as_integer, read_seat
from dragontable._core.text import quote
from dragontable._user_bots import Entrant, read_bots, stop_bots

from ._dealer import Dealer, read_seed
from ._episode import RENDER_MODES, Episode, started
from ._layout import Observation

Rivals: TypeAlias = AnyBot | Sequence[AnyBot]

FORFEIT = -1.0
MOST_DEALS = 1000


class SeatEnv(gymnasium.Env[Observation, int]):
    """An action that the mask forbids forfeits the game: Gymnasium lets agents try any action."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}

    def __init__(self, dealer: Dealer, bots: Rivals, seat: int | None, move_seconds: float) -> None:
        self._fixed_seat = None if seat is None else read_seat(seat, len(dealer.players))
        self.render_mode = dealer.render_mode
        layout = dealer.layout
        self.action_names, self.observation_parts = tuple(layout.actions), dict(layout.parts)
        self.action_space = layout.action_space()
        self.observation_space = layout.observation_space()
        most = dealer.spec.seats[-1]
        self.state_space, self.state_parts = layout.state_space(most), layout.state_parts(most)
        self._dealer, self._bots = dealer, _read_bots(bots, dealer, move_seconds)
        self._seat = self._faults_told = 0
        self._episode: Episode | None = None

    @property
    def game(self) -> Game[Any]:
        """A copy of the game being played, secrets included."""
        return Game(started(self._episode).state.copy())

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, under the name that maskable learners look for."""
        return started(self._episode).observe(self._seat)["action_mask"].astype(bool)

    def state(self) -> NDArray[np.int16]:
        """Every seat's observation and every hidden card, as for a centralised critic."""
        return started(self._episode).whole_state()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        seed = None if seed is None else read_seed(seed)
        super().reset(seed=seed)
        seats, fixed = len(self._dealer.players), self._fixed_seat
        self._seat = int(self.np_random.integers(seats)) if fixed is None else fixed
        bots = {(self._seat + left) % seats: bot for left, bot in enumerate(self._bots, 1)}
        episode = self._deal(seed, bots)
        self._episode, self._faults_told = episode, 0
        return self._observe(episode), {"seat": self._seat} | self._faults(episode)

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        episode = started(self._episode)
        if not episode.offered:
            raise IllegalMove("the episode is over: call reset")
        number = as_integer(action)
        if number in range(len(self.action_names)) and number not in episode.offered:
            episode.offered = ()
            info = {"illegal_action": True} | self._faults(episode)
            return self._observe(episode), FORFEIT, True, False, info
        episode.act(action)
        over = episode.state.over
        stopped = not over and not episode.offered
        reward = episode.reward(self._seat)
        if point := self._dealer.point_reward:
            reward += point * episode.gains()[self._seat]
        return self._observe(episode), reward, over, stopped, self._faults(episode)

    def render(self) -> Any:
        """The table as the agent sees it."""
        return started(self._episode).render(self._seat, self.render_mode)

    def close(self) -> None:
        stop_bots(self._bots)

    def _deal(self, seed: int | None, bots: dict[int, Entrant]) -> Episode:
        """In the shortest games, bots can finish before the agent has had a turn."""
        for _ in range(MOST_DEALS):
            seed = int(self.np_random.integers(2**63)) if seed is None else seed
            if (episode := self._dealer.deal(seed, bots)).offered:
                return episode
            seed = None
        raise InvalidSetting(
            f"seat {self._seat} had no turn in {MOST_DEALS:,} deals: use a larger deck"
        )

    def _faults(self, episode: Episode) -> dict[str, Any]:
        """What the bots have done wrong in this episode, for `info`. Each is warned of once."""
        faults = [*map(str, episode.lineup.faults)]
        new, self._faults_told = faults[self._faults_told :], len(faults)
        for fault in new:
            warnings.warn(f"{fault}. It forfeits this game.", RuntimeWarning, stacklevel=3)
        return {"faults": faults} if faults else {}

    def _observe(self, episode: Episode) -> Observation:
        if self.render_mode == "human":
            self.render()
        return episode.observe(self._seat)


def _read_bots(bots: Rivals, dealer: Dealer, move_seconds: float) -> list[Entrant]:
    """They play in this process, so that a policy's opponent has its weights as they are now."""
    others = len(dealer.players) - 1
    rivals = [bots] * others if isinstance(bots, str) or not isinstance(bots, Sequence) else bots
    if len(rivals) != others:
        raise InvalidSetting(f"bots is one name or bot, or a list of {others}, not {quote(bots)}")
    if policy := next(filter(inspect.isroutine, rivals), None):
        raise InvalidSetting(f"a function is no bot: use policy_bot({policy.__name__})")
    return read_bots(dealer.spec, list(rivals), move_seconds, in_process=True)
