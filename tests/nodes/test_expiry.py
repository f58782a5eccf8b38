"""Several nodes deleting old tables at once."""

import asyncio

import pytest

from dragontable._table.refusal import Refused
from tests.helpers.postgres import query
from tests.host.test_stores import move, save
from tests.hosting.test_expiry import DAY, closed_after, codes, create, sweep

from .test_store import started

pytestmark = pytest.mark.everywhere


def test_a_table_is_spared_while_a_living_node_runs_it(database):
    async def run():
        async with closed_after(await started(database)) as first:
            await create(first, "first's", 31)
            async with closed_after(await started(database)) as second:
                await create(second, "second's", 31)
                await create(second, "recent", 29)
                query(database, "UPDATE tables SET holder = NULL WHERE code = 'recent'")
                await asyncio.gather(sweep(first, 30), sweep(second, 30))
                assert await codes(first) == {"first's", "second's", "recent"}
            while not await first.expire(30 * DAY, (), 9):  # Until that session has ended.
                await asyncio.sleep(0.01)
            assert await codes(first) == {"first's", "recent"}
            assert await first.game("second's", 1) is await first.pictures("second's", "1") is None

    asyncio.run(asyncio.wait_for(run(), 60))


def test_a_table_that_is_claimed_as_it_expires_is_either_whole_or_gone(database):
    async def claim(store, code):
        try:
            await store.session.claim(code)
        except Refused as refusal:
            if refusal.reason != "no-table":
                raise
            return None
        await save(store, code, move(1))
        return code

    async def run():
        async with (
            closed_after(await started(database)) as first,
            closed_after(await started(database)) as second,
        ):
            for code in map(str, range(40)):
                await create(first, code, 31)
            query(database, "UPDATE tables SET holder = NULL")
            sweeps = asyncio.gather(sweep(first, 30), sweep(second, 30))
            claimed = {await claim(second, str(code)) for code in range(40)} - {None}
            await sweeps
            assert await codes(first) == claimed
            assert {code for [code] in query(database, "SELECT code FROM moves")} == claimed

    asyncio.run(run())
