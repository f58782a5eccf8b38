import pytest

HEADER = b"name,kind,count,appetite\n"


@pytest.mark.parametrize("game", ["dragonwood", "feed-my-dragon"])
def test_a_printed_deck_reads_back_as_itself(run, tmp_path, game):
    printed = run("deck", game).out
    (tmp_path / "deck.csv").write_text(printed, encoding="utf-8")
    assert printed.startswith("name,kind,count,")
    assert run("deck", game, tmp_path / "deck.csv") == (0, printed, "")


def test_an_untidy_file_is_printed_clean(run, tmp_path):
    text = "Kind, NAME ,count,appetite\r\nFood,  Crème  brûlée,2.0,\r\n\r\nDragon,Ägir,1,3\r\n"
    (tmp_path / "deck.csv").write_bytes(text.encode("utf-16"))
    printed = run("deck", "feed-my-dragon", tmp_path / "deck.csv").out
    assert printed.splitlines()[1:] == ["Crème brûlée,food,2,", "Ägir,dragon,1,3"]


@pytest.mark.parametrize(
    ("content", "place"),
    [
        pytest.param(b"", "deck.csv", id="empty"),
        pytest.param(bytes(range(256)) * 9, "deck.csv", id="binary"),
        pytest.param(HEADER + b"Pig,food,2,\n" * 200_000, "MB", id="huge"),
        pytest.param(HEADER + b"Pig,fud,2,\n", "row 2, column 'kind'", id="kind"),
        pytest.param(HEADER + b"Pig,food,nan,\n", "row 2, column 'count'", id="count"),
        pytest.param(HEADER + b"Pig,food,2,\nPIG!,food,1,\n", "row 3, column 'name'", id="twins"),
    ],
)
def test_a_broken_deck_is_refused_with_its_place(run, tmp_path, content, place):
    (tmp_path / "deck.csv").write_bytes(content)
    assert place in run("deck", "feed-my-dragon", tmp_path / "deck.csv").refusal()


def test_an_unknown_game_and_a_folder_are_refused(run, tmp_path):
    assert "unknown game 'chess'" in run("deck", "chess").refusal()
    assert "cannot be read" in run("deck", "dragonwood", tmp_path).refusal()
