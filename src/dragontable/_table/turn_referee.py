"""Keeping time for a game of turns: bots wait long enough for people to follow."""

from dataclasses import dataclass, field

from dragontable._core.bots import Searcher
from dragontable._core.playtime import PAUSE_REACHES, pause_reaches
from dragontable._core.state import Move

from .jobs import MoveJob
from .referee import Referee


@dataclass
class TurnReferee(Referee):
    _due: dict[int, float] = field(init=False, default_factory=dict)
    _searchers: dict[int, Searcher] = field(init=False, default_factory=dict)
    _searches: dict[int, MoveJob | str | None] = field(init=False, default_factory=dict)
    """For each searching bot that is due: its job, and then the answer."""

    def start(self, now: float) -> None:
        super().start(now)
        self._searchers = {n: bot for n, bot in self.bots.items() if isinstance(bot, Searcher)}
        for bot in self._searchers.values():
            bot.rollouts = 0  # Here it makes only the quick choice, for want of an answer.
        self._schedule(now, PAUSE_REACHES)

    def stop(self, now: float) -> None:
        super().stop(now)
        self._due, self._searches = {}, {}

    def deadline(self) -> float | None:
        return min(self._due.values(), default=None)

    def tick(self, now: float) -> None:
        seat = min(self._due, key=self._due.__getitem__)
        if isinstance(search := self._searches.get(seat), str):
            self._play(seat, search, now)
        else:
            self._play(seat, self.bots[seat].choose(self.match.state.view(seat)), now)

    def jobs(self) -> list[MoveJob]:
        return [job for job in self._searches.values() if isinstance(job, MoveJob)]

    def answer(self, job: MoveJob, move: str | None) -> None:
        for seat, search in self._searches.items():
            if search is job:
                self._searches[seat] = move

    def move(self, seat: int, notation: str, now: float) -> None:
        self._play(seat, notation, now)

    def _play(self, seat: int, move: Move | str, now: float) -> None:
        earlier = len(self.match.news)
        luck = self.match.play(seat, move, now)
        self._due.pop(seat, None)
        self._searches.pop(seat, None)
        self._schedule(now, pause_reaches(self.match.news[earlier:], bool(luck.dice)))

    def _schedule(self, now: float, reaches: float) -> None:
        """A bot that is already waiting keeps its time, whatever the others do."""
        self.pause_ms = reaches * self.pace.reach_ms
        due = now + self.pause_ms
        to_move = self.match.state.to_move()
        self._due = {seat: self._due.get(seat, due) for seat in to_move if seat in self.bots}
        self._searches = {
            seat: self._searches[seat] if seat in self._searches else self._job(seat)
            for seat in self._due
            if seat in self._searchers
        }

    def _job(self, seat: int) -> MoveJob:
        view, bot = self.match.state.view(seat), self.table.seats[seat].bot
        assert bot
        return MoveJob(self.spec.id, view, bot, self.rng.getrandbits(63))
