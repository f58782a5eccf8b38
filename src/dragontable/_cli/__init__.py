"""The command line: argument parsing only. Heavy imports wait inside the commands."""

import io
import os
import sys
from typing import Annotated

import typer

from dragontable import __version__
from dragontable._core.errors import DragonTableError
from dragontable._core.text import printable

from .balance import balance
from .copy import copy
from .deck import deck
from .join import join
from .odds import odds
from .open_table import open_table
from .owner_link import owner_link
from .play import play
from .replay import replay
from .review import review
from .serve import serve
from .simulate import simulate
from .tournament import tournament

app = typer.Typer(
    help="Feed my Dragon! and Dragonwood, on any screen. With no command, it serves a table.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    serve,
    play,
    join,
    replay,
    review,
    odds,
    deck,
    simulate,
    tournament,
    balance,
    copy,
    owner_link,
):
    app.command()(command)
app.command("open", hidden=True)(open_table)  # For scripts/start.py alone.

_OWN_FLAGS = ("-h", "--help", "--version")
"""Any other first flag is meant for `serve`."""


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"dragontable {__version__}")
        raise typer.Exit


@app.callback()
def _own_options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_FLAGS):
        arguments.insert(0, "serve")
    for stream in (sys.stdout, sys.stderr):
        # Names come in every script, and a redirected stream on Windows is not UTF-8 by itself.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(arguments, prog_name="dragontable")
    except DragonTableError as error:
        print(f"dragontable: {printable(str(error))}", file=sys.stderr)
        sys.exit(2)
    except BrokenPipeError:  # The reader, such as `head`, has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
