"""Bots at a table, and what a bot may answer."""

from itertools import pairwise
from random import Random

import pytest

import dragontable as dt
from dragontable._core.race import PACES, find_pace
from tests.helpers.scripted_player import next_command
from tests.table.ready_tables import FEED, WOOD, make_move, playing


@pytest.mark.parametrize(
    "answer",
    [
        "flip",
        ("flip",),
        ("flip", None),
        ("flip", "1"),
        ("flip", float("nan")),
        ("flip", 10**400),
        (1, 1),
    ],
)
def test_a_bot_that_reacts_with_nonsense_is_told_what_to_return(answer):
    class Clumsy:
        def choose(self, view):
            return view.legal_moves()[0]

        def react(self, _view):
            return answer

    with pytest.raises(dt.InvalidSetting, match=r"react must return Reaction\(move, delay\)"):
        dt.play_out(dt.new_game(FEED, 2, seed=1), [Clumsy(), Clumsy()])


def test_a_pace_is_found_by_name_or_reach_and_a_huge_number_is_refused():
    assert find_pace(" Quick ") is find_pace(700) is find_pace("700") is PACES["quick"]
    with pytest.raises(dt.InvalidSetting, match="a huge number"):
        find_pace(10**5000)


def test_a_bot_waits_longer_after_a_move_that_has_much_to_show():
    def pause_after_a_capture(next_card):
        setup = {
            "hands": [["r1", "r2", "r3", "r4", "r5", "r6"], ["p1"]],
            "adventurer_deck": ["b9", "g1", "g2", "g3", "g4", "g5"],
            "landscape": ["fire-ants", "crazy-bats", "hungry-bear", "angry-ogre", "blue-dragon"],
            "dragonwood_deck": [next_card, "wild-boar", "orange-dragon"],
        }
        sim, ann = playing(WOOD, 1, ["easy"], deal={"format": 1, "game": WOOD, "setup": setup})
        make_move(ann, "strike fire-ants r1 r2 r3 r4 r5 r6")
        return sim.table.deadline(sim.now)

    assert pause_after_a_capture("sunny-day") > pause_after_a_capture("gooey-glob") >= 3000


def test_moves_that_fall_together_on_a_late_server_each_have_a_message():
    setup = {
        "hands": [["r1", "r2", "r3", "r4", "r5", "r6", "b1"], ["p1"], ["p2"]],
        "adventurer_deck": ["b9", "g1", "g2"],
        "landscape": ["fire-ants", "crazy-bats", "hungry-bear", "angry-ogre", "blue-dragon"],
        "dragonwood_deck": ["thunder-storm", "wild-boar", "orange-dragon"],
    }
    sim, ann = playing(WOOD, 1, ["easy"] * 2, deal={"format": 1, "game": WOOD, "setup": setup})
    make_move(ann, "strike fire-ants r1 r2 r3 r4 r5 r6")
    ann.messages.clear()
    sim.now = sim.table.deadline(sim.now) + 1  # Both bots are due, and the timer has not fired.
    make_move(ann, "discard b1")
    sim.wait(1)
    assert [seat for seat, _ in sim.moves()] == [0, 1, 0, 2]
    assert [message["at"] for message in ann.messages if message["type"] == "game"] == [2, 3, 4]


@pytest.mark.parametrize("game", [WOOD, FEED])
def test_a_server_that_is_often_late_tells_each_move_once_and_never_stalls(game):
    settings = {"ending": "timed", "minutes": 10} if game == FEED else {}
    sim, ann = playing(game, 1, ["easy"] * 3, settings=settings)
    rng = Random(1)
    while not ann.game["result"]:
        if command := next_command(ann.game, 0):
            sim.now += rng.choice((0, 5000))
            ann.send(command)
        else:
            sim.now = max(sim.now, sim.table.deadline(sim.now) + rng.choice((1, 5000)))
            ann.send("visible", visible=True)
    told = [message for message in ann.messages if message["type"] == "game"]
    steps = {(new["at"] - old["at"], bool(new["events"])) for old, new in pairwise(told)}
    assert steps - {(0, False)} == {(1, True)}
    assert told[-1]["at"] == len(sim.moves()) > 50
