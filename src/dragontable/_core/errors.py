"""Every error that bad input can cause. Each message names the cause and the place."""


class DragonTableError(Exception):
    """The base of every error that Dragon Table raises."""


class IllegalMove(DragonTableError, ValueError):
    """The rules do not allow this move now. The game is unchanged."""


class UnreadableMove(IllegalMove):
    """The text is not a move of this game in any position."""


class InvalidRecord(DragonTableError, ValueError):
    """The record cannot be understood."""


class InvalidDeck(DragonTableError, ValueError):
    """The deck cannot be understood, or cannot be played."""


class InvalidSetting(DragonTableError, ValueError):
    """There is no such game, bot, rule, seat or value."""
