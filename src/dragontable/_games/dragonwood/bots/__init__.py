"""Dragonwood's bots, by name. Each gets a view, never the game."""

from collections.abc import Callable
from random import Random

from dragontable._core.bots import Bot

from ..view import View
from .easy import EasyBot
from .expert import ExpertBot
from .normal import NormalBot
from .simple import BaselineBot, RandomBot

BOTS: dict[str, Callable[[Random], Bot[View]]] = {
    "random": RandomBot,
    "baseline": BaselineBot,
    "easy": EasyBot,
    "normal": NormalBot,
    "expert": ExpertBot,
}
