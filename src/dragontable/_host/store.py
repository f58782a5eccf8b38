"""What the host asks of the place where tables are kept. tests/host/test_stores.py checks it."""

import asyncio
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, TypeAlias

import msgspec

from dragontable._core.errors import DragonTableError
from dragontable._core.phrases import Phrase, phrase
from dragontable._table.match import StoredGame, Write
from dragontable._table.messages import Result
from dragontable._table.refusal import Refused
from dragontable._table.table_state import TableState

Done: TypeAlias = Callable[[DragonTableError | None], None]
Delayed: TypeAlias = Callable[[], None]


class StoredTable(NamedTuple):
    state: TableState
    updated: int
    """When the table was last used, in Unix seconds, to within a minute."""


class FinishedGame(msgspec.Struct, frozen=True):
    round: int
    players: list[str]
    result: Result
    ended: int | None
    """In Unix seconds. The first release did not keep it."""


class Store(Protocol):
    """A read sees every write that has been confirmed. Any call may fail with a StorageError."""

    async def create(self, code: str, writes: Sequence[Write]) -> None:
        """Store a new table. It fails if the code is taken."""

    def save(self, code: str, writes: Sequence[Write], done: Done, delayed: Delayed) -> None:
        """Store all of the writes, as they are at this moment, or none.

        Calls `done` on a later turn of the event loop, once they would outlive a crash or cannot be
        stored. Until then it may call `delayed`, to say that players should be told of the wait.
        It takes callbacks because every move comes this way, and a task costs more.
        """

    async def count_tables(self) -> int: ...

    async def table(self, code: str) -> StoredTable | None: ...

    async def recent_tables(self, limit: int) -> list[StoredTable]:
        """Of the tables last used, latest first, those that are not damaged."""

    async def game(self, code: str, round: int) -> StoredGame | None: ...

    async def finished_games(self, code: str, limit: int) -> list[FinishedGame]:
        """A table's latest, in the order of play."""

    async def pictures(self, code: str, id: str) -> str | None:
        """The `json` of Pictures saved for this table, until they are dropped or it is deleted."""

    async def picture_bytes(self) -> int:
        """The length of all tables' Pictures together."""

    async def close(self) -> None:
        """It first finishes the writes that it has been given."""


class StorageError(Refused):
    """Games cannot be saved or read. Whatever was saved before is left as it is."""

    def __init__(self, cause: str, text: Phrase | None = None) -> None:
        """`cause` is for whoever runs the server, and `text` for players, if they can meet it."""
        super().__init__("storage", text or cause)
        self.cause = cause


class Damaged(StorageError):
    def __init__(self, cause: Phrase | str) -> None:
        super().__init__(
            f"the saved games are damaged ({cause}); nothing has been changed",
            phrase("server.storage.damaged", cause=cause),
        )


class Node(NamedTuple):
    """One of several servers that share a store."""

    id: int
    url: str
    key: str


class Moved(Refused):
    """This server does not run the table, or no longer. `node` does, if that is known."""

    def __init__(self, node: Node | None = None) -> None:
        super().__init__("moved", phrase("server.table-moved"))
        self.node = node


def table_deleted() -> Refused:
    return Refused("no-table", phrase("server.table-deleted"))


def settle(future: asyncio.Future[None] | None, error: Exception | None) -> None:
    """With its future given, this is a `Done`."""
    if future is None or future.done():
        return
    if error:
        future.set_exception(error)
    else:
        future.set_result(None)
