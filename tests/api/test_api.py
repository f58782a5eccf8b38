"""The promises of the Python interface."""

import copy
import json
import pickle

import pytest

import dragontable as dt
from dragontable import dragonwood as dw
from dragontable import feed_my_dragon as fmd
from dragontable._core.text import card_id

BOTS = {"dragonwood": "baseline", "feed-my-dragon": "perfect"}
both_games = pytest.mark.parametrize("game_id", BOTS)


def played(game, moves):
    bots = [dt.new_bot(game.id, BOTS[game.id], seed=seat) for seat in range(len(game.players))]
    return dt.play_out(game, bots, max_moves=moves)


class Index:
    """A whole number that is no int, like NumPy's."""

    def __init__(self, number):
        self.number = number

    def __index__(self):
        return self.number


@both_games
def test_one_seed_gives_one_game(game_id):
    one, same, other = (played(dt.new_game(game_id, 3, seed=s), 40).record() for s in (1, 1, 2))
    assert one == same != other


@both_games
def test_a_replayed_game_can_be_played_on_and_replayed_again(game_id):
    game = played(dt.replay(played(dt.new_game(game_id, seed=1), 20).record(), seed=1), 40)
    assert len(game.record()["moves"]) == 60
    assert dt.replay(game.record()).position() == game.position()


@both_games
@pytest.mark.parametrize(
    "clone", [dt.Game.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_clone_has_the_same_future(game_id, clone):
    game = played(dt.new_game(game_id, seed=1), 10)
    twin = clone(game)
    assert played(twin, 50).record() == played(game, 50).record()


@both_games
def test_spoiling_what_a_game_hands_out_leaves_the_game_alone(game_id):
    def spoil(data):
        if isinstance(data, list | dict):
            for part in data.values() if isinstance(data, dict) else data:
                spoil(part)
            data.clear()

    game = played(dt.new_game(game_id, 3, seed=1), 150)
    before = json.dumps([game.position(), game.record()])
    spoil([game.position(), game.record(), game.players, game.to_move, game.legal_moves(0)])
    assert json.dumps([game.position(), game.record()]) == before


@both_games
def test_views_are_frozen_and_can_be_hashed_and_pickled(game_id):
    view = played(dt.new_game(game_id, seed=1), 10).view(0)
    assert {view: "found"}[pickle.loads(pickle.dumps(view))] == "found"
    with pytest.raises(AttributeError):
        view.turn = 1
    with pytest.raises(TypeError):
        view.cards["new"] = None


def test_nobody_moves_once_the_game_is_over():
    game = played(dt.new_game("dragonwood", seed=1), 1000)
    assert (game.to_move, game.legal_moves(0)) == ([], [])
    with pytest.raises(dt.IllegalMove, match="the game is over"):
        game.play(0, "reload")


def test_any_kind_of_whole_number_will_do():
    game = dt.new_game("dragonwood", Index(3), seed=Index(1), rules={"deck_passes": Index(4)})
    assert game.view(Index(2)).rules.deck_passes == 4
    assert str(fmd.Swap(Index(1))) == "swap 1"


def test_a_view_gives_the_chance_of_a_move_or_of_its_notation():
    game = dt.new_game("dragonwood", seed=1)
    view, move = game.view(0), game.legal_moves(0)[1]
    assert view.chance(move) == view.chance(str(move))
    for impossible in ("reload", dw.Attack("strike", view.landscape[0], ()), "strike nothing r1"):
        with pytest.raises(dt.IllegalMove):
            view.chance(impossible)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Wasps\u2019  Nest!", "wasps-nest"),
        ("Dragon_3", "dragon-3"),
        ("Дракон 2", "дракон-2"),
        ("हाथी", "हाथी"),
        ("J\u030cinn", "\u01f0inn"),
    ],
)
def test_an_id_keeps_letters_of_any_script_and_is_its_own_id(name, expected):
    assert card_id(name) == expected == card_id(expected)
