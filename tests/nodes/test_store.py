"""The PostgreSQL store: the contract, who may write, and its schema."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, ExitStack
from datetime import timedelta

import psycopg
import pytest

from dragontable._host.config import Rate
from dragontable._host.store import Damaged, Moved, StorageError
from dragontable._stores.postgres import connections, session
from dragontable._stores.postgres.changes import encode
from dragontable._stores.postgres.connections import DatabaseAway
from dragontable._stores.postgres.schema import VERSION, prepare
from dragontable._stores.postgres.store import READERS, PostgresStore
from dragontable._table.match import GameStarted
from dragontable._table.table_state import Seat
from tests.helpers.postgres import frozen, query
from tests.host.test_stores import CONTRACT, OPENING, move, new_state, save

pytestmark = pytest.mark.everywhere


class NoTables:
    def node_url(self, own_host):
        return f"http://{own_host}:1"

    def drop_all(self, why):
        pass


async def started(database):
    await (store := PostgresStore(database, NoTables())).start()
    return store


@pytest.fixture
def with_two_nodes(database):
    """Runs a test with two stores, of which the first holds table A."""

    async def run(test):
        async with AsyncExitStack() as stack, asyncio.timeout(60):
            first, second = await started(database), await started(database)
            stack.push_async_callback(first.close)
            stack.push_async_callback(second.close)
            await first.create("A", [new_state("A"), GameStarted(1, OPENING)])
            await test(first, second)

    return lambda test: asyncio.run(run(test))


async def claim_when_free(store, code):
    while True:
        try:
            return await store.session.claim(code)
        except (Moved, DatabaseAway):
            await asyncio.sleep(0.02)


async def numbers(store):
    return [played.number for played in (await store.game("A", 1)).moves]


@pytest.mark.parametrize("check", CONTRACT, ids=lambda check: check.__name__)
def test_the_contract(database, check):
    async def run():
        await check(await started(database))

    asyncio.run(run())


def test_only_the_holder_writes_until_it_lets_go(with_two_nodes):
    @with_two_nodes
    async def _(first, second):
        with pytest.raises(Moved) as refusal:
            await second.session.claim("A")
        assert refusal.value.node == (first.session.id, "http://127.0.0.1:1", first.session.key)
        with pytest.raises(Moved):
            await save(second, "A", move(7))
        last = save(first, "A", move(1))
        first.session.release("A")
        await claim_when_free(second, "A")
        await last
        with pytest.raises(Moved):
            await save(first, "A", move(8))
        await save(second, "A", move(2))
        assert await numbers(first) == [1, 2]


def test_a_release_never_undoes_the_claim_that_follows_it(with_two_nodes):
    @with_two_nodes
    async def _(first, _second):
        for number in range(1, 21):
            saved = save(first, "A", move(number))
            for _ in range(number % 5):  # At each point of the session's round.
                await asyncio.sleep(0)
            first.session.release("A")
            await first.session.claim("A")
            await saved
        assert await numbers(first) == [*range(1, 21)]


def test_each_table_that_two_nodes_want_at_once_goes_to_one(with_two_nodes):
    @with_two_nodes
    async def _(first, second):
        codes = [f"T{n}" for n in range(100)]
        await asyncio.gather(*(first.create(code, [new_state(code)]) for code in codes))
        for code in [*codes, "A"]:
            first.session.release(code)
        await first.session.claim("A")
        claims = [*map(first.session.claim, codes), *map(second.session.claim, codes[::-1])]
        answers = await asyncio.gather(*claims, return_exceptions=True)
        for pair in zip(answers[:100], answers[:99:-1], strict=True):
            [winner] = [answer for answer in pair if isinstance(answer, int)]
            assert [answer.node.id for answer in pair if isinstance(answer, Moved)] == [winner]


def test_a_node_frozen_within_a_write_is_ended_and_its_write_with_it(with_two_nodes, database):
    @with_two_nodes
    async def _(first, second):
        await first.close()
        with psycopg.connect(database, autocommit=True) as sleeper:
            sleeper.execute(connections.SET_UP)
            [[me]] = sleeper.execute("SELECT enrol('http://asleep', 'key')")
            while sleeper.execute("SELECT node FROM claim(%s, '{A}')", (me,)).fetchone() != (me,):
                await asyncio.sleep(0.02)
            long_ago = session.SILENCE + timedelta(seconds=1)
            sleeper.execute("BEGIN")
            write = encode("A", [move(1)]).decode()
            assert not [*sleeper.execute("SELECT * FROM save(%s, %s)", (me, f"[{write}]"))]
            query(database, "UPDATE nodes SET seen = now() - %s WHERE id = %s", long_ago, me)
            await claim_when_free(second, "A")
            with pytest.raises(psycopg.OperationalError):
                sleeper.execute("COMMIT")
        assert await numbers(second) == []


def test_the_heartbeat_that_ends_a_silent_node_no_longer_lists_it(database):
    with ExitStack() as stack:
        well, silent = (
            stack.enter_context(psycopg.connect(database, autocommit=True)) for _ in range(2)
        )
        for sql in well, silent:
            sql.execute(f"{connections.SET_UP}; SELECT enrol('', '')")
        well.execute("UPDATE nodes SET seen = now() - interval '1 day'")
        assert well.execute("SELECT heartbeat(1, '1 hour')").fetchall() == [(1,)]


def test_a_write_that_got_no_answer_is_never_sent_again(with_two_nodes, postgres, monkeypatch):
    # A heartbeat on its way as the database froze would hold up the write, with its own patience.
    monkeypatch.setattr(session, "HEARTBEAT_SECONDS", 600)

    @with_two_nodes
    async def _(first, _second):
        before = first.session.id
        with frozen(postgres.process.pid), monkeypatch.context() as patch:
            patch.setattr(connections, "ANSWER_SECONDS", 0.1)
            with pytest.raises(DatabaseAway):
                await save(first, "A", move(1))
        while first.session.id is None:
            await asyncio.sleep(0.02)
        with pytest.raises(Moved):  # What it knew under its old id is worth nothing.
            await save(first, "A", move(2))
        assert await claim_when_free(first, "A") != before
        assert await numbers(first) in ([], [1])


def test_a_read_outlives_the_loss_of_an_idle_connection(with_two_nodes, database):
    @with_two_nodes
    async def _(first, _second):
        await asyncio.gather(*(first.count_tables() for _ in range(READERS)))
        end_readers = """SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity
            WHERE datname = current_database() AND query = 'SELECT count(*) FROM tables'"""
        assert query(database, end_readers) == [(True,)] * READERS
        assert await first.count_tables() == 1


def test_guesses_made_at_once_on_two_nodes_share_one_limit(with_two_nodes):
    @with_two_nodes
    async def _(first, second):
        rate = Rate(5, 0.001)
        assert await second.may_guess("a", rate, wrong=False)
        guesses = [store.may_guess("a", rate, wrong=True) for store in [first, second] * 10]
        assert sum(await asyncio.gather(*guesses)) == 5
        assert [await first.may_guess(who, rate, wrong=False) for who in "ab"] == [False, True]


def test_any_text_is_kept_and_damage_is_called_damage(with_two_nodes, database):
    @with_two_nodes
    async def _(first, _second):
        state = new_state("A")
        state.seats = [Seat("\0'\"\\u0000 %s 🐉")]
        await save(first, "A", state)
        assert (await first.table("A")).state == state and await first.pictures("A", "\0") is None
        query(database, "UPDATE tables SET plan = '{'")
        with pytest.raises(Damaged):
            await first.table("A")
        assert await first.recent_tables(9) == []


def test_nodes_that_start_at_once_make_one_schema_and_share_one_key(database):
    query(database, "DROP SCHEMA dragontable CASCADE")
    with ThreadPoolExecutor(8) as threads:
        [key] = set(threads.map(prepare, [database] * 8))
    assert query(database, "SELECT * FROM settings") == [(VERSION, key)]


def test_a_start_forgets_only_old_lobbies_that_nobody_has_open(database):
    query(database, "INSERT INTO tables VALUES ('OLD', 0, ''), ('GAME', 0, ''), ('NEW', 9e9, '')")
    query(database, "INSERT INTO games VALUES ('GAME', 1, '')")
    with psycopg.connect(database, autocommit=True) as node:
        node.execute(connections.SET_UP)
        node.execute("INSERT INTO tables VALUES ('IN', 0, '', enrol('', ''))")
        prepare(database)
    assert query(database, "SELECT code FROM tables ORDER BY 1") == [("GAME",), ("IN",), ("NEW",)]


def test_a_database_that_cannot_be_used_is_refused_with_the_cause(postgres, database):
    for url, spoil, cause in (
        (database, "UPDATE settings SET version = 99", "schema 99, newer"),
        (database, "DROP TABLE settings", "belongs to something else"),
        (postgres.new_database("ENCODING LATIN1 TEMPLATE template0"), "", "is in LATIN1"),
        (f"{database}?options=-cdefault_transaction_read_only%3Don", "", "session is read-only"),
        (postgres.url("missing"), "", '"missing" does not exist'),
    ):
        query(database, spoil)
        with pytest.raises(StorageError, match=cause):
            prepare(url)
