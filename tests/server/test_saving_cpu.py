"""What the server does in its own way, to save CPU."""

import asyncio
import gc
import sys
from types import SimpleNamespace

import pytest
from websockets.frames import Frame, Opcode

from dragontable._host import batching
from dragontable._server.garbage import OWN_SHARE, GarbageCollector
from dragontable._server.websocket import text_frame
from tests.host.test_live_table import on_a_loop


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
def test_a_text_frame_is_what_the_library_would_send(size):
    assert text_frame(b"x" * size) == Frame(Opcode.TEXT, b"x" * size).serialize(mask=False)


def test_all_garbage_is_collected_once_players_have_left_it_and_not_as_they_come(monkeypatch):
    connections = left_behind = collections = 0

    def collect():
        nonlocal left_behind, collections
        left_behind, collections = 0, collections + 1

    monkeypatch.setattr(gc, "collect", collect)
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: OWN_SHARE + connections + left_behind)
    collector = GarbageCollector(lambda: connections)
    for connections, left_behind, expected in (5_000, 0, 0), (5_000, 4_000, 0), (5_000, 6_000, 1):  # noqa: B007
        collector.collect_all_if_grown()
        assert collections == expected
    connections, left_behind = 0, 5_000
    collector.collect_all_if_grown()
    assert collections == 2


@on_a_loop
async def test_a_batch_is_done_in_order_without_being_asked_for(monkeypatch):
    monkeypatch.setattr(batching, "time", SimpleNamespace(perf_counter=lambda: 1))
    batcher, done, last = batching.Batcher(lambda: 1_000), [], asyncio.Event()
    for number in range(3):
        batcher.add(lambda number=number: done.append(number))
    batcher.add(last.set)
    assert done == [0]
    await last.wait()
    assert done == [0, 1, 2]
