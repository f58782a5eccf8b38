"""Reading and writing tables in SQLite. One thread may commit while one other reads."""

import sqlite3
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import NamedTuple, TypeAlias

import msgspec

from dragontable._core.errors import DragonTableError
from dragontable._core.phrases import phrase
from dragontable._host.store import Damaged, FinishedGame, StorageError, StoredTable, table_deleted
from dragontable._stores.rows import (
    MOVE_COLUMNS,
    UNUSED_LOBBY_SECONDS,
    as_json,
    finished_game,
    stored_game,
    stored_table,
)
from dragontable._table.match import GameFinished, GameStarted, MovePlayed, StoredGame, Write
from dragontable._table.pictures import Pictures, PicturesDropped
from dragontable._table.table_state import TableState

from .files import OpenFiles, error_name, is_busy, is_damage, lock_folder
from .schema import upgrade, version_of

FILE_NAME = "tables.sqlite3"
ROWS_AT_ONCE = 50
LOCK_WAIT_MS = 500
"""A commit waits so long for another program, and then says that the database is locked."""

# Null once the table has been deleted. No `code` takes null, so such a write fails.
_CODE = "(SELECT code FROM tables WHERE code = ?)"

# Each is a statement and one of its rows, and they are run in this order.
_CREATE = "INSERT INTO tables VALUES {}", "(?, 0, '')"
_TABLE = (
    """INSERT INTO tables VALUES {}
    ON CONFLICT (code) DO UPDATE SET updated = excluded.updated, plan = excluded.plan""",
    f"({_CODE}, ?, ?)",
)
_START = "INSERT INTO games (code, round, opening, players) VALUES {}", f"({_CODE}, ?, ?, ?)"
_PLAY = "INSERT INTO moves VALUES {}", f"({_CODE}, ?, ?, ?, ?, ?, ?, ?)"
_FINISH = (
    """INSERT INTO games (code, round, opening, result, ended) VALUES {}
    ON CONFLICT (code, round) DO UPDATE SET result = excluded.result, ended = excluded.ended""",
    f"({_CODE}, ?, '', ?, ?)",
)
_KEEP = "INSERT OR REPLACE INTO pictures VALUES {}", f"({_CODE}, ?, ?, ?)"
_DROP = "DELETE FROM pictures WHERE (code, id) IN (SELECT * FROM (VALUES {}))", "(?, ?)"
_KINDS = _CREATE, _TABLE, _START, _PLAY, _FINISH, _KEEP, _DROP

Row: TypeAlias = tuple[object, ...]
Errors: TypeAlias = list[DragonTableError | None]
"""For each change, why it is not on disk, or None."""


class Change(NamedTuple):
    """What one table writes at once. It is stored whole or not at all."""

    code: str
    rows: list[tuple[tuple[str, str], Row]]


class Locked(StorageError):
    """Another program is writing, so the same write may succeed later."""


def encode(code: str, writes: Iterable[Write], new: bool = False) -> Change:
    """Encodes at once, since the table goes on changing its state."""
    rows = [_row(code, write) for write in writes]
    return Change(code, [(_CREATE, (code,)), *rows] if new else rows)


def _row(code: str, write: Write) -> tuple[tuple[str, str], Row]:
    match write:
        case MovePlayed(round, number, seat, move, played_ms, reaction_ms, chance):
            return _PLAY, (code, round, number, seat, move, played_ms, reaction_ms, as_json(chance))
        case GameStarted(round, record):
            return _START, (code, round, as_json(record), as_json(record["players"]))
        case GameFinished(round, result):
            return _FINISH, (code, round, as_json(result), int(time.time()))
        case TableState():
            return _TABLE, (code, int(time.time()), as_json(write))
        case Pictures(id, json):
            return _KEEP, (code, id, len(json), json)
        case PicturesDropped(id):
            return _DROP, (code, id)


