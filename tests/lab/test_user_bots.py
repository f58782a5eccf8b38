"""Users' bots in the lab: every way to give one, and every way for one to do wrong."""

import gc
import json
import signal
import sys
import threading
from functools import partial

import psutil
import pytest

import dragontable as dt
from dragontable._core.state import State
from dragontable._games import find_game
from dragontable._user_bots import read_bots
from dragontable._user_bots.loading import load
from dragontable._user_bots.runners import Runner
from tests.helpers import user_bots
from tests.helpers.user_bots import Dice, First

FEED, WOOD = "feed-my-dragon", "dragonwood"
pytestmark = pytest.mark.filterwarnings("ignore:.*forfeited")
MODULE = user_bots.__name__
SHORT = {
    FEED: {
        "deck": [
            {"name": "Pig", "kind": "food", "count": 6},
            {"name": "Dragon", "kind": "dragon", "count": 2, "appetite": 1},
        ]
    },
    WOOD: {"rules": {"remove_cards": 28, "deck_passes": 1}},
}


def simulate(game, *bots, games=2, jobs=1, **more):
    return dt.simulate(game, games, bots=bots, seed=1, jobs=jobs, **SHORT[game], **more)


def faults(result):
    return [(fault["bot"], fault["kind"], fault["games"]) for fault in result["faults"]]


def test_a_class_that_only_this_process_knows_plays_alike_in_others():
    class Local(Dice):
        pass

    before = psutil.Process().children()
    here, apart = (simulate(WOOD, Local, "easy", jobs=jobs) | {"seconds": 0} for jobs in (1, 2))
    assert here == apart and here["bots"] == ["Local", "easy"] and here["faults"] == []
    assert set(psutil.Process().children()) <= set(before)


def test_bots_have_names_of_their_own():
    normal = type("normal", (First,), {})
    given = [Dice, Dice, partial(Dice, seed=1), First(), f" {MODULE}:First", " Normal", normal]
    names = [each.name for each in read_bots(find_game(WOOD), given, in_process=True)]
    assert names == ["Dice", "Dice", "Dice 2", "First", f"{MODULE}:First", "normal", "normal 2"]
    named = read_bots(find_game(WOOD), {"random": Dice, "ours": "easy"}, in_process=True)
    assert [each.name for each in named] == ["random", "ours"]


def test_an_object_that_cannot_be_pickled_plays_here_and_is_reseeded_for_each_game():
    class Keeper(First):
        lock, seeds = threading.Lock(), []

        def reseed(self, seed):
            self.seeds.append(seed)

    assert simulate(FEED, Keeper(), "easy", games=3, jobs=2)["faults"] == []
    assert len(set(Keeper.seeds)) == 3
    with pytest.raises(dt.InvalidSetting, match="'Keeper' cannot be sent to a cluster"):
        simulate(FEED, Keeper, "easy", cluster="inproc://nowhere")


@pytest.mark.parametrize("game", [FEED, WOOD])
@pytest.mark.parametrize(
    ("bot", "kind", "detail"),
    [
        ("Throws", "error", "KeyError: 'oops\\x1b[2J' (user_bots.py, line"),
        ("Quits", "error", "SystemExit"),
        ("Cancelled", "error", "CancelledError"),
        ("Unspeakable", "error", "Error (user_bots.py, line"),
        ("Illegal", "illegal-move", "'"),
        ("Silent", "illegal-move", "None is not a move"),
        ("Tampers", "tampering", "it changed view.cards"),
    ],
)
def test_a_bot_that_does_wrong_is_named_and_forfeits(game, bot, kind, detail):
    cards = [card.count for card in find_game(game).built_in_deck]
    with pytest.warns(RuntimeWarning, match=f"{bot} .* in 2 games, which it forfeited"):
        result = simulate(game, getattr(user_bots, bot), First)
    assert faults(result) == [(bot, kind, 2)] and detail in result["faults"][0]["first"]["detail"]
    assert result["win_rate_by_bot"] == [0, 1] and result["unfinished"] == 0
    assert [card.count for card in find_game(game).built_in_deck] == cards


def test_a_delay_below_nought_is_no_fault_and_gains_nothing():
    early, prompt = (
        simulate(FEED, partial(user_bots.Reacts, ms), "perfect", games=6) | {"seconds": 0}
        for ms in (-500, 0)
    )
    assert early == prompt and early["faults"] == []


