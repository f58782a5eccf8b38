from typing import Annotated

import typer

from .arguments import Data, LanguageCode, MoveSeconds, Name, option


def join(
    link: Annotated[str, typer.Argument(metavar="LINK", help="The table's invitation.")],
    name: Name = None,
    bot: Annotated[
        str | None, option("NAME|module:Class", "Seat this bot, which runs on your computer.")
    ] = None,
    move_seconds: MoveSeconds = None,
    data: Data = None,
    language: LanguageCode = None,
) -> None:
    """Take a seat at a served table, in the terminal, or give one to a bot."""
    from dragontable._terminal import launch

    launch.choose_language(language)
    if bot is None:
        launch.join(link, name, data)
    else:
        launch.join_bot(link, bot, name, data, move_seconds)
