"""The bot that plays by the weights that train.py saves. It needs no torch.

dragontable simulate dragonwood --games 1000 --bots examples/training/ppo_bot:Trained,baseline
"""

from functools import cache
from pathlib import Path

import numpy as np
from features import Observation, describe

import dragontable as dt
from dragontable.dragonwood import View
from dragontable.envs import dragonwood_v0

WEIGHTS = Path(__file__).with_name("policy.npz")


@cache
def weights() -> list[np.ndarray]:
    with np.load(WEIGHTS) as saved:
        return list(saved.values())


def policy(observation: Observation) -> int:
    """The legal action that the actor scores highest."""
    w1, b1, w2, b2, w3, b3 = weights()
    hidden = np.maximum(describe(observation) @ w1.T + b1, 0)
    scores = np.maximum(hidden @ w2.T + b2, 0) @ w3.T + b3
    return observation["action_mask"].nonzero()[0][scores.argmax()]


class Trained:
    def choose(self, view: View) -> dt.Move:
        return dragonwood_v0.policy_bot(policy).choose(view)


def report(games: int) -> None:
    """The lab draws its deals from a stream of its own, so the training has met none of them."""
    print(f"Its share of {games:,} two-player games, with the 95% interval:")
    for rival in "random", "easy", "baseline", "normal":
        result = dt.simulate("dragonwood", games, bots=[Trained, rival], seed=1, jobs=1)
        share, (low, high) = result["win_rate_by_bot"][0], result["intervals"]["win_rate_by_bot"][0]
        print(f"against {rival:8} {share:6.1%} ({low:.1%} to {high:.1%})")
