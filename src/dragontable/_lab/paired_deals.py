"""Counting deals that two bots have played twice, once in each other's seats."""

import numpy as np

from dragontable._stats.simulation import WIN, Batch, Rows, Simulation
from dragontable._stats.tally import Tally, row_sums


def count_deals(simulation: Simulation, rows: Rows, swapped: Rows, first: int) -> Tally:
    """From the first bot's side. A game without a winner is shared evenly."""
    tally, numbers, shares = Tally(), first + np.arange(len(rows)), []
    for place, played in enumerate((rows, swapped)):
        wins = Batch(simulation, played, numbers).by_bot(played["wins"])
        unfinished = row_sums(wins) == 0
        tally.unfinished += int(unfinished.sum())
        shares.append(np.where(unfinished, WIN // 2, row_sums(wins[:, place::2])))
    tally.games = len(rows)
    tally.ratio("wins", shares[0] + shares[1], 2 * WIN)
    games = np.concatenate(shares)
    won, lost = (games == WIN).sum(), (games == 0).sum()
    tally.counts["won_shared_lost"] = np.array([won, len(games) - won - lost, lost])
    return tally
