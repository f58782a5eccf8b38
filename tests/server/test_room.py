"""A room, with a store that commits only when the test says so."""

import asyncio
from pathlib import Path
from random import Random

from dragontable._server.config import Config, Limits
from dragontable._server.database import StorageError
from dragontable._server.room import Room
from dragontable._table import commands, messages
from dragontable._table.guests import Guest
from dragontable._table.match import Played
from dragontable._table.table import Table


class Seated:
    """One connection that holds both seats, and the store, in one."""

    def __init__(self, start):
        self.heard, self.pending, self.stored, self.asleep = [], [], [], False
        seats = [commands.SeatWish("Ann"), commands.SeatWish("Ben")]
        table = Table.found(
            "X", "ann", commands.NewTable("dragonwood", seats, start=start), Random(1)
        )
        config = Config(Path(), "", limits=Limits(unanswered_commands=20))
        self.room = Room(table, self, config, lambda: setattr(self, "asleep", True), think=None)
        self.guest = Guest("ann")
        self.room.connect(self.guest, self)
        self.commit()
        self.heard.clear()
        self.stored.clear()

    def write(self, _code, writes, done):
        self.pending.append((writes, done))

    def commit(self, error=None):
        while self.pending:
            writes, done = self.pending.pop()
            self.stored.append(writes)
            done(error)

    def send(self, *news):
        self.heard += news

    def hang_up(self, error):
        self.heard.append(error)

    def say(self, command):
        self.room.handle(self.guest, command)


def on_a_loop(test):
    async def run():
        test()

    return lambda: asyncio.run(run())


@on_a_loop
def test_nobody_is_told_of_a_move_until_it_is_committed():
    ann = Seated(start=True)
    ann.say(commands.Move(0, "reload", 1, 0))
    ann.room.connect(Guest("spectator"), ann)
    assert ann.heard == []
    ann.commit()
    assert [type(write) for write in ann.stored[0]] == [Played]
    assert [type(message) for message in ann.heard[:2]] == [messages.GameInfo, messages.Ok]


@on_a_loop
def test_a_move_that_cannot_be_committed_is_never_told():
    ann, full = Seated(start=True), StorageError("the disk is full")
    ann.say(commands.Move(0, "reload", 1, 0))
    ann.commit(full)
    assert ann.heard == [full] and ann.asleep


@on_a_loop
def test_a_flood_during_a_slow_commit_is_bounded_answered_and_stored_in_one_write():
    ann = Seated(start=False)
    for number in range(100):
        ann.say(commands.Sit(f"Ann {number}", 0, id=number))
    assert [reply.id for reply in ann.heard] == list(range(21, 100))
    ann.commit()
    assert [m.id for m in ann.heard if isinstance(m, messages.Ok)] == list(range(21))
    assert [len(writes) for writes in ann.stored] == [1, 1]


@on_a_loop
def test_a_table_with_nobody_connected_is_saved_and_sleeps():
    ann = Seated(start=True)
    ann.room.disconnect(ann.guest)
    assert not ann.asleep
    ann.commit()
    assert ann.asleep


@on_a_loop
def test_a_table_that_breaks_goes_back_to_the_store_and_says_so():
    ann = Seated(start=True)
    ann.room.table.handle = lambda *_: 1 / 0
    ann.say(commands.End())
    assert [error.reason for error in ann.heard] == ["failed"] and ann.asleep
