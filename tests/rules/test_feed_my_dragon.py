"""Corners of F3 to F16."""

import pytest

import dragontable as dt
from dragontable import feed_my_dragon as fmd
from tests.rules.positions import at, feed_my_dragon, legal

SANDWICH = ("0 flip", "1 flip", "0 flip")


def test_the_direction_comes_before_the_first_flip_except_with_two_seats():
    assert legal(dt.new_game("feed-my-dragon", 3), 0) == {"direction left", "direction right"}
    assert legal(dt.new_game("feed-my-dragon", 2), 0) == {"flip"}


def test_a_lost_dragon_does_not_bring_back_the_one_before():
    game = feed_my_dragon(
        ["dragon-4 pig pig", "dragon-1 cow"], "0 flip", "0 demand", "1 flip", "0 flip"
    )
    assert at(game, "owner", "to_move") == (None, [1])
    assert legal(game, 1) == {"flip"}


def test_nobody_flips_while_a_collect_is_due_and_cards_go_under_in_the_order_played():
    game = feed_my_dragon(["dragon-1 pig", "cow sheep"], "0 flip", "0 demand", "1 flip")
    assert (legal(game, 0), legal(game, 1)) == ({"collect"}, set())
    game.play(0, "collect")
    assert at(game, "piles", "to_move") == ([["pig", "dragon-1", "cow"], ["sheep"]], [0])


def test_a_double_headed_dragon_races_the_player_who_is_next_before_any_turn():
    game = feed_my_dragon(["double-1 pig", "cow cow", "pig pig"], "0 flip")
    assert game.to_move == [0, 1]
    assert fmd.DragonLost(0, "double-1") in game.play(1, "flip")
    assert at(game, "direction", "to_move") == ("left", [2])


def test_a_dragon_can_still_reverse_when_two_of_three_seats_are_left():
    game = feed_my_dragon(["pig", "double-1 pig", "cow cow"], "0 flip", "1 flip")
    assert legal(game, 1) == {"demand", "demand reverse"}


def test_the_jester_swaps_only_with_seats_that_are_in():
    game = feed_my_dragon(["pig", "jester pig", "cow"], "0 flip", "1 flip")
    assert legal(game, 1) == {"keep", "swap 2"}


def test_keeping_an_empty_pile_puts_the_jesters_player_out():
    game = feed_my_dragon(["jester", "pig", "cow"], "0 flip", "0 keep")
    assert at(game, "out", "to_move") == ([0], [1])


def test_the_outlaw_takes_two_each_when_two_of_three_seats_are_left():
    game = feed_my_dragon(["pig", "outlaw", "cow sheep pig pig"], "0 flip", "1 flip")
    assert legal(game, 1) == {"steal cow", "steal sheep"}


def test_the_outlaw_steals_the_first_of_two_cards_that_are_alike():
    game = feed_my_dragon(["outlaw", "cow pig pig", "pig sheep pig"], "0 flip")
    assert game.play(0, "steal pig")[0] == fmd.Stole(0, "pig", 1, ("cow", "pig", "sheep"))


def test_the_robbed_go_out_after_the_steal_in_the_order_robbed():
    game = feed_my_dragon(["pig pig", "outlaw", "cow", "sheep"], "0 flip", "1 flip")
    assert at(game, "out") == []
    game.play(1, "steal cow")
    assert at(game, "out") == [2, 3, 0]
    assert legal(game, 1) == {"collect"}


def test_the_outlaw_brings_back_whoever_has_been_out_longest():
    piles = ["pig", "pig", "outlaw", "cow sheep pig"]
    game = feed_my_dragon(piles, "0 flip", "1 flip", "2 flip", "2 steal cow")
    assert at(game, "out", "piles") == ([1], [["sheep"], [], ["cow"], ["pig"]])


def test_a_later_outlaw_brings_nobody_back_even_if_the_first_found_nobody_out():
    piles = ["outlaw pig pig pig", "pig pig outlaw pig", "cow cow"]
    game = feed_my_dragon(piles, "0 flip", "0 steal cow", "1 flip", "1 steal pig")
    assert at(game, "out", "tin") == ([2], ["cow", "pig", "pig", "pig"])


@pytest.mark.parametrize("card", ["dragon-2", "jester", "outlaw"])
def test_a_card_with_nobody_to_act_on_does_nothing(card):
    game = feed_my_dragon(["dragon-1", card], "0 flip", "0 demand", "1 flip")
    assert legal(game, 1) == {"collect"} and not game.over
    assert game.play(1, "collect")[-1] == dt.GameOver((1,))


def test_wheat_is_a_filling_too_and_the_chance_ends_with_the_next_flip():
    game = feed_my_dragon(["wheat wheat pig", "wheat pig pig"], *SANDWICH, sandwiches="everyone")
    assert (legal(game, 0), legal(game, 1)) == ({"claim"}, {"flip", "claim"})
    game.play(1, "flip")
    assert (legal(game, 0), legal(game, 1)) == ({"flip"}, set())


@pytest.mark.parametrize(
    ("sandwiches", "seat", "move", "reason"),
    [
        ("off", 0, "claim", "played without sandwiches"),
        ("out", 0, "claim", "only players who are out"),
        ("off", 0, "flip", "seat 1 flips next"),
        ("off", 1, "collect", "seat 1 flips next"),
        ("off", 0, "demand", "no dragon is waiting"),
    ],
)
def test_a_refusal_says_why(sandwiches, seat, move, reason):
    game = feed_my_dragon(["wheat wheat pig", "cow pig"], *SANDWICH, sandwiches=sandwiches)
    with pytest.raises(dt.IllegalMove, match=reason):
        game.play(seat, move)


def test_a_hidden_pile_has_a_size_only_for_its_owner():
    state = feed_my_dragon(["jester pig", "cow cow", "pig"], "0 flip")._state
    assert state.view(0, hidden={1}).pile_sizes == (1, None, 1)
    assert state.view(1, hidden={1}).pile_sizes == (1, 2, 1)
