"""Arguments that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

GameId = Annotated[str, typer.Argument(metavar="GAME", help="dragonwood or feed-my-dragon.")]
RecordFile = Annotated[Path, typer.Argument(metavar="RECORD", help="A game's JSON record.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
