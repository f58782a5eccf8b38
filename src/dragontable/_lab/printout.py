"""The results for the terminal."""

from textwrap import fill

from rich.console import Console
from rich.table import Table

from dragontable._core.text import printable
from dragontable._stats.findings import Measure

from . import sweep_figures, wording
from .notes import warnings
from .plans import value_text
from .results import Results
from .wording import LETTERS, ResultRow

_WIDTH, ANY_WIDTH, _HEADING_WIDTH = 100, 10_000, 10


def plain_console() -> Console:
    """Names are the user's text, so nothing in them may be read as markup."""
    console = Console(markup=False, emoji=False, highlight=False)
    console.width = min(console.width, _WIDTH) if console.is_terminal else _WIDTH
    return console


def plain_table() -> Table:
    return Table(box=None, header_style="dim", padding=(0, 0, 0, 2))


def print_results(results: Results) -> None:
    console = plain_console()
    results = results.for_reading()
    shared, apart = wording.settings(results)
    console.print(wording.title(results), style="bold")
    console.print(printable(wording.introduction(results)))
    console.print(f"Settings: {shared}.")
    for letter, settings in zip(LETTERS, apart, strict=False):
        console.print(f"{letter}: {settings}.")
    for note in warnings(results):
        console.print(f"\n{note}", style="yellow")
    if results.swept:
        console.print("", *sweep_figures.summary(results), "", sep="\n")
        console.width = ANY_WIDTH  # A long line is better than a figure that is cut in two.
        console.print(_sweep_table(results))
        return
    if sentences := wording.verdict(results) if apart else wording.own_cards(results):
        console.print("", *map(printable, sentences), sep="\n")
    for per_run in wording.topics(results):
        table = _table(compared=bool(apart))
        for measure in per_run[0].measures:
            _add(table, measure, wording.lines(results, measure))
        console.print(f"\n{per_run[0].title}", style="bold")
        for sentence in () if apart else per_run[0].sentences:
            console.print(printable(sentence))
        if table.row_count:
            console.print(table)


def _sweep_table(results: Results) -> Table:
    table = plain_table()
    followed = sweep_figures.series(results)
    for name in results.swept[0]:
        table.add_column(name, justify="right")
    for each in followed:
        table.add_column(fill(each.label, _HEADING_WIDTH), justify="right")
    for run, point in enumerate(results.swept):
        table.add_row(*map(value_text, point.values()), *(each.cell(run) for each in followed))
    return table


def _table(compared: bool) -> Table:
    table = plain_table()
    table.add_column(width=34 if compared else 42, overflow="fold")
    for heading in ("A", "B", "B - A") if compared else ("",):
        table.add_column(heading, justify="right", min_width=7, no_wrap=True)
    table.add_column("95% interval", style="dim")
    if compared:
        table.add_column(no_wrap=True)
    return table


def _add(table: Table, measure: Measure, lines: list[ResultRow]) -> None:
    if lines and measure.parts is not None:
        table.add_row(measure.label)
    for name, estimates, difference in lines:
        cells = [measure.show(estimate.value) if estimate else "-" for estimate in estimates]
        if len(estimates) == 1:
            cells.append(wording.interval(measure, estimates[0]))
        elif difference:
            change = difference.change
            cells += [measure.show_change(change.value), wording.interval(measure, change, True)]
            cells.append("real" if difference.real else "")
        table.add_row(f"  {printable(name)}" if name else measure.label, *cells)
