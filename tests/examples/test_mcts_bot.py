"""The search example. Its strength is measured by running it, which takes too long for a test."""

import runpy
from pathlib import Path

import dragontable as dt

Mcts = runpy.run_path(str(Path(__file__).parents[2] / "examples/mcts_bot.py"))["Mcts"]


def test_it_plays_a_game_of_three_to_the_end():
    bots = [Mcts(seed=1, iterations=8), *[dt.new_bot("dragonwood", "baseline")] * 2]
    game = dt.play_out(dt.new_game("dragonwood", 3, seed=1), bots)
    assert game.over and game.view(0).scores[0] > 0


def test_it_takes_the_prize_that_wins_the_game():
    setup = {
        "hands": [["r7", "b7", "g7", "o7", "p7"], []],
        "landscape": ["crazy-bats", "gooey-glob"],
        "creatures": [[], ["grumpy-troll"]],
        "adventurer_deck": ["p12"],
        "dragonwood_deck": [],
        "passes": 2,
    }
    record = {"format": 1, "game": "dragonwood", "players": ["A", "B"], "setup": setup, "moves": []}
    assert Mcts(seed=1).choose(dt.replay(record).view(0)).target == "gooey-glob"
