"""What PettingZoo, Gymnasium and their users expect of both games."""

import copy
import doctest
import subprocess
import sys
from collections import deque
from pathlib import Path
from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo.test import api_test, render_test, seed_test

import dragontable as dt
from dragontable._games.dragonwood.adventurers import NUMBER, in_order
from dragontable.envs import dragonwood_v0, feed_my_dragon_v0
from tests.envs.playing import allowed, positions

MANUAL = Path(__file__).parents[2] / "docs/environments.md"

# PettingZoo waives this advice only for its own card games, by name.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array", "ignore:Observation space for each agent probably"
)
every_table = pytest.mark.parametrize(
    ("module", "players", "rules"),
    [
        pytest.param(dragonwood_v0, 2, {}, id="dragonwood-2"),
        pytest.param(dragonwood_v0, 4, {"preset": "publisher"}, id="dragonwood-4"),
        pytest.param(feed_my_dragon_v0, 2, {}, id="feed-my-dragon-2"),
        pytest.param(feed_my_dragon_v0, 8, {"sandwiches": "everyone"}, id="feed-my-dragon-8"),
    ],
)
both_games = pytest.mark.parametrize("module", [dragonwood_v0, feed_my_dragon_v0])


@every_table
def test_pettingzoos_own_checks_pass(module, players, rules):
    api_test(module.env(players, rules), num_cycles=1000)
    seed_test(lambda: module.env(players, rules), num_cycles=200)
    render_test(lambda render_mode=None: module.env(players, rules, render_mode=render_mode))


@every_table
def test_gymnasiums_own_check_passes(module, players, rules):
    name = "Dragonwood" if module is dragonwood_v0 else "FeedMyDragon"
    env = gymnasium.make(f"dragontable/{name}-v0", players=players, rules=rules, seat=None)
    check_env(env.unwrapped)


def redeal(state, seat, rng):
    """Change every card that the seat cannot know."""
    ids = list(state.deck.cards)
    if state.game == "feed-my-dragon":
        state.piles = [deque(rng.choices(ids, k=len(pile))) for pile in state.piles]
        state.leftovers = rng.choices(ids, k=len(state.leftovers))
        return
    known = state.view(seat).known
    for other, hand in enumerate(state.hands):
        if other != seat:
            unknown = rng.sample(sorted(set(NUMBER) - set(hand)), len(hand) - len(known[other]))
            state.hands[other] = in_order([*known[other], *unknown])
            if other in state.passing:
                state.passing[other] = rng.choice(state.hands[other])
    state.adventurer_deck = deque(rng.choices(list(NUMBER), k=len(state.adventurer_deck)))
    state.dragonwood_deck = deque(rng.choices(ids, k=len(state.dragonwood_deck)))


@every_table
def test_hidden_cards_never_change_an_observation(module, players, rules):
    env, rng = module.env(players, rules, render_mode="ansi"), Random(0)
    changed = 0
    for _ in positions(env, seeds=range(3)):
        episode = env._episode
        if rng.random() < 0.15 and not getattr(episode, "_aim", None):
            seat = rng.choice([episode.seat, rng.randrange(players)])
            twins = [copy.deepcopy(episode) for _ in range(2)]
            redeal(twins[1].state, seat, rng)
            changed += twins[0].state.position() != twins[1].state.position()
            for twin in twins:
                twin._unasked = []
                twin._advance()  # Nothing that was worked out before the redeal is kept.
            assert data_equivalence(*(twin.observe(seat) for twin in twins), exact=True)
            assert twins[0].render(seat, "ansi") == twins[1].render(seat, "ansi")
    assert changed > 25


@every_table
def test_a_whole_game_stays_in_bounds_and_its_winners_share_one_point(module, players, rules):
    env = module.env(players, rules)
    for _ in positions(env, seeds=[5]):
        assert env.agents == env.possible_agents
        for agent in env.agents:
            seen = env.observe(agent)
            assert seen in env.observation_space(agent)
            assert seen["action_mask"].any() == (agent == env.agent_selection)
    winners = dt.replay(env.game.record()).winners
    assert list(env.rewards.values()) == [(s in winners) / len(winners) for s in range(players)]
    assert all(env.terminations.values()) and not any(env.truncations.values())


