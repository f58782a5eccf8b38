"""Dragon Table: Feed my Dragon! and Dragonwood, on any screen and from Python.

What this module exports is public, as are `dragontable.dragonwood`, `dragontable.feed_my_dragon`
and `dragontable.envs`. Everything else is private.
"""

from ._api import Game, new_bot, new_game, play_out, replay
from ._core.bots import Bot
from ._core.errors import (
    DragonTableError,
    IllegalMove,
    InvalidDeck,
    InvalidRecord,
    InvalidSetting,
    UnreadableMove,
)
from ._core.race import Reaction
from ._core.state import Event, GameOver, Move
from ._lab import simulate, tournament

__version__ = "0.1.0"

__all__ = [
    "Bot",
    "DragonTableError",
    "Event",
    "Game",
    "GameOver",
    "IllegalMove",
    "InvalidDeck",
    "InvalidRecord",
    "InvalidSetting",
    "Move",
    "Reaction",
    "UnreadableMove",
    "new_bot",
    "new_game",
    "play_out",
    "replay",
    "simulate",
    "tournament",
]
