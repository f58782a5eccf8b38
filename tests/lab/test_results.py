"""The figures are right, and their intervals mean what they say."""

import json
from collections import Counter
from pathlib import Path
from statistics import mean

import numpy as np
import pytest

import dragontable as dt
from dragontable._core.records import Replay, write_record
from dragontable._games import find_game
from dragontable._lab.batches import readable_game
from dragontable._lab.settings import Variant, lab_of, read_simulations
from dragontable._stats import estimates
from dragontable._stats.tally import Sums, Tally

ROOT = Path(__file__).parents[2]
FEED, WOOD = "feed-my-dragon", "dragonwood"


def plan_for(game, bots, rules=None, deck=None, limit=None):
    return read_simulations(game, None, bots, Variant(rules, deck), None, limit, 1)[0]


def events_of(simulation, game):
    record = write_record(lab_of(simulation.game).replay(simulation, game))
    return [event for events in Replay(record, find_game) for event in events]


def named(events, name):
    return [event for event in events if type(event).__name__ == name]


def test_collins_s_figures_for_beggar_my_neighbour_are_reproduced():
    deck = ROOT / "examples/decks/beggar-my-neighbour.csv"
    result = dt.simulate(FEED, 1_000_000, deck=deck, seed=1, jobs=1)
    assert result["win_rate_by_seat"][0] == pytest.approx(0.498, abs=0.0015)
    assert result["spreads"]["collects"]["counts"][11] / 1e6 == pytest.approx(0.0270, abs=0.0005)


def test_feed_my_dragon_s_figures_are_those_of_the_games_played():
    bots, rules = ["easy", "expert", "normal"], {"sandwiches": "everyone"}
    result = dt.simulate(FEED, 30, bots=bots, rules=rules, seed=1)
    games = [events_of(plan_for(FEED, bots, rules), game) for game in range(30)]
    winners = [events[-1].winners[0] for events in games]
    assert result["win_rate_by_seat"] == [winners.count(seat) / 30 for seat in range(3)]
    by_bot = [(seat + game) % 3 for game, seat in enumerate(winners)]
    assert result["win_rate_by_bot"] == [by_bot.count(bot) / 30 for bot in range(3)]
    flips = sorted(len(named(events, "Flipped")) for events in games)
    assert result["mean_flips"] == mean(flips)
    spread = result["spreads"]["flips"]
    assert [spread[mark] for mark in ("min", "median", "max")] == [flips[0], flips[14], flips[29]]
    lost, kept = (
        Counter((e.seat + game) % 3 for game in range(30) for e in named(games[game], name))
        for name in ("DragonLost", "Demanded")
    )
    assert result["lost_dragon_rate_by_bot"] == [lost[b] / (lost[b] + kept[b]) for b in range(3)]
    assert result["mean_sandwiches"] == mean(len(named(events, "Claimed")) for events in games)


def test_dragonwood_s_figures_are_those_of_the_games_played():
    bots, rules = ["baseline", "normal"], {"preset": "publisher"}
    result = dt.simulate(WOOD, 40, bots=bots, rules=rules, seed=1)
    games = [events_of(plan_for(WOOD, bots, rules), game) for game in range(40)]
    scores = [named(events, "Scored")[0].scores for events in games]
    assert result["mean_score_by_bot"][0] == mean(s[game % 2] for game, s in enumerate(scores))
    assert result["mean_margin"] == mean(abs(a - b) for a, b in scores)
    endings = Counter(named(events, "Scored")[0].ending for events in games)
    assert {ending: n / 40 for ending, n in endings.items()}.items() <= result[
        "ending_rate"
    ].items()
    attempts = [(e, events[-1].winners) for events in games for e in named(events, "Attempted")]
    assert result["use_by_method"]["stomp"] == mean(e.method == "stomp" for e, _ in attempts)
    bears = [(e, winners) for e, winners in attempts if e.target == "hungry-bear"]
    assert result["success_by_card"]["hungry-bear"] == mean(e.captured for e, _ in bears)
    shares = [(e.seat in winners) / len(winners) for e, winners in bears if e.captured]
    assert result["win_rate_by_card"]["hungry-bear"] == pytest.approx(mean(shares))
    assert sum(result["win_rate_by_seat"]) == pytest.approx(1)


@pytest.mark.parametrize("deck", [None, ROOT / "tests/samples/decks/dragonwood.csv"])
@pytest.mark.parametrize("preset", ["standard", "publisher"])
def test_dragonwood_is_counted_alike_on_the_kernel_and_the_readable_rules(preset, deck):
    simulation = plan_for(WOOD, ["baseline", "easy", "normal"], {"preset": preset}, deck)
    lab = lab_of(WOOD)
    for game, row in enumerate(lab.play(simulation, 0, 25)):
        replay = Replay(write_record(lab.replay(simulation, game)), find_game)
        recorder = lab.Recorder(replay.state)
        for events in replay:
            recorder.see(events)
        (counted,) = recorder.row()
        counted["ms"] = row["ms"]
        assert counted == row


