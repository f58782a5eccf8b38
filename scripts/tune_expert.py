"""Train the value networks of Dragonwood's `expert` bot by rounds of self-play, and save them.

In each round a network plays some games, on decks and rules drawn afresh, and then learns from
the last few rounds by TD(lambda). Its features use the normal bot's weights, so run this after
tune_normal.py.
"""

import argparse
import os
from pathlib import Path
from random import Random

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The matrices are too small to share out.

import numpy as np
from expert_training.learning import Floats, Optimiser, as_record, first_weights, gradient
from expert_training.self_play import MOST_NOTES, play
from expert_training.settings import BOX, KINDS, LEARNER, Setting, any_setting

from dragontable._games.dragonwood.kernel import value_network
from dragontable._games.dragonwood.kernel.value_network import FEATURES, WEIGHTS, Network, blank
from dragontable._games.dragonwood.options import spell_out

FOLDER = Path(value_network.__file__).with_name(value_network.FOLDER)
SEED = 1_000_000  # The benchmarks keep to the seeds below this.
SETTINGS, MOVES = 8, 1500  # In a round, so many kinds of game, and of each about so many moves.
MEMORY, MINIBATCH, STEPS = 150_000, 1024, 20
NOISE = 0.02
FIRST_TRACE, LAST_TRACE = 0.75, 0.5  # The lambda of TD(lambda).


def network_of(weights: Floats) -> Network:
    networks = blank()
    networks["weights"] = as_record(weights)
    return networks


def train(kind: str, weights: Floats, rounds: int, rate: float, seed: int, file: Path) -> None:
    rng, picker, optimiser = Random(seed), np.random.default_rng(seed), Optimiser(weights)
    features = np.zeros(MEMORY + MOVES + MOST_NOTES, FEATURES)
    rows = features.view(np.float32).reshape(len(features), -1)  # These are quicker to pick from.
    targets, place, known = np.zeros(len(features), np.float32), 0, 0
    for done in range(1, rounds + 1):
        networks = network_of(optimiser.average)
        trace = FIRST_TRACE + (LAST_TRACE - FIRST_TRACE) * done / rounds
        for _ in range(SETTINGS):
            luck = SEED + rng.getrandbits(62)
            new = play(
                any_setting(rng, kind), networks, luck, MOVES, NOISE, trace, features[place:]
            )[0]
            targets[place : place + len(new)] = new
            known = max(known, place + len(new))
            place = place + len(new) if place + len(new) < MEMORY else 0
        for some in picker.integers(known, size=(STEPS, MINIBATCH)):
            batch = rows[some].view(FEATURES)[:, 0]
            slope = gradient(as_record(optimiser.weights), batch, targets[some])[1]
            optimiser.step(slope, rate * (1.02 - done / rounds))
        if done % -(-rounds // 5) == 0 or done == rounds:
            saved = as_record(optimiser.average)
            np.savez(file, **{name: saved[name] for name in WEIGHTS.names})
            print(f"{kind}, round {done}: {check(kind, networks)}", flush=True)


def check(kind: str, networks: Network, moves: int = 150_000) -> str:
    """How the network does with no search. It is rough: benchmarks/strength.py is the measure."""
    (preset, seats), features = KINDS[kind][0], np.zeros(moves + MOST_NOTES, FEATURES)
    setting = Setting(
        BOX, spell_out({"preset": preset}, seats), [LEARNER] + ["normal"] * (seats - 1)
    )
    wins = play(setting, networks, SEED, moves, 0.0, 0.0, features)[1]
    return f"wins {wins:.1%} against {seats - 1} normal"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kind", nargs="+", choices=list(KINDS), default=list(KINDS))
    parser.add_argument("--rounds", type=int, default=4000, help=f"of {SETTINGS * MOVES} moves")
    parser.add_argument("--rate", type=float, default=0.002, help="of learning, at the start")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--go-on", action="store_true", help="from the saved networks")
    parser.add_argument("--out", type=Path, default=FOLDER, help="the folder to save them in")
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    for kind in args.kind:
        weights = first_weights(np.random.default_rng(args.seed))
        for name, part in np.load(FOLDER / f"{kind}.npz").items() if args.go_on else ():
            as_record(weights)[name] = part
        train(kind, weights, args.rounds, args.rate, args.seed, args.out / f"{kind}.npz")


if __name__ == "__main__":
    main()
