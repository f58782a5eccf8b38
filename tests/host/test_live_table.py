"""A live table, with a store that commits and a clock that moves only when the test says so."""

import asyncio
import functools
import inspect
from random import Random

import pytest

from dragontable._host.batching import Batcher
from dragontable._host.config import Config, Limits
from dragontable._host.live_table import LiveTable
from dragontable._host.stalls import StallDetector
from dragontable._host.store import StorageError
from dragontable._table import commands, messages
from dragontable._table.match import MovePlayed
from dragontable._table.presence import Client
from dragontable._table.table import Table
from tests.helpers.deals import piles, set_dealer

MINUTE = 60_000


class ManualClock:
    speed, ms, slept_ms, worked_ms = 1, 0, 0, 0

    def now(self):
        return self.ms

    def wall(self):
        return self.ms + self.slept_ms

    def worked(self):
        return self.worked_ms

    def seconds_until(self, _deadline):
        return 3600


class LiveTableFixture:
    """One connection that holds both seats, and the store, in one."""

    def __init__(self, start, game="dragonwood", deal=None, **settings):
        self.heard, self.pending, self.stored, self.asleep = [], [], [], False
        seats = [commands.NewSeat("Ann"), commands.NewSeat("Ben")]
        table_request = commands.NewTable(game, seats, settings=settings, start=start)
        table = Table.create("X", "ann", table_request, Random(1), set_dealer(lambda _: deal))
        self.clock = ManualClock()
        config = Config("", limits=Limits(unanswered_commands=20), clock=self.clock)
        self.stalls = StallDetector(self.clock, self.tick)
        self.tables = 1
        self.batcher = Batcher(lambda: self.tables)
        gone = functools.partial(setattr, self, "asleep", True)
        self.live = LiveTable(table, self, config, self.stalls, self.batcher, gone, run_job=None)
        self.client = Client("ann")
        self.live.connect(self.client, self)
        self.commit()
        self.heard.clear()
        self.stored.clear()

    def save(self, _code, writes, done, delayed):
        self.pending.append((writes, done))
        self.delayed = delayed

    def tick(self):
        self.live.tick()

    def wait(self, ms, commit=True):
        """Time passes, with the server running."""
        for _ in range(ms // 250):
            self.clock.ms += 250
            self.live.tick()
            if commit:
                self.commit()

    def last(self, kind):
        return next(message for message in reversed(self.heard) if isinstance(message, kind))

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
        self.live.handle(self.client, command)


def on_a_loop(test):
    async def run(**arguments):
        if inspect.isawaitable(rest := test(**arguments)):
            await rest

    return functools.wraps(test)(lambda **arguments: asyncio.run(run(**arguments)))


@on_a_loop
def test_nobody_is_told_of_a_move_until_it_is_committed():
    ann = LiveTableFixture(start=True)
    ann.say(commands.Move(0, "reload", 1, 0))
    ann.live.connect(Client("spectator"), ann)
    assert ann.heard == []
    ann.commit()
    assert [type(write) for write in ann.stored[0]] == [MovePlayed]
    assert [type(message) for message in ann.heard[:2]] == [messages.GameInfo, messages.Ok]


@on_a_loop
def test_in_a_crowd_a_move_waits_for_its_batch_and_keeps_its_time(monkeypatch):
    monkeypatch.setattr("dragontable._host.batching.LONGEST_GAP_SECONDS", 3600)
    ann = LiveTableFixture(start=True)
    ann.tables, ann.clock.ms = 10**9, 100
    ann.say(commands.Move(0, "reload", 1, 0))
    ann.clock.ms = 115
    assert ann.pending == []
    ann.batcher.flush()
    assert ann.heard == []
    ann.commit()
    assert ann.stored[0][0].played_ms == 100 and ann.last(messages.GameInfo).at == 1


@pytest.mark.parametrize("tables", [1, 10**9], ids=["alone", "in a crowd"])
@pytest.mark.parametrize(("shout_ms", "winner"), [(995, "demand"), (1_005, "flip"), (None, "flip")])
@on_a_loop
def test_a_race_has_the_same_winner_after_one_batch(monkeypatch, tables, shout_ms, winner):
    """The flip at Ann's dragon counts at 1,000 ms. Its batch comes after the race has closed."""
    monkeypatch.setattr("dragontable._host.batching.LONGEST_GAP_SECONDS", 3600)
    ann = LiveTableFixture(True, "feed-my-dragon", piles("dragon-1 pig", "cow pig wheat"))
    ann.wait(4000)
    ann.say(commands.Press(0, "flip", ann.last(messages.GameInfo).race.cue, 500))
    ann.commit()
    cue, ann.tables, ann.client.lag_ms = ann.last(messages.GameInfo).race.cue, tables, 8
    shown_at = ann.clock.ms
    ann.clock.ms = shown_at + 1_000
    ann.say(commands.Press(1, "flip", cue, 1_000))
    if shout_ms:
        ann.clock.ms = shown_at + shout_ms + 6
        ann.say(commands.Press(0, "demand", cue, shout_ms))
    ann.clock.ms = shown_at + 1_015
    (ann.batcher.flush if tables > 1 else ann.tick)()
    ann.commit()
    assert ann.last(messages.Verdict).finishers[0].button == winner


@on_a_loop
def test_a_move_that_cannot_be_committed_is_never_told():
    ann, full = LiveTableFixture(start=True), StorageError("the disk is full")
    ann.say(commands.Move(0, "reload", 1, 0))
    ann.commit(full)
    assert ann.heard == [full] and ann.asleep


@on_a_loop
def test_a_flood_during_a_slow_commit_is_bounded_answered_and_stored_in_one_write():
    ann = LiveTableFixture(start=False)
    for number in range(100):
        ann.say(commands.Sit(f"Ann {number}", 0, id=number))
    assert [reply.id for reply in ann.heard] == list(range(21, 100))
    ann.commit()
    assert [m.id for m in ann.heard if isinstance(m, messages.Ok)] == list(range(21))
    assert [len(writes) for writes in ann.stored] == [1, 1]


@on_a_loop
def test_a_table_with_nobody_connected_is_saved_and_sleeps():
    ann = LiveTableFixture(start=True)
    ann.clock.ms += 1
    ann.live.disconnect(ann.client)
    assert not ann.asleep
    ann.commit()
    assert ann.asleep


@on_a_loop
def test_a_table_that_breaks_goes_back_to_the_store_and_says_so():
    ann = LiveTableFixture(start=True)
    ann.live.table.handle = lambda *_: 1 / 0
    ann.say(commands.End())
    assert [error.reason for error in ann.heard] == ["failed"] and ann.asleep


@on_a_loop
async def test_a_table_with_much_to_send_takes_turns_with_the_others_and_keeps_its_order():
    def send_slowly(*news):
        ann.clock.ms += 3
        ann.heard.extend(news)

    ann = LiveTableFixture(start=False)
    for number in range(9):
        ann.live.connect(Client(f"spectator {number}"), ann)
    ann.heard.clear()
    ann.send = send_slowly
    ann.say(commands.Sit("Anna", 0, id=1))
    ann.commit()
    ann.say(commands.Sit("Hannah", 0, id=2))
    assert sum(isinstance(message, messages.TableInfo) for message in ann.heard) == 2
    for _ in range(20):
        await asyncio.sleep(0)
        ann.commit()
    names = [m.seats[0].name for m in ann.heard if isinstance(m, messages.TableInfo)]
    assert names == ["Anna"] * 10 + ["Hannah"] * 10


def at_the_jester():
    """In a timed game, with both clocks running."""
    deal = piles("jester pig cow", "cow pig wheat")
    ann = LiveTableFixture(True, "feed-my-dragon", deal, ending="timed", minutes=1)
    ann.wait(4000)
    ann.say(commands.Press(0, "flip", ann.last(messages.GameInfo).race.cue, 500))
    ann.commit()
    ann.wait(2000)
    return ann


def times_left(ann):
    ann.live.connect(onlooker := Client("onlooker"), ann)
    game = ann.last(messages.GameInfo)
    ann.live.disconnect(onlooker)
    return game.left_ms, game.race.choice_ms


FIRST_INPUTS = {
    "timer": lambda ann: ann.live.tick(),
    "command": lambda ann: ann.say(commands.Visible(True)),
    "arrival": lambda ann: ann.live.connect(Client("spectator"), ann),
    "upload": lambda ann: ann.live.change(lambda: None),
    "none": lambda ann: ann.stalls.latest(),
}


@pytest.mark.parametrize("first", FIRST_INPUTS)
@pytest.mark.parametrize("clock", ["ms", "slept_ms"], ids=["stopped", "asleep"])
@on_a_loop
async def test_a_suspended_server_takes_no_time_from_a_game_and_counts_down(clock, first):
    ann = at_the_jester()
    before = times_left(ann)
    assert all(before)
    setattr(ann.clock, clock, getattr(ann.clock, clock) + MINUTE)
    FIRST_INPUTS[first](ann)
    await asyncio.sleep(0)
    ann.commit()
    assert ann.last(messages.TableInfo).hold.reason == "countdown"
    ann.wait(3000)
    assert times_left(ann) == before


@on_a_loop
def test_a_server_that_was_only_busy_pauses_no_table():
    ann = at_the_jester()
    ann.clock.ms += 3000
    ann.clock.worked_ms += 2500
    ann.live.tick()
    ann.commit()
    assert ann.last(messages.TableInfo).hold is None


@on_a_loop
def test_a_long_wait_for_the_store_is_explained_once_and_takes_no_time_from_a_game():
    ann = at_the_jester()
    while not ann.pending:
        before = times_left(ann)
        ann.wait(250, commit=False)
    ann.wait(MINUTE, commit=False)
    ann.delayed()
    ann.delayed()
    ann.commit()
    ann.wait(3000)
    assert times_left(ann) == tuple(ms - 250 for ms in before)
    notices = [message.reason for message in ann.heard if hasattr(message, "reason")]
    assert notices == ["storage-locked", "storage-free"]


@on_a_loop
def test_a_disk_that_is_always_slow_does_not_keep_a_table_writing():
    ann = LiveTableFixture(start=True)
    ann.wait(1000)
    ann.say(commands.Move(0, "reload", 1, 0))
    ann.clock.now = lambda: setattr(ann.clock, "ms", ann.clock.ms + 0.001) or ann.clock.ms
    for _ in range(9):
        if ann.pending:
            ann.wait(3000, commit=False)
            ann.pending.pop()[1](None)
    assert not ann.pending
