"""Hints: sound moves, true reasons, and no secrets."""

import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

import dragontable as dt
from dragontable._games import GAMES
from dragontable._games.dragonwood.coach import advice, hints
from dragontable._games.dragonwood.coach.reasons import reason
from dragontable._games.dragonwood.moves import parse
from tests.coach.tables import TOO_MAGICAL, among_charms, typed
from tests.dragonwood_bots.test_expert import HOME_MADE, positions, scrambled

LAST_DRAW = {"adventurer_deck": ["p12"], "passes": 1}


@pytest.fixture(autouse=True)
def _little_effort(monkeypatch):
    monkeypatch.setattr(advice, "ROLLOUTS", 50)


def view_of(*arguments, **options):
    return dt.replay(typed(*arguments, **options)).view(0)


def why(view, move, versus=None, **options):
    return str(reason(view, parse(move), versus and parse(versus), **options))


@pytest.mark.parametrize("quick", [False, True])
def test_scrambling_what_a_seat_cannot_know_changes_no_hint(quick):
    phases, changed = set(), 0
    for state, view in positions(3, seed=2, deck=HOME_MADE):
        twin = scrambled(state, view.seat, Random(1))
        changed += twin.position() != state.position()
        phases.add(view.phase)
        assert hints(view, quick=quick) == hints(twin.view(view.seat), quick=quick) != []
    assert changed > 50 and phases == {"turn", "discard", "pass"}


@pytest.mark.parametrize(
    ("seats", "preset", "deck"),
    [(2, "standard", None), (4, "publisher", None), (2, "standard", TOO_MAGICAL)],
)
def test_hints_are_legal_different_and_briefly_explained(seats, preset, deck):
    for state, view in positions(seats, seed=7, rules={"preset": preset}, deck=deck):
        given = hints(view)
        ideas = {re.sub(r"^(strike|stomp|scream) (\S+).*", r"\2", hint.move) for hint in given}
        assert 1 <= len(ideas) == len(given) <= 3
        for hint in given:
            state.check(view.seat, parse(hint.move))
            rolls = not hint.move.startswith(("reload", "discard", "pass"))
            assert hint.chance == (view.chance(hint.move) if rolls else None)
            assert re.fullmatch(r"[A-Z][^.]+\.( [A-Z][^.]+\.){0,2}", hint.reason)
            assert str(hint.text) == hint.reason
            assert not hint.quick


def test_a_hint_finds_the_winning_one_use_card_where_normal_sees_only_a_reload():
    view = dt.replay(among_charms(7, "giant")).view(0)
    assert [hint.move for hint in hints(view, quick=True)] == ["reload"]
    assert hints(view)[0].chance == 1


def test_with_scores_kept_back_no_reason_depends_on_them():
    telling = 0
    for preset in "standard", "publisher":
        for _, view in positions(2, seed=3, rules={"preset": preset}):
            own = view.scores[view.seat]
            views = [
                replace(view, scores=tuple(own + gap * (s != view.seat) for s in range(2)))
                for gap in (-9, 1, 9)
            ]
            moves = [hint.move for hint in hints(view, quick=True)]
            for move, versus in zip(moves, moves[1:] + moves[:1], strict=True):
                assert len({why(v, move, versus, show_scores=False) for v in views}) == 1
                telling += len({why(v, move, versus) for v in views}) > 1
    assert telling


def test_the_hint_is_to_end_the_game_only_when_that_wins_it():
    ahead = view_of("r1", "crazy-bats wild-boar", creatures=[["fire-ants"], []], **LAST_DRAW)
    assert (
        hints(ahead)[0].reason
        == "Reloading now would end the game. Then you would win by 5 points."
    )
    assert hints(ahead, show_scores=False)[0].reason == "Reloading now would end the game."
    behind = view_of("r1 b1", "crazy-bats fire-ants", creatures=[[], ["crazy-bats"]], **LAST_DRAW)
    assert "reload" not in [hint.move for hint in hints(behind)]


def test_a_reason_warns_off_slaying_the_last_dragon_while_behind():
    creatures = [[], ["orange-dragon", "wild-boar"]]
    options = {"creatures": creatures, "dragonwood_deck": ["angry-ogre"]}
    view = view_of("r1 r2 r3", "blue-dragon crazy-bats", **options)
    assert why(view, "reload", "spell blue-dragon r1 r2 r3").startswith(
        "Capturing Blue Dragon would end the game. Then you would lose by 7 points."
    )


