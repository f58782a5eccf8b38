"""Dragonwood once more, compiled with Numba: for simulations and for looking ahead.

Tests hold it to the readable rules and bots, move by move. Importing it imports Numba.
"""

from .runs import BOTS, ENDINGS, Games, obstacle, play, replay

__all__ = ["BOTS", "ENDINGS", "Games", "obstacle", "play", "replay"]
