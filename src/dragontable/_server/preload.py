"""All that the server's own process would otherwise load when first needed.

By then there may be no open file to spare, or an upgrade may have replaced the package, and a
table that cannot load what it needs is dropped.
"""

from importlib import import_module
from itertools import product

import anyio

from dragontable._core.bots import Searcher
from dragontable._core.phrases import card_name
from dragontable._games import GAMES
from dragontable._spec import GameSpec
from dragontable._table import lessons

MODULES = ("difflib", "segno")  # For misspellings' suggestions, and for QR codes.


def preload() -> None:
    for name in MODULES:
        import_module(name)
    anyio.run(_open_a_file)
    for spec in GAMES.values():
        if spec.coach:
            spec.coach()
        card_name(next(iter(spec.built_in_deck)))
        lessons.scripts(spec.id)
        _try_bots(spec)


async def _open_a_file() -> None:
    """Starlette does that through AnyIO, which loads its parts as they are used."""
    await (await anyio.open_file(__file__)).aclose()


def _try_bots(spec: GameSpec) -> None:
    """A bot may read a file for each set of rules and number of seats."""
    for rules, seats in product([{"preset": name} for name in spec.presets] or [{}], spec.seats):
        state = spec.new_state(seats, rules, seed=0)
        for name in spec.bots:
            if not isinstance(bot := spec.new_bot(name, 0), Searcher):
                bot.choose(state.view(state.to_move()[0]))
