"""About how long the lobby's game will take: the job that finds out, and who waits for it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import inf, sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any

import msgspec

from dragontable._core.decks import Deck
from dragontable._core.options import Value
from dragontable._core.playtime import MINUTE_MS, Player, ends_early, without_search
from dragontable._core.race import PACES
from dragontable._games import find_game

from .house_rules import HouseRules
from .messages import Message, Ok
from .presence import Client
from .table_state import TableSettings, TableState

FEWEST_GAMES, MOST_GAMES = 12, 1000
STANDARD_ERROR = 0.03
"""Games are played until that of their mean is this share of it."""
LONGEST_MS = 240 * MINUTE_MS
"""Some deals of some decks never end."""


@dataclass(frozen=True)
class MinutesJob:
    """Its answer is the last of its `estimates` that there is time for."""

    game: str
    players: tuple[Player, ...]
    rules: tuple[tuple[str, Value], ...]
    deck: Deck[Any]
    settings: TableSettings

    def estimates(self) -> Iterator[float | None]:
        """The mean minutes so far, after every move, so that whoever runs this can break off."""
        rng, games, mean = Random(0), list[float](), None
        while not _enough(games):
            ms = 0.0
            for ms in self._clock(rng):  # noqa: B007 - the last is the game's length
                yield mean
            games.append(ms / MINUTE_MS)
            mean = fmean(games)
        yield mean

    def _clock(self, rng: Random) -> Iterator[float]:
        """The time after each move of one game. The default bot chooses for people."""
        spec, ending = find_game(self.game), self.settings.ending
        state = spec.new_state(len(self.players), dict(self.rules), self.deck, rng.getrandbits(64))
        names = [player.bot or spec.default_bot for player in self.players]
        bots = [without_search(spec.new_bot(name, rng.getrandbits(32))) for name in names]
        ms, limit = 0.0, self.settings.minutes * MINUTE_MS if ending == "timed" else inf
        for took, _ in spec.timed_play(state, bots, self.players, PACES[self.settings.pace], rng):
            ms = min(ms + took, limit)
            yield ms
            if ms > LONGEST_MS or ends_early(state, spec.timing, ending, limit - ms):
                return


def _enough(games: list[float]) -> bool:
    if (count := len(games)) < FEWEST_GAMES or count % 4:
        return False
    return count >= MOST_GAMES or stdev(games) / sqrt(count) <= STANDARD_ERROR * fmean(games)


class MinutesRequests:
    """Everybody who asks shares one job, and its answer is kept until the table is changed."""

    def __init__(
        self,
        table: TableState,
        house_rules: HouseRules,
        reply: Callable[[tuple[Client, Message]], None],
    ) -> None:
        self._table, self._house_rules, self._reply = table, house_rules, reply
        self._job: MinutesJob | None = None
        self._minutes: float | None = None
        self._waiting: dict[Client, int | None] = {}

    def jobs(self) -> list[MinutesJob]:
        return [self._job] if self._job and self._waiting else []

    def ask(self, client: Client, id: int | None) -> None:
        if (job := self._wanted()) != self._job:
            self._job, self._minutes = job, None
        if client in self._waiting:  # Only its newest question is worth an answer.
            self._reply((client, Ok(self._waiting[client])))
        self._waiting[client] = id
        if job is None or self._minutes is not None:
            self._tell()

    def answer(self, job: MinutesJob, minutes: float | None) -> None:
        if job == self._job:
            self._minutes = minutes and round(minutes, 2)
            self._tell()

    def withdraw(self) -> None:
        self._job = self._minutes = None
        self._tell()

    def forget(self, client: Client) -> None:
        self._waiting.pop(client, None)

    def _tell(self) -> None:
        for client, id in self._waiting.items():
            self._reply((client, Ok(id, self._minutes)))
        self._waiting.clear()

    def _wanted(self) -> MinutesJob | None:
        table, house_rules = self._table, self._house_rules
        if house_rules.deck_info().obstacle:
            return None
        players = tuple(
            Player(table.spec.default_bot if seat.guest_bot else seat.bot, seat.allowance)
            for seat in table.seats
        )
        rules = tuple(msgspec.structs.asdict(house_rules.rules()).items())
        chosen = table.settings
        settings = TableSettings(pace=chosen.pace, ending=chosen.ending, minutes=chosen.minutes)
        return MinutesJob(table.game, players, rules, house_rules.deck, settings)
