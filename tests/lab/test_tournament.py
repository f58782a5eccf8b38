"""Tournaments: their deals, their results on any pool, faulty bots, and what is shown."""

import doctest
import json
import re
import signal
from collections import defaultdict
from functools import partial
from pathlib import Path

import pytest

import dragontable as dt
from dragontable._lab import batches, pools
from dragontable._lab.runs import Run
from dragontable._lab.settings import Variant
from dragontable._lab.tournaments import wording
from dragontable._lab.tournaments.pairings import read_schedule
from dragontable._lab.tournaments.standings import Standings
from dragontable._user_bots import Entrant
from tests.lab.test_command import Page
from tests.lab.test_runs import figures

FEED, WOOD = "feed-my-dragon", "dragonwood"
MANUAL = Path(__file__).parents[2] / "docs/tournaments.md"
THREE = ["easy", "normal", "baseline"]


class First:
    def choose(self, view):
        return view.legal_moves()[0]


class Broken:
    def choose(self, view):
        raise ValueError("<img src=x>")


def test_the_command_prints_what_python_returns(run):
    flags = "--bots easy,expert --games 99 --players 3 --rule sandwiches=out --minutes 2 --seed 3"
    printed = json.loads(run("tournament", FEED, *flags.split(), "--pace=quick", "--json").out)
    settings = {"players": 3, "rules": {"sandwiches": "out"}, "minutes": 2, "pace": "quick"}
    returned = dt.tournament(FEED, ["easy", "expert"], 99, seed=3, **settings)
    assert figures(printed) == figures(returned)
    assert {key: printed[key] for key in settings} == settings
    assert printed["games"] == printed["played"] == 100


@pytest.mark.parametrize(
    ("game", "players"), [(WOOD, 2), (WOOD, 3), (WOOD, 4), (FEED, 2), (FEED, 7)]
)
def test_the_luck_of_the_deal_cancels_between_twins(game, players):
    result = dt.tournament(game, {"a": "normal", "b": "normal"}, 200, players=players, seed=1)
    assert result["cross_table"]["a"]["b"]["win_rate"] == 0.5
    assert result["ratings"] == {"a": 1500, "b": 1500}


def test_users_bots_get_each_seat_of_each_deal_once():
    hands = defaultdict(list)

    class Watcher:
        def __init__(self, name):
            self.name, self.new = name, True

        def choose(self, view):
            if self.new:
                hands[self.name].append((view.seat, view.hand))
            self.new = False
            return "reload" if "reload" in map(str, view.legal_moves()) else view.legal_moves()[0]

    bots = {name: partial(Watcher, name) for name in "ab"}
    dt.tournament(WOOD, bots, 6, players=3, limit=3, seed=1, jobs=1)
    assert sorted(hands["a"]) == sorted(hands["b"]) and len(set(hands["a"])) == 3 * 3


def test_the_cross_table_agrees_with_a_simulation_and_with_itself():
    table = dt.tournament(WOOD, ["easy", "baseline"], 4000, players=4, seed=1)["cross_table"]
    ours, theirs = table["baseline"]["easy"], table["easy"]["baseline"]
    rates = dt.simulate(WOOD, 4000, bots=["baseline", "easy"] * 2, seed=1)["win_rate_by_bot"]
    assert ours["win_rate"] == pytest.approx(rates[0] + rates[2], abs=0.025)
    assert ours["won"] + ours["shared"] + ours["lost"] == 4000 and ours["shared"] > 100
    assert ours["won"] < 4000 * ours["win_rate"] < ours["won"] + ours["shared"]
    assert (theirs["won"], theirs["lead"]) == (ours["lost"], -ours["lead"])
    assert theirs["interval"] == pytest.approx([1 - end for end in ours["interval"][::-1]])


