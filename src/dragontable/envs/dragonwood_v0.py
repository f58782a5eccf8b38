"""Dragonwood for reinforcement learning. An attack is chosen in steps: aim, cards, roll."""

from collections.abc import Mapping

from dragontable._core.bots import MOVE_LIMIT

from ._dragonwood import DragonwoodEpisode
from ._episode import Dealer
from ._gymnasium import Rivals, SeatEnv
from ._pettingzoo import TableEnv

__all__ = ["env", "gym_env"]


def env(
    players: int = 2,
    rules: Mapping[str, object] | None = None,
    *,
    max_moves: int = MOVE_LIMIT,
    render_mode: str | None = None,
) -> TableEnv:
    """A PettingZoo environment with an agent in every seat."""
    dealer = Dealer(DragonwoodEpisode, players, rules, max_moves, render_mode)
    return TableEnv("dragonwood_v0", dealer)


def gym_env(
    players: int = 2,
    rules: Mapping[str, object] | None = None,
    *,
    bots: Rivals = "normal",
    seat: int | None = 0,
    max_moves: int = MOVE_LIMIT,
    render_mode: str | None = None,
) -> SeatEnv:
    """A Gymnasium environment for one `seat`, or with None a random one, against `bots`."""
    return SeatEnv(Dealer(DragonwoodEpisode, players, rules, max_moves, render_mode), bots, seat)