def test_a_path_means_that_very_file(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    files = ["old/twin.py", "new/twin.py", "new/random.py", "new/v1.2.py"]
    for file in files:
        (tmp_path / file).parent.mkdir(exist_ok=True)
        (tmp_path / file).write_text(f"class Bot:\n    def choose(self, view): return {file!r}")
    assert [load(f"{tmp_path / file}:Bot")().choose(None) for file in files] == files
    with pytest.raises(dt.InvalidSetting, match="FileNotFoundError"):
        load(f"{tmp_path / 'typo/twin.py'}:Bot")
    del sys.modules["twin"]


def test_a_game_that_all_forfeit_has_no_winner():
    result = simulate(FEED, user_bots.Throws, user_bots.Quits)
    assert result["unfinished"] == 2 and len(result["faults"]) == 2


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="only Unix can interrupt a call")
def test_a_bot_that_stalls_here_is_interrupted_and_soon_asked_no_more():
    class Counted(user_bots.Sleeps):
        made = []

        def __init__(self):
            self.made.append(self)

    handler = signal.getsignal(signal.SIGALRM)
    result = simulate(FEED, Counted, "easy", games=40, limit=5, move_seconds=0.02)
    assert faults(result) == [("Counted", "stall", 40)] and len(Counted.made) <= 3
    assert signal.getsignal(signal.SIGALRM) == handler


def test_time_that_runs_out_just_outside_the_call_is_a_stall_too():
    assert faults(simulate(FEED, First, "easy", move_seconds=1e-7)) == [("First", "stall", 2)]


def test_a_bot_has_longer_for_its_first_move_in_each_new_process(monkeypatch):
    limits, runner, view = [], Runner("Bot", 1, quiet=True), dt.new_game(FEED).view(0)
    monkeypatch.setattr(runner, "start", lambda _pickled: None)
    monkeypatch.setattr(runner, "_call", lambda _function, seconds: limits.append(seconds))
    for running in (False, True, False, True):
        monkeypatch.setattr(Runner, "_running", running)
        runner.ask_apart(b"", 0, 0, view, False)
    assert limits == [3, 1, 3, 1]


@pytest.mark.parametrize(
    ("bot", "seconds", "said"),
    [
        (
            "Sleeps",
            0.02,
            "stalled in 4 games, which it forfeited. First in game 0, move 1: it ga",
        ),
        ("Crashes", 600, "failed in 4 games, which it forfeited. First in game 0, move 1: its pro"),
    ],
)
def test_the_command_outlives_a_bot_and_names_it(run, bot, seconds, said):
    flags = [f"--bots={MODULE}:{bot},easy", f"--move-seconds={seconds}", "--jobs=1", "--seed=1"]
    result = run("simulate", WOOD, "--games=4", "--rule=deck_passes=1", *flags)
    assert result.code == 0 and f"{MODULE}:{bot} {said}" in " ".join(result.out.split())


def test_a_bot_in_its_own_process_can_find_no_game(run):
    flags = [f"--bots={MODULE}:Peeks,easy", "--jobs=1", "--seed=1", "--limit=5", "--json"]
    assert json.loads(run("simulate", WOOD, "--games=1", *flags).out)["faults"] == []
    assert faults(simulate(WOOD, user_bots.Peeks, "easy", games=1)) == [("Peeks", "error", 1)]


@pytest.mark.parametrize("game", [FEED, WOOD])
def test_nothing_that_can_change_or_is_secret_is_reached_through_a_view(game):
    played = dt.play_out(dt.new_game(game, 3, seed=1), [First()] * 3, max_moves=9)
    view = played.view(played.to_move[0])
    found = [view]
    for each in found:
        assert each is view.cards or not isinstance(each, State | list | dict | set), each
        found += [other for other in gc.get_referents(each) if not isinstance(other, type)]


@pytest.mark.parametrize(
    ("bots", "more", "cause"),
    [
        ([5], {}, "a bot is a name or has choose"),
        ([int], {}, "a bot is a name or has choose"),
        ([type("Needy", (First,), {"__init__": lambda self, depth: None})], {}, "'depth'"),
        ("easy", {}, "bots is a list"),
        (["easy"], {"move_seconds": 0}, "move_seconds is a number above 0"),
        (["easy"], {"move_seconds": float("nan")}, "move_seconds is a number above 0"),
    ],
)
def test_what_is_no_bot_is_refused(bots, more, cause):
    with pytest.raises(dt.InvalidSetting, match=cause):
        dt.simulate(FEED, 1, bots=bots, jobs=1, **more)
