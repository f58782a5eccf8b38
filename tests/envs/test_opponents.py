"""Users' bots and policies in the other seats of a Gymnasium environment, and in the lab."""

import copy
import pickle
import time
from functools import partial
from types import SimpleNamespace

import pytest

import dragontable as dt
from dragontable.envs import dragonwood_v0, feed_my_dragon_v0
from tests.envs.playing import allowed

both_games = pytest.mark.parametrize("module", [dragonwood_v0, feed_my_dragon_v0])


def first(observation):
    return allowed(observation)[0]


def last(observation):
    return allowed(observation)[-1]


class First:
    asked = 0

    def __init__(self, seed):
        assert isinstance(seed, int)

    def choose(self, view):
        First.asked += 1
        return str(view.legal_moves()[0])


def play(env, policy=first, seed=1):
    """The last step's reward and info."""
    seen = env.reset(seed=seed)[0]
    while allowed(seen):
        seen, reward, _, _, info = env.step(policy(seen))
    return reward, info


@both_games
def test_a_class_plays_alike_however_it_is_given(module, tmp_path, monkeypatch):
    (tmp_path / "env_rival.py").write_text(f"from {__name__} import First")
    monkeypatch.syspath_prepend(tmp_path)
    records = []
    for bots in "env_rival:First", First, First(0), [First, "env_rival:First"]:
        env, First.asked = module.gym_env(3, bots=bots, max_moves=60), 0
        assert play(env)[1] == {} and First.asked
        records.append(env.game.record())
    assert records == [records[0]] * 4


@both_games
@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_against_a_users_class(module, duplicate):
    env = module.gym_env(bots=First, seat=1, max_moves=60)
    seen = env.reset(seed=1)[0]
    twin = duplicate(env)
    for each in env, twin:
        now = seen
        while allowed(now):
            now, *_, info = each.step(first(now))
        assert info == {}
    assert twin.game.record() == env.game.record()


@pytest.mark.parametrize(
    ("deed", "said"),
    [
        (lambda: 1 / 0, "failed at move 2: ZeroDivisionError"),
        (lambda: "discard r1", "made an illegal move at move 2"),
        (lambda: time.sleep(0.02), "stalled at move 2"),
    ],
)
def test_a_rival_that_does_wrong_is_named_once_and_forfeits(deed, said):
    limit = {"move_seconds": 0.001} if "stalled" in said else {}
    env = dragonwood_v0.gym_env(
        bots=SimpleNamespace(name="Faulty", choose=lambda _: deed()), **limit
    )
    with pytest.warns(RuntimeWarning, match=f"Faulty {said}") as warned:
        reward, info = play(env, last)
    assert len(warned) == len(info["faults"]) == 1 and said in info["faults"][0]
    assert (reward, env.game.winners) == (1, [1])
    assert env.reset()[1] == {"seat": 0}


def test_an_opponent_follows_its_policy_as_that_changes():
    class Learner:
        pick = staticmethod(last)

        def __call__(self, observation):
            return self.pick(observation)

    learner = Learner()
    env = dragonwood_v0.gym_env(bots=dragonwood_v0.policy_bot(learner), seat=1)
    env.reset(seed=1)
    assert env.game.record()["moves"][0] == [0, "reload"]
    learner.pick = first
    env.reset(seed=1)
    assert env.game.record()["moves"][0][1].startswith("strike")


def test_a_seed_fixes_the_reactions_of_a_racing_policy_that_plays_at_two_tables_at_once():
    bot = feed_my_dragon_v0.policy_bot(first, pace="quick")
    envs = [feed_my_dragon_v0.gym_env(3, bots=bot, pace="quick", max_moves=300) for _ in range(2)]
    for seed in range(3):
        seen = [env.reset(seed=seed)[0] for env in envs]
        while allowed(seen[0]):
            seen = [env.step(first(now))[0] for env, now in zip(envs, seen, strict=True)]
        assert envs[0].game.record() == envs[1].game.record()


def test_a_seat_that_never_gets_a_turn_is_told_so():
    env = feed_my_dragon_v0.gym_env(seat=1, deck=[{"name": "Pig", "kind": "food", "count": 2}])
    with pytest.raises(dt.InvalidSetting, match="seat 1 had no turn in 1,000 deals"):
        env.reset(seed=1)


def test_a_policy_enters_the_lab_under_its_name():
    bots = [dragonwood_v0.policy_bot(last), dragonwood_v0.policy_bot(partial(first))]
    result = dt.simulate("dragonwood", 2, bots=bots, seed=1, jobs=1)
    assert (result["bots"], result["faults"]) == (["last", "policy"], [])


@pytest.mark.parametrize(
    ("module", "other", "title"),
    [(dragonwood_v0, "feed-my-dragon", "Dragonwood"), (feed_my_dragon_v0, "dragonwood", "Feed")],
)
def test_a_policy_in_the_wrong_place_is_told_so(module, other, title):
    with pytest.raises(dt.InvalidSetting, match=f"'first' plays only from a view of {title}"):
        module.policy_bot(first).choose(dt.new_game(other, seed=1).view(0))
    with pytest.raises(dt.InvalidSetting, match=r"use policy_bot\(first\)"):
        module.gym_env(bots=first)
