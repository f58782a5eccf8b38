"""Feed my Dragon! in the terminal."""

from .board import FeedingBoard

BOARD = FeedingBoard
