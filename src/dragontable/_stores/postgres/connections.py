"""Connections to PostgreSQL that never wait for long, whatever has become of it."""

import asyncio
import socket
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from dragontable._core.errors import InvalidSetting
from dragontable._core.phrases import phrase
from dragontable._host.store import StorageError

CONNECT_SECONDS = 3
STATEMENT_SECONDS = 4
ANSWER_SECONDS = STATEMENT_SECONDS + 1
"""After so long, PostgreSQL has not even said that it gave up."""

SET_UP = """SET search_path = dragontable;
    SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'"""

REFUSALS = (psycopg.IntegrityError, psycopg.DataError)
"""After these, the statement has certainly changed nothing, and the connection is sound."""


class DatabaseAway(StorageError):
    """A write that ends so may have been stored or not. Only loading its table again can tell."""

    def __init__(self, cause: str = "PostgreSQL is away") -> None:
        super().__init__(cause, phrase("server.storage.away"))
        self.reason = "database-away"


def read_url(url: str) -> str:
    """As psycopg takes it. No message repeats the address, which may hold a password."""
    with suppress(psycopg.Error, ValueError):
        if url.startswith(("postgresql://", "postgres://")):
            given = conninfo_to_dict(url)
            # Else the rest of a password has been taken for one of these.
            if not any("@" in str(given.get(part, "")) for part in ("host", "port", "dbname")):
                usual = {
                    "connect_timeout": CONNECT_SECONDS,
                    "application_name": "dragontable",
                    "target_session_attrs": "read-write",  # A standby may lack the latest moves.
                }
                return make_conninfo("", **(usual | given | {"client_encoding": "UTF8"}))  # type: ignore[arg-type]
    raise InvalidSetting(
        "--database takes an address like postgresql://USER:PASSWORD@HOST/NAME; "
        "in a password, write @ as %40, / as %2F and % as %25"
    )


def cause_of(error: psycopg.Error) -> str:
    """Without the details, which may quote a row."""
    return error.diag.message_primary or str(error).partition("\n")[0]


@contextmanager
def transaction(url: str) -> Iterator[psycopg.Connection[Any]]:
    """For work outside the event loop, which may take as long as it needs."""
    try:
        with psycopg.connect(read_url(url), autocommit=True) as sql:
            sql.execute(SET_UP)
            with sql.transaction():
                yield sql
    except psycopg.Error as error:
        raise StorageError(f"cannot use the database: {cause_of(error)}") from None


class Connection:
    """It runs one statement at a time, each as a transaction, and never reconnects by itself."""

    def __init__(self, url: str) -> None:
        self._conninfo = read_url(url)
        self._sql: psycopg.AsyncConnection[Any] | None = None

    @property
    def is_open(self) -> bool:
        return self._sql is not None

    async def open(self) -> None:
        try:
            self._sql = await psycopg.AsyncConnection.connect(self._conninfo, autocommit=True)
        except psycopg.Error as error:
            raise DatabaseAway(cause_of(error)) from None
        await self.run(f"{SET_UP}; SET statement_timeout = '{STATEMENT_SECONDS}s'")

    async def run(self, statement: str, values: Sequence[object] | None = None) -> list[Any]:
        """Raises one of REFUSALS, or else closes the connection and raises DatabaseAway."""
        if (sql := self._sql) is None:
            raise DatabaseAway
        # Not a timeout: when psycopg is cancelled, it waits for the server to agree.
        limit = asyncio.get_running_loop().call_later(ANSWER_SECONDS, self._cut)
        try:
            cursor = await sql.execute(statement, values)
            return await cursor.fetchall() if cursor.rownumber is not None else []
        except REFUSALS:
            raise
        except psycopg.Error as error:
            await self.close()
            raise DatabaseAway(cause_of(error)) from None
        finally:
            limit.cancel()

    def own_host(self) -> str:
        """This machine's address on the network that leads to PostgreSQL."""
        with self._socket() as raw:
            over_ip = raw.family in (socket.AF_INET, socket.AF_INET6)
            return raw.getsockname()[0] if over_ip else "127.0.0.1"

    async def close(self) -> None:
        sql, self._sql = self._sql, None
        if sql:
            await sql.close()

    def _cut(self) -> None:
        with suppress(OSError, psycopg.Error), self._socket() as raw:
            raw.shutdown(socket.SHUT_RDWR)

    @contextmanager
    def _socket(self) -> Iterator[socket.socket]:
        assert self._sql
        raw = socket.socket(fileno=self._sql.fileno())
        try:
            yield raw
        finally:
            raw.detach()  # It is only borrowed.
