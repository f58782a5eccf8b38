"""Dragonwood's coach: hints during a game, and a review after it."""

from .advice import hints
from .report import review

__all__ = ["GIVES_HINTS", "hints", "review"]

GIVES_HINTS = True
