"""The table database: its schema, and reading and writing it. One thread uses it."""

import sqlite3
import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import msgspec

from dragontable._core.chance import Outcomes
from dragontable._core.errors import DragonTableError
from dragontable._table.match import Finished, Opened, Played, StoredGame, Write
from dragontable._table.messages import Result
from dragontable._table.plan import Plan

FILE_NAME = "tables.sqlite3"
APPLICATION_ID = int.from_bytes(b"DrTb")
CHECKED_AT_START_BYTES = 64_000_000
UNUSED_LOBBY_SECONDS = 30 * 86_400

# Step n takes the schema from version n to version n + 1. A released step never changes.
MIGRATIONS = (
    """
    CREATE TABLE tables (code TEXT PRIMARY KEY, plan TEXT NOT NULL, updated INTEGER NOT NULL);
    CREATE TABLE games (
        code TEXT NOT NULL, round INTEGER NOT NULL, opening TEXT NOT NULL, result TEXT,
        PRIMARY KEY (code, round)
    );
    CREATE TABLE moves (
        code TEXT NOT NULL, round INTEGER NOT NULL, number INTEGER NOT NULL,
        seat INTEGER NOT NULL, move TEXT NOT NULL,
        played_ms INTEGER NOT NULL, reaction_ms INTEGER, chance TEXT,
        PRIMARY KEY (code, round, number)
    ) WITHOUT ROWID;
    CREATE TRIGGER forget_table AFTER DELETE ON tables BEGIN
        DELETE FROM games WHERE code = old.code;
        DELETE FROM moves WHERE code = old.code;
    END;
    """,
)

Statement = tuple[str, tuple[object, ...]]


class StorageError(DragonTableError):
    """Games cannot be saved or read. Whatever was saved before is left as it is."""


def explain(error: Exception) -> StorageError:
    name = getattr(error, "sqlite_errorname", "")
    if name == "SQLITE_FULL":
        return StorageError("the disk is full; free some space, and play goes on where it stopped")
    if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")) or not isinstance(error, sqlite3.Error):
        return StorageError(f"the saved games are damaged ({error}); nothing has been changed")
    return StorageError(f"games cannot be saved ({error}); the disk may be full or read-only")


def statement(code: str, write: Write) -> Statement:
    """Encodes at once, since the table goes on changing its plan."""
    match write:
        case Played(round, number, seat, move, played_ms, reaction_ms, chance):
            row = (code, round, number, seat, move, played_ms, reaction_ms, _json(chance))
            return "INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row
        case Opened(round, record):
            return "INSERT INTO games VALUES (?, ?, ?, NULL)", (code, round, _json(record))
        case Finished(round, result):
            sql = "UPDATE games SET result = ? WHERE code = ? AND round = ?"
            return sql, (_json(result), code, round)
        case Plan():
            sql = "INSERT INTO tables VALUES (?, ?, ?) ON CONFLICT (code) DO UPDATE SET "
            sql += "plan = excluded.plan, updated = excluded.updated"
            return sql, (code, _json(write), int(time.time()))


def _json(value: object) -> str | None:
    return None if value is None else msgspec.json.encode(value).decode()


class Database:
    def __init__(self, folder: Path) -> None:
        self._lock = _claim(folder)
        path = folder / FILE_NAME
        try:
            self._sql = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
            self._prepare(path)
        except sqlite3.Error as error:
            self._lock.close()
            advice = "Restore a backup, move the file away, or choose another folder with --data."
            raise StorageError(f"{path}: {explain(error)}. {advice}") from None

    def _prepare(self, path: Path) -> None:
        """Nothing is written until the file is known to be ours, and sound."""
        version, ours = self._one("PRAGMA user_version"), self._one("PRAGMA application_id")
        if ours != APPLICATION_ID and self._one("SELECT count(*) FROM sqlite_master"):
            raise StorageError(f"{path} is not a Dragon Table database; choose another --data")
        if version > len(MIGRATIONS):
            raise StorageError(
                f"{path} has schema {version}, newer than this release reads ({len(MIGRATIONS)}); "
                "upgrade Dragon Table"
            )
        small = path.stat().st_size <= CHECKED_AT_START_BYTES
        if small and (fault := self._one("PRAGMA quick_check(1)")) != "ok":
            error = sqlite3.DatabaseError(fault.splitlines()[-1])
            error.sqlite_errorname = "SQLITE_CORRUPT"
            raise error
        self._sql.execute("PRAGMA journal_mode = WAL")
        self._sql.execute("PRAGMA synchronous = FULL")
        for step, script in enumerate(MIGRATIONS[version:], version + 1):
            stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {step};"
            self._sql.executescript(f"BEGIN; {script} {stamp} COMMIT;")
        self._sql.execute(
            "DELETE FROM tables WHERE updated < ? AND code NOT IN (SELECT code FROM games)",
            (time.time() - UNUSED_LOBBY_SECONDS,),
        )

    def close(self) -> None:
        self._sql.close()
        self._lock.close()

    def commit(self, statements: Iterable[Statement]) -> None:
        """All of them or none."""
        with self._sql:
            self._sql.execute("BEGIN IMMEDIATE")
            for sql, values in statements:
                self._sql.execute(sql, values)

    def count_tables(self) -> int:
        return int(self._one("SELECT count(*) FROM tables"))

    def plan(self, code: str) -> tuple[Plan, int] | None:
        """A table's plan, and when it was last saved."""
        row = self._sql.execute(
            "SELECT plan, updated FROM tables WHERE code = ?", (code,)
        ).fetchone()
        return row and (msgspec.json.decode(row[0], type=Plan), row[1])

    def results(self, code: str) -> Sequence[tuple[int, list[str], Result]]:
        """The round, players and result of each finished game."""
        sql = "SELECT round, opening, result FROM games WHERE code = ? AND result IS NOT NULL"
        decode = msgspec.json.decode
        return [
            (round, decode(opening)["players"], decode(result, type=Result))
            for round, opening, result in self._sql.execute(f"{sql} ORDER BY round", (code,))
        ]

    def game(self, code: str, round: int) -> StoredGame | None:
        where, key = "WHERE code = ? AND round = ?", (code, round)
        found = self._sql.execute(f"SELECT opening, result FROM games {where}", key).fetchone()
        if found is None:
            return None
        decode = msgspec.json.decode
        columns = "number, seat, move, played_ms, reaction_ms, chance"
        rows = self._sql.execute(f"SELECT {columns} FROM moves {where} ORDER BY number", key)
        moves = [
            Played(round, number, seat, move, ms, reaction, luck and decode(luck, type=Outcomes))
            for number, seat, move, ms, reaction, luck in rows
        ]
        return StoredGame(decode(found[0]), moves, found[1] and decode(found[1], type=Result))

    def _one(self, sql: str) -> Any:
        return self._sql.execute(sql).fetchone()[0]


def _claim(folder: Path) -> sqlite3.Connection:
    """Keep a second server out. SQLite's locks work everywhere, and die with the process."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = sqlite3.connect(
            folder / "server.lock", timeout=1, isolation_level=None, check_same_thread=False
        )
        lock.execute("BEGIN EXCLUSIVE")
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY":
            cause = "another Dragon Table is using it"
        else:
            cause = getattr(error, "strerror", None) or str(error)
        raise StorageError(
            f"cannot write to the data folder {folder}: {cause}; choose another with --data"
        ) from None
    return lock
