"""The bots of Feed my Dragon!, and the races that `play_out` runs among them."""

from collections import Counter
from math import log
from statistics import median, stdev

import pytest

import dragontable as dt
from tests.rules.positions import at, feed_my_dragon


def bot(name="normal", seed=0):
    return dt.new_bot("feed-my-dragon", name, seed=seed)


def choice(game, seat):
    return str(bot().choose(game.view(seat)))


class Steady:
    """Makes its first legal move after the same delay every time."""

    def __init__(self, delay):
        self.delay = delay

    def choose(self, view):
        return view.legal_moves()[0]

    def react(self, view):
        return dt.Reaction(self.choose(view), self.delay)


def race(owner, flipper, **options):
    game = feed_my_dragon(["dragon-2 pig", "cow cow cow"], "0 flip")
    return dt.play_out(game, [owner, flipper], max_moves=1, **options).record()["moves"][-1][1]


@pytest.mark.parametrize(("name", "expected"), [("easy", 850), ("normal", 650), ("expert", 400)])
def test_reactions_are_log_normal_around_the_bots_median(name, expected):
    view, player = feed_my_dragon(["dragon-1", "pig"], "0 flip").view(0), bot(name)
    delays = [player.react(view).delay for _ in range(2000)]
    assert median(delays) == pytest.approx(expected, rel=0.03)
    assert stdev(map(log, delays)) == pytest.approx(0.25, abs=0.02)


def test_a_bot_with_no_move_does_not_react_and_cannot_choose():
    view = feed_my_dragon(["pig", "pig"]).view(1)
    assert bot().react(view) is None
    with pytest.raises(dt.IllegalMove, match="seat 1 has no move"):
        bot().choose(view)


def test_the_jester_takes_the_biggest_pile_or_keeps_its_own():
    assert choice(feed_my_dragon(["jester pig", "pig pig", "pig pig pig"], "0 flip"), 0) == "swap 2"
    assert choice(feed_my_dragon(["jester pig pig", "pig pig", "pig"], "0 flip"), 0) == "keep"


def test_the_outlaw_steals_the_dragon_that_is_soonest_fed():
    game = feed_my_dragon(["outlaw", "pig dragon-4 jester dragon-1"], "0 flip")
    assert choice(game, 0) == "steal dragon-1"


def test_a_double_headed_dragon_turns_on_the_smaller_pile():
    assert choice(feed_my_dragon(["double-1", "pig pig", "pig"], "0 flip"), 0) == "demand reverse"
    assert choice(feed_my_dragon(["double-1", "pig", "pig pig"], "0 flip"), 0) == "demand"


@pytest.mark.parametrize(("pace", "reach"), [("quick", 700), ("normal", 1000), ("gentle", 1500)])
def test_the_promptest_flip_still_takes_a_reach(pace, reach):
    assert race(Steady(reach - 1), Steady(0), pace=pace) == "demand"
    assert race(Steady(reach + 1), Steady(0), pace=pace) == "flip"


def test_a_relaxed_table_waits_for_the_demand():
    assert race(Steady(60_000), Steady(0), pace="relaxed") == "demand"


def test_a_bot_that_only_chooses_is_as_quick_as_an_ordinary_player():
    class Plain:
        def choose(self, view):
            return str(view.legal_moves()[0])

    assert race(Plain(), Steady(0), pace="quick") == "demand"


def test_perfect_bots_draw_lots_for_a_sandwich():
    winners = Counter()
    for size in range(1, 81):
        piles = ["wheat wheat pig", "cow" + " pig" * size]
        game = feed_my_dragon(piles, "0 flip", "1 flip", "0 flip", sandwiches="everyone")
        seat, move = dt.play_out(game, [bot("perfect")] * 2, max_moves=1).record()["moves"][-1]
        winners[seat, move] += 1
    assert min(winners[0, "claim"], winners[1, "claim"]) > 25


def test_a_claim_beats_the_collect_that_is_due():
    piles = ["dragon-3 pig", "wheat cow wheat pig"]
    game = feed_my_dragon(piles, "0 flip", "0 demand", *["1 flip"] * 3, sandwiches="everyone")
    dt.play_out(game, [Steady(0), bot("expert")], max_moves=1)
    assert at(game, "piles")[0] == ["pig"]


def test_a_quick_bot_beats_a_slow_one_at_a_quick_table():
    wins = 0
    for seed in range(20):
        game = dt.new_game("feed-my-dragon", seed=seed)
        wins += dt.play_out(game, [bot("easy", seed), bot("expert", seed)], pace="quick").winners[0]
    assert wins >= 17


def test_seeded_games_between_seeded_bots_repeat():
    def record():
        game = dt.new_game("feed-my-dragon", 5, seed=3, rules={"sandwiches": "everyone"})
        return dt.play_out(game, [bot(seed=seat) for seat in range(5)], max_moves=400).record()

    assert record() == record()
