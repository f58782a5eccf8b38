"""How often a tournament's 95% intervals cover the truth, and what pairing the deals gains.

The truth is a tournament that is 200 times as long.
"""

import argparse
from statistics import fmean

import dragontable as dt

GAMES = 400
FIELDS = [
    ("dragonwood", ["easy", "baseline", "normal"], 2),
    ("dragonwood", ["easy", "baseline", "normal"], 3),
    ("feed-my-dragon", ["easy", "normal", "expert", "perfect"], 2),
    ("feed-my-dragon", ["easy", "normal", "expert", "perfect"], 4),
]


def worth_of_a_game(cell: dict) -> float:
    """How many unrelated games, each won or lost, would say as much as one of these."""
    rate, (low, high) = cell["win_rate"], cell["interval"]
    games = cell["won"] + cell["shared"] + cell["lost"]
    return rate * (1 - rate) / games / ((high - low) / 2 / 1.96) ** 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tournaments", type=int, default=400)
    seeds = range(1, parser.parse_args().tournaments + 1)
    for game, bots, players in FIELDS:
        truth = dt.tournament(game, bots, 200 * GAMES, players=players, seed=0)
        results = [dt.tournament(game, bots, GAMES, players=players, seed=s, jobs=1) for s in seeds]
        covered = fmean(
            low <= truth["ratings"][bot] <= high
            for result in results
            for bot, (low, high) in result["intervals"].items()
        )
        worths = [worth_of_a_game(c) for row in truth["cross_table"].values() for c in row.values()]
        print(
            f"{game}, {players} players: {covered:.1%} covered; "
            f"a game is worth {min(worths):.1f} to {max(worths):.1f} unrelated ones"
        )


if __name__ == "__main__":
    main()
