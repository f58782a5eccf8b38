"""How long a review takes, and whether its chances and its mistakes can be believed.

All of it is spread evenly over both presets and 2, 3 and 4 players.

- Time: CPU seconds of the whole `dragontable review` command, start-up included, once the kernel
  is compiled. The games are between easy and normal bots, with one very long game of each kind.
- Calibration: every seat's chance, in one position in 15 of `--games` games at each kind of table:
  one of normal bots, and one whose seats are drawn from easy, normal and expert. To save time the
  expert has only `--effort` rollouts. The predictions are cut into tenths in two ways: by value
  (0 to 10%, and so on) and by rank (ten equal heaps). Errors are in percentage points.
- Mistakes: `--mistakes` of those that reviews find are tried again, with games played to their
  end. The network then only chooses the player's moves, and evens out the luck of its dice.

Tuning uses the seeds from 1,000,000 up, and this uses none of them.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from itertools import count, cycle, islice, product
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from harness.report import at_most, options, report
from numpy.typing import NDArray

import dragontable as dt
from dragontable._core.records import Replay
from dragontable._games import find_game
from dragontable._games.dragonwood.coach import evaluation
from dragontable._games.dragonwood.coach.history import open_view, read_history
from dragontable._games.dragonwood.coach.skill import Skills
from dragontable._games.dragonwood.spec import SPEC

SEED = 606_000
KINDS = list(product(("standard", "publisher"), (2, 3, 4)))
TABLES = {"normal": ["normal"], "mixed": ["easy", "normal", "expert"]}
ONE_IN = 15
TO_THE_END, RETRIAL_ROLLOUTS = 1000, 2000


def ordinary_records() -> Iterator[dict[str, Any]]:
    for seed, (preset, seats) in zip(count(SEED), cycle(KINDS)):
        game = dt.new_game("dragonwood", seats, seed=seed, rules={"preset": preset})
        bots = [
            dt.new_bot("dragonwood", ("easy", "normal")[s % 2], seed=seed) for s in range(seats)
        ]
        yield dt.play_out(game, bots).record()


def long_dragonwood() -> dict[str, Any]:
    """Four players who seldom attack, with 99 passes: the most work that a review will take on."""
    rules = {"preset": "publisher", "deck_passes": 99, "remove_cards": 0}
    game, rng = dt.new_game("dragonwood", 4, seed=SEED, rules=rules), Random(SEED)
    bot = dt.new_bot("dragonwood", "normal")
    while not game.over:
        view = game.view(seat := game.to_move[0])
        idle = view.phase == "turn" and rng.random() > 0.005
        game.play(seat, "reload" if idle else bot.choose(view))
    return game.record()


def long_race() -> dict[str, Any]:
    """The longest of twenty games with eight players."""
    games = (dt.new_game("feed-my-dragon", 8, seed=SEED + n) for n in range(20))
    bots = [dt.new_bot("feed-my-dragon", "perfect", seed=SEED)] * 8
    return max((dt.play_out(game, bots).record() for game in games), key=lambda r: len(r["moves"]))


def seconds_for(record: dict[str, Any]) -> float:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.json")
        path.write_text(json.dumps(record), encoding="utf-8")
        before = os.times()
        command = [sys.executable, "-m", "dragontable", "review", str(path)]
        subprocess.run(command, check=True, capture_output=True)
        after = os.times()
    if os.name == "nt":  # Windows does not count a child's time.
        return after.elapsed - before.elapsed
    spent = after.children_user + after.children_system
    return spent - before.children_user - before.children_system


def timings(games: int) -> dict[str, Any]:
    records = list(islice(ordinary_records(), games))
    seconds_for(records[0])  # Compiles.
    ordinary = [seconds_for(record) for record in records]
    long_games = {"dragonwood": long_dragonwood(), "feed-my-dragon": long_race()}
    long = {
        game: {"moves": len(record["moves"]), "seconds": seconds_for(record)}
        for game, record in long_games.items()
    }
    return {
        "reviews": games,
        "median_seconds": statistics.median(ordinary),
        "long_games": long,
        "slowest_seconds": max(*ordinary, *(each["seconds"] for each in long.values())),
    }


def predictions(levels: Sequence[str], seed: int, effort: int) -> NDArray[np.float64]:
    """For some positions of one game, every seat's chance and its share of the win."""
    rng, (preset, seats), said = Random(seed), KINDS[seed % len(KINDS)], []
    state = SPEC.new_state(seats, {"preset": preset}, seed=seed)
    bots = [SPEC.new_bot(rng.choice(levels), rng.getrandbits(32)) for _ in range(seats)]
    for bot in bots:
        bot.rollouts = effort
    skills = Skills(seats)
    while not state.over:
        if not rng.randrange(ONE_IN):  # Not by the game's length, which would tell of its future.
            said += evaluation.chances_in(open_view(state), skills.by_seat())
        view = state.view(seat := state.to_move()[0])
        move = bots[seat].choose(view)
        skills.note(view, move)
        state.play(seat, move)
    won = [(seat in state.winners) / len(state.winners) for seat in range(seats)]
    return np.column_stack([said, won * (len(said) // seats)])


def calibration(table: str, games: int, effort: int) -> dict[str, Any]:
    pairs = np.vstack([predictions(TABLES[table], SEED + n, effort) for n in range(games)])
    tenths = np.minimum(pairs[:, 0] * 10, 9).astype(int)
    by_value = {f"{10 * t}-{10 * t + 10}%": pairs[tenths == t] for t in np.unique(tenths)}
    figures = {
        "predictions": len(pairs),
        **{
            name: {"count": len(heap), "said": heap[:, 0].mean(), "won": heap[:, 1].mean()}
            for name, heap in by_value.items()
        },
        "worst_by_value": max(map(error, by_value.values())),
        "worst_by_rank": worst_by_rank(pairs),
    }
    return {f"{table}_{name}": figure for name, figure in figures.items()}


def error(heap: NDArray[np.float64]) -> float:
    return float(100 * abs(heap[:, 0].mean() - heap[:, 1].mean()))


def worst_by_rank(pairs: NDArray[np.float64]) -> float:
    return max(map(error, np.array_split(pairs[pairs[:, 0].argsort(kind="stable")], 10)))


def retrials(wanted: int) -> dict[str, Any]:
    rng, found = Random(SEED), []
    for record in ordinary_records():
        mistakes = evaluation.evaluate(
            read_history(Replay(record, find_game)), lambda _: None
        ).mistakes
        found += rng.sample(mistakes, min(len(mistakes), 5, wanted - len(found)))
        if len(found) == wanted:
            break
    again = [
        evaluation.compare(m.step, m.better, SEED, RETRIAL_ROLLOUTS, TO_THE_END) for m in found
    ]
    return {
        "mistakes_retried": wanted,
        "still_worse": sum(m.cost > 0 for m in again),
        "clearly_no_mistake": sum(m.cost < -2 * m.error for m in again),
        "mean_cost_said": 100 * statistics.mean(m.cost for m in found),
        "mean_cost_played_out": 100 * statistics.mean(m.cost for m in again),
    }


def main() -> int:
    asked = options(__doc__, reviews=6, games=1800, tables="normal,mixed", effort=100, mistakes=30)
    figures = timings(asked.reviews) if asked.reviews else {}
    for table in asked.tables.split(",") if asked.games else ():
        figures |= calibration(table, asked.games, asked.effort)
    figures |= retrials(asked.mistakes) if asked.mistakes else {}
    limits = {f"{table}_worst_by_{cut}": 5 for table in TABLES for cut in ("value", "rank")}
    limits["slowest_seconds"] = 10
    targets = {name: at_most(most) for name, most in limits.items() if name in figures}
    return report(figures, targets, asked.json)


if __name__ == "__main__":
    sys.exit(main())
