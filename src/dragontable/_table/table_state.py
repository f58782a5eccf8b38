"""What a table is, apart from its games: who sits where, and what was agreed. It is stored."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeAlias

import msgspec

from dragontable._core.decks import Cell
from dragontable._core.errors import InvalidSetting
from dragontable._core.options import Value
from dragontable._core.phrases import phrase, suggestion
from dragontable._core.playtime import MOST_MINUTES, USUAL_MINUTES, Ending
from dragontable._core.race import DEFAULT_PACE, PACES, Allowance
from dragontable._core.text import quote
from dragontable._games import find_game
from dragontable._spec import GameSpec

from .refusal import Refused

MAX_NAME = 24
GUEST = "guest"
"""What clients and records are told in place of a guest bot's level."""
VACATED_KEPT = ADMITTED_KEPT = 8

Stage: TypeAlias = Literal["lobby", "playing", "over"]


class Seat(msgspec.Struct):
    """Open, a person's, a bot's, or a person's with a bot standing in."""

    name: str = ""
    owner: str | None = None
    bot: str | None = None
    allowance: Allowance = "none"
    wins: int = 0
    former: list[str] = []
    """The members who owned it before, earliest first."""
    guest_bot: bool = False
    """Whether its owner is a program, and no person."""

    @property
    def guest_plays(self) -> bool:
        return self.guest_bot and not self.bot

    @property
    def level(self) -> str | None:
        """Of the bot that plays it, if one does."""
        return GUEST if self.guest_plays else self.bot

    @property
    def open(self) -> bool:
        return not self.owner and not self.bot

    @property
    def person(self) -> str | None:
        """Its owner, or the one who was removed from it in mid-game."""
        return self.owner or next(iter(self.former), None)

    @property
    def player(self) -> str | None:
        """The member who makes this seat's moves, unless a bot does."""
        return None if self.bot else self.owner


class Removal(msgspec.Struct, frozen=True):
    number: int
    member: str
    name: str


class TableSettings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What a table adds to the rules."""

    pace: str = DEFAULT_PACE
    first: Annotated[int, msgspec.Meta(ge=0)] | None = 0
    """The seat that starts; None draws lots."""
    ending: Ending = "rules"
    minutes: Annotated[int, msgspec.Meta(ge=1, le=MOST_MINUTES)] = USUAL_MINUTES
    show_scores: bool = True
    hints: bool = True

    def changed(self, changes: Mapping[str, Any]) -> "TableSettings":
        try:
            settings = msgspec.convert({**msgspec.structs.asdict(self), **changes}, TableSettings)
        except msgspec.ValidationError as error:
            raise InvalidSetting(f"settings: {error}") from None
        if settings.pace not in PACES:
            hint = suggestion(settings.pace, PACES)
            raise InvalidSetting(f"unknown pace {quote(settings.pace)}{hint}")
        return settings


class RefereeNotes(msgspec.Struct):
    """What the game under way has beside its moves, as it stood after move `at`."""

    at: int = 0
    played_ms: float = 0
    hidden: set[int] = set()
    penalised: set[int] = set()
    """The seats whose next true call will be slower."""
    picking: int | None = None
    """The seat that has won a race, and has yet to pick its move."""
    habits: dict[int, dict[str, int]] = {}
    """Each seat's score of false calls, by button."""
    reactions: dict[int, list[int]] = {}
    """Each seat's latest, in milliseconds, at the calls that a helping hand would make."""


class TableState(msgspec.Struct):
    code: str
    game: str
    founder: str
    seats: list[Seat] = []
    rules: dict[str, Value] = {}
    """Only those that somebody chose, so that the rest follow the preset and the seats."""
    deck: list[dict[str, Cell]] | None = None
    settings: TableSettings = TableSettings()
    lesson: bool = False
    stage: Stage = "lobby"
    round: int = 0
    paused: bool = False
    notes: RefereeNotes = msgspec.field(default_factory=RefereeNotes, name="timers")
    former_founders: list[str] = []
    locked: bool = False
    admitted: list[str] = []
    """Who has stood up, or been let back in, since the table was locked."""
    removed: list[Removal] = []
    removals: int = 0
    """How many there have been, so that no number is used twice."""
    vacated: list[Seat] = []
    deck_name: str | None = None
    pictures: str | None = None
    """The id of the deck's, in the store."""
    played_pictures: list[str] = []

    @property
    def spec(self) -> GameSpec:
        return find_game(self.game)

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise Refused("invalid", phrase("refusal.no-seat", seat=quote(number)))
        return self.seats[number]

    def seats_of(self, member: str) -> tuple[int, ...]:
        return tuple([number for number, seat in enumerate(self.seats) if seat.owner == member])

    def seats_lost_by(self, member: str) -> tuple[int, ...]:
        """Those that were this member's, and that another device holds now."""
        return tuple(n for n, seat in enumerate(self.seats) if seat.owner and member in seat.former)

    def seats_left_by(self, removed: str) -> tuple[int, ...]:
        """Those that a bot has played since this member was removed."""
        return tuple(n for n, s in enumerate(self.seats) if not s.owner and s.person == removed)

    def holds_anything(self, member: str) -> bool:
        return member == self.founder or bool(self.seats_of(member))

    def may_take_back(self, member: str) -> bool:
        lost = member in self.former_founders or bool(self.seats_lost_by(member))
        return lost and not self.has_removed(member)

    def knows(self, member: str) -> bool:
        return self.holds_anything(member) or self.may_take_back(member)

    def lock(self, locked: bool) -> None:
        if locked != self.locked:
            self.locked, self.admitted = locked, []

    def admit(self, member: str) -> None:
        """The lock is for newcomers, which this member is not, even without a seat."""
        if self.locked and member not in self.admitted:
            self.admitted = [*self.admitted, member][-ADMITTED_KEPT:]

    def has_removed(self, member: str) -> bool:
        return any(removal.member == member for removal in self.removed)

    def vacate(self, number: int) -> None:
        """Open a seat. A person's wins and allowance wait for them to sit down again."""
        seat, self.seats[number] = self.seats[number], Seat()
        if seat.person and (seat.wins or seat.allowance != "none"):
            kept = Seat(seat.name, allowance=seat.allowance, wins=seat.wins)
            self.vacated = [*self.vacated, kept][-VACATED_KEPT:]
