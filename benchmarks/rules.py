"""Games a second of the readable Dragonwood rules, with four `baseline` bots.

It times the public API, dealing included, in CPU time, and gives the median of five rounds.
"""

import statistics
import sys
import time

import dragontable as dt

TARGET = 200
ROUNDS, GAMES, SEATS = 5, 300, 4


def games_a_second(preset: str, seeds: range) -> float:
    bots = [dt.new_bot("dragonwood", "baseline") for _ in range(SEATS)]
    start = time.process_time()
    for seed in seeds:
        game = dt.new_game("dragonwood", SEATS, seed=seed, rules={"preset": preset})
        if not dt.play_out(game, bots).over:
            sys.exit(f"game {seed} did not finish")
    return len(seeds) / (time.process_time() - start)


def main() -> int:
    slowest = float("inf")
    for preset in ("standard", "publisher"):
        rates = [games_a_second(preset, range(n * GAMES, (n + 1) * GAMES)) for n in range(ROUNDS)]
        rate = statistics.median(rates)
        print(f"{preset:10} {rate:5.0f} games a second ({min(rates):.0f} to {max(rates):.0f})")
        slowest = min(slowest, rate)
    print(f"target     {TARGET:5} {'met' if slowest >= TARGET else 'MISSED'}")
    return slowest < TARGET


if __name__ == "__main__":
    sys.exit(main())
