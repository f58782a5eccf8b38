"""Feed my Dragon! for reinforcement learning. Races are settled by drawn reaction times."""

from collections.abc import Mapping, Sequence

from dragontable._core.bots import MOVE_LIMIT, MOVE_SECONDS, ORDINARY_REACTION_MS
from dragontable._core.race import DEFAULT_PACE
from dragontable._spec import Additions, DeckSource

from ._dealer import Dealer
from ._feed_my_dragon import FeedMyDragonEpisode, time_races
from ._feed_my_dragon_bot import FeedMyDragonBot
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
    pace: str = DEFAULT_PACE,
    reaction_ms: float | Sequence[float] = ORDINARY_REACTION_MS,
    max_moves: int = MOVE_LIMIT,
    render_mode: str | None = None,
) -> TableEnv:
    """A PettingZoo environment. `reaction_ms` is the median for all seats, or a list by seat."""
    dealer = Dealer(
        FeedMyDragonEpisode, players, rules, deck, add, point_reward, max_moves, render_mode
    )
    return TableEnv("feed_my_dragon_v0", time_races(dealer, pace, reaction_ms))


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
    pace: str = DEFAULT_PACE,
    reaction_ms: float = ORDINARY_REACTION_MS,
    max_moves: int = MOVE_LIMIT,
    render_mode: str | None = None,
) -> SeatEnv:
    """A Gymnasium environment for one `seat`, or with None a random one, against `bots`."""
    dealer = Dealer(
        FeedMyDragonEpisode, players, rules, deck, add, point_reward, max_moves, render_mode
    )
    return SeatEnv(time_races(dealer, pace, reaction_ms), bots, seat, move_seconds)


def policy_bot(
    policy: Policy,
    *,
    pace: str = DEFAULT_PACE,
    reaction_ms: float = ORDINARY_REACTION_MS,
    seed: int | None = None,
) -> FeedMyDragonBot:
    """A bot that plays by `policy(observation) -> action`. `seed` is for its reaction times."""
    return FeedMyDragonBot(policy, pace, reaction_ms, seed)
