"""The parts of scripts/tune_expert.py, but for its compiled games."""

from random import Random

import numpy as np
import pytest

from dragontable._games.dragonwood.effects import EFFECTS
from dragontable._games.dragonwood.kernel.lookahead import Lookahead
from dragontable._games.dragonwood.kernel.value_network import FEATURES
from dragontable._games.dragonwood.moves import RELOAD
from scripts.expert_training.learning import Optimiser, as_record, first_weights, gradient
from scripts.expert_training.settings import KINDS, any_setting
from tests.dragonwood_bots.test_expert import HOME_MADE, positions


def noise(rng, rows):
    features = rng.random((rows, FEATURES.itemsize // 4), np.float32).view(FEATURES)[:, 0]
    features["present"] = features["present"] > 0.2
    return features


def test_training_and_the_kernel_work_out_the_same_chance_from_all_the_features():
    filled = 0
    for _, view in (each for n in range(3) for each in [*positions(4, n, deck=HOME_MADE)][:-20:3]):
        if view.phase == "turn":
            lookahead = Lookahead(view)
            chance = lookahead.try_moves([RELOAD], 0, 0, 1, 0)[0, 0]
            features, weights = lookahead._networks["features"], lookahead._networks["weights"][0]
            assert gradient(weights, features, np.zeros(1))[0] == pytest.approx(chance, abs=1e-4)
            assert all(abs(features[part]).max() < 12 for part in FEATURES.names)
            filled += features["own"][0, -8:].any() and features["setting"][0, -9:].any()
    assert filled > 5


def test_the_gradient_is_that_of_the_cross_entropy():
    rng = np.random.default_rng(1)
    weights, features, targets = first_weights(rng), noise(rng, 50), rng.random(50, np.float32)

    def loss(weights):
        chances = gradient(as_record(weights), features, targets)[0].astype(float)
        return -np.mean(targets * np.log(chances) + (1 - targets) * np.log(1 - chances))

    slope = gradient(as_record(weights), features, targets)[1]
    for name in as_record(slope).dtype.names:
        nudge = np.zeros_like(slope)
        as_record(nudge)[name] = as_record(slope)[name]
        nudge *= 1e-3 / np.linalg.norm(nudge)
        change = (loss(weights + nudge) - loss(weights - nudge)) / 2
        assert change == pytest.approx(slope @ nudge, rel=0.05), name


def test_the_optimiser_learns():
    rng = np.random.default_rng(1)
    optimiser, features = Optimiser(first_weights(rng)), noise(rng, 64)
    targets = features["own"][:, 0]
    for _ in range(70):
        chances, slope = gradient(as_record(optimiser.weights), features, targets)
        optimiser.step(slope, 0.003)
    assert abs(chances - targets).mean() < abs(targets.mean() - targets).mean() / 3


def test_the_training_games_have_every_effect_and_player_count():
    rng = Random(1)
    settings = [any_setting(rng, kind) for kind in [*KINDS] * 30]
    assert {card.effect for setting in settings for card in setting.deck} == {"", *EFFECTS}
    assert {len(setting.bots) for setting in settings} == {2, 3, 4}
