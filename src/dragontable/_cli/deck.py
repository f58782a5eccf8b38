from pathlib import Path
from typing import Annotated

import typer

from dragontable._core.sheets import to_csv
from dragontable._games import find_game

from .arguments import GameId


def deck(
    game: GameId,
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="A deck file.")] = None,
) -> None:
    """Print the built-in deck, or FILE as understood, as clean CSV."""
    print(to_csv(find_game(game).read_deck(file)), end="")
