"""Feed my Dragon! in steps.

In a race, each seat that could act says in secret what it will press. Reaction times are then
drawn, and the referee that live tables use picks the move that lands first.
"""

from collections.abc import Iterable, Sequence
from math import exp
from random import Random
from typing import cast

import numpy as np

from dragontable._core.bots import react
from dragontable._core.errors import InvalidSetting
from dragontable._core.race import (
    SIGMA,
    Entry,
    Opening,
    Pace,
    entry_for,
    find_pace,
    opening_of,
    verdict,
)
from dragontable._core.state import Move
from dragontable._core.text import quote
from dragontable._games.feed_my_dragon import moves, timing
from dragontable._games.feed_my_dragon.rules import State
from dragontable._games.feed_my_dragon.spec import SPEC
from dragontable._user_bots import Lineup

from ._dealer import Dealer
from ._episode import Episode
from ._feed_my_dragon_layout import PLAIN, SEATS, FeedMyDragonLayout, layout_for

SLOWEST_MS = 60_000

_JUST_FLIP = (PLAIN.index(moves.FLIP),)


class FeedMyDragonEpisode(Episode):
    spec = SPEC
    layout_for = staticmethod(layout_for)
    layout: FeedMyDragonLayout
    state: State

    def __init__(
        self,
        state: State,
        layout: FeedMyDragonLayout,
        lineup: Lineup,
        luck: Random,
        pace: Pace,
        reaction_ms: Sequence[float],
    ) -> None:
        super().__init__(state, layout, lineup, luck)
        self._pace, self._reaction_ms = pace, reaction_ms
        self._sandwiches = state.rules.sandwiches != "off"
        self._openings: list[Opening] = []
        self._entries: list[Entry] = []
        self._unasked: list[int] = []
        """Agents in the race that have yet to act, the next one last."""

    def _advance(self) -> None:
        state = self.state
        while self._running():
            seat, phase = state.turn, state.phase
            if phase == "race" or (self._sandwiches and state.sandwich()):
                self._open_race()
                if self._unasked:
                    self._ask(self._unasked[-1])
                    return
                self._settle_race()
            elif phase == "collect":  # F19: the table does it.
                state.play(seat, moves.COLLECT)
            elif seat in self.bots:
                state.play(seat, self.bots[seat].choose(state.view(seat)))
            else:
                self.seat = seat
                flips = phase in ("flip", "frenzy")
                self.offered = _JUST_FLIP if flips else self._actions(state.legal_moves(seat))
                return

    def _take(self, action: int) -> None:
        if not self._unasked:
            self.state.play(self.seat, self._move(action))
        else:
            seat = self._unasked.pop()
            if action != self.layout.wait:
                delay = draw_reaction(self._reaction_ms[seat], self.luck)
                self._enter(seat, self._move(action), delay)
            if self._unasked:
                self._ask(self._unasked[-1])
                return
            self._settle_race()
        self._advance()

    def _open_race(self) -> None:
        state = self.state
        self._openings = timing.openings(state, self._pace)
        fallback = timing.fallback(state, self._pace)
        self._entries = [fallback] if fallback else []
        for seat in sorted({opening.seat for opening in self._openings}, reverse=True):
            if seat not in self.bots:
                self._unasked.append(seat)
            elif reaction := react(self.bots[seat], state.view(seat), state):
                state.check(seat, cast("moves.Move", reaction[0]))
                self._enter(seat, *reaction)

    def _ask(self, seat: int) -> None:
        """A call may be let go, as long as a flip or a collect is sure to move the game on."""
        self.seat, presses = seat, []
        may_wait = self.state.phase == "collect"
        for opening in self._openings:
            if opening.seat == seat:
                presses += self._actions(opening.moves)
            elif opening.button == timing.FLIP:
                may_wait = True
        self.offered = [*presses, self.layout.wait] if may_wait else presses

    def _enter(self, seat: int, move: Move, delay: float) -> None:
        if opening := opening_of(self._openings, seat, move):
            self._entries.append(entry_for(opening, seat, move, delay))

    def _settle_race(self) -> None:
        if self._entries:
            first = verdict(self._entries, self.luck)[0]
            self.state.play(first.seat, first.move)
        else:  # Even a bot that sits still must flip in the end.
            self.state.play(self.state.turn, moves.FLIP)

    def _actions(self, legal: Iterable[Move]) -> list[int]:
        own = cast("Iterable[moves.Move]", legal)
        return self.layout.actions_of(own, self.seat, len(self.state.players))

    def _move(self, action: int) -> Move:
        return self.layout.move_of(action, self.seat, len(self.state.players))

    def _encode(self, seat: int) -> bytearray:
        return self.layout.encode(self.state.view(seat))

    def _hidden_piles(self) -> list[Iterable[str]]:
        state = self.state
        empty_seats = [()] * (SEATS - len(state.piles))
        return [*state.piles, *empty_seats, reversed(state.leftovers + state.marketplace)]

    def _describe(self, seat: int) -> list[str]:
        view = self.state.view(seat)
        lines = [
            f"Phase: {view.phase}. Play goes {view.direction}.",
            f"Marketplace, top card last: {' '.join(view.marketplace) or 'empty'}",
        ]
        for other, name in enumerate(view.players):
            dragon = f", {view.dragon} is owed {view.owed}" if other == view.owner else ""
            pile = "out" if other in view.out else f"cards {view.pile_sizes[other]}"
            lines.append(f"{name}: {pile}{dragon}")
        if view.shown:
            lines.append(f"Shown to the Outlaw: {' '.join(card for _, card in view.shown)}")
        return lines


def time_races(dealer: Dealer, pace: object, reaction_ms: object) -> Dealer:
    """The same dealer, whose episodes now have this pace and these reactions."""
    seats = len(dealer.players)
    medians = list(reaction_ms) if isinstance(reaction_ms, list | tuple) else [reaction_ms] * seats
    if len(medians) != seats or not all(map(is_reaction, medians)):
        raise InvalidSetting(
            f"reaction_ms is a number from 0 to {SLOWEST_MS}, or a list of {seats} of them, "
            f"not {quote(reaction_ms)}"
        )
    dealer.settings = {"pace": find_pace(pace), "reaction_ms": medians}
    return dealer


def draw_reaction(median_ms: float, rng: Random) -> float:
    return median_ms * exp(rng.gauss(0, SIGMA))


def is_reaction(value: object) -> bool:
    return isinstance(value, int | float | np.integer | np.floating) and bool(
        0 <= value <= SLOWEST_MS
    )
