"""Each example runs as its reader would run it."""

import os
import re
import subprocess
import sys
from pathlib import Path

import dragontable as dt

EXAMPLES = Path(__file__).parents[2] / "examples"


def run(name, folder):
    source = {"PYTHONPATH": str(Path(dt.__file__).parents[1])}
    command = [sys.executable, EXAMPLES / name]
    result = subprocess.run(
        command, cwd=folder, env=os.environ | source, capture_output=True, text=True, check=False
    )
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def test_a_bot_of_twenty_lines_plays_in_a_tournament(tmp_path):
    assert len((EXAMPLES / "my_bot.py").read_text(encoding="utf-8").splitlines()) <= 20
    ours, theirs = map(int, re.findall(r"(\d+)%", run("my_bot.py", tmp_path)))
    assert ours + theirs == 100 and min(ours, theirs) > 10


def test_random_agents_finish_an_episode_of_each_game(tmp_path):
    printed = run("pettingzoo_episode.py", tmp_path)
    for name, seats in (("dragonwood_v0", 3), ("feed_my_dragon_v0", 4)):
        rewards = re.findall(rf"{name}: player_\d gets (.+)", printed)
        assert (len(rewards), sum(map(float, rewards))) == (seats, 1)


def test_an_agent_finishes_an_episode_of_each_game_against_bots(tmp_path):
    printed = run("gymnasium_episode.py", tmp_path)
    assert len(re.findall(r"gets [01]\.\d+ after \d\d+ steps", printed)) == 2
