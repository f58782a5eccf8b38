"""Warnings: of settings that cannot show what they were given for, and of bots that did wrong."""

from collections.abc import Sequence

from dragontable._core.race import DEFAULT_PACE, PACES
from dragontable._games import find_game
from dragontable._stats.simulation import Simulation

from .faults import fault_lines
from .results import Results


def warnings(results: Results) -> list[str]:
    return notes([run.simulation for run in results.runs]) + fault_notes(results)


def fault_notes(results: Results) -> list[str]:
    said = []
    for number, run in enumerate(results.runs, 1):
        which = f"In run {number}, " * (len(results.runs) > 1)
        said += [which + line for line in fault_lines(run.tally.faults)]
    return said


def notes(runs: Sequence[Simulation]) -> list[str]:
    if find_game(runs[0].game).timing is None:
        return []
    helped = [run for run in runs if any(run.allowances)]
    paced = any(run.pace != PACES[DEFAULT_PACE] for run in runs)
    if (helped or paced) and all(set(run.labels) == {"perfect"} for run in runs):
        return [
            "The perfect bots react in no time and never lose a dragon, so no pace or allowance "
            "can save them one. To see what it does for people, give reactions, such as "
            "--reactions 1200,500, or slower bots, such as --bots easy,normal."
        ]
    if helped and not any(run.pace.races for run in helped):
        return ["The relaxed pace has no race for a dragon, so an allowance has none to even."]
    return []
