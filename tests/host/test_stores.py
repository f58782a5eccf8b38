"""What every store must do. A new one adds a line to STORES."""

import asyncio
import time
from functools import partial

import pytest

from dragontable._core.chance import ChanceLog
from dragontable._host.store import StorageError, settle
from dragontable._in_page.store import BrowserStore
from dragontable._stores.sqlite.store import SqliteStore
from dragontable._table.match import GameFinished, GameStarted, MovePlayed, StoredGame
from dragontable._table.messages import Result
from dragontable._table.pictures import Pictures, PicturesDropped
from dragontable._table.refusal import Refused
from dragontable._table.table_state import TableState
from tests.host.memory_storage import MemoryStorage

STORES = {"browser": lambda _folder: BrowserStore(MemoryStorage()), "sqlite": SqliteStore}
CONTRACT = []
"""Each test, to be given an empty store. tests/in_page runs them on a real IndexedDB,
and tests/nodes on PostgreSQL."""

OPENING = {"players": ["Ann", "Zoë"], "table": {}}
RESULT = Result("rules", (1,), (3, 7))


def for_every_store(test):
    """The test is given a store that holds table A, with its first game begun."""

    async def use(store):
        try:
            await store.create("A", [new_state("A"), GameStarted(1, OPENING)])
            await asyncio.wait_for(test(store), 30)
        finally:
            await store.close()

    use.__name__ = test.__name__
    CONTRACT.append(use)

    @pytest.mark.parametrize("kind", STORES)
    def run(kind, tmp_path):
        asyncio.run(use(STORES[kind](tmp_path)))

    return run


def new_state(code):
    return TableState(code, "dragonwood", "ann")


def move(number):
    return MovePlayed(1, number, 0, "reload", 10 * number, None, None)


def save(store, code, *writes):
    saved = asyncio.get_running_loop().create_future()
    store.save(code, writes, partial(settle, saved), lambda: None)
    assert not saved.done()
    return saved


@for_every_store
async def test_what_was_never_stored_is_not_found(store):
    assert await store.table("B") is await store.game("B", 1) is await store.game("A", 2) is None
    assert await store.finished_games("A", 9) == await store.finished_games("B", 9) == []


@for_every_store
async def test_a_game_comes_back_whole(store):
    moves = [move(1), MovePlayed(1, 2, 1, "strike", 900, 350, ChanceLog([2, 4], []))]
    for each in moves:
        await save(store, "A", each)
    assert await store.game("A", 1) == StoredGame(OPENING, moves, None)
    await save(store, "A", GameFinished(1, RESULT))
    assert await store.game("A", 1) == StoredGame(OPENING, moves, RESULT)


@for_every_store
async def test_a_tables_state_is_stored_as_it_was_when_given(store):
    start, changing = int(time.time()), new_state("A")
    changing.round = 1
    saved = save(store, "A", changing)
    changing.round = 2
    await saved
    stored = await store.table("A")
    assert stored.state.round == 1 and start <= stored.updated <= time.time()


@for_every_store
async def test_a_code_is_given_once(store):
    with pytest.raises(StorageError):
        await store.create("A", [TableState("A", "feed-my-dragon", "ben")])
    assert (await store.table("A")).state == new_state("A") and await store.count_tables() == 1


@for_every_store
async def test_a_save_fails_whole_and_takes_no_other_with_it(store):
    await store.create("B", [new_state("B"), GameStarted(1, OPENING)])
    saves = save(store, "A", move(1), move(1)), save(store, "B", move(1)), save(store, "C", move(1))
    twice, good, unknown = await asyncio.gather(*saves, return_exceptions=True)
    assert (twice.reason, good, unknown.reason) == ("storage", None, "no-table")
    assert [len((await store.game(code, 1)).moves) for code in "AB"] == [0, 1]


@for_every_store
async def test_the_latest_finished_games_are_listed_in_order(store):
    start = int(time.time())
    for round in 1, 2, 3:
        await save(store, "A", GameFinished(round, RESULT), GameStarted(round + 1, OPENING))
    games = await store.finished_games("A", 2)
    assert [(game.round, game.players, game.result) for game in games] == [
        (round, OPENING["players"], RESULT) for round in (2, 3)
    ]
    assert all(start <= game.ended <= time.time() for game in games)


@for_every_store
async def test_the_tables_last_used_are_listed_first(store):
    for code, ahead in ("B", 200), ("C", 100):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(time, "time", partial(float, time.time() + ahead))
            await store.create(code, [new_state(code)])
    assert [stored.state.code for stored in await store.recent_tables(2)] == ["B", "C"]
    assert await store.count_tables() == 3


@for_every_store
async def test_pictures_belong_to_one_table_until_it_drops_them(store):
    first, second = Pictures("1", '{"zoë":"data:"}'), Pictures("2", "x" * 300_000)
    await store.create("B", [new_state("B"), first])
    await save(store, "A", first, second)
    assert [await store.pictures("A", id) for id in "123"] == [first.json, second.json, None]
    assert await store.pictures("B", "2") is None
    await save(store, "A", PicturesDropped("1"), PicturesDropped("3"))
    assert [await store.pictures(code, "1") for code in "AB"] == [None, first.json]
    assert await store.pictures("A", "2") == second.json
    assert await store.picture_bytes() == len(first.json) + len(second.json)


@for_every_store
async def test_a_save_that_fails_neither_keeps_nor_drops_pictures(store):
    await save(store, "A", Pictures("1", "{}"))
    with pytest.raises(StorageError):
        await save(store, "A", Pictures("2", "{}"), PicturesDropped("1"), move(1), move(1))
    with pytest.raises(Refused) as refusal:
        await save(store, "C", Pictures("2", "{}"))
    assert refusal.value.reason == "no-table" and await store.pictures("C", "2") is None
    assert [await store.pictures("A", id) for id in "12"] == ["{}", None]


@for_every_store
async def test_closing_waits_for_what_is_being_saved(store):
    saved = save(store, "A", move(1))
    await store.close()
    assert saved.result() is None
