"""The host's `Store` on PostgreSQL. Reads have connections of their own, and hold up no move.

Only the node that holds a table can save it: the one that created it, or has since claimed it.
"""

import asyncio
import hashlib
import logging
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import timedelta
from functools import partial
from typing import Any

import msgspec

from dragontable._host.config import Rate
from dragontable._host.rate_limits import Bucket
from dragontable._host.store import Damaged, Delayed, Done, FinishedGame, StoredTable, settle
from dragontable._stores import rows
from dragontable._table.match import StoredGame, Write

from .changes import encode
from .connections import Connection, DatabaseAway
from .session import Session, Tables

READERS = 3

log = logging.getLogger("dragontable")


class PostgresStore:
    def __init__(self, url: str, tables: Tables) -> None:
        """The schema must have been prepared. Call `start` before anything else."""
        self.session = Session(url, tables)
        self._readers = {Connection(url): self.session.id for _ in range(READERS)}
        """Each, and the session during which it was opened."""
        self._log_lines = Bucket(Rate(1, 0.1))
        self._free: asyncio.Queue[Connection] = asyncio.Queue()
        for reader in self._readers:
            self._free.put_nowait(reader)

    async def start(self) -> None:
        await self.session.start()

    async def close(self) -> None:
        await self.session.close()
        for _ in self._readers:
            await (reader := await self._free.get()).close()
            self._free.put_nowait(reader)

    def save(self, code: str, writes: Sequence[Write], done: Done, delayed: Delayed) -> None:
        """It is never `delayed`: a write that takes seconds fails."""
        self.session.save(encode(code, writes), done)

    async def create(self, code: str, writes: Sequence[Write]) -> None:
        saved = asyncio.get_running_loop().create_future()
        self.session.save(encode(code, writes, is_new=True), partial(settle, saved))
        await saved

    async def expire(self, unused_seconds: int, _running: Collection[str], limit: int) -> int:
        """Any number of nodes may do so at once. It goes by the database's clock, not theirs.

        It is not on the session's connection, so this node's tables count as a rival's too. A claim
        either has the row first, and the table is spared, or finds it gone.
        """
        delete = """WITH old AS MATERIALIZED (
                SELECT code FROM tables
                WHERE updated < extract(epoch FROM now())::bigint - %s AND NOT is_rival(holder)
                ORDER BY updated LIMIT %s FOR UPDATE SKIP LOCKED
            )
            DELETE FROM tables WHERE code IN (SELECT code FROM old) RETURNING true"""
        return len(await self._read(delete, unused_seconds, limit))

    async def count_tables(self) -> int:
        [[count]] = await self._read("SELECT count(*) FROM tables")
        return int(count)

    async def table(self, code: str) -> StoredTable | None:
        found = await self._read("SELECT plan, updated FROM tables WHERE code = %s", code)
        with _decoding():
            return rows.stored_table(*found[0]) if found else None

    async def recent_tables(self, limit: int) -> list[StoredTable]:
        query, found = "SELECT plan, updated FROM tables ORDER BY updated DESC LIMIT %s", []
        for row in await self._read(query, limit):
            with suppress(msgspec.MsgspecError):
                found.append(rows.stored_table(*row))
        return found

    async def game(self, code: str, round: int) -> StoredGame | None:
        # The result first: a game that has one has all of its moves.
        where, key = "WHERE code = %s AND round = %s", (code, round)
        if not (found := await self._read(f"SELECT opening, result FROM games {where}", *key)):
            return None
        query = f"SELECT {rows.MOVE_COLUMNS} FROM moves {where} ORDER BY number"
        [(opening, result)], moves = found, await self._read(query, *key)
        with _decoding():
            return rows.stored_game(round, opening, result, moves)

    async def finished_games(self, code: str, limit: int) -> list[FinishedGame]:
        query = """SELECT round, players, result, ended FROM games
            WHERE code = %s AND result IS NOT NULL ORDER BY round DESC LIMIT %s"""
        found = await self._read(query, code, limit)
        with _decoding():
            return [rows.finished_game(*row) for row in reversed(found)]

    async def pictures(self, code: str, id: str) -> str | None:
        if "\0" in id:  # It comes from an address, and PostgreSQL's text cannot hold this.
            return None
        found = await self._read("SELECT json FROM pictures WHERE code = %s AND id = %s", code, id)
        return str(found[0][0]) if found else None

    async def picture_bytes(self) -> int:
        [[total]] = await self._read("SELECT coalesce(sum(size), 0) FROM pictures")
        return int(total)

    async def may_guess(self, address: str, rate: Rate, wrong: bool) -> bool:
        """Whether the address has a guess left, on all nodes together. A wrong one uses it up."""
        who = hashlib.sha256(address.encode(errors="replace")).digest()
        cost = timedelta(seconds=1 / rate.per_second)
        credit = cost * (rate.burst - 1)
        if wrong:
            take = """INSERT INTO guesses VALUES (%s, now() + %s) ON CONFLICT (address)
                DO UPDATE SET full_at = greatest(guesses.full_at, now()) + %s
                WHERE guesses.full_at <= now() + %s RETURNING true"""
            return bool(await self._read(take, who, cost, cost, credit))
        spent = "SELECT true FROM guesses WHERE address = %s AND full_at > now() + %s"
        return not await self._read(spent, who, credit)

    async def _read(self, query: str, *values: object) -> list[Any]:
        reader = await self._free.get()
        try:
            if (session := self.session.id) is None:
                raise DatabaseAway
            # Whatever ended an earlier session has probably ended its readers too.
            if reader.is_open and self._readers[reader] == session:
                with suppress(DatabaseAway):  # A firewall, say, may have cut it while it was idle.
                    return await reader.run(query, values)
            await reader.close()
            await reader.open()
            self._readers[reader] = session
            return await reader.run(query, values)
        except DatabaseAway as error:
            if self.session.id is not None and self._log_lines.take():
                log.error("a read from PostgreSQL failed: %s", error.cause)
            raise
        finally:
            self._free.put_nowait(reader)


@contextmanager
def _decoding() -> Iterator[None]:
    try:
        yield
    except msgspec.MsgspecError as error:
        raise Damaged(str(error)) from None
