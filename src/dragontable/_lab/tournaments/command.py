"""One tournament from start to end: play, rate, show, and write the report."""

from collections.abc import Callable

from ..experiment import Files, open_pool
from ..files import check_apart, writable, write
from ..progress import ProgressDisplay
from ..runs import play_runs
from .pairings import Schedule
from .standings import Standings


def run_tournament(
    schedule: Schedule,
    jobs: int | None,
    cluster: str | None,
    files: Files,
    progress: bool,
    show: Callable[[Standings], None] = lambda _standings: None,
) -> Standings:
    report, display = writable(files.report), ProgressDisplay(progress)
    check_apart({"the report": report}, files.decks)
    simulations, deals = list(schedule.pairings.values()), schedule.deals
    with (
        display.announcing_compilation(),
        open_pool(simulations, deals, jobs, cluster, display) as pool,
        display.bar_or_quarters(2 * deals * len(simulations)) as advance,
    ):
        runs, stopped = play_runs(simulations, deals, pool, lambda done: advance(2 * done))
    if stopped:
        display.tell(f"Stopped early ({stopped}). These are the results so far.")
    standings = Standings(schedule, runs, stopped is not None)
    try:
        show(standings)
    finally:  # The file is wanted even if whoever was reading has left.
        if report:
            from .report import render  # Only a report pays for Matplotlib.

            write(report, render(standings))
    return standings
