"""The bots of one game. A user's bot that does wrong forfeits, and ours plays its seat."""

from collections.abc import Mapping, Sequence
from itertools import count
from threading import get_ident
from typing import Any, NamedTuple

from dragontable._core.bots import Bot, FaultKind, reaction_of
from dragontable._core.errors import IllegalMove
from dragontable._core.race import Reaction
from dragontable._core.state import LONGEST_NOTATION, Move, State
from dragontable._spec import GameSpec

from .asking import Answer, Failure, SeatedBot
from .entrants import Entrant

DEEDS: dict[FaultKind, str] = {
    "error": "failed",
    "stall": "stalled",
    "illegal-move": "made an illegal move",
    "tampering": "tampered with its view",
}

_games = count()


class Fault(NamedTuple):
    bot: str
    seat: int
    kind: FaultKind
    move: int
    """The number of the game's move that was due, from 1."""
    detail: str

    def __str__(self) -> str:
        return f"{self.bot} {DEEDS[self.kind]} at move {self.move}: {self.detail}"


class GuardedBot:
    """A user's bot that can be relied on: it always answers, in time, with a legal move."""

    def __init__(self, entrant: Entrant, seed: int, state: State[Any, Any], ours: Bot[Any]) -> None:
        self.state, self._entrant, self._seed, self._stand_in = state, entrant, seed, ours
        self._here = SeatedBot(entrant.found, seed) if entrant.in_process else None
        self._game = next(_games)
        self.fault: Fault | None = None
        self._thread = get_ident()
        entrant.runner(self._thread).games += 1

    def choose(self, view: Any) -> Move | str:
        answer = self._ask(view, racing=False)
        return answer.move if answer else self._stand_in.choose(view)

    def react(self, view: Any) -> Reaction | None:
        answer = self._ask(view, racing=True)
        return reaction_of(self._stand_in, view) if self.fault else answer

    def _ask(self, view: Any, racing: bool) -> Reaction | None:
        if self.fault:
            return None
        entrant = self._entrant
        runner = entrant.runner(self._thread)
        if self._here:
            answer = runner.ask_here(self._here, view, racing)
        else:
            answer = runner.ask_apart(entrant.pickled, self._game, self._seed, view, racing)
        if isinstance(answer, Reaction):
            answer = self._checked(view.seat, answer)
        if not isinstance(answer, Failure):
            return answer
        move = len(self.state.moves) + 1
        self.fault = Fault(entrant.name, view.seat, answer.kind, move, answer.detail)
        return None

    def _checked(self, seat: int, reaction: Reaction) -> Answer:
        try:
            move = self.state.parse(str(reaction.move)[:LONGEST_NOTATION])
            self.state.check(seat, move)
        except IllegalMove as error:
            return Failure("illegal-move", str(error))
        return Reaction(move, reaction.delay)


class Lineup:
    """Entrants and seeds are by seat: lists, or mappings for only some seats."""

    def __init__(
        self,
        spec: GameSpec,
        state: State[Any, Any],
        entrants: Sequence[Entrant] | Mapping[int, Entrant],
        seeds: Sequence[int] | Mapping[int, int],
    ) -> None:
        self._state = state
        self.bots: dict[int, Bot[Any]] = {}
        for seat in entrants if isinstance(entrants, Mapping) else range(len(entrants)):
            entrant, seed = entrants[seat], seeds[seat]
            ours = spec.new_bot(entrant.built_in or spec.default_bot, seed)
            self.bots[seat] = ours if entrant.built_in else GuardedBot(entrant, seed, state, ours)
        self._guarded = [bot for bot in self.bots.values() if isinstance(bot, GuardedBot)]

    @property
    def faults(self) -> list[Fault]:
        """At most one for each seat, the earliest first."""
        return sorted((b.fault for b in self._guarded if b.fault), key=lambda fault: fault.move)

    def winners(self, winners: Sequence[int], teams: Sequence[object] = ()) -> tuple[int, ...]:
        """Those who have not forfeited. If none of them is left, the best of the others.

        If each seat's team is given, the seats of a team forfeit together.
        """
        forfeited = {fault.seat for fault in self.faults}
        forfeited |= {s for s, team in enumerate(teams) for f in forfeited if teams[f] == team}
        if (fair := tuple(s for s in winners if s not in forfeited)) or not winners:
            return fair
        rest = {s: mark for s, mark in enumerate(self._state.standings()) if s not in forfeited}
        return tuple(seat for seat, mark in rest.items() if mark == max(rest.values()))
