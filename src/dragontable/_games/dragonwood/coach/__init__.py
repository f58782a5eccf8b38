"""Dragonwood's coach: hints during a game, and a review after it."""

from ..bots.expert import warm_up
from .advice import hints
from .report import review

__all__ = ["GIVES_HINTS", "hints", "review", "warm_up"]

GIVES_HINTS = True
