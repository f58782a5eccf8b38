"""Train a policy for two-player Dragonwood with MaskablePPO, save it, and measure it.

It starts from random weights, imitates nobody, and plays only against `baseline`.
"""

import argparse
import time
from contextlib import suppress

import numpy as np
import torch
from features import COLUMNS, ROWS, make_env
from ppo_bot import WEIGHTS, report
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.env_util import make_vec_env
from torch import Tensor, nn

WIDTH = 64


def hidden_layers() -> list[nn.Module]:
    return [nn.Linear(COLUMNS, WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH), nn.ReLU()]


class Networks(nn.Module):
    """The actor scores each legal action's row by itself. The critic sees their mean."""

    latent_dim_pi, latent_dim_vf = ROWS, WIDTH

    def __init__(self) -> None:
        super().__init__()
        self.actor = nn.Sequential(*hidden_layers(), nn.Linear(WIDTH, 1))
        self.critic = nn.Sequential(*hidden_layers())

    def forward(self, flat: Tensor) -> tuple[Tensor, Tensor]:
        return self.forward_actor(flat), self.forward_critic(flat)

    def forward_actor(self, flat: Tensor) -> Tensor:
        rows = flat.view(-1, ROWS, COLUMNS)
        legal = rows[:, :, 0] > 0
        return flat.new_zeros(legal.shape).masked_scatter(legal, self.actor(rows[legal]))

    def forward_critic(self, flat: Tensor) -> Tensor:
        total = flat.view(-1, ROWS, COLUMNS).sum(1)
        return self.critic(total / total[:, :1].clamp(min=1))


class Policy(MaskableActorCriticPolicy):
    def _build_mlp_extractor(self) -> None:
        self.mlp_extractor = Networks()

    def _get_action_dist_from_latent(self, scores: Tensor) -> object:
        return self.action_dist.proba_distribution(scores)  # They are the logits as they stand.


def train(minutes: float, steps: int | None, seed: int) -> MaskablePPO:
    start, done = time.monotonic(), 0.0

    def go_on(*_: object) -> bool:
        nonlocal done
        taken = model.num_timesteps
        done = taken / steps if steps else (time.monotonic() - start) / (60 * minutes)
        if taken % 2**16 == 0 or done >= 1:
            returns = [episode["r"] for episode in model.ep_info_buffer] or [0]
            print(f"{done:4.0%}: {taken:,} steps, mean return {np.mean(returns):.2f}", flush=True)
        return done < 1

    model = MaskablePPO(
        Policy,
        make_vec_env(make_env, n_envs=64),  # In one process: a step costs less than a message.
        learning_rate=lambda _: 3e-3 * (1 - done),
        n_steps=64,
        batch_size=512,
        n_epochs=4,
        gamma=1,  # A discount would count each card of an attack as a delay.
        gae_lambda=0.8,
        ent_coef=0.01,
        policy_kwargs={"ortho_init": False},
        stats_window_size=500,
        seed=seed,
        device="cpu",
    )
    with suppress(KeyboardInterrupt):  # Ctrl-C keeps what has been learnt.
        model.learn(2**62, go_on)
    return model


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10, help="to train for (10)")
    parser.add_argument("--steps", type=int, help="to train for instead, which repeats exactly")
    parser.add_argument("--games", type=int, default=1000, help="against each rival (1000)")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    if min(given.minutes, given.games, 1 if given.steps is None else given.steps) <= 0:
        parser.error("minutes, steps and games must be above 0")
    torch.set_num_threads(1)  # The networks are small, and most of the time goes on the games.
    actor = train(given.minutes, given.steps, given.seed).policy.mlp_extractor.actor
    np.savez(WEIGHTS, *[weights.detach().numpy() for weights in actor.parameters()])
    print(f"Saved {WEIGHTS}")
    report(given.games)
