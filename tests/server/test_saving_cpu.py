"""What the server does in its own way, to save CPU."""

import asyncio
from types import SimpleNamespace

import pytest
from websockets.frames import Frame, Opcode

from dragontable._host import batching
from dragontable._server import garbage
from dragontable._server.websocket import text_frame
from tests.host.test_live_table import on_a_loop
from tests.server.clients import SocketClient, new_table


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
def test_a_text_frame_is_what_the_library_would_send(size):
    assert text_frame(b"x" * size) == Frame(Opcode.TEXT, b"x" * size).serialize(mask=False)


def test_commands_keep_their_order_as_text_as_bytes_and_in_fragments(serve):
    server = serve()
    with SocketClient(server, *new_table(server)) as ann:
        for number in range(8):
            text = f'{{"type": "visible", "visible": true, "id": {number}}}'
            whole = text.encode() if number % 2 else text
            ann.socket.send([whole[:9], whole[9:]] if number in (2, 5) else whole)
        assert [ann.until("ok")["id"] for _ in range(8)] == [*range(8)]


class Heap:
    """A server's memory and clock."""

    def __init__(self, monkeypatch):
        self.connections = self.garbage = self.collections = self.seconds = 0
        monkeypatch.setattr(garbage, "time", SimpleNamespace(monotonic=lambda: self.seconds))
        monkeypatch.setattr(garbage, "gc", self)
        monkeypatch.setattr(garbage, "sys", self)
        self._collector = garbage.GarbageCollector(lambda: self.connections)

    def getallocatedblocks(self):
        return garbage.OWN_SHARE + self.connections + self.garbage

    def collect(self):
        self.garbage, self.collections = 0, self.collections + 1

    def is_collected(self, **changes):
        vars(self).update(changes, collections=0)
        self._collector.collect_all_if_due()
        return self.collections == 1


def test_all_garbage_is_collected_once_players_have_left_it_and_not_as_they_come(monkeypatch):
    heap = Heap(monkeypatch)
    assert not heap.is_collected(connections=5_000)
    assert not heap.is_collected(garbage=4_000)
    assert heap.is_collected(garbage=6_000)
    assert heap.is_collected(connections=0, garbage=5_000)


def test_one_big_block_of_garbage_is_collected_too(monkeypatch):
    heap = Heap(monkeypatch)
    assert not heap.is_collected(garbage=1, seconds=9)
    assert heap.is_collected(seconds=11)
    assert not heap.is_collected(seconds=20)


def test_a_server_that_has_filled_collects_less_often_at_once(monkeypatch):
    heap = Heap(monkeypatch)
    assert not heap.is_collected(connections=2_000, seconds=600)
    assert heap.is_collected(seconds=620)


def test_a_few_tables_never_wait_for_a_batch(monkeypatch):
    monkeypatch.setattr(batching, "time", SimpleNamespace(perf_counter=lambda: 1))
    batcher, done = batching.Batcher(lambda: 30), []
    for number in range(3):
        batcher.add(lambda number=number: done.append(number))
    assert done == [0, 1, 2]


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
