from typing import Annotated

import typer

from .arguments import (
    AddedFiles,
    Data,
    DeckFile,
    GameId,
    LanguageCode,
    MoveSeconds,
    Name,
    RulePairs,
    option,
    read_deck,
    read_rules,
    tell,
)


def play(
    game: GameId,
    bots: Annotated[
        str | None,
        option("A,B,...", "Your opponents, such as easy,normal or module:Class [default: normal]."),
    ] = None,
    deck: DeckFile = None,
    add: AddedFiles = None,
    rule: RulePairs = None,
    seed: Annotated[int | None, option("S", "The same seed gives the same deal.")] = None,
    pace: Annotated[str | None, option("PACE", "quick, normal, gentle or relaxed.")] = None,
    move_seconds: MoveSeconds = None,
    name: Name = None,
    data: Data = None,
    language: LanguageCode = None,
    new: Annotated[
        bool, typer.Option("--new", help="Deal again, even if a game is unfinished.")
    ] = False,
) -> None:
    """Play against bots in the terminal, or carry on with a game."""
    from dragontable._terminal import find_table, launch

    launch.choose_language(language)
    rivals = None if bots is None else bots.split(",")
    rules = read_rules("--rule", rule)
    cards = read_deck(game, deck, add) if deck or add else None
    bot_game = find_table.read_bot_game(game, rivals, cards, rules, seed, pace, name, move_seconds)
    tell(bot_game.note)
    launch.play(bot_game, data, new_deal=new)
