"""Positions on which two separate implementations of the rules agree, and published deals."""

import csv
import json
from pathlib import Path

import pytest

import dragontable as dt

CASES = Path(__file__).parents[1] / "cases"
BEGGAR_DECK = Path(__file__).parents[2] / "examples/decks/beggar-my-neighbour.csv"
BEGGAR_CARDS = {"-": "pig", "J": "dragon-1", "Q": "dragon-2", "K": "dragon-3", "A": "dragon-4"}


def read_cases():
    for path in sorted(CASES.glob("*.jsonl")):
        for line in path.read_text(encoding="utf-8").splitlines():
            case = json.loads(line)
            yield pytest.param(case, id=f"{path.stem}: {case['title']}")


def read_rows(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))


@pytest.mark.parametrize("case", list(read_cases()))
def test_a_case_reaches_its_expected_position(case):
    game = dt.replay(case)
    legal = [len(game.legal_moves(seat)) for seat in range(len(case["players"]))]
    found = game.position() | {"legal": legal}
    assert {key: found[key] for key in case["expect"]} == case["expect"]


@pytest.mark.parametrize(
    "deal", read_rows(CASES / "beggar-my-neighbour.csv"), ids=lambda deal: deal["found_by"]
)
def test_a_published_beggar_my_neighbour_deal_lasts_as_long_as_published(deal):
    piles = [[BEGGAR_CARDS[card] for card in deal[pile]] for pile in ("pile_0", "pile_1")]
    game = dt.replay(
        {
            "format": 1,
            "game": "feed-my-dragon",
            "players": ["A", "B"],
            "deck": read_rows(BEGGAR_DECK),
            "setup": {"piles": piles},
            "moves": [],
        }
    )
    dt.play_out(game, [dt.new_bot("feed-my-dragon", "perfect")] * 2, max_moves=15_000)
    position = game.position()
    found = (position["flips"], position["collects"]) if game.over else ("endless", "endless")
    assert tuple(map(str, found)) == (deal["flips"], deal["collects"])
