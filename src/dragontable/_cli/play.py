from pathlib import Path
from typing import Annotated

import typer

from .arguments import GameId, option, read_rules

Name = Annotated[str | None, option("NAME", "Your name at the table [default: your login].")]
Data = Annotated[Path | None, option("DIR", "Where games are kept [default: your data folder].")]


def play(
    game: GameId,
    bots: Annotated[
        str | None, option("A,B,...", "Your opponents, such as easy,normal [default: normal].")
    ] = None,
    deck: Annotated[Path | None, option("FILE", "A deck file: CSV, TSV or xlsx.")] = None,
    rule: Annotated[list[str] | None, option("NAME=VALUE", "Set a rule; may be repeated.")] = None,
    seed: Annotated[int | None, option("S", "The same seed gives the same deal.")] = None,
    pace: Annotated[str | None, option("PACE", "quick, normal, gentle or relaxed.")] = None,
    name: Name = None,
    data: Data = None,
    new: Annotated[
        bool, typer.Option("--new", help="Deal again, even if a game is unfinished.")
    ] = False,
) -> None:
    """Play against bots in the terminal, or carry on with an unfinished game."""
    from dragontable._terminal import launch, tables

    rivals = None if bots is None else bots.split(",")
    setup = tables.read_setup(game, rivals, deck, read_rules("--rule", rule), seed, pace, name)
    launch.play(setup, data, afresh=new)
