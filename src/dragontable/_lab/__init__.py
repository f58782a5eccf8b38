"""The lab: many games between bots, and what they show. NumPy and Numba load only when it runs."""

import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from dragontable._core.bots import AnyBot
from dragontable._core.errors import DragonTableError
from dragontable._core.numba_check import has_numba
from dragontable._games import find_game
from dragontable._spec import Additions, DeckSource


def require_numba() -> None:
    """Before any other module of the lab is imported."""
    if not has_numba():
        raise DragonTableError(
            "the lab needs Numba, which is missing here; it has no build for some computers, "
            "and none at first for a new Python"
        )


def simulate(
    game: str,
    games: int,
    *,
    players: int | None = None,
    bots: Sequence[AnyBot] | None = None,
    rules: Mapping[str, object] | None = None,
    deck: DeckSource = None,
    add: Additions = None,
    pace: str | None = None,
    allowances: Mapping[int, int | str] | None = None,
    reactions: Sequence[int] | None = None,
    ending: str | None = None,
    minutes: int | None = None,
    versus: Mapping[str, Any] | None = None,
    sweep: Mapping[str, Iterable[Any]] | None = None,
    limit: int | None = None,
    move_seconds: float | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    report: str | os.PathLike[str] | None = None,
    longest: str | os.PathLike[str] | None = None,
    rows: str | os.PathLike[str] | None = None,
    progress: bool = False,
) -> dict[str, Any]:
    """Let bots play so many games, and return what `dragontable simulate --json` prints.

    A bot is a name, `module:Class`, a class or an object, and yours may think for `move_seconds`.
    `versus` holds the `rules`, `deck`, `pace` or `allowances` that differ in a second run, which
    is compared with the first. `sweep` maps settings to their values, and makes a run for each mix
    of them. `report`, `longest` and `rows` are files to write. After Ctrl-C the result covers the
    games so far, and its `interrupted` is true.

    >>> result = simulate("feed-my-dragon", 1000, players=4, seed=1)
    >>> result["games"], round(sum(result["win_rate_by_seat"]), 6)
    (1000, 1.0)
    """
    require_numba()
    from dragontable._user_bots import reading_bots

    from .experiment import Files, run_experiment
    from .json_result import to_data
    from .notes import fault_notes
    from .plans import read_plan
    from .settings import Variant

    cards = find_game(game).read_deck(deck, add)
    variant = Variant(rules, cards, pace, allowances, reactions, ending, minutes)
    in_process = jobs == 1 and cluster is None
    with reading_bots(find_game(game), bots, move_seconds, in_process) as entrants:
        plan = read_plan(game, players, entrants, variant, versus, sweep, limit, seed)
        files = Files(report, longest, rows, [deck, *(add or ()), versus and versus.get("deck")])
        results = run_experiment(plan, games, jobs, cluster, files, progress)
    _warn(fault_notes(results))
    return to_data(results)


def tournament(
    game: str,
    bots: Sequence[AnyBot] | Mapping[str, AnyBot],
    games: int,
    *,
    players: int | None = None,
    rules: Mapping[str, object] | None = None,
    deck: DeckSource = None,
    add: Additions = None,
    pace: str | None = None,
    ending: str | None = None,
    minutes: int | None = None,
    limit: int | None = None,
    move_seconds: float | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    report: str | os.PathLike[str] | None = None,
    progress: bool = False,
) -> dict[str, Any]:
    """Let every two bots play so many games, and return what `tournament --json` prints.

    Bots and settings are as in `simulate`, and a mapping gives the bots names of your own.

    >>> result = tournament("feed-my-dragon", ["easy", "expert", "normal"], 10_000, seed=1)
    >>> list(result["ratings"])
    ['expert', 'normal', 'easy']
    """
    require_numba()
    from dragontable._user_bots import reading_bots

    from .experiment import Files
    from .faults import fault_lines
    from .settings import Variant
    from .tournaments.command import run_tournament
    from .tournaments.json_result import to_data
    from .tournaments.pairings import read_schedule

    spec = find_game(game)
    variant = Variant(rules, spec.read_deck(deck, add), pace, ending=ending, minutes=minutes)
    files = Files(report, decks=[deck, *(add or ())])
    with reading_bots(spec, bots, move_seconds, jobs == 1 and cluster is None) as entrants:
        schedule = read_schedule(game, entrants or [], games, players, variant, limit, seed)
        standings = run_tournament(schedule, jobs, cluster, files, progress)
    _warn(fault_lines(standings.faults, "deal"))
    return to_data(standings)


def _warn(faults: list[str]) -> None:
    """A program might never look at the result's `faults`."""
    for fault in faults:
        warnings.warn(fault, RuntimeWarning, stacklevel=3)
