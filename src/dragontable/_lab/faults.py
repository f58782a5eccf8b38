"""What users' bots did wrong in a run."""

from typing import Any

from dragontable._core.text import counted
from dragontable._stats.tally import Faults
from dragontable._user_bots.lineup import DEEDS, Fault


def faults_of(game: int, faults: list[Fault]) -> Faults:
    """One game's, to be added to others by `add_faults`."""
    return {(fault.bot, fault.kind): (1, game, fault) for fault in reversed(faults)}


def faults_data(faults: Faults) -> list[dict[str, Any]]:
    return [
        {
            "bot": bot,
            "kind": kind,
            "games": games,
            "first": {"game": game, "move": first.move, "detail": first.detail},
        }
        for (bot, kind), (games, game, first) in sorted(faults.items())
    ]


def fault_lines(faults: Faults, numbered: str = "game") -> list[str]:
    return [
        f"{bot} {DEEDS[first.kind]} in {counted(games, 'game')}, which it forfeited. "
        f"First in {numbered} {game}, move {first.move}: {first.detail}"
        for (bot, _), (games, game, first) in sorted(faults.items())
    ]
