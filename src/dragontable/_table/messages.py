"""What a client is told. docs/protocol.md describes each of these."""

from typing import Any, Literal, Self, TypeAlias

import msgspec

from dragontable._core.errors import DragonTableError, text_of
from dragontable._core.phrases import Phrase
from dragontable._core.race import Allowance
from dragontable._core.text import kebab

from .commands import Cheers
from .house_rules import DeckInfo
from .refusal import reason_of
from .table_state import Stage, TableSettings


class Message(msgspec.Struct, frozen=True, tag=kebab):
    pass


class Welcome(Message, frozen=True):
    protocol: int
    key: str
    link: str
    reach: str


class LinkChanged(Message, frozen=True):
    link: str
    reach: str


class Ping(Message, frozen=True):
    nonce: int
    next_ms: int
    """The next ping comes within this time, so a much longer silence means a dead line."""


class Ok(Message, frozen=True):
    id: int | None
    result: Any = None


class Refusal(Message, frozen=True, tag="refused"):
    id: int | None
    reason: str
    message: str
    text: Phrase | None = None

    @classmethod
    def of(cls, id: int | None, error: DragonTableError) -> Self:
        return cls(id, reason_of(error), str(error), text_of(error))


class Closed(Message, frozen=True):
    reason: str
    message: str
    retry: bool
    text: Phrase | None = None


class Notice(Message, frozen=True):
    reason: str
    message: str
    text: Phrase


class Cheered(Message, frozen=True):
    cheer: Cheers
    seat: int | None


class SeatInfo(msgspec.Struct, frozen=True):
    name: str
    kind: Literal["open", "person", "bot"]
    bot: str | None
    mine: bool
    host: bool
    away_ms: int | None
    allowance: Allowance
    wins: int
    # A field that protocol 1 has gained needs a default, since the terminal joins older servers.
    made_table: bool = False
    device: int | None = None
    """The first seat of whoever holds this one, so seats that share a screen have the same."""
    changed_hands: bool = False
    was_mine: bool = False
    guest_bot: bool = False


class Hold(msgspec.Struct, frozen=True):
    """Why play is not running."""

    reason: Literal["host", "away", "countdown"]
    seats: tuple[int, ...] = ()
    ms: int | None = None


class SeatRequest(msgspec.Struct, frozen=True):
    request: int
    seat: int
    mine: bool
    word: str = ""
    may_answer: bool = True
    heard: bool = True
    """Whether anybody who may answer is at the table now."""


class RemovedPlayer(msgspec.Struct, frozen=True):
    removal: int
    name: str


class KeptWins(msgspec.Struct, frozen=True):
    name: str
    wins: int


SeatNewsKind: TypeAlias = Literal[
    "given", "moved", "taken-back", "removed", "readmitted", "declined", "withdrawn"
]


class SeatNews(Message, frozen=True):
    what: SeatNewsKind
    seats: tuple[int, ...]


class AllowanceOffer(msgspec.Struct, frozen=True):
    seat: int
    allowance: Allowance


class TableInfo(Message, frozen=True, tag="table"):
    code: str
    game: str
    stage: Stage
    round: int
    lesson: bool
    host: bool
    seats: list[SeatInfo]
    spectators: int
    rules: Any
    chosen_rules: dict[str, Any]
    settings: TableSettings
    cards: list[Any]
    own_deck: bool
    hold: Hold | None
    requests: list[SeatRequest]
    patience_ms: int
    made_table: bool = False
    server_owner: bool = False
    locked: bool = False
    locked_out: bool = False
    removed: bool = False
    removed_players: list[RemovedPlayer] = []
    may_take_back: bool = False
    kept_wins: list[KeptWins] = []
    deck: DeckInfo | None = None
    offers: list[AllowanceOffer] = []
    pictures: str | None = None


class Pick(msgspec.Struct, frozen=True):
    """The winner of a race is choosing among these moves."""

    seat: int
    moves: tuple[str, ...]
    ms: int


class RaceInfo(msgspec.Struct, frozen=True):
    cue: int | None
    reach_ms: int = 0
    pick: Pick | None = None
    choice_ms: int | None = None
    penalised: tuple[int, ...] = ()


class Result(msgspec.Struct, frozen=True):
    reason: Literal["rules", "first-out", "timed", "host"]
    winners: tuple[int, ...]
    standings: tuple[int, ...]


class GameInfo(Message, frozen=True, tag="game"):
    round: int
    at: int
    scene: Any
    seats: list[Any]
    events: list[Any]
    catch_up: bool
    waiting: tuple[int, ...]
    idle_ms: int
    left_ms: int | None
    race: RaceInfo | None
    expects: tuple[int, str] | None
    result: Result | None
    story: list[Phrase | str | None] = []
    """Each of the events in words, if it is worth telling."""


class SeatView(Message, frozen=True, tag="view"):
    """For a guest bot that has a move. It follows the `game` message that it belongs to."""

    seat: int
    view: Any
    pause_ms: int


class Finisher(msgspec.Struct, frozen=True):
    seat: int
    button: str
    ms: int
    reaction_ms: int
    head_start_ms: int
    penalty_ms: int


class Verdict(Message, frozen=True):
    cue: int
    finishers: list[Finisher]
