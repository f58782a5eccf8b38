"""Copies, policies as bots, the whole state, home-made decks, and rewards for points."""

import copy
import pickle
import zlib
from pathlib import Path
from random import Random

import pytest
from gymnasium.utils.env_checker import data_equivalence

import dragontable as dt
from dragontable.envs import dragonwood_v0, feed_my_dragon_v0
from tests.envs.playing import allowed, begin, positions, take
from tests.envs.test_dragonwood_env import reachable

HOME_MADE = Path(__file__).parents[1] / "dragonwood_bots/home-made.csv"
SANDWICHES = {"sandwiches": "everyone"}
FEAST = [
    {"name": "Wheat", "kind": "wheat", "count": 490},
    {"name": "Wyrm", "kind": "dragon", "count": 2, "appetite": 20},
    {"name": "Outlaw", "kind": "outlaw", "count": 3},
]
GOLD = [{"name": "Gold", "kind": "creature", "count": 400, "points": 99}]
GOLD[0] |= {"strike": 1, "stomp": 1, "scream": 1}

both_games = pytest.mark.parametrize(
    ("module", "rules"), [(dragonwood_v0, {}), (feed_my_dragon_v0, SANDWICHES)]
)
both_copies = pytest.mark.parametrize(
    "duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))]
)


def policy(observation):
    """Any change to an observation or its mask is likely to change its action."""
    seen = observation["observation"].tobytes() + observation["action_mask"].tobytes()
    return Random(zlib.crc32(seen)).choice(allowed(observation))


@both_games
@both_copies
def test_a_copy_of_a_table_plays_on_as_the_original_does(module, rules, duplicate):
    env = module.env(3, rules, max_moves=80, point_reward=0.5)
    twin = duplicate(env)
    for each in env, twin:
        each.reset(seed=3)
    for _ in env.agent_iter():
        twin = duplicate(twin)
        assert data_equivalence(twin.last(), env.last(), exact=True)
        action = policy(env.last()[0]) if allowed(env.last()[0]) else None
        env.step(action)
        twin.step(action)
    for each in env, twin:
        each.reset()
    assert twin.game.record() == env.game.record()


@both_games
@both_copies
def test_a_copy_of_a_seat_plays_on_as_the_original_does(module, rules, duplicate):
    bots = ["easy", "normal", module.policy_bot(policy)]
    env = module.gym_env(4, rules, bots=bots, seat=None, max_moves=120)
    seen, ended, twin = env.reset(seed=3)[0], [], duplicate(env)
    while not any(ended):
        twin, action = duplicate(twin), policy(seen)
        result = env.step(action)
        assert data_equivalence(twin.step(action), result, exact=True)
        seen, _, *ended, _ = result
    assert data_equivalence(twin.reset(), env.reset(), exact=True)


@pytest.mark.parametrize("deck", [None, HOME_MADE])
def test_a_dragonwood_policy_plays_the_same_game_as_a_bot(deck):
    env = dragonwood_v0.env(3, deck=deck)
    env.reset(seed=2)
    while allowed(seen := env.last()[0]):
        env.step(policy(seen))
    game = dt.new_game("dragonwood", env.possible_agents, seed=2, deck=deck)
    assert dt.play_out(game, [dragonwood_v0.policy_bot(policy)] * 3).record() == env.game.record()


@pytest.mark.parametrize("pace", ["normal", "relaxed"])
def test_a_racing_policy_is_asked_as_a_bot_what_it_is_asked_as_an_agent(pace):
    wheat = [{"name": "Wheat", "kind": "wheat", "count": 25}]
    env = feed_my_dragon_v0.env(4, SANDWICHES, add=[wheat], pace=pace, max_moves=300)
    asked, waits = [], 0
    bot = feed_my_dragon_v0.policy_bot(lambda o: asked.append(o) or policy(o), pace=pace)
    for _ in positions(env, seeds=range(4)):
        seen, view = env.last()[0], env.game.view(env.agents.index(env.agent_selection))
        reaction = bot.react(view)
        assert data_equivalence(asked.pop(), seen, exact=True)
        assert (reaction is None) == (env.action_names[policy(seen)] == "wait")
        assert reaction is None or reaction.move in view.legal_moves()
        waits += reaction is None
    assert waits


def test_a_racing_policy_finishes_a_game_and_copes_with_hidden_piles():
    bot = feed_my_dragon_v0.policy_bot(policy, seed=1)
    game = dt.new_game("feed-my-dragon", 3, seed=1, rules=SANDWICHES)
    assert bot.choose(game._state.view(0, hidden={1, 2})) in game.legal_moves(0)
    assert dt.play_out(game, [bot, bot, dt.new_bot("feed-my-dragon", seed=1)]).over