def _statements(changes: Iterable[Change]) -> Iterator[tuple[str, Row]]:
    """As few as will do. After each, this thread must queue for the interpreter's lock again."""
    rows: dict[tuple[str, str], list[Row]] = {kind: [] for kind in _KINDS}
    for change in changes:
        for kind, row in change.rows:
            rows[kind].append(row)
    for (sql, marks), alike in rows.items():
        for start in range(0, len(alike), ROWS_AT_ONCE):
            some = alike[start : start + ROWS_AT_ONCE]
            yield sql.format(",".join([marks] * len(some))), tuple(chain(*some))


def _explain(error: Exception) -> StorageError:
    if is_busy(error):
        return Locked("another program has locked the saved games", phrase("server.storage.locked"))
    if is_damage(error) or isinstance(error, msgspec.MsgspecError):
        return Damaged(str(error))
    if error_name(error) == "SQLITE_FULL":
        return StorageError(
            "the disk is full; free some space, and play goes on where it stopped",
            phrase("server.storage.disk-full"),
        )
    if error_name(error).startswith(("SQLITE_IOERR", "SQLITE_READONLY", "SQLITE_CANTOPEN")):
        return StorageError(
            f"games cannot be saved ({error}); the disk may be full or read-only",
            phrase("server.storage.unwritable", cause=str(error)),
        )
    cause = str(error).partition(" with text ")[0]  # A row that is not UTF-8 is quoted whole.
    return StorageError(
        f"the database refused this table ({cause})",
        phrase("server.storage.refused", cause=cause),
    )


def _files_replaced() -> StorageError:
    return StorageError(
        "the saved games have been removed or replaced; put them back, or restart the server",
        phrase("server.storage.replaced"),
    )


