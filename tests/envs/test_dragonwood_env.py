import copy
from random import Random

import pytest

from dragontable._games.dragonwood.adventurers import NUMBER
from dragontable.envs import dragonwood_v0
from tests.envs.playing import begin, offered, parts, positions, take

CARDS = list(NUMBER)
ONE_USE = ["charmed-potion", "friendly-bunny", "lightning-bolt"]


def table(hand, held=(), landscape=("blue-dragon", "silver-sword"), **rules):
    setup = {
        "hands": [hand, ["o1", "o2"]],
        "adventurer_deck": ["p7", "p8"],
        "discards": ["ladybug", "p1"],
        "landscape": list(landscape),
        "dragonwood_deck": [],
        "enchantments": [list(held), ["cloak-of-darkness"]],
        "creatures": [[], ["wild-boar"]],
    }
    return begin(dragonwood_v0.env(2, rules), setup)


def reachable(episode):
    """Every move at the end of every series of offered steps."""
    moves, seen, waiting = set(), set(), [episode]
    while waiting:
        step = waiting.pop()
        assert step.offered, "a dead end"
        for action in step.offered:
            twin = copy.copy(step)
            twin._row = step._row.copy()
            if (move := twin._choose(action)) is not None:
                moves.add(move)
            elif (chosen := bytes(twin._row)) not in seen:
                seen.add(chosen)
                waiting.append(twin)
    return moves


@pytest.mark.parametrize("preset", ["standard", "publisher"])
def test_the_steps_reach_exactly_the_legal_moves_of_rich_hands(preset):
    hands = [
        ([], ONE_USE),
        ([], ONE_USE[1:]),
        (["r1", "r2", "r3", "r4", "r5", "r7", "r8"], ONE_USE),
    ]
    hands.append((["b5", "g5", "o5", "p5", "r5", "b6", "b7", "b8", "b9"], ONE_USE[:2]))
    for rng in map(Random, range(10)):
        pool = [card for card in CARDS if card[0] in "bgr"][-18:]
        hands.append((rng.sample(pool, rng.randint(1, 9)), rng.sample(ONE_USE, rng.randint(0, 3))))
    for hand, held in hands:
        env = table(hand, held, preset=preset)
        assert reachable(env._episode) == set(env.game.legal_moves(0))


def test_the_steps_reach_exactly_the_legal_moves_throughout_a_game():
    env, phases = dragonwood_v0.env(3, {"preset": "publisher"}), set()
    for _ in positions(env, seeds=[2]):
        episode = env._episode
        if episode._aim is None:
            assert reachable(episode) == set(episode.state.legal_moves(episode.seat))
            phases.add(episode.state.phase)
    assert phases >= {"turn", "discard"}


def test_seats_choose_the_cards_to_pass_one_after_another():
    setup = {
        "hands": [["r1"], ["o1", "o2"]],
        "adventurer_deck": ["p7", "p8"],
        "landscape": ["wild-boar"],
        "dragonwood_deck": ["wind-storm"],
    }
    env = begin(dragonwood_v0.env(), setup)
    take(env, "reload", "r1")
    assert (env.agent_selection, offered(env)) == ("player_1", {"o1", "o2"})
    assert [marked(parts(env, agent)["chosen"]) for agent in env.agents] == [["r1"], []]
    take(env, "o2")
    assert env.game.position()["hands"] == [["o2", "p7"], ["o1", "r1"]]


def test_an_attack_is_an_aim_then_cards_then_the_roll():
    env = table(["r3", "b5", "g9"], ["charmed-potion"])
    take(env, "strike target 1", "r3")
    assert offered(env) == {"+charmed-potion", "roll"}
    take(env, "+charmed-potion", "b5", "roll")
    assert env.game.record()["moves"] == [[0, "strike silver-sword r3 b5 +charmed-potion"]]


def test_a_spell_is_an_aim_and_then_the_lowest_of_its_cards():
    env = table(["r3", "r4", "r5", "r6"])
    take(env, "spell target 0")
    assert offered(env) == {"r3", "r4"}
    take(env, "r4")
    assert env.game.record()["moves"] == [[0, "spell blue-dragon r4 r5 r6"]]


def marked(flags, names=CARDS):
    return [name for name, flag in zip(names, flags, strict=False) if flag]


def test_only_the_attacker_sees_an_attack_being_chosen():
    env = table(["r3", "r4"])
    before = parts(env, "player_1")
    take(env, "scream target 0", "r4")
    assert marked(parts(env, "player_0")["chosen"], env.action_names) == ["r4", "scream target 0"]
    assert parts(env, "player_1") == before


def test_an_observation_shows_the_table_from_the_agents_own_seat():
    env = table(["r3", "r4"])
    take(env, "strike target 0", "r4", "roll")
    seen, wood = parts(env, "player_1"), list(env.game.view(1).cards)
    expected = {
        "discarded_ladybugs": [1],
        "target_numbers": [6, 13, 10, 13, 0, 10, 6, 7] + [0] * 12,
        "seated": [1, 1, 0, 0],
        "turn": [0, 1, 0, 0],
        "hand_sizes": [2, 2, 0, 0],
        "owed": [0, 1, 0, 0],
        "scores": [3, 0, 0, 0],
        "creatures": [1, 0, 0, 0],
        "enchantments": [0, 0, 0, 0, 1] + [0] * 31,
        "phase": [0, 1, 0, 0],
        "reason": [1, 0, 0],
        "deck_sizes": [2, 0],
        "passes_left": [2],
    }
    assert {name: seen[name] for name in expected} == expected
    cards = [marked(seen[name]) for name in ("hand", "known", "discards", "spent")]
    assert cards == [["o1", "o2"], ["r4"], ["p1"], []]
    assert marked(seen["targets"], wood * 5) == ["blue-dragon", "silver-sword"]
    assert marked(seen["taken"], wood) == ["wild-boar"]


def test_a_game_that_the_bots_finish_before_the_agents_first_turn_is_dealt_again():
    env = dragonwood_v0.gym_env(4, {"remove_cards": 31}, seat=3)
    deal, finished = env._dealer.deal, []

    def deal_and_finish_the_first(seed, bots):
        everybody = bots if finished else {**bots, 3: "baseline"}
        finished.append((episode := deal(seed, everybody)).state.over)
        return episode

    env._dealer.deal = deal_and_finish_the_first
    assert env.reset(seed=1)[0]["action_mask"].any()
    assert finished == [True, False]
