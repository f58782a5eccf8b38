import json
from typing import Annotated

import typer

from dragontable._games import find_game
from dragontable._lab import require_numba

from .arguments import (
    INTERRUPTED,
    AddedFiles,
    AsJson,
    Cluster,
    DeckFile,
    Ending,
    GameId,
    Jobs,
    Limit,
    Minutes,
    MoveSeconds,
    ReportFile,
    RulePairs,
    Seed,
    option,
    read_deck,
    tell,
)
from .simulate import single_rules


def tournament(
    game: GameId,
    bots: Annotated[str, option("A,B,C,...", "Two or more bots; yours as module:Class.")],
    games: Annotated[int, option("N", "How many games for each pairing.")],
    players: Annotated[int | None, option("P", "How many seats [default: 2].")] = None,
    rule: RulePairs = None,
    deck: DeckFile = None,
    add: AddedFiles = None,
    pace: Annotated[str | None, option("PACE", "quick, normal, gentle or relaxed.")] = None,
    ending: Ending = None,
    minutes: Minutes = None,
    limit: Limit = None,
    move_seconds: MoveSeconds = None,
    seed: Seed = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    as_json: AsJson = False,
    report: ReportFile = None,
) -> None:
    """Let every bot play every other, and rate them."""
    require_numba()
    from dragontable._lab.experiment import Files
    from dragontable._lab.settings import Variant
    from dragontable._lab.tournaments.command import run_tournament
    from dragontable._lab.tournaments.json_result import to_data
    from dragontable._lab.tournaments.pairings import read_schedule
    from dragontable._lab.tournaments.printout import print_standings
    from dragontable._lab.tournaments.standings import Standings
    from dragontable._user_bots import reading_bots

    def print_json(standings: Standings) -> None:
        data = to_data(standings)
        for note in data["notes"]:
            typer.echo(note, err=True)
        print(json.dumps(data), flush=True)

    spec, rules = find_game(game), single_rules("--rule", rule, sweeps=False)
    variant = Variant(rules, read_deck(game, deck, add), pace, ending=ending, minutes=minutes)
    files = Files(report, decks=[deck, *(add or ())])
    with reading_bots(spec, bots.split(","), move_seconds) as entrants:
        schedule = read_schedule(game, entrants or [], games, players, variant, limit, seed)
        tell(spec.removal_note(rules or {}, schedule.table.seats, schedule.table.deck))
        show = print_json if as_json else print_standings
        if run_tournament(schedule, jobs, cluster, files, True, show).interrupted:
            raise typer.Exit(INTERRUPTED)
