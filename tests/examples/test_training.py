"""The training example. Only the last test needs torch, which is no dependency of ours."""

import importlib
import re
import runpy
import shutil
import sys
from pathlib import Path
from random import Random
from types import SimpleNamespace
from unittest.mock import MagicMock

import numpy as np
import pytest

import dragontable as dt
from dragontable.envs import dragonwood_v0
from tests.envs.playing import allowed, begin, positions, take

EXAMPLE = Path(__file__).parents[2] / "examples/training"
SAVED = Path(__file__).with_name("trained-policy.npz")
"""From `train.py --steps 1000000`. Train it again after a change to the features."""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A copy of the example, so that a reader's own policy is left alone."""
    for file in EXAMPLE.glob("*.py"):
        shutil.copy(file, tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    yield tmp_path
    for name in "features", "ppo_bot":
        sys.modules.pop(name, None)


@pytest.fixture
def features(folder):
    return importlib.import_module("features")


def run_training(folder, monkeypatch, capsys, steps):
    monkeypatch.setattr(sys, "argv", ["train.py", "--steps", str(steps), "--games", "2"])
    names = runpy.run_path(str(folder / "train.py"), run_name="__main__")
    printed = capsys.readouterr().out
    assert f"100%: {steps:,} steps" in printed
    rivals = re.findall(r"against (\w+) +[\d.]+% \([\d.]+% to [\d.]+%\)", printed)
    assert rivals == ["random", "easy", "baseline", "normal"]
    return names


def test_the_rows_describe_an_attack(features):
    setup = {"hands": [["r3", "r4", "b4", "r9"], []], "enchantments": [["ghost-disguise"], []]}
    setup |= {"landscape": ["hungry-bear"], "adventurer_deck": ["p7"], "dragonwood_deck": []}
    env = begin(dragonwood_v0.env(), setup)
    take(env, "scream target 0", "r3")
    seen = env.last()[0]
    assert [env.action_names[action] for action in allowed(seen)] == ["r4", "r9", "roll"]
    red_four = features.describe(seen)[0]
    assert red_four[-16:-12].tolist() == [0, 0, 0.5, 0.5]  # Sets of 2, 2 and 3, and a scream's 3.
    # Three points, by a scream that needs 7 with the Disguise, from one die so far or three in all.
    assert red_four[-12:] == pytest.approx([1, 0, 0, 0, 0, 0, 1, 0, 7 / 5, 1 / 2, -1.5, 0.5 / 3])


def test_a_saved_policy_still_beats_baseline_in_the_lab(folder):
    shutil.copy(SAVED, folder / "policy.npz")
    result = dt.simulate("dragonwood", 40, bots=["ppo_bot:Trained", "baseline"], seed=1, jobs=1)
    assert not result["faults"] and result["win_rate_by_bot"][0] > 0.6


def test_the_script_trains_saves_and_reports_with_a_stand_in_learner(folder, monkeypatch, capsys):
    """It plays at random, and ends with the saved weights."""
    with np.load(SAVED) as saved:
        weights, rewards = list(saved.values()), []

    class Learner:
        def __init__(self, _policy, env, **_settings):
            self.env, self.num_timesteps, self.ep_info_buffer = env, 0, []
            self.policy = MagicMock()
            self.policy.mlp_extractor.actor.parameters.return_value = [
                MagicMock(**{"detach.return_value.numpy.return_value": each}) for each in weights
            ]

        def learn(self, _steps, go_on):
            env, rng = self.env, Random(1)
            rows = env.reset(seed=1)[0]
            while go_on({}, {}):
                mask = env.action_masks()
                assert rows in env.observation_space and (mask == rows[:, 0]).all()
                rows, reward, over, _, info = env.step(rng.choice(mask.nonzero()[0].tolist()))
                assert info == {}
                rows = env.reset()[0] if over else rows
                rewards.append(reward)
                self.num_timesteps += 1

    stand_ins = {
        "torch": MagicMock(Tensor=object, nn=MagicMock(Module=object)),
        "sb3_contrib": SimpleNamespace(MaskablePPO=Learner),
        "sb3_contrib.common.maskable.policies": SimpleNamespace(MaskableActorCriticPolicy=object),
        "stable_baselines3.common.env_util": SimpleNamespace(make_vec_env=lambda f, n_envs: f()),
    }
    for name, module in stand_ins.items():
        monkeypatch.setitem(sys.modules, name, module)
    run_training(folder, monkeypatch, capsys, steps=800)
    assert len(rewards) == 800 and any(rewards)
    assert all(map(np.array_equal, sys.modules["ppo_bot"].weights(), weights))


def test_the_bot_plays_as_the_actor_that_maskable_ppo_trained(folder, monkeypatch, capsys):
    pytest.importorskip("sb3_contrib", reason="needs examples/training/requirements.txt")
    actor = run_training(folder, monkeypatch, capsys, steps=8320)["actor"]
    torch, bot, env = sys.modules["torch"], sys.modules["ppo_bot"], dragonwood_v0.env()
    for _ in positions(env, seeds=[1]):
        seen = env.last()[0]
        scores = actor(torch.tensor(bot.describe(seen))).flatten().tolist()
        picked = allowed(seen).index(bot.policy(seen))
        assert scores[picked] == pytest.approx(max(scores), abs=1e-5)
