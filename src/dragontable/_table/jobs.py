"""Thinking that is too slow for a table. It is done elsewhere, from one seat's view alone."""

from dataclasses import dataclass
from typing import Any, TypeAlias


@dataclass(frozen=True, eq=False)
class MoveJob:
    """Its answer is a move, in the notation."""

    game: str
    view: Any
    bot: str
    seed: int


@dataclass(frozen=True, eq=False)
class HintJob:
    """Its answer is a list of hints."""

    game: str
    view: Any
    show_scores: bool


Job: TypeAlias = MoveJob | HintJob
