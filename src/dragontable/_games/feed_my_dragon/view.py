"""What a seat may know in Feed my Dragon!: all that lies face up, or that once did."""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

import msgspec
from msgspec.structs import asdict, replace

from dragontable._core.decks import Cards
from dragontable._core.game import Game, sampling_rng

from .cards import Card
from .moves import Move, Way, parse
from .options import Rules

Phase: TypeAlias = Literal[
    "direction", "flip", "race", "frenzy", "collect", "jester", "outlaw", "over"
]


class View(msgspec.Struct, frozen=True):
    """One seat's knowledge of a game of Feed my Dragon!"""

    seat: int | None
    """Whose view it is; None for a spectator."""
    players: tuple[str, ...]
    rules: Rules
    cards: Mapping[str, Card]
    """The deck's cards by id."""
    phase: Phase
    """`race` is a dragon not yet demanded, and `frenzy` one that is being fed."""
    turn: int
    """Who flips, collects or chooses next."""
    direction: Way
    owner: int | None
    """Whose dragon is waiting for its demand, its food or its collect."""
    dragon: str | None
    owed: int
    """How many cards the dragon has still to eat."""
    marketplace: tuple[str, ...]
    """The face-up cards, bottom card first."""
    face_down: int
    """How many leftovers lie under them."""
    pile_sizes: tuple[int | None, ...]
    """None for a pile that is being hidden from the Jester at a live table."""
    shown: tuple[tuple[int, str], ...]
    """The cards before the Outlaw, each with the seat that it came from."""
    tin: tuple[str, ...]
    out: tuple[int, ...]
    """Longest out first."""
    outlaw_played: bool
    flips: int
    collects: int
    to_move: tuple[int, ...]
    winners: tuple[int, ...]
    _moves: tuple[Move, ...]
    _rejoiner: int | None
    _seen: tuple[tuple[str | None, ...], ...]

    @property
    def over(self) -> bool:
        return bool(self.winners)

    def legal_moves(self) -> list[Move]:
        return list(self._moves)

    def sample(self, seed: int | None = None) -> "Game[View]":
        """A whole game that looks like this view, with all that is hidden dealt afresh."""
        from .sampling import sample  # It needs the rules, which need this module.

        return Game(sample(self, sampling_rng(seed)))


def write_view(view: View) -> dict[str, Any]:
    return asdict(view) | {"cards": {}, "_moves": [*map(str, view._moves)]}


def read_view(data: dict[str, Any], cards: list[Any]) -> View:
    by_id = Cards((card.id, card) for card in msgspec.convert(cards, list[Card]))
    view = msgspec.convert(data | {"_moves": []}, View)
    return replace(view, cards=by_id, _moves=tuple(map(parse, data["_moves"])))
