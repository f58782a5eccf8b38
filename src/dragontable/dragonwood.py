"""The types of Dragonwood: its view, cards, rules, moves and events."""

from ._games.dragonwood.cards import Card
from ._games.dragonwood.events import (
    Attempted,
    CardsPassed,
    ChoseCard,
    DeckPassed,
    Discarded,
    Drew,
    Gave,
    LastRound,
    Received,
    Reshuffled,
    Revealed,
    Sank,
    Scored,
    TurnBegan,
)
from ._games.dragonwood.moves import Attack, Discard, Pass, Reload, Spell
from ._games.dragonwood.options import Rules
from ._games.dragonwood.view import View

__all__ = [
    "Attack",
    "Attempted",
    "Card",
    "CardsPassed",
    "ChoseCard",
    "DeckPassed",
    "Discard",
    "Discarded",
    "Drew",
    "Gave",
    "LastRound",
    "Pass",
    "Received",
    "Reload",
    "Reshuffled",
    "Revealed",
    "Rules",
    "Sank",
    "Scored",
    "Spell",
    "TurnBegan",
    "View",
]
