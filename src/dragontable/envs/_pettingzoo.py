"""The PettingZoo environment: an agent in every seat."""

from random import Random
from typing import Any

import numpy as np
from gymnasium.spaces import Space
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from dragontable._api import Game
from dragontable._core.errors import IllegalMove

from ._dealer import Dealer, read_seed
from ._episode import RENDER_MODES, Episode, started
from ._layout import Observation


class TableEnv(AECEnv):  # type: ignore[misc]
    """Every agent stays until the game ends, since a player who is out may come back."""

    def __init__(self, name: str, dealer: Dealer) -> None:
        super().__init__()
        self.metadata = {"name": name, "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.render_mode = dealer.render_mode
        self.possible_agents = list(dealer.players)
        self.agents: list[str] = []
        layout = dealer.layout
        self.action_names, self.observation_parts = tuple(layout.actions), dict(layout.parts)
        self.action_spaces = {agent: layout.action_space() for agent in dealer.players}
        self.observation_spaces = {agent: layout.observation_space() for agent in dealer.players}
        most = dealer.spec.seats[-1]
        self.state_space, self.state_parts = layout.state_space(most), layout.state_parts(most)
        self._seats = {agent: seat for seat, agent in enumerate(dealer.players)}
        self._dealer, self._seeds = dealer, Random()
        self._episode: Episode | None = None

    @property
    def game(self) -> Game[Any]:
        """A copy of the game being played, secrets included."""
        return Game(started(self._episode).state.copy())

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is None:
            seed = self._seeds.getrandbits(64)
        else:
            self._seeds.seed(f"after {(seed := read_seed(seed))}")
        self._episode = episode = self._dealer.deal(seed, {})
        self.agents = agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(agents, 0.0)
        self.terminations = dict.fromkeys(agents, False)
        self.truncations = dict.fromkeys(agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in agents}
        self.agent_selection = agents[episode.seat]
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        return started(self._episode).observe(self._seats[agent])

    def state(self) -> NDArray[np.int16]:
        """Every seat's observation and every hidden card, as for a centralised critic."""
        return started(self._episode).whole_state()

    def step(self, action: object) -> None:
        episode = started(self._episode)
        if not episode.offered:
            if action is not None or not self.agents:
                raise IllegalMove("the episode is over: step each agent with None, and then reset")
            self._was_dead_step(None)
            return
        episode.act(action)
        if (point := self._dealer.point_reward) or not episode.offered:
            self._cumulative_rewards[self.agent_selection] = 0.0
            self.rewards = rewards = {}
            for seat, (agent, gain) in enumerate(zip(self.agents, episode.gains(), strict=True)):
                rewards[agent] = episode.reward(seat) + point * gain
            self._accumulate_rewards()
        self.agent_selection = self.possible_agents[episode.seat]
        if not episode.offered:
            self.terminations = dict.fromkeys(self.agents, episode.state.over)
            self.truncations = dict.fromkeys(self.agents, not episode.state.over)
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as the agent whose go it is sees it."""
        return started(self._episode).render(self._seats[self.agent_selection], self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""
