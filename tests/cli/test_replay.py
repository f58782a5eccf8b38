import json
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parents[1] / "samples/records"
TYPED = json.loads((SAMPLES / "dragonwood-typed.json").read_text(encoding="utf-8"))


@pytest.fixture
def replay(run, tmp_path):
    def replay(content, *options):
        data = content if isinstance(content, bytes) else json.dumps(TYPED | content).encode()
        (tmp_path / "game.json").write_bytes(data)
        return run("replay", tmp_path / "game.json", *options)

    return replay


@pytest.mark.parametrize("told", sorted(SAMPLES.glob("*.txt")), ids=lambda path: path.stem)
def test_a_game_is_told_in_plain_words(run, told):
    assert run("replay", told.with_suffix(".json")) == (0, told.read_text(encoding="utf-8"), "")


def test_json_is_the_last_position_and_nothing_else(replay):
    position = json.loads(replay({}, "--json").out)
    assert {key: position[key] for key in TYPED["expect"]} == TYPED["expect"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_record_may_be_saved_by_any_editor(replay, encoding):
    text = json.dumps(TYPED | {"players": ["Zoë", "Bo"]}, ensure_ascii=False)
    assert replay(text.encode(encoding)).out.startswith("Dragonwood, played by Zoë and Bo.")


def test_names_can_neither_steer_nor_flood_the_terminal(replay):
    lines = replay({"players": ["\x1b[2J\ud800\n", "B" * 100_000]}).out.split("\n")
    assert len(lines) > 5 and all(line.isprintable() and len(line) < 1000 for line in lines)


BROKEN = {
    "a record is a JSON object": b"[]",
    "line 1, column 1": b"",
    "line 2, column 1": b'{"format": 1,\n',
    "not a JSON file": bytes(range(256)),
    "at most 20 MB": b" " * 21_000_000,
    "nested more than 32": b"[" * 1_000_000,
    "32 levels deep": b'{"x":' * 40 + b"1" + b"}" * 40,
    "has no format": b"{}",
    "format 2 is newer": {"format": 2},
    "unknown game 'chess'": {"game": "chess"},
    "unknown rule 'jokers'": {"rules": {"jokers": True}},
    "2 to 4 players, not 1": {"players": ["A"]},
    "setup.landscape: unknown card 'imp'": {"setup": TYPED["setup"] | {"landscape": ["imp"]}},
    "'r1' is in the set-up twice": {"setup": TYPED["setup"] | {"hands": [["r1"], ["r1"]]}},
    "setup.passes": {"setup": TYPED["setup"] | {"passes": 10**400}},
    "moves[0][0]": {"moves": [[float("nan"), "reload"]]},
    "move 2 (seat 0, 'reload')": {"moves": [[0, "reload"], [0, "reload"]]},
    "no seat -1": {"moves": [[-1, "reload"]]},
    "is not a move": {"moves": [[0, "strike " + "x" * 1_000_000 + " r3"]]},
    "chance.dice has run out": {"chance": {}},
    "chance.dice[0] is 6": {"chance": {"dice": [6]}},
}


@pytest.mark.parametrize("message", BROKEN)
def test_a_broken_record_is_refused_with_its_cause_and_place(replay, message):
    refusal = replay(BROKEN[message]).refusal()
    assert "game.json: " in refusal and message in refusal


def test_a_folder_and_a_missing_file_are_refused(run, tmp_path):
    assert "cannot be read" in run("replay", tmp_path).refusal()
    assert "nothing.json: cannot be read" in run("replay", tmp_path / "nothing.json").refusal()