class Database:
    def __init__(self, folder: Path) -> None:
        path = folder / FILE_NAME
        with ExitStack() as opened:
            opened.enter_context(closing(lock_folder(folder)))
            try:
                self._open(path, opened)
            except (sqlite3.Error, OSError, Damaged) as error:
                cause = error if isinstance(error, OSError | Damaged) else _explain(error)
                words = getattr(cause, "cause", cause)
                advice = (
                    "Restore a backup, move the file away, or choose"
                    if isinstance(cause, Damaged)
                    else "Mend that, or choose"
                )
                raise StorageError(
                    f"{path}: {words}. {advice} another folder with --data."
                ) from None
            self.close = opened.pop_all().close

    def _open(self, path: Path, opened: ExitStack) -> None:
        """Every file is opened now, since later there may be none to spare."""
        version = version_of(path)
        last = opened.enter_context(ExitStack())
        self._writer = writer = opened.enter_context(closing(_connect(path)))
        writer.execute("PRAGMA journal_mode = WAL")
        writer.execute("PRAGMA synchronous = FULL")
        writer.execute("PRAGMA fullfsync = ON")  # On macOS, fsync stops at the drive's cache.
        writer.execute("PRAGMA secure_delete = ON")  # A deleted photo must not linger in the file.
        upgrade(writer, version)
        writer.execute(
            "DELETE FROM tables WHERE updated < ? AND code NOT IN (SELECT code FROM games)",
            (time.time() - UNUSED_LOBBY_SECONDS,),
        )
        writer.execute("PRAGMA temp_store = MEMORY")
        writer.execute(f"PRAGMA busy_timeout = {LOCK_WAIT_MS}")
        # Closing any file that SQLite also has open would release SQLite's locks on it.
        self._files = OpenFiles(path, last.enter_context(path.open("rb", buffering=0)))
        self._displaced = False
        opened.callback(self._check_files)
        self._reader = opened.enter_context(closing(_connect(path)))
        self.count_tables()

    # Writing

    def commit(self, changes: Sequence[Change]) -> Errors:
        """No change fails for another's sake."""
        if not self._displaced or self._check_files():
            outcomes = self._commit(changes)
            if self._check_files():
                return outcomes
        return [_files_replaced() for _ in changes]

    def expire(self, before: float, spared: Iterable[str], limit: int) -> int:
        """On the thread that commits."""
        if not self._check_files():
            raise _files_replaced()
        delete = """DELETE FROM tables WHERE code IN (
            SELECT code FROM tables
            WHERE updated < ? AND code NOT IN (SELECT value FROM json_each(?))
            ORDER BY updated LIMIT ?
        )"""
        try:
            return self._writer.execute(delete, (before, as_json([*spared]), limit)).rowcount
        except sqlite3.Error as error:
            raise _explain(error) from None

    def _commit(self, changes: Sequence[Change]) -> Errors:
        try:
            self._execute(list(_statements(changes)))
        except Exception as error:  # Not only SQLite's: a number can be too big to give it.
            if len(changes) > 1 and not is_busy(error):
                half = len(changes) // 2
                return self._commit(changes[:half]) + self._commit(changes[half:])
            if error_name(error) == "SQLITE_CONSTRAINT_NOTNULL" and str(error).endswith(".code"):
                return [table_deleted()]
            return [_explain(error) for _ in changes]
        return [None] * len(changes)

    def _execute(self, statements: Sequence[tuple[str, Row]]) -> None:
        if len(statements) == 1:
            self._writer.execute(*statements[0])
            return
        with self._writer:
            self._writer.execute("BEGIN IMMEDIATE")
            for sql, values in statements:
                self._writer.execute(sql, values)

    def _check_files(self) -> bool:
        """Whether the next start would find what has been written."""
        moved, overwritten = self._files.moved(), self._files.overwritten()
        if moved and not self._displaced:
            # Into our own file, wherever it is now. Left behind, the log would spoil a new one.
            with suppress(sqlite3.Error):
                self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        self._displaced = moved or overwritten
        return not self._displaced

    # Reading

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        if self._files.moved():
            raise _files_replaced()
        try:
            yield self._reader
        except (sqlite3.Error, msgspec.MsgspecError) as error:
            raise _explain(error) from None

    def count_tables(self) -> int:
        with self._reading() as sql:
            return int(sql.execute("SELECT count(*) FROM tables").fetchone()[0])

    def table(self, code: str) -> StoredTable | None:
        with self._reading() as sql:
            row = sql.execute("SELECT plan, updated FROM tables WHERE code = ?", (code,)).fetchone()
            return row and stored_table(*row)

    def recent_tables(self, limit: int) -> list[StoredTable]:
        query, found = "SELECT plan, updated FROM tables ORDER BY updated DESC LIMIT ?", []
        with self._reading() as sql:
            for table, updated in sql.execute(query, (limit,)):
                with suppress(msgspec.MsgspecError):
                    found.append(stored_table(table, updated))
        return found

    def finished_games(self, code: str, limit: int) -> list[FinishedGame]:
        query = """SELECT round, players, result, ended
            FROM games INDEXED BY finished_games
            WHERE code = ? AND result IS NOT NULL ORDER BY round DESC LIMIT ?"""
        with self._reading() as sql:
            return [finished_game(*row) for row in sql.execute(query, (code, limit))][::-1]

    def pictures(self, code: str, id: str) -> str | None:
        query = "SELECT json FROM pictures WHERE code = ? AND id = ?"
        with self._reading() as sql:
            row = sql.execute(query, (code, id)).fetchone()
            return str(row[0]) if row else None

    def picture_bytes(self) -> int:
        with self._reading() as sql:
            return int(sql.execute("SELECT total(size) FROM pictures").fetchone()[0])

    def game(self, code: str, round: int) -> StoredGame | None:
        where, key = "WHERE code = ? AND round = ?", (code, round)
        with self._reading() as sql:
            found = sql.execute(f"SELECT opening, result FROM games {where}", key).fetchone()
            if found is None:
                return None
            moves = sql.execute(f"SELECT {MOVE_COLUMNS} FROM moves {where} ORDER BY number", key)
            return stored_game(round, found[0], found[1], moves)


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, isolation_level=None, check_same_thread=False)
