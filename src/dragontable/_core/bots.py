"""What a bot is, and how bots play a game among themselves."""

import sys
from collections.abc import Callable, Container, Sequence
from numbers import Real
from random import Random
from typing import Any, Literal, Protocol, TypeAlias, TypeVar, runtime_checkable

from .errors import InvalidSetting
from .race import HELPED_CALL_MS, Entry, Pace, Reaction, Timing, entry_for, opening_of, verdict
from .state import Move, State
from .text import quote

MOVE_LIMIT = 100_000
ORDINARY_REACTION_MS = 650
MOVE_SECONDS = 10
"""How long a user's bot may think, unless it is given another limit."""

FaultKind: TypeAlias = Literal["error", "stall", "illegal-move", "tampering"]
"""What a user's bot can do wrong."""

V_contra = TypeVar("V_contra", contravariant=True)


class Bot(Protocol[V_contra]):
    """Anything that picks a move from a view. In races it may also have `react(view)`."""

    def choose(self, view: V_contra) -> Move | str: ...


AnyBot: TypeAlias = str | Bot[Any] | Callable[..., Bot[Any]]
"""One of the game's bots by name, `module:Class`, a class, or a bot itself."""


@runtime_checkable
class Searcher(Bot[Any], Protocol):
    """A bot whose effort can be set. With no rollouts it chooses quickly, and compiles nothing."""

    rollouts: int


def react(bot: Bot[Any], view: object, state: State[Any, Any]) -> tuple[Move, float] | None:
    """The bot's move, read if it came as notation, and its delay."""
    if (reaction := reaction_of(bot, view)) is None:
        return None
    move, delay = reaction
    return state.parse(move) if isinstance(move, str) else move, delay


def reaction_of(bot: Bot[Any], view: object) -> Reaction | None:
    """A bot that has no `react` is as quick as an ordinary player."""
    if not hasattr(bot, "react"):
        return Reaction(bot.choose(view), ORDINARY_REACTION_MS)
    reaction: object = bot.react(view)
    if reaction is None:
        return None
    match reaction:
        case (str() | Move() as move, Real() as delay) if _finite(delay):
            return Reaction(move, float(delay))
    raise InvalidSetting(f"react must return Reaction(move, delay) or None, not {quote(reaction)}")


def _finite(number: Any) -> bool:
    """Unlike math.isfinite, it also answers for an int too big for a float."""
    return bool(abs(number) <= sys.float_info.max)


def next_move(
    state: State[Any, Any],
    bots: Sequence[Bot[Any]],
    timing: Timing | None,
    pace: Pace,
    head_starts: Sequence[float],
    lots: Random,
) -> tuple[int, Move | str]:
    """Who moves next, and how. In a game of races, it is the move that lands first."""
    if timing and (first := race_winner(state, bots, timing, pace, head_starts, lots)):
        return first.seat, first.move
    seat = state.to_move()[0]
    return seat, bots[seat].choose(state.view(seat))


def race_winner(
    state: State[Any, Any],
    bots: Sequence[Bot[Any]],
    timing: Timing,
    pace: Pace,
    head_starts: Sequence[float],
    lots: Random,
    helped: Container[int] = (),
) -> Entry | None:
    """None if no bot enters the race. The `helped` seats have a helping hand."""
    openings = timing.openings(state, pace)
    fallback = timing.fallback(state, pace)
    entries: list[Entry] = [fallback] if fallback else []
    for seat in state.to_move():
        if (reaction := react(bots[seat], state.view(seat), state)) is None:
            continue
        move, delay = reaction
        state.check(seat, move)
        opening = opening_of(openings, seat, move)
        if opening and opening.button.can_be_helped and seat in helped:
            entries.append(Entry(seat, move, HELPED_CALL_MS))
        # Any other legal move is the table's to make, or must wait at this pace.
        elif opening or move in timing.choices(state, seat):
            entries.append(entry_for(opening, seat, move, delay, head_starts[seat]))
    return verdict(entries, lots)[0] if entries else None
