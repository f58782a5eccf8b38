"""Steps a second of each environment, against RLCard's UNO in the same run.

Needs the extra `rl`, and `pip install rlcard`. Every seat picks evenly among its legal actions, and
gets an observation at every step. Resets are timed; PettingZoo's closing steps are timed but not
counted. Rounds alternate between the environments, in CPU time, and the medians are given.
"""

import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from dragontable.envs import dragonwood_v0, feed_my_dragon_v0

ROUNDS, STEPS = 9, 10_000


def play_uno(env: Any, rng: Random) -> int:
    steps = 0
    state, _ = env.reset()
    while not env.is_over():
        state, _ = env.step(rng.choice(list(state["legal_actions"])))
        steps += 1
    return steps


def play_ours(env: Any, rng: Random) -> int:
    steps = 0
    env.reset(seed=rng.getrandbits(32))
    for _ in env.agent_iter():
        observation, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            env.step(None)
        else:
            env.step(rng.choice(observation["action_mask"].nonzero()[0].tolist()))
            steps += 1
    return steps


def steps_a_second(play: Callable[[Random], int], seed: int) -> float:
    rng, steps, start = Random(seed), 0, time.process_time()
    while steps < STEPS:
        steps += play(rng)
    return steps / (time.process_time() - start)


def main() -> int:
    try:
        import rlcard
    except ModuleNotFoundError:
        sys.exit("This benchmark compares with RLCard: pip install rlcard")
    sandwiches = {"sandwiches": "everyone"}
    ours = {
        "Dragonwood, 2 seats": dragonwood_v0.env(2),
        "Dragonwood, 4 seats, publisher": dragonwood_v0.env(4, {"preset": "publisher"}),
        "Feed my Dragon!, 2 seats": feed_my_dragon_v0.env(2),
        "Feed my Dragon!, 8 seats, sandwiches": feed_my_dragon_v0.env(8, sandwiches),
    }
    plays = {"RLCard UNO": partial(play_uno, rlcard.make("uno", config={"seed": 0}))}
    plays |= {name: partial(play_ours, env) for name, env in ours.items()}
    rounds = [{name: steps_a_second(plays[name], n) for name in plays} for n in range(ROUNDS)]
    behind = False
    for name in plays:
        rate = statistics.median(rates[name] for rates in rounds)
        ratio = statistics.median(rates[name] / rates["RLCard UNO"] for rates in rounds)
        print(f"{name:38} {rate:7,.0f} steps a second, {ratio:.2f} times UNO")
        behind |= ratio < 1
    return behind


if __name__ == "__main__":
    sys.exit(main())
