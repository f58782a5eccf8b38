"""Who meets whom, and on which deals."""

from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from dragontable._core.errors import InvalidSetting
from dragontable._core.options import within
from dragontable._core.text import quote
from dragontable._games import find_game
from dragontable._stats.simulation import Simulation
from dragontable._user_bots import Entrant

from ..experiment import MAX_GAMES
from ..settings import MAX_SEED, Variant, read_simulations


class Schedule(NamedTuple):
    names: list[str]
    seed: int
    deals: int
    """For each pairing, which plays them twice."""
    pairings: dict[tuple[str, str], Simulation]

    @property
    def table(self) -> Simulation:
        """For the settings that all pairings share."""
        return next(iter(self.pairings.values()))


def read_schedule(
    game: str,
    bots: Sequence[Entrant],
    games: int,
    players: int | None,
    variant: Variant,
    limit: int | None,
    seed: int | None,
) -> Schedule:
    names = _names(bots)
    deals = -(-within("games", games, 1, MAX_GAMES) // 2)
    spec, pairings = find_game(game), {}
    seats = spec.read_count(spec.seats[0] if players is None else players)
    for first, second in combinations(sorted(bots, key=lambda bot: bot.name), 2):
        seated = ([first, second] * seats)[:seats]
        (run,) = read_simulations(game, seats, seated, variant, None, limit, seed)
        seed = run.seed
        # The ratings take the pairings to be independent, so each has deals of its own. They
        # follow from its names, so that one more bot leaves the others' games as they were.
        own_seed = Random(repr((seed, first.name, second.name))).randrange(MAX_SEED)
        pairings[first.name, second.name] = replace(run, seed=own_seed, paired=True)
    return Schedule(names, run.seed, deals, pairings)


def _names(bots: Sequence[Entrant]) -> list[str]:
    names = [bot.name for bot in bots]
    if len(names) < 2:
        raise InvalidSetting(f"a tournament needs at least 2 bots, not {len(names)}")
    for name in names:
        if names.count(name) > 1:
            raise InvalidSetting(f"bot {quote(name)} is given twice, and can have only one rating")
    return names
