"""Races: who was first, given reaction times, the pace and allowances. No clock is read here."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol

import msgspec

from .errors import InvalidSetting
from .options import whole
from .state import Move
from .text import quote, suggest


class Pace(msgspec.Struct, frozen=True):
    """How long a flip takes to land while there is something to shout about."""

    reach_ms: int
    races: bool = True


PACES = {
    "quick": Pace(700),
    "normal": Pace(1000),
    "gentle": Pace(1500),
    "relaxed": Pace(1500, races=False),
}
DEFAULT_PACE = "normal"


def find_pace(name: object) -> Pace:
    """A pace by its name, or by its reach in milliseconds."""
    wanted = name.strip().lower() if isinstance(name, str) else whole(name)
    for known, pace in PACES.items():
        if wanted in (known, pace.reach_ms, str(pace.reach_ms)):
            return pace
    raise InvalidSetting(f"unknown pace {quote(name)}{suggest(name, PACES)}")


class Reaction(NamedTuple):
    """What a bot will do, and how many milliseconds after seeing the card."""

    move: Move | str
    delay: float


class Entry(msgspec.Struct, frozen=True):
    """One seat's try in a race. Times count from the moment that seat saw the card."""

    seat: int
    move: Move
    reaction_ms: float
    reach_ms: float = 0
    head_start_ms: float = 0
    penalty_ms: float = 0

    @property
    def ms(self) -> float:
        return lands_at(self.reaction_ms, self.reach_ms, self.head_start_ms, self.penalty_ms)


def lands_at(reaction: float, reach: float, head_start: float, penalty: float) -> float:
    """When a press counts. Plain arithmetic, so that a kernel can compile this very function.

    Nothing lands before its reach, so hammering gains nothing over paying attention.

    >>> lands_at(200, 1000, 0, 0), lands_at(900, 0, 300, 0)
    (1000, 600)
    """
    time = reaction - head_start + penalty
    return max(time, reach) if reach > 0 else time


def verdict(entries: Iterable[Entry], lots: Random) -> list[Entry]:
    """The entries from first to last. A dead heat is settled by lot."""
    return sorted(entries, key=lambda entry: (entry.ms, lots.random()))


class Button(msgspec.Struct, frozen=True):
    """What a player presses in a race."""

    name: str
    is_call: bool = False
    """A call can be false, and then costs a penalty. Any other press just waits its reach."""
    can_be_helped: bool = False
    """Whether the biggest allowance presses it for the player."""


class Opening(NamedTuple):
    """A button that is right for a seat now. Its winner picks among `moves`, if several."""

    seat: int
    button: Button
    moves: tuple[Move, ...]
    reach_ms: float


class Tempo(Protocol):
    """What a game of races tells the referee about its timing."""

    buttons: tuple[Button, ...]

    def openings(self, state: Any, pace: Pace) -> list[Opening]:
        """The races that can be entered now."""

    def feints(self, state: Any, pace: Pace) -> list[Opening]:
        """Races that only seem open. The table waits for them too, lest its haste tell."""

    def choosers(self, state: Any) -> tuple[int, ...]:
        """The seats that have `choices`."""

    def choices(self, state: Any, seat: int) -> Sequence[Move]:
        """The moves that the seat picks among at leisure, outside any race."""

    def fallback(self, state: Any, pace: Pace) -> Entry | None:
        """The move that the table makes by itself, unless another comes first."""

    def cue(self, state: Any) -> object:
        """Changes whenever there is something new to react to."""

    def out(self, state: Any) -> Sequence[int]:
        """The seats that are only watching for now."""

    def may_hide(self, state: Any, seat: int) -> bool:
        """Whether the seat may hide its pile now."""

    def wants_to_hide(self, state: Any, seat: int) -> bool:
        """Whether a bot in this seat would."""

    def view(self, state: Any, seat: int, hidden: frozenset[int]) -> Any:
        """The seat's view while the `hidden` seats hide their piles."""


def entry_for(
    opening: Opening | None, seat: int, move: Move, reaction_ms: float, head_start_ms: float = 0
) -> Entry:
    """A bot's entry: only a move that is part of a race has a reach or a head start."""
    if opening is None:
        return Entry(seat, move, reaction_ms)
    return Entry(seat, move, reaction_ms, opening.reach_ms, head_start_ms)


def opening_of(openings: Iterable[Opening], seat: int, move: Move) -> Opening | None:
    return next((o for o in openings if o.seat == seat and move in o.moves), None)
