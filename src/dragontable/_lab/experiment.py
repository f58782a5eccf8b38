"""One use of the lab from start to end: play, find, compare, and write the files."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from dragontable._core.options import within
from dragontable._core.records import format_record, write_record
from dragontable._stats.simulation import Simulation

from .batches import obstacle, replay
from .cluster import cluster_pool
from .files import File, check_apart, writable, write
from .plans import Plan
from .pools import BatchPool, all_cores, local_pool
from .progress import ProgressDisplay
from .results import Results, results_of
from .row_file import row_file
from .runs import play_runs

MAX_GAMES = 10**12
MAX_JOBS = 1024


class Files(NamedTuple):
    report: File = None
    longest: File = None
    rows: File = None
    decks: Sequence[object] = ()
    """Where the cards came from, which the others must not overwrite."""


def run_experiment(
    plan: Plan,
    games: int,
    jobs: int | None,
    cluster: str | None,
    files: Files,
    progress: bool,
    show: Callable[[Results], None] = lambda _results: None,
) -> Results:
    """`show` comes before the files, so that a full disk does not cost the results."""
    games = within("games", games, 1, MAX_GAMES)
    report, longest, rows = map(writable, (files.report, files.longest, files.rows))
    check_apart({"the report": report, "the longest game": longest, "the rows": rows}, files.decks)
    simulations, display = plan.simulations, ProgressDisplay(progress)
    with display.announcing_compilation():
        with (
            open_pool(simulations, games, jobs, cluster, display) as pool,
            row_file(rows, plan) if rows else nullcontext() as write_rows,
            display.bar(games * len(simulations)) as advance,
        ):
            runs, stopped = play_runs(simulations, games, pool, advance, write_rows)
        if stopped:
            display.tell(f"Stopped early ({stopped}). These are the results so far.")
        results = results_of(runs, stopped is not None, plan.swept, plan.tests_allowance)
        try:
            show(results)
        finally:  # The files are wanted even if whoever was reading has left.
            _save(results, report, longest, display)
    return results


def open_pool(
    simulations: Sequence[Simulation],
    games: int,
    jobs: int | None,
    cluster: str | None,
    display: ProgressDisplay,
) -> AbstractContextManager[BatchPool]:
    """For so many games of each simulation: this machine's cores, or a cluster's."""
    jobs = all_cores() if jobs is None else within("jobs", jobs, 1, MAX_JOBS)
    theirs = tuple(dict.fromkeys(bot for run in simulations for bot in run.user_bots))
    told = (replace(run, user_bots=run.user_bots and theirs) for run in simulations)  # In one line.
    for reason in dict.fromkeys(filter(None, map(obstacle, told))):
        display.tell(f"Playing on the readable rules, which are far slower: {reason}.")
    if cluster is None:
        return local_pool(simulations, min(jobs, games * len(simulations)))
    return cluster_pool(simulations, cluster, display.tell)


def _save(
    results: Results, report: Path | None, longest: Path | None, display: ProgressDisplay
) -> None:
    run = results.runs[0]
    if report:
        from .report import render  # Only a report pays for Matplotlib.

        write(report, render(results))
    if longest and run.tally.longest:
        _, game = run.tally.longest
        write(longest, format_record(write_record(replay(run.simulation, game))))
    elif longest:
        display.tell("No game finished, so there is no longest game to save.")
