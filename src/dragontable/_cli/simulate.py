import json
import re
import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from dragontable._core.errors import InvalidSetting
from dragontable._core.text import listing, printable, quote
from dragontable._games import find_game
from dragontable._lab import require_numba

from .arguments import (
    INTERRUPTED,
    AddedFiles,
    AsJson,
    Cluster,
    DeckFile,
    Ending,
    GameId,
    Jobs,
    Limit,
    Minutes,
    MoveSeconds,
    ReportFile,
    RulePairs,
    Seed,
    option,
    read_deck,
    read_rules,
    tell,
)

T = TypeVar("T")


def simulate(
    game: GameId,
    games: Annotated[int, option("N", "How many games to play.")],
    players: Annotated[int | None, option("P", "How many seats [default: 2].")] = None,
    bots: Annotated[
        str | None,
        option("A,B,...", "One bot for each seat or for all; yours as module:Class."),
    ] = None,
    rule: RulePairs = None,
    deck: DeckFile = None,
    add: AddedFiles = None,
    pace: Annotated[str | None, option("PACE", "quick, normal, gentle or relaxed.")] = None,
    reactions: Annotated[
        str | None, option("MS,MS,...", "In place of bots: each player's usual reaction.")
    ] = None,
    allowance: Annotated[
        list[str] | None,
        option(
            "SEAT=MS",
            "A head start in every race, or head-start, big-head-start or "
            "helping-hand; may be repeated.",
        ),
    ] = None,
    ending: Ending = None,
    minutes: Minutes = None,
    sweep: Annotated[
        list[str] | None,
        option(
            "NAME=V,V,...",
            "A run for each value of a rule, players, pace, allowance.SEAT or CARD-ID.COLUMN; "
            "may be repeated.",
        ),
    ] = None,
    versus_rule: Annotated[
        list[str] | None, option("NAME=VALUE", "Compare with a run that has this rule.")
    ] = None,
    versus_deck: Annotated[list[Path] | None, option("FILE", "Compare with this deck.")] = None,
    versus_pace: Annotated[list[str] | None, option("PACE", "Compare with this pace.")] = None,
    versus_allowance: Annotated[
        list[str] | None, option("SEAT=MS", "Compare with this allowance.")
    ] = None,
    limit: Limit = None,
    move_seconds: MoveSeconds = None,
    seed: Seed = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    as_json: AsJson = False,
    report: ReportFile = None,
    longest: Annotated[Path | None, option("FILE.json", "Save the longest game's record.")] = None,
    rows: Annotated[Path | None, option("FILE.csv", "Write a line for each game.")] = None,
) -> None:
    """Let bots play many games, and see what a rule or a deck does."""
    require_numba()
    from dragontable._lab.experiment import Files, run_experiment
    from dragontable._lab.json_result import to_data
    from dragontable._lab.notes import fault_notes, notes
    from dragontable._lab.plans import read_plan
    from dragontable._lab.printout import print_results
    from dragontable._lab.results import Results
    from dragontable._lab.settings import Variant
    from dragontable._user_bots import reading_bots

    def print_json(results: Results) -> None:
        for note in fault_notes(results):
            print(note, file=sys.stderr)
        print(json.dumps(to_data(results)), flush=True)

    variant = Variant(
        single_rules("--rule", rule),
        read_deck(game, deck, add),
        pace,
        _allowances("--allowance", allowance),
        None if reactions is None else _reactions(reactions),
        ending,
        minutes,
    )
    other_deck = _one("--versus-deck", versus_deck or [], "Give one of them as --deck")
    other = Variant(
        single_rules("--versus-rule", versus_rule),
        read_deck(game, other_deck) if other_deck else None,
        _one("--versus-pace", versus_pace or [], _sweep_instead("pace", versus_pace or [])),
        _allowances("--versus-allowance", versus_allowance),
    )
    versus = {name: value for name, value in other._asdict().items() if value is not None}
    names = None if bots is None else bots.split(",")
    with reading_bots(find_game(game), names, move_seconds) as entrants:
        plan = read_plan(
            game, players, entrants, variant, versus or None, _sweep(sweep), limit, seed
        )
        spec, swept = find_game(game), plan.swept[0] if plan.swept else {}
        rules = {**(variant.rules or {}), **(other.rules or {}), **swept}
        tell(*(spec.removal_note(rules, run.seats, run.deck) for run in plan.simulations))
        for note in notes(plan.simulations) if as_json else ():
            print(note, file=sys.stderr)
        files = Files(report, longest, rows, [deck, other_deck, *(add or ())])
        show = print_json if as_json else print_results
        if run_experiment(plan, games, jobs, cluster, files, True, show).interrupted:
            raise typer.Exit(INTERRUPTED)


def _value(text: str) -> int | str:
    """A number if it is one, with or without "ms"."""
    number = re.fullmatch(r"\s*([+-]?\d{1,9})\s*(?:ms)?\s*", text)
    return int(number[1]) if number else text.strip()


def _one(flag: str, values: list[T], advice: str) -> T | None:
    """A run has one value for each setting, and none that was given may be dropped unseen."""
    if len(set(values)) > 1:
        given = listing([quote(str(value)) for value in values])
        raise InvalidSetting(f"{flag} is given more than once, as {given}. {advice}")
    return values[0] if values else None


def _sweep_instead(name: str, values: Sequence[object]) -> str:
    return printable(f"To try each, use --sweep {name}={','.join(map(str, values))}")


def single_rules(flag: str, pairs: list[str] | None, sweeps: bool = True) -> dict[str, str] | None:
    given = defaultdict(list)
    for pair in pairs or ():
        for name, value in (read_rules(flag, [pair]) or {}).items():
            given[name].append(value.strip().lower())
    for name, values in given.items():
        advice = _sweep_instead(name, values) if sweeps else "Give one of them"
        _one(f"{flag} {printable(name)}", values, advice)
    return read_rules(flag, pairs)


def _allowances(flag: str, pairs: list[str] | None) -> dict[int, int | str] | None:
    given = defaultdict(list)
    for pair in pairs or ():
        place, _, allowance = pair.partition("=")
        if not isinstance(seat := _value(place), int) or not allowance:
            raise InvalidSetting(
                f"{flag} needs SEAT=MS or a name, such as 0=300 or 0=head-start, not {quote(pair)}"
            )
        given[seat].append(_value(allowance))
    for seat, values in given.items():
        _one(f"{flag} {seat}", values, _sweep_instead(f"allowance.{seat}", values))
    return {seat: values[0] for seat, values in given.items()} or None


def _reactions(text: str) -> list[int]:
    medians = [ms for ms in map(_value, text.split(",")) if isinstance(ms, int)]
    if len(medians) <= text.count(","):
        raise InvalidSetting(
            f"--reactions needs whole milliseconds, such as 1200,500, not {quote(text)}"
        )
    return medians


def _sweep(pairs: list[str] | None) -> dict[str, list[int | str]] | None:
    """A name that is repeated gains the further values."""
    sweep: dict[str, list[int | str]] = defaultdict(list)
    for pair in pairs or ():
        name, _, values = pair.partition("=")
        if not all(value.strip() for value in values.split(",")):
            raise InvalidSetting(
                f"--sweep needs NAME=V,V,..., such as players=2,3,4, not {quote(pair)}"
            )
        sweep[name.strip()] += map(_value, values.split(","))
    return dict(sweep) or None
