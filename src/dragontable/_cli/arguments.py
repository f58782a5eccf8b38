"""Arguments that several commands share."""

import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import typer

from dragontable._core.decks import Deck
from dragontable._core.errors import InvalidDeck, InvalidSetting, text_of
from dragontable._core.phrases import Phrase, phrase
from dragontable._core.text import quote
from dragontable._games import find_game

USUAL_PORT = 8642
INTERRUPTED = 130
"""The exit code after Ctrl-C."""


def option(metavar: str, help: str, envvar: str | None = None) -> Any:
    return typer.Option(metavar=metavar, help=help, envvar=envvar, show_default=False)


GameId = Annotated[str, typer.Argument(metavar="GAME", help="dragonwood or feed-my-dragon.")]
RecordFile = Annotated[Path, typer.Argument(metavar="RECORD", help="A game's JSON record.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
DeckFile = Annotated[
    Path | None, option("FILE", "A deck: CSV, xlsx, ods, xls, or a workshop's set.")
]
AddedFiles = Annotated[
    list[Path] | None, option("FILE", "Put this file's cards on top of the deck; may be repeated.")
]
RulePairs = Annotated[list[str] | None, option("NAME=VALUE", "Set a rule; may be repeated.")]
MoveSeconds = Annotated[
    float | None, option("S", "How long a bot of yours may think about a move [default: 10].")
]
Ending = Annotated[str | None, option("first-out|timed", "End as the lobby can.")]
Minutes = Annotated[int | None, option("M", "For a timed game [default: 10].")]
Limit = Annotated[int | None, option("N", "Stop a game after so many flips or turns.")]
Seed = Annotated[int | None, option("S", "The same seed gives the same figures.")]
Jobs = Annotated[int | None, option("J", "How many cores to use [default: all].")]
Cluster = Annotated[str | None, option("ADDRESS", "Play on this Dask scheduler.")]
ReportFile = Annotated[Path | None, option("FILE.html", "Write a page with charts.")]
Name = Annotated[str | None, option("NAME", "Your name at the table [default: your login].")]
LanguageCode = Annotated[
    str | None, option("L", "The game's language, such as es or de [default: your system's].")
]
Data = Annotated[Path | None, option("DIR", "Where games are kept [default: your data folder].")]
Port = Annotated[
    int, typer.Option(metavar="P", min=0, max=65535, help="The port; 0 picks a free one.")
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Open no browser.")]
PublicUrl = Annotated[
    str | None,
    option(
        "URL", "The address that players use, behind a tunnel or proxy.", "DRAGONTABLE_PUBLIC_URL"
    ),
]
DATABASE = typer.Option(
    metavar="URL",
    envvar="DRAGONTABLE_DATABASE",
    help="PostgreSQL, as postgresql://USER:PASSWORD@HOST/NAME.",
    show_default=False,
)


def require_postgres() -> None:
    require("psycopg", "--database needs the `postgres` extra: pip install 'psycopg[binary]'")


def require(module: str, advice: str) -> None:
    try:
        import_module(module)
    except ImportError:
        raise InvalidSetting(advice) from None


def tell(*notes: Phrase | None) -> None:
    """Each sentence once, on stderr."""
    for note in dict.fromkeys(str(note) for note in notes if note):
        print(note, file=sys.stderr)


def read_deck(game: str, file: Path | None, add: list[Path] | None = None) -> Deck[Any]:
    """The deck that --deck and --add ask for. Says on stderr how it was understood."""
    try:
        deck = find_game(game).read_deck(file, add)
    except InvalidDeck as error:
        if file and not add and _could_be_added(game, file):
            raise InvalidDeck(phrase("deck-file.add-instead", cause=text_of(error))) from None
        raise
    tell(*deck.notes)
    return deck


def _could_be_added(game: str, file: Path) -> bool:
    with suppress(InvalidDeck, OSError):  # A pipe cannot be read again.
        return file.is_file() and find_game(game).read_deck(None, [file]).size > 0
    return False


def read_rules(flag: str, pairs: list[str] | None) -> dict[str, str] | None:
    rules = {}
    for pair in pairs or ():
        name, equals, value = pair.partition("=")
        if not equals:
            raise InvalidSetting(phrase("terminal.bad-rule-flag", flag=flag, given=quote(pair)))
        rules[name.strip().lower().replace("-", "_")] = value
    return rules or None
