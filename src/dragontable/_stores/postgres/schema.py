"""Bringing the `dragontable` schema up to date, while other nodes may be doing the same."""

import time
from importlib.resources import files
from typing import Any

import psycopg

from dragontable._host.keys import new_key
from dragontable._host.store import StorageError
from dragontable._stores.rows import UNUSED_LOBBY_SECONDS

from .connections import transaction

VERSION = 1
"""version-N.sql takes the schema to version N. A released file never changes.

Nodes are replaced one at a time, so those of the release before must still work after each step.
"""
UPGRADE_LOCK = int.from_bytes(b"DrTb")


def prepare(url: str) -> str:
    """What a node does before it serves. Returns the owner's key, which all nodes share."""
    with transaction(url) as sql:
        # So that a node which freezes here keeps no other from starting.
        sql.execute("SET idle_in_transaction_session_timeout = '30s'")
        upgrade(sql)
        sql.execute(
            """DELETE FROM tables WHERE code IN (
                SELECT code FROM tables
                WHERE updated < %s AND NOT EXISTS (SELECT FROM games WHERE code = tables.code)
                    AND NOT is_rival(holder)
                FOR UPDATE SKIP LOCKED
            )""",
            (int(time.time()) - UNUSED_LOBBY_SECONDS,),
        )
        return str(one(sql, "SELECT owner_key FROM settings"))


def owner_key(url: str) -> str:
    """It changes nothing."""
    with transaction(url) as sql:
        if not one(sql, "SELECT to_regclass('dragontable.settings')"):
            raise StorageError("the database has no owner's key yet; start a server on it first")
        return str(one(sql, "SELECT owner_key FROM settings"))


def upgrade(sql: psycopg.Connection[Any]) -> None:
    """Within a transaction, so it is made whole or not at all, and by one node at a time."""
    if (encoding := one(sql, "SHOW server_encoding")) != "UTF8":
        raise StorageError(f"the database is in {encoding}; create one with ENCODING 'UTF8'")
    sql.execute("SELECT pg_advisory_xact_lock(%s::bigint)", (UPGRADE_LOCK,))
    if (version := _version(sql)) > VERSION:
        raise StorageError(
            f"the database has schema {version}, newer than this release reads ({VERSION}); "
            "upgrade Dragon Table"
        )
    for step in range(version + 1, VERSION + 1):
        sql.execute(files(__package__).joinpath(f"version-{step}.sql").read_bytes())
        if step == 1:
            sql.execute("INSERT INTO settings VALUES (0, %s)", (new_key(),))
        sql.execute("UPDATE settings SET version = %s", (step,))


def _version(sql: psycopg.Connection[Any]) -> int:
    # By queries, which see what the lock's last holder made. The catalogue's cache may not yet.
    if not one(sql, "SELECT count(*) FROM pg_namespace WHERE nspname = 'dragontable'"):
        sql.execute("CREATE SCHEMA dragontable")
    names = one(sql, "SELECT array_agg(tablename) FROM pg_tables WHERE schemaname = 'dragontable'")
    if not names:
        return 0
    if "settings" not in names:
        raise StorageError("the database's schema `dragontable` belongs to something else")
    return int(one(sql, "SELECT version FROM dragontable.settings"))


def one(sql: psycopg.Connection[Any], query: str) -> Any:
    return sql.execute(query).fetchall()[0][0]
