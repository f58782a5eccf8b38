"""What a client may say. docs/protocol.md describes each of these."""

from itertools import chain
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeAlias

import msgspec

from dragontable._core.bots import FaultKind
from dragontable._core.race import Allowance
from dragontable._core.text import kebab
from dragontable._games import GAMES

PROTOCOL = 1

Cheers: TypeAlias = Literal["hello", "well-played", "wow", "oops", "good-luck", "again"]
Id: TypeAlias = Annotated[int, msgspec.Meta(ge=0, le=2**53)]


class Command(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, tag=kebab):
    id: Id | None = None
    """Comes back in the reply."""


# The connection


class Hello(Command, frozen=True):
    protocol: int
    key: str | None = None
    visible: bool = True
    owner_key: str | None = None


class Pong(Command, frozen=True):
    nonce: int


class Visible(Command, frozen=True):
    visible: bool


# The lobby


class Sit(Command, frozen=True):
    name: str
    seat: int | None = None
    guest_bot: bool = False


class AddSeat(Command, frozen=True):
    bot: str | None = None


class SetSeat(Command, frozen=True):
    seat: int
    bot: str | None = None


class RemoveSeat(Command, frozen=True):
    seat: int


class Configure(Command, frozen=True):
    rules: dict[str, Any] | None = None
    settings: dict[str, Any] = {}


class Minutes(Command, frozen=True):
    pass


class Start(Command, frozen=True):
    pass


# Playing


class Move(Command, frozen=True):
    seat: int
    move: str
    round: int
    at: int


class Press(Command, frozen=True):
    seat: int
    button: str
    cue: int
    reaction_ms: float
    listening: bool = False
    """Whether the device is listening for shouts, which it can report only after they begin."""


class Hide(Command, frozen=True):
    seat: int
    hidden: bool = True


class Preview(Command, frozen=True):
    seat: int


if not TYPE_CHECKING:  # Its other fields are those of the games' selections.
    _fields = (msgspec.structs.fields(spec.selection_type) for spec in GAMES.values())
    Preview = msgspec.defstruct(
        "Preview", [(f.name, f.type, f.default) for f in chain(*_fields)], bases=(Preview,)
    )


class Hint(Command, frozen=True):
    seat: int


class Cheer(Command, frozen=True):
    cheer: Cheers
    seat: int | None = None


# Looking after the table


class SetAllowance(Command, frozen=True):
    seat: int
    allowance: Allowance


class Pause(Command, frozen=True):
    paused: bool = True


class End(Command, frozen=True):
    pass


class Rematch(Command, frozen=True):
    lobby: bool = False


class StandIn(Command, frozen=True):
    seat: int
    fault: FaultKind | None = None
    """Why a guest bot gives up its own seat."""


class TakeBack(Command, frozen=True):
    seat: int | None = None


class AskSeat(Command, frozen=True):
    seat: int


class GiveSeat(Command, frozen=True):
    request: int
    give: bool = True


class OfferTransfer(Command, frozen=True):
    pass


class AcceptTransfer(Command, frozen=True):
    token: str


class Lock(Command, frozen=True):
    locked: bool = True


class RemovePlayer(Command, frozen=True):
    seat: int


class Readmit(Command, frozen=True):
    removal: int


LobbyCommand: TypeAlias = Sit | AddSeat | SetSeat | RemoveSeat | Configure
PlayCommand: TypeAlias = Move | Press | Hide | Preview
DeviceCommand: TypeAlias = AskSeat | GiveSeat | OfferTransfer | AcceptTransfer | TakeBack
SeatCommand: TypeAlias = DeviceCommand | SetAllowance | StandIn | Lock | RemovePlayer | Readmit
HostCommand: TypeAlias = Start | Pause | End | Rematch
InstantCommand: TypeAlias = LobbyCommand | PlayCommand | SeatCommand | HostCommand | Visible | Cheer
"""Those whose reply waits for no job."""
TableCommand: TypeAlias = InstantCommand | Hint | Minutes
AnyCommand: TypeAlias = Hello | Pong | TableCommand


class NewSeat(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A `name` seats the founder, a `bot` seats a bot, and neither leaves the seat open."""

    name: str | None = None
    bot: str | None = None
    allowance: Allowance = "none"


class NewTable(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    seats: list[NewSeat] = []
    rules: dict[str, Any] = {}
    settings: dict[str, Any] = {}
    deck: list[dict[str, Any]] | None = None
    start: bool = False
    lesson: bool = False
