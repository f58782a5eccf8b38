import json
from fractions import Fraction

import pytest


@pytest.mark.parametrize(
    ("arguments", "fraction"),
    [
        ("--dice 2 --need 6", "13/36"),
        ("--dice 4 --need 10", "779/1296"),
        ("--dice 2 --need 6 --reroll", "11/18"),
        ("--dice 2 --need 8 --bonus 2", "13/36"),
        ("--dice 2 --need 5 --bonus -1", "13/36"),
        ("--dice 1 --need -5", "1"),
        (f"--dice 6 --need {10**100}", "0"),
    ],
)
def test_odds_are_exact_fractions(run, arguments, fraction):
    printed = json.loads(run("odds", *arguments.split(), "--json").out)
    assert printed == {"fraction": fraction, "chance": float(Fraction(fraction))}


def test_people_get_a_percentage_too(run):
    assert run("odds", "--dice", 2, "--need", 6) == (0, "13/36 (36.1%)\n", "")


@pytest.mark.parametrize("dice", [0, -1, 7, 10**20])
def test_there_are_one_to_six_dice(run, dice):
    assert "--dice must be from 1 to 6" in run("odds", "--dice", dice, "--need", 6).refusal()


@pytest.mark.parametrize("arguments", ["--dice 2", "--dice 2 --need nan", "--dice 2 --need 6.5"])
def test_a_missing_or_broken_number_is_named(run, arguments):
    result = run("odds", *arguments.split())
    assert (result.code, result.out) == (2, "") and "--need" in result.err
