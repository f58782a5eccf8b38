"""Records of format 1 must open for good. Never change these samples to make a test pass."""

import json
from pathlib import Path

import pytest

import dragontable as dt

SAMPLES = Path(__file__).parents[1] / "samples/records"

STANDARD = {
    "preset": "standard",
    "spent_cards": "victory-pile",
    "dragon_spell": True,
    "last_round": False,
    "enchantments_help": "all",
    "deck_passes": 2,
    "remove_cards": 12,
    "end_on_last_card": False,
}
PUBLISHER = STANDARD | {
    "preset": "publisher",
    "spent_cards": "discard",
    "dragon_spell": False,
    "last_round": True,
    "enchantments_help": "creatures",
}


def sample(game, kind):
    return json.loads((SAMPLES / f"{game}-{kind}.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("kind", ["written", "typed"])
@pytest.mark.parametrize("game", ["dragonwood", "feed-my-dragon"])
def test_a_sample_reaches_the_position_that_it_always_did(game, kind):
    record = sample(game, kind)
    position = dt.replay(record).position()
    assert {key: position[key] for key in record["expect"]} == record["expect"]


@pytest.mark.parametrize("game", ["dragonwood", "feed-my-dragon"])
def test_a_written_record_is_written_again_as_it_was(game):
    record = sample(game, "written")
    del record["expect"]
    assert dt.replay(record).record() == record


@pytest.mark.parametrize("game", ["dragonwood", "feed-my-dragon"])
def test_a_record_without_a_deck_means_the_deck_of_format_1(game):
    assert dt.replay(sample(game, "typed")).record()["deck"] == sample(game, "written")["deck"]


@pytest.mark.parametrize(
    ("game", "given", "meant"),
    [
        ("feed-my-dragon", {}, {"sandwiches": "off"}),
        ("dragonwood", {}, STANDARD),
        ("dragonwood", {"rules": {"preset": "publisher"}}, PUBLISHER),
    ],
)
def test_rules_that_are_left_out_mean_the_defaults_of_format_1(game, given, meant):
    assert dt.replay(sample(game, "typed") | given | {"moves": []}).record()["rules"] == meant