def test_a_seed_gives_the_same_games_whatever_the_jobs_the_order_and_the_other_bots():
    play = partial(dt.tournament, WOOD, games=300, seed=4)
    one = play(THREE, jobs=1)
    assert list(one["ratings"]) == ["normal", "baseline", "easy"]
    assert figures(one) == figures(play(THREE[::-1], jobs=3)) | {"bots": THREE}
    two = play(THREE[::2])["cross_table"]["easy"]["baseline"]
    assert two["interval"] == one["cross_table"]["easy"]["baseline"]["interval"]
    assert play(THREE, seed=5)["ratings"] != one["ratings"]
    unseeded = play(THREE, seed=None)
    assert figures(unseeded) == figures(play(THREE, seed=unseeded["seed"]))


def test_a_cluster_gives_the_same_result():
    distributed = pytest.importorskip("distributed")
    where = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0"}
    where["worker_dashboard_address"] = "127.0.0.1:0"
    play = partial(dt.tournament, WOOD, THREE, 100, seed=1)
    with distributed.LocalCluster(n_workers=2, processes=False, **where) as local:
        assert figures(play(cluster=local.scheduler_address)) == figures(play())


def test_a_faulty_bot_forfeits_is_named_and_stays_text(tmp_path):
    bots = {"easy": "easy", "normal": "normal", "<script>": Broken, "First": First}
    with pytest.warns(RuntimeWarning, match="<script> failed in 12 games"):
        result = dt.tournament(WOOD, bots, 4, seed=1, jobs=1, report=tmp_path / "report.html")
    (fault,) = result["faults"]
    assert (fault["bot"], fault["kind"], fault["games"]) == ("<script>", "error", 12)
    assert [*result["ratings"]][-1] == "<script>" and result["played"] == 24
    assert {cell["lost"] for cell in result["cross_table"]["<script>"].values()} == {4}
    page = Page((tmp_path / "report.html").read_text("utf-8"))
    assert "<script> failed in 12 games" in page.text and "<img src=x>" in page.text
    assert not page.tags & {"script", "img", "link"} and not page.links


def test_a_fault_in_one_seat_forfeits_the_bots_others_too():
    class Strong:
        def __init__(self):
            self.bot = dt.new_bot(WOOD, "baseline")

        def choose(self, view):
            return self.bot.choose(view) if view.seat < 2 else None

    rules = {"deck_passes": 1}
    with pytest.warns(RuntimeWarning, match="in 2 games"):
        result = dt.tournament(WOOD, [Strong, "random"], 2, players=4, rules=rules, seed=1, jobs=1)
    assert result["cross_table"]["Strong"]["random"]["lost"] == 2


def test_a_log_is_told_of_progress(run):
    assert "100% done" in run("tournament", WOOD, "--bots=easy,normal", "--games=2").err


def test_games_that_do_not_end_are_shared():
    result = dt.tournament(WOOD, THREE, 10, limit=2, seed=1)
    assert result["unfinished"] == 30 and set(result["ratings"].values()) == {1500}
    assert result["notes"] == [
        "30 of 30 games count as shared, since they did not end within 2 turns."
    ]


def test_the_tables_and_the_report_show_the_result(run, tmp_path):
    bots, report = [*THREE, "random"], tmp_path / "report.html"
    flags = ["--bots", ",".join(bots), "--games=200", "--seed=1", "--report", report]
    out, result = run("tournament", WOOD, *flags).out, dt.tournament(WOOD, bots, 200, seed=1)
    for text in out, Page(report.read_text("utf-8")).text:
        words = " ".join(text.split())
        assert "normal is the strongest" in words and "1500 without random" in words
        assert "random lost every game against normal, baseline and easy" in words
        assert f"{result['cross_table']['easy']['baseline']['win_rate']:.1%} ±" in words
        for bot, (low, high) in result["intervals"].items():
            assert re.search(
                rf"{bot} {result['ratings'][bot]:.0f} \(?{low:.0f} to {high:.0f}", words
            )
    dots = re.findall(r'class="dot" style="left: ([\d.]+)%', report.read_text("utf-8"))
    assert 100 > float(dots[0]) > float(dots[1]) > float(dots[2]) > float(dots[3]) > 0


