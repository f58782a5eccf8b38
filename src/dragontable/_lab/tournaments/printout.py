"""The standings for the terminal."""

from rich.table import Table
from rich.text import Text

from ..printout import ANY_WIDTH, plain_console, plain_table
from . import wording
from .standings import Standings


def print_standings(standings: Standings) -> None:
    console = plain_console()
    console.print(wording.title(standings), style="bold")
    console.print(wording.introduction(standings))
    console.print(f"Settings: {wording.settings(standings)}.")
    for note in wording.notes(standings):
        console.print(f"\n{note}", style="yellow")
    console.print("", *wording.summary(standings), sep="\n")
    if standings.ratings:
        console.width = ANY_WIDTH
        console.print("\nRatings", style="bold")
        console.print(wording.scale(standings))
        console.print(_ratings(standings))
        console.print("\nCross table", style="bold")
        console.print(wording.CROSS_TABLE)
        console.print(_cross_table(standings))


def _ratings(standings: Standings) -> Table:
    table = _ranked_table(["Rating", "95% interval", "Lead over the next"])
    for rank, name, rating, lead in wording.places(standings):
        ahead = _figure(f"{lead.value:.0f}", f"({wording.span(lead)})") if lead else ""
        table.add_row(str(rank), name, f"{rating.value:.0f}", wording.span(rating), ahead)
    return table


def _cross_table(standings: Standings) -> Table:
    table = _ranked_table(wording.headings(standings))
    for rank, bot in enumerate(standings.ratings, 1):
        meetings = [standings.meetings.get((bot, other)) for other in standings.ratings]
        cells = [
            _figure(wording.share(met.win_rate.value), wording.reach(met.win_rate)) if met else "-"
            for met in meetings
        ]
        table.add_row(str(rank), bot, *cells)
    return table


def _ranked_table(headings: list[str]) -> Table:
    table = plain_table()
    table.add_column(justify="right")
    table.add_column("Bot")
    for heading in headings:
        table.add_column(heading, justify="right")
    return table


def _figure(value: str, doubt: str) -> Text:
    return Text.assemble(value, " ", (doubt, "dim"))
