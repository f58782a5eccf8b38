"""Driving environments in tests."""

from random import Random

import dragontable as dt


def allowed(observation):
    return observation["action_mask"].nonzero()[0].tolist()


def positions(env, seeds):
    """Plays at random, yielding before each action."""
    for seed in seeds:
        env.reset(seed=seed)
        rng = Random(seed)
        while actions := allowed(env.last()[0]):
            yield
            env.step(rng.choice(actions))


def begin(env, setup, seed=0):
    """Starts an episode from a set-up instead of a deal."""
    env.reset(seed=seed)
    episode = env._episode
    record = env.game.record() | {"setup": setup, "moves": []}
    episode.state = dt.replay(record, seed=seed)._state
    episode.start(1000)
    return env


def offered(env):
    return {env.action_names[action] for action in allowed(env.last()[0])}


def take(env, *names):
    for name in names:
        env.step(env.action_names.index(name))


def parts(env, agent):
    row = env.observe(agent)["observation"]
    return {name: row[place].tolist() for name, place in env.observation_parts.items()}
