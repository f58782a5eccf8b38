"""Whatever is passed in, the answer is a result or one of our errors, in one short line."""

import copy

import pytest

import dragontable as dt
from dragontable import dragonwood as dw
from dragontable import feed_my_dragon as fmd

ODDITIES = [
    *(None, True, -1, 1.0, 1.5, float("nan"), float("inf"), 10**30),
    *("", "x", "\0\n\x1b[2J", "\ud800", b"x", object(), int),
    *([], [[]], [None], [1, 2], [{}], {}, {1: 2}, {"x": []}, set()),
]


def game(game_id="dragonwood"):
    return dt.new_game(game_id, seed=1)


def bots():
    return [dt.new_bot("dragonwood", "baseline")] * 2


CALLS = {
    "game": dt.new_game,
    "players": lambda bad: dt.new_game("dragonwood", bad),
    "seed": lambda bad: dt.new_game("dragonwood", seed=bad),
    "rules": lambda bad: dt.new_game("dragonwood", rules=bad),
    "deck": lambda bad: dt.new_game("feed-my-dragon", deck=bad),
    "bot": lambda bad: dt.new_bot("dragonwood", bad),
    "record": dt.replay,
    "seat": lambda bad: game().play(bad, "reload"),
    "move": lambda bad: game().play(0, bad),
    "viewer": lambda bad: game().view(bad),
    "mover": lambda bad: game().legal_moves(bad),
    "chance": lambda bad: game().view(0).chance(bad),
    "game to play out": lambda bad: dt.play_out(bad, bots()),
    "bots": lambda bad: dt.play_out(game(), bad),
    "max_moves": lambda bad: dt.play_out(game(), bots(), max_moves=bad),
    "pace": lambda bad: dt.play_out(game(), bots(), pace=bad),
}
MOVES = {
    "discard": dw.Discard,
    "pass": dw.Pass,
    "method": lambda bad: dw.Attack(bad, "fire-ants", ("r1",)),
    "target": lambda bad: dw.Attack("strike", bad, ("r1",)),
    "cards": lambda bad: dw.Attack("strike", "fire-ants", bad),
    "boosts": lambda bad: dw.Attack("strike", "fire-ants", ("r1",), bad),
    "dragon": lambda bad: dw.Spell(bad, ("r1", "r2", "r3")),
    "spell": lambda bad: dw.Spell("blue-dragon", bad),
    "direction": fmd.Direction,
    "demand": fmd.Demand,
    "swap": fmd.Swap,
    "steal": fmd.Steal,
}


def refusals(call):
    messages = []
    for bad in ODDITIES:
        try:
            call(bad)
        except dt.DragonTableError as error:
            messages.append(str(error))
    assert all(len(message) < 400 and message.isprintable() for message in messages), messages
    return len(messages)


@pytest.mark.parametrize("argument", CALLS)
def test_an_odd_argument_is_refused(argument):
    assert refusals(CALLS[argument]) >= len(ODDITIES) - 3


@pytest.mark.parametrize("field", MOVES)
@pytest.mark.parametrize("game_id", ["dragonwood", "feed-my-dragon"])
def test_a_move_with_an_odd_field_is_refused(game_id, field):
    table = game(game_id)
    assert refusals(lambda bad: table.play(0, MOVES[field](bad))) == len(ODDITIES)
    assert table.position() == game(game_id).position()


@pytest.mark.parametrize("seat", [True, 1.0, "1"])
def test_what_only_looks_like_a_seat_cannot_be_swapped_with(seat):
    with pytest.raises(dt.UnreadableMove, match="a seat's number"):
        fmd.Swap(seat)


def test_a_number_too_long_to_print_is_refused_too():
    with pytest.raises(dt.IllegalMove, match="no seat a huge number"):
        game().play(10**5000, "reload")


def places(data, path=()):
    keys = data if isinstance(data, dict) else range(bool(data)) if isinstance(data, list) else ()
    for key in keys:
        yield (*path, key)
        yield from places(data[key], (*path, key))


@pytest.mark.parametrize(("game_id", "bot"), [("dragonwood", "random"), ("feed-my-dragon", "easy")])
def test_an_odd_value_anywhere_in_a_record_is_refused_or_harmless(game_id, bot):
    players = [dt.new_bot(game_id, bot, seed=1)] * 2
    record = dt.play_out(game(game_id), players, max_moves=4).record()
    for *path, last in places(record):
        spoiled = parent = copy.deepcopy(record)
        for key in path:
            parent = parent[key]

        def replay_with(bad, spoiled=spoiled, parent=parent, last=last):
            parent[last] = bad
            dt.replay(spoiled)

        assert refusals(replay_with) or path == ["deck", 0]


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: dt.new_game("dragonwod"), dt.InvalidSetting, "did you mean 'dragonwood'"),
        (lambda: dt.new_game("dragonwood", 5), dt.InvalidSetting, "2 to 4 players, not 5"),
        (lambda: CALLS["rules"]({"last_rund": True}), dt.InvalidSetting, "rule 'last_rund'"),
        (lambda: CALLS["rules"]({"deck_passes": 0}), dt.InvalidSetting, "1 to 99, not 0"),
        (lambda: dt.new_bot("dragonwood", "perfect"), dt.InvalidSetting, "no bot 'perfect'"),
        (lambda: CALLS["bots"](["easy", "easy"]), dt.InvalidSetting, r"bots\[0\].*not 'easy'"),
        (lambda: CALLS["bots"](bots()[:1]), dt.InvalidSetting, "2 seats need 2 bots, not 1"),
        (lambda: game().play(0, "flip"), dt.UnreadableMove, "not a move of Dragonwood"),
        (lambda: game().play(0, fmd.Flip()), dt.UnreadableMove, "not a move of dragonwood"),
        (lambda: game().play(1, "reload"), dt.IllegalMove, "waiting for seat 0"),
    ],
)
def test_an_error_names_its_cause(call, error, message):
    with pytest.raises(error, match=message):
        call()
