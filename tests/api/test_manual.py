"""The manual's examples run, and it names all that is public."""

import doctest
import json
import pkgutil
import re
from pathlib import Path

import pytest

import dragontable as dt
from dragontable import dragonwood, feed_my_dragon

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def names_in(text):
    prose = re.sub(r"(?s)```.*?```", "", text)
    return set(re.findall(r"\w+", " ".join(re.findall(r"`([^`]+)`", prose))))


def test_the_python_examples_run():
    failed, tried = doctest.testfile(str(DOCS / "python.md"), False, encoding="utf-8")
    assert tried and not failed


def test_the_example_records_replay():
    examples = re.findall(r"(?s)```json(.*?)```", page("records.md"))
    assert [dt.replay(json.loads(example)).to_move for example in examples] == [[0], [0]]


def test_the_python_page_names_all_that_the_package_exports():
    assert set(dt.__all__) <= names_in(page("python.md"))


def test_only_the_modules_of_the_manual_look_public():
    modules = {module.name for module in pkgutil.iter_modules(dt.__path__)}
    assert {name for name in modules if name[0] != "_"} == {"dragonwood", "feed_my_dragon", "envs"}


@pytest.mark.parametrize("module", [dragonwood, feed_my_dragon])
def test_the_python_page_names_every_type_and_field(module):
    kinds = [dt.Game, *(getattr(module, name) for name in module.__all__)]
    public = {name for kind in kinds for name in dir(kind) if not name.startswith("_")}
    assert public | set(module.__all__) <= names_in(page("python.md"))


@pytest.mark.parametrize("game_id", ["dragonwood", "feed-my-dragon"])
def test_the_records_page_names_every_key(game_id):
    game = dt.new_game(game_id)
    record = game.record()
    assert {*record, *record["setup"], *game.position()} <= names_in(page("records.md"))
