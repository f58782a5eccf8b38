"""Dragonwood for reinforcement learning. An attack is chosen in steps: aim, cards, roll."""

from collections.abc import Mapping

from dragontable._core.bots import MOVE_LIMIT, MOVE_SECONDS
from dragontable._spec import Additions, DeckSource

from ._dealer import Dealer
from ._dragonwood import DragonwoodEpisode
from ._dragonwood_bot import DragonwoodBot
from ._gymnasium import Rivals, SeatEnv
from ._pettingzoo import TableEnv
from ._policy import Policy

__all__ = ["env", "gym_env", "policy_bot"]


def env(
    players: int = 2,
    rules: Mapping[str, object] | None = None,
    *,
    deck: DeckSource = None,
    add: Additions = None,
    point_reward: float = 0,
    max_moves: int = MOVE_LIMIT,
    render_mode: str | None = None,
) -> TableEnv:
    """A PettingZoo environment with an agent in every seat."""
    dealer = Dealer(
        DragonwoodEpisode, players, rules, deck, add, point_reward, max_moves, render_mode
    )
    return TableEnv("dragonwood_v0", dealer)


def gym_env(
    players: int = 2,
    rules: Mapping[str, object] | None = None,
    *,
    deck: DeckSource = None,
    add: Additions = None,
    point_reward: float = 0,
    bots: Rivals = "normal",
    seat: int | None = 0,
    move_seconds: float = MOVE_SECONDS,
    max_moves: int = MOVE_LIMIT,
    render_mode: str | None = None,
) -> SeatEnv:
    """A Gymnasium environment for one `seat`, or with None a random one, against `bots`."""
    dealer = Dealer(
        DragonwoodEpisode, players, rules, deck, add, point_reward, max_moves, render_mode
    )
    return SeatEnv(dealer, bots, seat, move_seconds)


def policy_bot(policy: Policy) -> DragonwoodBot:
    """A bot that plays by `policy(observation) -> action`, as an agent does in the environment."""
    return DragonwoodBot(policy)
