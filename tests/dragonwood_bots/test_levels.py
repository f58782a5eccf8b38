"""The readable bots, on tiny positions and in whole games."""

import subprocess
import sys

import pytest

import dragontable as dt

LOSING = {"adventurer_deck": ["p1"], "passes": 1, "creatures": [[], ["wild-boar"]]}


def choice(bot, hand, landscape, *, rules=None, **setup):
    game = dt.replay(
        {
            "format": 1,
            "game": "dragonwood",
            "players": ["A", "B"],
            "rules": rules or {},
            "setup": {
                "hands": [hand.split(), []],
                "landscape": landscape.split(),
                "adventurer_deck": [f"p{number}" for number in range(1, 13) if number != 7],
                "dragonwood_deck": ["wild-boar", "wild-boar"],
                **setup,
            },
            "moves": [],
        }
    )
    return str(dt.new_bot("dragonwood", bot, seed=1).choose(game.view(0)))


@pytest.mark.parametrize("preset", ["standard", "publisher"])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_easy_and_normal_play_whole_games_legally(preset, seats):
    for seed in range(4):
        game = dt.new_game("dragonwood", seats, seed=seed, rules={"preset": preset})
        names = ["easy", "normal"] * 2
        bots = [dt.new_bot("dragonwood", name, seed=seed) for name in names[:seats]]
        assert dt.play_out(game, bots).over


def test_normal_reloads_when_no_attack_has_a_chance():
    assert choice("normal", "r1 b5", "angry-ogre") == "reload"


def test_normal_casts_the_spell_when_nothing_else_can_reach_a_dragon():
    assert choice("normal", "r1 r2 r3", "blue-dragon", **LOSING) == "spell blue-dragon r1 r2 r3"


def test_normal_bridges_a_gap_with_a_wild_card():
    potion = [["charmed-potion"], []]
    move = choice("normal", "r1 b2 g4 o5", "angry-ogre", enchantments=potion, **LOSING)
    assert move == "strike angry-ogre r1 b2 g4 o5 +charmed-potion"


def test_normal_slays_the_last_dragon_only_if_that_wins():
    hand, dragon = "r7 b7 g7 o7 p7", "blue-dragon"
    rival = ["orange-dragon", "angry-ogre"]
    assert dragon in choice("normal", hand, dragon, creatures=[rival, []])
    assert choice("normal", hand, dragon, creatures=[[], rival]) == "reload"


def test_easy_throws_a_whole_set_at_a_small_prize():
    assert choice("easy", "r1 r2 r3 r4", "crazy-bats").endswith("crazy-bats r1 r2 r3 r4")


def test_making_bots_imports_neither_numpy_nor_numba():
    script = (
        "import sys, dragontable as dt\n"
        "dt.new_bot('dragonwood', 'expert')\n"
        "bots = [dt.new_bot('dragonwood', name) for name in ('easy', 'normal')]\n"
        "dt.play_out(dt.new_game('dragonwood'), bots)\n"
        "assert not {'numpy', 'numba'} & set(sys.modules)"
    )
    source = dt.__path__[0].removesuffix("dragontable")
    subprocess.run([sys.executable, "-c", script], check=True, cwd=source)
