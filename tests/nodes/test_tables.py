"""A node's tables, in this process, so that a fault can come at a chosen moment."""

import asyncio
from contextlib import asynccontextmanager
from types import SimpleNamespace

import msgspec
import pytest

from dragontable._host.store import Damaged, Moved
from dragontable._in_page.tables import InlineBackground
from dragontable._server.cluster import NodeTables
from dragontable._server.config import ServerConfig
from dragontable._table.commands import NewTable
from tests.helpers.postgres import query
from tests.server.clients import TWO, WOOD

GAME = msgspec.convert({"game": WOOD, "seats": TWO, "start": True}, NewTable)


def node_tables(database, background=None, host="127.0.0.1", **settings):
    config = ServerConfig("http://localhost", data=None, database=database, **settings)
    return NodeTables(config, background or InlineBackground(), SimpleNamespace(host=host, port=1))


@asynccontextmanager
async def running(database, background=None):
    await (tables := node_tables(database, background)).start()
    try:
        async with asyncio.timeout(60):
            yield tables, (await tables.create(GAME, ""))[0]
    finally:
        await tables.close()


async def holders(tables, database):
    await tables.create(GAME, "")  # Each waits for a round of the session, with its releases.
    await tables.create(GAME, "")
    return dict(query(database, "SELECT code, holder FROM tables"))


@pytest.mark.everywhere
def test_a_table_is_held_only_while_it_is_live(database):
    async def run():
        async with running(database) as (tables, code):
            assert (await holders(tables, database))[code] is None
            live = await tables.load(code, "", "")
            assert (await holders(tables, database))[code] == tables.session.id
            live.tick()  # Nobody is at it, so it closes.
            assert (await holders(tables, database))[code] is None
            query(database, "UPDATE games SET opening = ''")
            with pytest.raises(Damaged):
                await tables.load(code, "", "")
            assert (await holders(tables, database))[code] is None

    asyncio.run(run())


@pytest.mark.everywhere
def test_a_table_read_under_a_session_that_has_since_ended_is_not_used(database):
    async def run():
        async with running(database, background := InlineBackground()) as (tables, code):

            async def outlast_the_session(work):
                query(database, "DELETE FROM nodes")
                before = tables.session.id
                while tables.session.id in (before, None):
                    await asyncio.sleep(0.02)
                return work()

            background.run = outlast_the_session
            with pytest.raises(Moved):
                await tables.load(code, "", "")
            assert not tables.live

    asyncio.run(run())


@pytest.mark.parametrize(
    ("settings", "url"),
    [
        ({"host": "0.0.0.0"}, "http://192.0.2.7:1"),
        ({"host": "::"}, "http://192.0.2.7:1"),
        ({"host": "::1"}, "http://[::1]:1"),
        ({"host": "0.0.0.0", "node_url": "https://one.example.org"}, "https://one.example.org"),
    ],
)
def test_where_a_node_says_that_it_can_be_reached(settings, url):
    assert node_tables("postgresql://", **settings).node_url("192.0.2.7") == url
