"""Ratings and their intervals, on made-up results whose truth is known."""

from itertools import combinations
from math import isfinite, log10

import numpy as np
import pytest

from dragontable._lab.tournaments.ratings import Ratings, win_rate
from dragontable._stats.simulation import WIN
from dragontable._stats.tally import Sums


def deals(both=0, split=0, neither=0):
    """So many deals, by how many of their two games the first bot won."""
    count, wins = both + split + neither, (2 * both + split) * WIN
    squares = (4 * both + split) * WIN**2
    return Sums(count, wins, count * 2 * WIN, squares, wins * 2 * WIN, count * 4 * WIN**2)


def width(estimate):
    return estimate.interval[1] - estimate.interval[0]


def covers(estimate, truth):
    return estimate.interval[0] <= truth <= estimate.interval[1]


def test_ten_wins_to_one_are_400_points():
    ratings = Ratings({("a", "b"): deals(10**7, 0, 10**6), ("b", "c"): deals(10**6, 0, 10**6)})
    assert ratings.lead("a", "c").value == pytest.approx(400, abs=0.01)
    assert sum(ratings.rating(bot).value for bot in "abc") == pytest.approx(3 * 1500)


@pytest.mark.parametrize("count", [1, 50, 10**11])
def test_a_clean_sweep_counts_as_if_one_more_game_were_drawn(count):
    lead = Ratings({("a", "b"): deals(both=count)}).lead("a", "b")
    assert lead.value == pytest.approx(400 * log10((2 * count + 0.5) / 0.5))
    assert all(map(isfinite, lead.interval))


def test_a_long_chain_of_clean_sweeps_keeps_its_order():
    names = list("abcdefghijkl")
    ratings = Ratings({pair: deals(both=10**6) for pair in combinations(names, 2)})
    assert ratings.ranked == ratings.averaged == names
    assert ratings.lead("f", "g").interval[0] > 1000


def test_a_bot_that_never_wins_leaves_the_others_ratings_and_intervals_alone():
    close = {("a", "b"): deals(400, 400, 200)}
    ratings = Ratings(close | {("a", "z"): deals(both=1000), ("b", "z"): deals(both=1000)})
    alone = Ratings(close).rating("a")
    assert ratings.rating("a").interval == pytest.approx(alone.interval, abs=0.1)
    assert ratings.averaged == ["a", "b"]


def test_the_same_wins_are_surer_where_the_deals_decided_most_games():
    def lead(sums):
        return Ratings({("a", "b"): sums}).lead("a", "b")

    unrelated, paired = deals(2500, 5000, 2500), deals(250, 9500, 250)
    for estimate in lead, win_rate:
        assert width(estimate(paired)) / width(estimate(unrelated)) == pytest.approx(0.1**0.5, 0.01)
    assert width(lead(deals(split=20))) > 50  # Twenty even deals do not prove two bots equal.


def played(rng, chance, count, dealt, shared):
    """The cards decide a share of the deals, and a share of the other games has two winners."""
    dealt *= 2 * min(chance, 1 - chance)
    chance = (chance - dealt / 2) / (1 - dealt)
    shared *= 2 * min(chance, 1 - chance)
    odds = [1 - chance - shared / 2, shared, chance - shared / 2]
    games = rng.choice([0, WIN // 2, WIN], (count, 2), p=odds)
    wins = np.where(rng.random(count) < dealt, WIN, games.sum(1))
    total, both = int(wins.sum()), 2 * WIN
    return Sums(count, total, count * both, int(wins @ wins), total * both, count * both**2)


@pytest.mark.parametrize(
    ("count", "dealt", "shared"), [(15, 0, 0), (200, 0.8, 0), (200, 0.3, 0.5)], ids=str
)
def test_95_percent_intervals_cover_the_truth_that_often(count, dealt, shared):
    """Intervals that took the games to be unrelated would cover over 98% in the last two."""
    rng, truth = np.random.default_rng(1), {"a": 1380, "b": 1460, "c": 1500, "d": 1660}
    chances = {
        (a, b): 1 / (1 + 10 ** ((truth[b] - truth[a]) / 400)) for a, b in combinations(truth, 2)
    }
    covered = []
    for _ in range(250):
        pairings = {pair: played(rng, p, count, dealt, shared) for pair, p in chances.items()}
        ratings = Ratings(pairings)
        covered += [
            [covers(ratings.rating(bot), truth[bot]) for bot in truth],
            [covers(ratings.lead(a, b), truth[a] - truth[b]) for a, b in chances],
            [covers(win_rate(pairings[pair]), chance) for pair, chance in chances.items()],
        ]
    for kind in range(3):
        assert 0.93 < np.mean(covered[kind::3]) < 0.975
