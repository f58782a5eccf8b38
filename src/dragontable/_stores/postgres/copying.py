"""Copying a data folder's tables from SQLite, all or none."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import psycopg

from dragontable._host.store import StorageError
from dragontable._stores.rows import MOVE_COLUMNS
from dragontable._stores.sqlite.database import FILE_NAME, Database
from dragontable._stores.sqlite.files import FolderInUse

from .connections import transaction
from .schema import one, upgrade

COLUMNS = {
    "tables": "code, updated, plan",
    "games": "code, round, opening, players, result, ended",
    "moves": f"code, round, {MOVE_COLUMNS}",
    "pictures": "code, id, size, json",
}


class Copied(NamedTuple):
    rows: dict[str, int]
    owner_key: bool
    """A database that already has tables keeps its own."""


def copy_folder(folder: Path, owner_key: str | None, url: str) -> Copied:
    if not (path := folder / FILE_NAME).is_file():
        raise StorageError(f"there is no {FILE_NAME} in {folder}; name the folder with --data")
    with (
        transaction(url) as target,
        closing(_open(folder)),
        closing(sqlite3.connect(path, isolation_level=None)) as source,
    ):
        upgrade(target)
        if takes_key := bool(owner_key) and not one(target, "SELECT count(*) FROM tables"):
            target.execute("UPDATE settings SET owner_key = %s", (owner_key,))
        counts = {}
        try:
            source.execute("BEGIN")  # One snapshot, even if somebody is clearing old tables.
            for table, columns in COLUMNS.items():
                cursor = target.cursor()
                with cursor.copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
                    for row in source.execute(f"SELECT {columns} FROM {table}"):
                        copy.write_row(row)
                counts[table] = cursor.rowcount
        except psycopg.errors.UniqueViolation:
            raise StorageError(
                "the database already has one of these tables, perhaps from an earlier copy; "
                "nothing was copied"
            ) from None
        except sqlite3.Error as error:
            raise StorageError(f"{path}: {error}; nothing was copied") from None
        return Copied(counts, takes_key)


def _open(folder: Path) -> Database:
    """As a server would, which keeps one out and brings an older file up to date."""
    try:
        return Database(folder)
    except FolderInUse:
        raise StorageError(f"a server is using {folder}; stop it, then copy") from None