@both_games
def test_a_bad_policy_is_refused_by_name(module, rules):
    game = dt.new_game(module.__name__.split(".")[-1][:-3].replace("_", "-"), seed=1, rules=rules)
    with pytest.raises(dt.InvalidSetting, match="a policy is a function"):
        module.policy_bot("model.zip")
    with pytest.raises(dt.IllegalMove, match=r"cannot take action 1: choose \d+"):
        module.policy_bot(lambda _: 1).choose(game.view(0))
    with pytest.raises(dt.IllegalMove, match="seat 1 has no move"):
        module.policy_bot(policy).choose(game.view(1))


@both_games
def test_the_state_has_every_observation_and_the_hidden_cards(module, rules):
    env, seat = module.env(3, rules), module.gym_env(3, rules)
    env.reset(seed=1)
    seat.reset(seed=1)
    assert (seat.state() == env.state()).all()
    assert env.state_space == module.env(2).state_space == seat.state_space
    for _ in range(30):
        env.step(policy(env.last()[0]))
    state, position = env.state(), env.game.position()
    parts = {name: state[place].tolist() for name, place in env.state_parts.items()}
    rows = [n for agent in env.agents for n in env.observe(agent)["observation"].tolist()]
    observations = parts.pop("observations")
    assert observations[: len(rows)] == rows and not any(observations[len(rows) :])
    if module is feed_my_dragon_v0:
        position |= {f"pile_{n}": pile for n, pile in enumerate(position["piles"] + [[]] * 5)}
        position["marketplace"].reverse()
    adventurers = [*env.action_names[:60], "ladybug"]
    for name, numbers in parts.items():
        cards = adventurers if name == "adventurer_deck" else list(env.game.view(0).cards)
        assert [cards[number - 1] for number in numbers if number] == position[name]


@pytest.mark.parametrize(
    ("module", "settings", "largest"),
    [
        (dragonwood_v0, {"deck": HOME_MADE}, 30),
        (dragonwood_v0, {"deck": GOLD}, 255),
        (dragonwood_v0, {"add": [HOME_MADE]}, 30),
        (feed_my_dragon_v0, {"deck": FEAST}, 255),
    ],
)
def test_a_home_made_deck_is_dealt_as_in_new_game_and_stays_in_bounds(module, settings, largest):
    env, most = module.env(max_moves=400, **settings), 0
    env.reset(seed=1)
    assert env.game.position() == dt.new_game(env.game.id, seed=1, **settings).position()
    for _ in positions(env, seeds=[1]):
        seen = env.last()[0]
        assert seen in env.observation_space("player_0")
        most = max(most, seen["observation"].max())
    assert env.state() in env.state_space
    assert most >= largest


@pytest.mark.parametrize("hand", [[], ["r1", "r4", "b4"]])
def test_the_steps_reach_exactly_the_legal_moves_with_alike_one_use_cards(hand):
    held = ["mask", "mask", "hare", "dart", "dart", "anvil"]
    setup = {"hands": [hand, []], "enchantments": [held, []], "landscape": ["wyrm"]}
    setup |= {"adventurer_deck": ["p7"], "dragonwood_deck": []}
    env = begin(dragonwood_v0.env(deck=HOME_MADE), setup)
    assert reachable(env._episode) == set(env.game.legal_moves(0))
    take(env, "strike target 0", "+mask", "+mask")
    assert env.last()[0] in env.observation_space("player_0")


def standings(game):
    return game.position().get("scores") or game.view(0).pile_sizes


@both_games
def test_points_are_paid_as_they_come_on_top_of_the_win(module, rules):
    env = module.env(3, rules, point_reward=0.25)
    env.reset(seed=1)
    first, paid = standings(env.game), dict.fromkeys(env.agents, 0)
    for agent in env.agent_iter():
        seen, reward, over, *_ = env.last()
        seat, game = env.possible_agents.index(agent), env.game
        paid[agent] += reward
        share = 1 / len(game.winners) if seat in game.winners else 0
        assert paid[agent] == pytest.approx(share + (standings(game)[seat] - first[seat]) / 4)
        env.step(None if over else policy(seen))
    assert game.over and standings(game) != first


@both_games
def test_one_seat_is_paid_for_its_points_against_its_own_policy(module, rules):
    env = module.gym_env(3, rules, bots=module.policy_bot(policy), seat=1, point_reward=0.25)
    seen, paid, over = env.reset(seed=1)[0], 0, False
    first = standings(env.game)[1]
    while not over:
        seen, reward, over, *_ = env.step(policy(seen))
        paid += reward
    gain, winners = standings(env.game)[1] - first, env.game.winners
    assert gain and paid == pytest.approx((1 in winners) / len(winners) + gain / 4)


@pytest.mark.parametrize("reward", [True, "1", float("nan"), float("inf"), None])
def test_a_bad_reward_is_refused(reward):
    with pytest.raises(dt.InvalidSetting, match="point_reward is a number"):
        dragonwood_v0.env(point_reward=reward)


def test_a_deck_too_small_for_the_seats_is_refused_at_once():
    with pytest.raises(dt.InvalidDeck):
        feed_my_dragon_v0.env(8, deck=[{"name": "Pig", "kind": "food", "count": 3}])
