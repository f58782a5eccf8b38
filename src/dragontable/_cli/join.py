from typing import Annotated

import typer

from .arguments import Data, Name


def join(
    link: Annotated[str, typer.Argument(metavar="LINK", help="The table's invitation.")],
    name: Name = None,
    data: Data = None,
) -> None:
    """Take a seat at a served table, in the terminal."""
    from dragontable._terminal import launch

    launch.join(link, name, data)