@pytest.mark.parametrize(("game", "unit", "limit"), [(FEED, "flips", 100), (WOOD, "turns", 50)])
def test_games_past_the_limit_are_stopped_counted_and_left_out(game, unit, limit):
    counts = dt.simulate(game, 500, seed=1)["spreads"][unit]["counts"]
    result = dt.simulate(game, 500, seed=1, limit=limit)
    assert 0 < result["unfinished"] == 500 - sum(counts[: limit + 1]) < 500
    assert result["unfinished_rate"] == result["unfinished"] / 500
    assert result["spreads"][unit]["counts"] == np.trim_zeros(counts[: limit + 1], "b")
    assert sum(result["win_rate_by_seat"]) == pytest.approx(1)


@pytest.mark.parametrize("game", [FEED, WOOD])
def test_the_readable_rules_stop_at_the_limit_too(game):
    state, row, _ = readable_game(plan_for(game, ["easy"] * 2, limit=5), 0)
    assert not state.over and not row["wins"].any() and row["length"][0] == 6


@pytest.mark.parametrize("game", [FEED, WOOD])
def test_a_run_in_which_nothing_finishes_has_no_rates(game, tmp_path):
    files = {"report": tmp_path / "r.html", "longest": tmp_path / "l.json"}
    result = dt.simulate(game, 5, limit=1, versus={}, **files)
    assert (result["unfinished"], result["win_rate_by_seat"]) == (5, [None, None])
    assert json.loads(json.dumps(result, allow_nan=False)) == result
    assert [file.exists() for file in files.values()] == [True, False]


@pytest.mark.parametrize(("game", "unit"), [(FEED, "flips"), (WOOD, "turns")])
def test_the_longest_game_is_saved_as_a_record(game, unit, tmp_path):
    result = dt.simulate(game, 2000, players=3, seed=2, longest=tmp_path / "longest.json")
    replay = Replay(json.loads((tmp_path / "longest.json").read_text("utf-8")), find_game)
    recorder = lab_of(game).Recorder(replay.state)
    for events in replay:
        recorder.see(events)
    assert replay.state.over and recorder.length == result["spreads"][unit]["max"]


def test_an_allowance_moves_with_its_bot_and_is_compared_with_none():
    result = dt.simulate(FEED, 20_000, bots=["easy", "expert"], allowances={0: 300}, seed=1)
    assert result["versus"]["allowances"] == [0, 0]
    assert result["win_rate_by_bot"][0] > result["versus"]["win_rate_by_bot"][0] + 0.08


def test_between_alike_bots_an_allowance_stays_with_its_seat():
    result = dt.simulate(FEED, 20_000, bots=["easy"], allowances={1: 300}, seed=1)
    assert result["win_rate_by_seat"] == result["win_rate_by_bot"]
    assert result["win_rate_by_seat"][1] > 0.58


def test_a_real_difference_is_called_real_and_other_rules_carry_over():
    versus = {"rules": {"preset": "publisher"}}
    result = dt.simulate(WOOD, 1000, players=4, rules={"deck_passes": 3}, versus=versus, seed=1)
    assert result["versus"]["rules"].items() >= {"preset": "publisher", "deck_passes": 3}.items()
    (dragons,) = (d for d in result["differences"] if d["measure"] == "dragon_fall_rate")
    gap = result["versus"]["dragon_fall_rate"] - result["dragon_fall_rate"]
    assert dragons["real"] and 0 < dragons["interval"][0] < dragons["difference"] == gap


def test_runs_with_the_same_settings_are_seldom_said_to_differ():
    runs = [dt.simulate(FEED, 300, players=3, versus={}, seed=2 * s, jobs=1) for s in range(100)]
    assert sum(any(d["real"] for d in run["differences"]) for run in runs) <= 10


def test_decks_are_compared_on_the_cards_that_they_share():
    versus = {"deck": ROOT / "tests/samples/decks/dragonwood.csv"}
    result = dt.simulate(WOOD, 200, versus=versus, seed=1)
    parts = [d["part"] for d in result["differences"] if d["measure"] == "capture_rate_by_card"]
    assert parts == ["wasps-nest"]


@pytest.mark.parametrize("estimate", [estimates.share, estimates.mean])
def test_intervals_hold_the_truth_19_times_in_20_though_a_game_s_tries_hang_together(estimate):
    rng, tally = np.random.default_rng(1), Tally()
    tries = rng.integers(0, 30, (150, 2000))
    tally.ratio("rate", rng.binomial(tries, rng.beta(1, 3, tries.shape)), tries)
    intervals = [estimate(Sums(*sums)).interval for sums in tally.sums["rate"].tolist()]
    assert mean(low < 0.25 < high for low, high in intervals) == pytest.approx(0.95, abs=0.015)
