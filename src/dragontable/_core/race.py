"""Races: who was first, given reaction times, the pace and allowances. No clock is read here."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias

import msgspec

from .errors import InvalidSetting
from .options import as_integer
from .phrases import Phrase, suggestion
from .state import Move
from .text import quote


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
FLOOR_MS = 150
"""Nobody reads a card and presses sooner than this, so no call counts as quicker."""
SLOWEST_MS = 2_500
"""Even a young child has read a card and pressed by this time."""
SIGMA = 0.25
"""Reactions are taken to be log-normal, with this spread."""

Allowance: TypeAlias = Literal["none", "head-start", "big-head-start", "helping-hand"]

# F17. With a helping hand, the seat's demands are also made for it.
HEAD_START_MS: dict[Allowance, int] = {
    "none": 0,
    "head-start": 300,
    "big-head-start": 700,
    "helping-hand": 700,
}
HELPED_CALL_MS = 600


def find_pace(name: object) -> Pace:
    """A pace by its name, or by its reach in milliseconds."""
    wanted = name.strip().lower() if isinstance(name, str) else as_integer(name)
    for known, pace in PACES.items():
        if wanted in (known, pace.reach_ms, str(pace.reach_ms)):
            return pace
    raise InvalidSetting(f"unknown pace {quote(name)}{suggestion(name, PACES)}")


class Reaction(NamedTuple):
    """What a bot will do, and how many milliseconds after seeing the card."""

    move: Move | str
    delay: float


class Entry(msgspec.Struct, frozen=True, gc=False):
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

    >>> lands_at(200, 1000, 0, 0), lands_at(900, 0, 300, 0), lands_at(200, 4000, 0, 2500)
    (1000, 600, 6500)
    """
    time = reaction - head_start
    return (max(time, reach) if reach > 0 else time) + penalty


def verdict(entries: Iterable[Entry], lots: Random) -> list[Entry]:
    """The entries from first to last. A dead heat is settled by lot."""
    return sorted(entries, key=lambda entry: (entry.ms, lots.random()))


class Button(msgspec.Struct, frozen=True):
    """What a player presses in a race."""

    name: str
    is_call: bool = False
    """A call can be false, and a habit of that is penalised."""
    can_be_helped: bool = False
    """Whether the biggest allowance presses it for the player."""
    grace_ms: int = 0
    """For how long after its race a call is late, and not false."""


class Call(NamedTuple):
    seat: int
    button: str


class Opening(NamedTuple):
    """A button that is right for a seat now. Its winner picks among `moves`, if several."""

    seat: int
    button: Button
    moves: tuple[Move, ...]
    reach_ms: float


class Timing(Protocol):
    """What a game of races tells the referee about its timing."""

    buttons: tuple[Button, ...]

    def openings(self, state: Any, pace: Pace) -> list[Opening]:
        """The races that can be entered now."""

    def apparent_openings(self, state: Any, pace: Pace) -> list[Opening]:
        """Races that only seem open. The table waits for them too, lest its haste tell."""

    def blind_calls(self, state: Any) -> list[Call]:
        """The false calls that somebody would make who did not read the card just flipped."""

    def contested(self, state: Any, seat: int, pace: Pace) -> list[Button]:
        """The calls with which the seat can lose a race."""

    def excuses(self, state: Any) -> Mapping[Call, Phrase | str]:
        """The calls that are at worst late, however long ago their race was, and what to say."""

    def why_false(self, state: Any, call: Call) -> Phrase | str:
        """Why the press does not count: what to look for, or that it is another's turn."""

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