@both_games
def test_a_seed_gives_the_deal_of_new_game_and_the_episodes_after_it(module):
    def deals(env):
        return [env.reset(seed) or env.game.position() for seed in (7, None, None)]

    env = module.env()
    first, second, third = deals(env)
    assert first == dt.new_game(env.game.id, seed=7).position()
    assert first != second != third
    assert deals(module.env()) == [first, second, third]


@both_games
def test_a_game_that_goes_on_too_long_is_truncated_with_no_reward(module):
    env = module.env(max_moves=9)
    assert sum(1 for _ in positions(env, seeds=[1])) > 0
    assert len(env.game.record()["moves"]) == 9
    assert env.last()[1:4] == (0, False, True)


@both_games
@pytest.mark.parametrize("action", [None, -1, 1, 1000, 0.0, "flip", False, np.array([0, 0])])
def test_an_illegal_action_is_refused_and_changes_nothing(module, action):
    env = module.env()
    env.reset(seed=1)
    before = env.last(), env.game.position()
    with pytest.raises(dt.IllegalMove, match=r"cannot take action .*: choose \d+ \("):
        env.step(action)
    assert data_equivalence((env.last(), env.game.position()), before)


@both_games
def test_an_observation_is_the_callers_to_keep_or_spoil(module):
    env = module.env()
    env.reset(seed=1)
    before = copy.deepcopy(env.last())
    for array in env.last()[0].values():
        array[:] = 0
    env.reset(seed=1)
    assert data_equivalence(env.last(), before)


@both_games
@pytest.mark.parametrize("seat", [0, 2])
def test_bots_fill_the_other_seats_until_the_game_is_won(module, seat):
    env, rng = module.gym_env(3, bots="easy", seat=seat), Random(1)
    seen, info = env.reset(seed=1)
    over = False
    while not over:
        assert (env.action_masks() == seen["action_mask"]).all()
        seen, reward, over, stopped, _ = env.step(rng.choice(allowed(seen)))
        assert not stopped and (over or reward == 0)
    assert info == {"seat": seat}
    assert (reward > 0) == (seat in env.game.winners)
    assert {mover for mover, _ in env.game.record()["moves"]} == {0, 1, 2}
    with pytest.raises(dt.IllegalMove, match="call reset"):
        env.step(0)


@both_games
def test_a_masked_action_forfeits_a_game_against_bots(module):
    env = module.gym_env()
    env.reset(seed=1)
    assert env.step(1)[1:] == (-1, True, False, {"illegal_action": True})


@both_games
@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"players": 9}, "players, not 9"),
        ({"players": "two"}, "players is a count"),
        ({"rules": {"jokers": 1}}, "unknown rule 'jokers'"),
        ({"max_moves": 0}, "max_moves"),
        ({"render_mode": "rgb_array"}, "render_mode"),
        ({"seat": 2}, "no seat 2"),
        ({"bots": "clever"}, "no bot 'clever'"),
        ({"bots": ["easy", "easy"]}, "a list of 1"),
        ({"bots": [3]}, "has choose"),
    ],
)
def test_a_bad_setting_is_refused_by_name(module, settings, message):
    with pytest.raises(dt.InvalidSetting, match=message):
        module.gym_env(**settings)


@both_games
def test_a_step_before_any_reset_says_so(module):
    with pytest.raises(dt.IllegalMove, match="call reset first"):
        module.env().step(0)


def test_without_the_extra_the_import_says_what_to_install():
    code = "import sys; sys.modules['gymnasium'] = None; import dragontable.envs"
    source = Path(dt.__file__).parents[1]
    result = subprocess.run(
        [sys.executable, "-c", code], cwd=source, capture_output=True, text=True, check=False
    )
    assert result.stderr.strip().endswith('pip install ".[rl]"')


def test_the_manuals_example_runs():
    failed, tried = doctest.testfile(str(MANUAL), False, encoding="utf-8")
    assert tried and not failed


@both_games
def test_the_manual_names_every_part_of_an_observation(module):
    manual = MANUAL.read_text(encoding="utf-8")
    assert [part for part in module.env().observation_parts if f"`{part}`" not in manual] == []