def test_an_attack_is_explained_by_its_odds_its_points_and_the_bonus():
    view = view_of("r3 b4 g5", "fire-ants wild-boar")
    assert why(view, "strike fire-ants r3 b4 g5") == (
        "With 3 dice, this strike captures Fire Ants 72% of the time, for 2 points. "
        "Then you have the most creatures, which is worth 3 more if it lasts."
    )
    assert why(view, "strike wild-boar r3 b4 g5", "reload", runner_up=True).endswith(
        "50% of the time, for 3 points. But if you miss, you lose a card."
    )


def test_a_reload_is_explained_by_the_cards_that_could_still_come():
    view = view_of("r3 b4 g5", "grumpy-troll")
    assert why(view, "reload") == (
        "Draw a 2 or a 6, and a strike captures Grumpy Troll 78% of the time. "
        "Right now your best try works only 28% of the time."
    )
    no_twos = replace(view, discards=("r2", "o2", "g2"), known=((), ("b2",)), spent=("p2",))
    assert why(no_twos, "reload").startswith("Draw a 6, and")


def test_a_target_is_called_risky_only_if_the_board_shows_it_so():
    view = view_of("p2 b3 b5 b7", "giggling-goblin crazy-bats wild-boar")
    bats = "scream crazy-bats b3 b5"
    assert "Goblin" not in why(view, bats, "strike giggling-goblin p2 b3")
    assert why(view, bats, "strike wild-boar p2 b3").endswith(
        "Your best try for Wild Boar is a scream, which works only 72% of the time."
    )
    assert why(view, "scream giggling-goblin b3 b5 b7", "scream giggling-goblin b3 b5").endswith(
        "97% of the time, for 2 points. "
        "A scream with blue 3 and blue 5 captures Giggling Goblin only 64% of the time."
    )


@pytest.mark.parametrize(
    ("hand", "start"),
    [
        ("r1 r2 r3 r4 r5 r6", "You can already roll six dice"),
        ("r1 r2 r3 r4 r5", "A new card may make a bigger set"),
    ],
)
def test_more_dice_are_promised_only_to_a_hand_that_could_roll_more(hand, start):
    assert why(view_of(hand, "crazy-bats"), "reload").startswith(start)


@pytest.mark.parametrize(
    ("creatures", "outcome"),
    [
        (
            "orange-dragon crazy-bats, blue-dragon fire-ants",
            "win, since Orange Dragon breaks the tie",
        ),
        (
            "blue-dragon fire-ants, orange-dragon crazy-bats",
            "lose, since Orange Dragon breaks the tie",
        ),
        ("wild-boar, hungry-bear", "share the win"),
    ],
)
def test_level_scores_are_decided_as_the_rules_decide_them(creatures, outcome):
    piles = [pile.split() for pile in creatures.split(",")]
    view = view_of("r1", "gooey-glob", creatures=piles, dragonwood_deck=[], **LAST_DRAW)
    assert why(view, "reload") == f"Reloading now would end the game. Then you would {outcome}."


def test_a_discard_is_explained_by_the_sets_that_it_keeps_or_breaks():
    view = replace(view_of("r3 b4 g5 o9", "fire-ants"), phase="discard", owed=(1, 0))
    assert hints(view, quick=True)[0].reason == (
        "You do not need orange 9 for your row of 3. "
        "Without it, a strike captures Fire Ants 72% of the time."
    )
    assert why(view, "discard b4") == "Giving up blue 4 breaks your row of 3."


def test_a_pass_that_would_help_the_neighbour_says_so():
    view = replace(view_of("r3 o9", "fire-ants", other="b9 g9"), phase="pass", owed=(1, 1))
    assert "neighbour" not in why(view, "pass o9")
    assert "neighbour" in why(replace(view, known=((), ("b9", "g9"))), "pass o9")


def test_on_the_last_turn_only_points_are_suggested():
    view = replace(view_of("r3 b3", "crazy-bats friendly-bunny"), turns_left=1, passes=2)
    assert [hint.move.split()[1] for hint in hints(view)] == ["crazy-bats"]
    assert "last turn" in why(view, "reload")


@pytest.mark.parametrize("game_id", GAMES)
def test_only_a_seat_with_a_choice_gets_hints(game_id):
    coach, state = GAMES[game_id].coach(), GAMES[game_id].new_state(2, seed=1)
    assert bool(coach.hints and coach.hints(state.view(0), quick=True)) == (
        "hints" in GAMES[game_id].settings
    )
    if coach.hints:
        assert coach.hints(state.view(1)) == coach.hints(state.view(None)) == []


def test_quick_hints_never_import_numba():
    script = (
        "import sys; from dragontable._games import DRAGONWOOD as game;"
        "assert game.coach().hints(game.new_state(2).view(0), quick=True);"
        "assert 'numba' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True, cwd=Path(dt.__file__).parents[1])
