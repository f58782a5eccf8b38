"""The types of Feed my Dragon!: its view, cards, rules, moves and events."""

from ._games.feed_my_dragon.cards import Card
from ._games.feed_my_dragon.events import (
    CameBack,
    Claimed,
    Collected,
    Demanded,
    DirectionChosen,
    DragonFed,
    DragonLost,
    Flipped,
    Kept,
    Shown,
    Stole,
    Swapped,
    WentOut,
)
from ._games.feed_my_dragon.moves import Claim, Collect, Demand, Direction, Flip, Keep, Steal, Swap
from ._games.feed_my_dragon.options import Rules
from ._games.feed_my_dragon.view import View

__all__ = [
    "CameBack",
    "Card",
    "Claim",
    "Claimed",
    "Collect",
    "Collected",
    "Demand",
    "Demanded",
    "Direction",
    "DirectionChosen",
    "DragonFed",
    "DragonLost",
    "Flip",
    "Flipped",
    "Keep",
    "Kept",
    "Rules",
    "Shown",
    "Steal",
    "Stole",
    "Swap",
    "Swapped",
    "View",
    "WentOut",
]
