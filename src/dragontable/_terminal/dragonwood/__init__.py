"""Dragonwood in the terminal."""

from .board import DragonwoodBoard

BOARD = DragonwoodBoard
