"""Old tables go whole, and no others. tests/nodes has the same for PostgreSQL."""

import asyncio
import sqlite3
import threading
import time
from contextlib import asynccontextmanager, closing
from functools import partial
from types import SimpleNamespace

import pytest

from dragontable._server import expiry
from dragontable._stores.sqlite.database import FILE_NAME
from dragontable._stores.sqlite.store import SqliteStore
from dragontable._table.match import GameStarted
from dragontable._table.pictures import Pictures
from tests.host.test_stores import OPENING, move, new_state, save

DAY = 86_400


@asynccontextmanager
async def closed_after(store):
    try:
        yield store
    finally:
        await store.close()


async def create(store, code, days_ago):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(time, "time", partial(float, time.time() - days_ago * DAY))
        await store.create(code, [new_state(code), GameStarted(1, OPENING), Pictures("1", "{}")])


def sweep(store, days, running=()):
    return expiry.Expiry(SimpleNamespace(store=store, in_use=lambda: running), days).sweep()


async def codes(store):
    return {stored.state.code for stored in await store.recent_tables(100)}


def test_only_tables_that_are_old_and_shut_go(tmp_path, caplog):
    async def run():
        async with closed_after(SqliteStore(tmp_path)) as store:
            for code in *map(str, range(expiry.TABLES_AT_ONCE + 1)), "open", "played":
                await create(store, code, 30.1)
            await create(store, "recent", 29.9)
            await save(store, "played", move(1))
            await sweep(store, 30, running=["open"])
            assert await codes(store) == {"open", "played", "recent"}
            assert await store.game("0", 1) is await store.pictures("0", "1") is None

    asyncio.run(run())
    assert caplog.messages == ["tables deleted by --expire-days 30: 11"]


def test_players_may_come_back_from_a_restart_before_anything_goes(tmp_path, monkeypatch):
    running, waits = [], []

    async def wait(seconds):
        waits.append(seconds)
        running.append("open")
        if waits.count(expiry.CHECK_SECONDS) == 2:
            raise TimeoutError

    async def run():
        async with closed_after(SqliteStore(tmp_path)) as store:
            for code in "open", "shut":
                await create(store, code, 2)
            with pytest.raises(TimeoutError):
                await expiry.Expiry(SimpleNamespace(store=store, in_use=running.copy), 1).run()
            assert await codes(store) == {"open"} and waits[0] == 60

    monkeypatch.setattr(expiry, "asyncio", SimpleNamespace(sleep=wait))
    asyncio.run(run())


def test_a_table_that_is_about_to_go_is_not_opened(tmp_path):
    """Else its player would be seated, and then told that it is damaged or deleted."""

    async def run():
        async with closed_after(SqliteStore(tmp_path)) as store:
            await create(store, "old", 2)
            store._committing.submit((slow_disk := threading.Event()).wait)
            both = asyncio.gather(store.expire(DAY, (), 1), store.table("old"))
            await asyncio.sleep(0)
            await store.count_tables()  # Reads take turns, so an earlier one has been answered.
            slow_disk.set()
            assert await both == [1, None]

    asyncio.run(run())


def test_a_locked_file_only_puts_it_off(tmp_path, caplog):
    async def run():
        async with closed_after(SqliteStore(tmp_path)) as store:
            await create(store, "old", 2)
            with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
                other.execute("BEGIN IMMEDIATE")
                await sweep(store, 1)
            assert await codes(store) == {"old"} and "another program has locked" in caplog.text
            await sweep(store, 1)
            assert await codes(store) == set()

    asyncio.run(run())
