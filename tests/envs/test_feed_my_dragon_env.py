import pytest

import dragontable as dt
from dragontable.envs import feed_my_dragon_v0
from tests.envs.playing import begin, offered, parts, positions, take


def table(*piles, sandwiches="off", **settings):
    env = feed_my_dragon_v0.env(len(piles), {"sandwiches": sandwiches}, **settings)
    begin(env, {"piles": [pile.split() for pile in piles]})
    take(env, *["direction left"] * (len(piles) > 2))
    return env


def moves(env):
    return [move for _, move in env.game.record()["moves"]]


def test_the_offers_are_exactly_the_legal_moves():
    env, kinds = feed_my_dragon_v0.env(5, {"sandwiches": "everyone"}), set()
    for _ in positions(env, seeds=range(25)):
        state, seat = env._episode.state, env._episode.seat
        names = {
            f"swap {(seat + int(name[5:])) % 5}" if name.startswith("swap") else name
            for name in offered(env)
        }
        assert names - {"wait"} == set(map(str, state.legal_moves(seat))) - {"collect"}
        kinds |= {name.split()[0] for name in names}
    assert kinds == {"direction", "flip", "demand", "claim", "swap", "keep", "steal", "wait"}


def test_a_press_stays_secret_until_everybody_in_the_race_has_acted():
    seen = []
    for press in ("demand", "wait"):
        env = table("dragon-2 pig", "cow cow cow")
        take(env, "flip")
        assert offered(env) == {"demand", "wait"}
        take(env, press)
        seen.append((env.agent_selection, parts(env, "player_1"), offered(env)))
    assert seen[0] == seen[1] and seen[0][2] == {"flip"}


def test_an_owner_who_waits_loses_the_dragon():
    env = table("dragon-2 pig", "cow cow cow")
    take(env, "flip", "wait", "flip")
    assert moves(env) == ["flip", "flip"]


@pytest.mark.parametrize(("pace", "reach"), [("quick", 700), ("normal", 1000)])
def test_a_median_reaction_of_one_reach_keeps_half_its_dragons_from_an_instant_flipper(pace, reach):
    env, kept = feed_my_dragon_v0.env(pace=pace, reaction_ms=[reach, 0]), 0
    for seed in range(200):
        take(begin(env, {"piles": [["dragon-2"], ["cow"] * 3]}, seed), "flip", "demand", "flip")
        kept += env._episode.state.phase == "frenzy"
    assert 80 < kept < 120


def test_at_the_relaxed_pace_the_owner_is_asked_alone_and_cannot_wait():
    env = table("dragon-2 pig", "cow cow cow", pace="relaxed")
    take(env, "flip")
    assert offered(env) == {"demand"}
    take(env, "demand")
    assert moves(env) == ["flip", "demand"]


def test_a_player_who_is_out_stays_an_agent_and_can_come_back():
    env = table("wheat", "cow pig pig", "wheat pig pig", sandwiches="out", reaction_ms=100)
    take(env, "flip", "flip", "flip")
    assert env.game.position()["out"] == [0] and not env.terminations["player_0"]
    assert (env.agent_selection, offered(env)) == ("player_0", {"claim", "wait"})
    take(env, "claim", "flip")
    assert (env.game.position()["out"], env.agent_selection) == ([], "player_0")


def test_the_table_collects_when_nobody_claims():
    env = table("dragon-3 pig", "wheat cow wheat pig", sandwiches="everyone", pace="relaxed")
    take(env, "flip", "demand", "flip", "flip", "flip", "wait", "wait")
    assert moves(env)[-1] == "collect"


def test_an_observation_shows_the_table_from_the_agents_own_seat():
    env = table("pig", "cow sheep pig", "dragon-3 pig")
    take(env, "flip", "flip", "flip")
    seen, cards = parts(env, "player_2"), list(env.game.view(2).cards)
    top = [card for card, flag in zip(cards * 3, seen["top"], strict=True) if flag]
    assert top == ["dragon-3", "cow", "pig"] and sum(seen["marketplace"]) == 3
    by_seat = [seen[name][:4] for name in ("seated", "pile_sizes", "out", "turn", "owner")]
    assert by_seat == [[1, 1, 1, 0], [1, 0, 2, 0], [0, 1, 0, 0], [0, 0, 1, 0], [1, 0, 0, 0]]
    assert (seen["owed"], seen["phase"].index(1)) == ([3], 2)


def test_bots_race_with_their_own_reactions():
    def kept(reaction_ms):
        env = feed_my_dragon_v0.gym_env(bots="perfect", reaction_ms=reaction_ms)
        take(begin(env, {"piles": [["dragon-2", "pig"], ["cow"] * 3]}), "flip", "demand")
        return "demand" in moves(env)

    assert kept(100) and not kept(10_000)


@pytest.mark.parametrize("reaction_ms", [-1, float("nan"), "quick", [1, 2, 3], None, 10**400])
def test_a_bad_reaction_time_is_refused(reaction_ms):
    with pytest.raises(dt.InvalidSetting, match="reaction_ms"):
        feed_my_dragon_v0.env(reaction_ms=reaction_ms)