def test_a_bot_that_beats_one_rated_no_lower_is_pointed_out():
    bots = [Entrant(name, "easy") for name in ("paper", "rock", "scissors")]
    schedule = read_schedule(WOOD, bots, 100, None, Variant(), None, 1)
    wins, losses = (
        batches.play_batch(read_schedule(WOOD, pair, 100, None, Variant(), None, 1).table, 0, 50)[0]
        for pair in (
            [Entrant("a", "normal"), Entrant("b", "baseline")],
            [Entrant("b", "normal"), Entrant("a", "baseline")],
        )
    )
    runs = [Run(schedule.table, tally) for tally in (wins, losses, wins)]
    verdict, upset = wording.summary(Standings(schedule, runs, False))
    assert "do not tell the best two" in verdict
    assert re.match("(scissors beats paper|paper beats rock|rock beats scissors) ", upset)


@pytest.mark.parametrize("after", [0, 100])
def test_ctrl_c_gives_the_ratings_so_far_if_all_have_met(run, monkeypatch, tmp_path, after):
    def press_ctrl_c(simulation, first, count):
        if count and first >= after:
            signal.raise_signal(signal.SIGINT)
        return batches.play_batch(simulation, first, count)

    monkeypatch.setattr(pools, "play_batch", press_ctrl_c)
    flags = ["--bots", ",".join(THREE), "--games=1000000000", "--seed=3", "--jobs=1", "--json"]
    result = run("tournament", WOOD, *flags, "--report", tmp_path / "report.html")
    kept, report = json.loads(result.out), (tmp_path / "report.html").read_text("utf-8")
    assert result.code == 130 and kept["interrupted"] and "stopped early" in report
    assert len(kept["ratings"]) == (3 if after else 0)
    assert ("there are no ratings" in report) == (not after)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--bots easy", "at least 2 bots, not 1"),
        ("--bots easy,normal,Easy", "'easy' is given twice"),
        ("--bots easy,exprt", "did you mean 'expert'?"),
        ("--games 0", "games must be a whole number from 1"),
        ("--players 5", "2 to 4 players, not 5"),
        ("--seed -1", "seed must be a whole number from 0"),
        ("--jobs 0", "jobs must be a whole number from 1"),
        ("--rule preset=standard --rule preset=publisher", "Give one of them"),
        ("--deck missing.csv", "missing.csv: cannot be read"),
        ("--report .", "it is a folder"),
    ],
)
def test_bad_input_is_refused_with_its_cause(run, flags, cause):
    given = "--bots=easy,normal", "--games=2", *flags.split()
    assert cause in run("tournament", WOOD, *given).refusal()


def test_added_cards_are_played_and_their_file_is_not_overwritten(tmp_path):
    cards = tmp_path / "cards.csv"
    cards.write_text("name,kind,count,points,strike,stomp,scream\nSlug,creature,9,9,2,2,2\n")
    play = partial(dt.tournament, WOOD, THREE, 100, seed=1)
    assert play(add=[cards])["ratings"] != play()["ratings"]
    with pytest.raises(dt.InvalidSetting, match="need a file each"):
        play(add=[cards], report=cards)


def test_the_manual_names_every_key_and_flag_and_its_examples_run(run):
    result, manual = dt.tournament(FEED, ["easy", "normal"], 2, seed=1), MANUAL.read_text("utf-8")
    assert {*result, *result["cross_table"]["easy"]["normal"]} <= set(
        re.findall(r"`(\w+)`", manual)
    )
    flags = set(re.findall(r"--[a-z-]+", run("tournament", "--help").out)) - {"--help"}
    assert flags <= set(re.findall(r"--[a-z-]+", manual))
    failed, tried = doctest.testfile(str(MANUAL), False, encoding="utf-8")
    assert tried and not failed
