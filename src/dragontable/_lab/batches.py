"""Playing a stretch of a plan's games, on the kernel or the readable rules, and counting them."""

import time
from itertools import filterfalse
from random import Random
from typing import Any

import msgspec
import numpy as np

from dragontable._core.bots import next_in_race, next_in_turn
from dragontable._core.errors import IllegalMove, InvalidSetting
from dragontable._core.state import State
from dragontable._core.tally import Tally, rotated, row_sums
from dragontable._core.text import listing
from dragontable._core.trials import WIN, Batch, Plan, Rows
from dragontable._games import find_game

from .guests import bot_maker, is_guest, mishap
from .plans import study_of

# Rows are made and counted a few at a time, so that they stay in the processor's cache.
_MOST_ROWS = 8192
_MOST_CARD_ROWS = 200_000


def obstacle(plan: Plan) -> str | None:
    """Why the plan must run on the readable rules, if it must."""
    if guests := _guests(plan):
        return f"the kernel cannot hold a Python bot ({guests})"
    return study_of(plan.game).obstacle(plan)


def play_batch(plan: Plan, first: int, count: int) -> tuple[Tally, float]:
    """The tally of so many games, and the seconds they took. With none, it only compiles."""
    began = time.perf_counter()
    play = _play_readably if obstacle(plan) else study_of(plan.game).play
    step = min(_MOST_ROWS, _MOST_CARD_ROWS // len(plan.deck.cards))
    tally = Tally()
    if not count:
        _warm_up(plan)
    for start in range(first, first + count, step):
        tally += count_rows(plan, play(plan, start, min(step, first + count - start)), start)
    return tally, time.perf_counter() - began


def _warm_up(plan: Plan) -> None:
    Tally().ratio("", rotated(np.zeros((1, 1)), np.zeros(1, np.int64)))
    if not obstacle(plan):
        study_of(plan.game).play(plan, 0, 0)
        return
    for name in filterfalse(is_guest, set(plan.bots)):  # A bot may look ahead on the kernel.
        readable_game(msgspec.structs.replace(plan, bots=(name,) * plan.seats, limit=4), 0)


def replay(plan: Plan, game: int) -> State[Any, Any]:
    """One of the run's games again, on the readable rules."""
    return (
        readable_game(plan, game)[0] if obstacle(plan) else study_of(plan.game).replay(plan, game)
    )


def count_rows(plan: Plan, rows: Rows, first: int) -> Tally:
    study, tally = study_of(plan.game), Tally()
    ended = row_sums(rows["wins"][:, : plan.seats])
    finished = np.flatnonzero(ended)
    tally.games, tally.unfinished = len(rows), len(rows) - len(finished)
    tally.ratio("unfinished_rate", ended == 0)
    if not len(finished):
        return tally
    batch = Batch(plan, rows[finished] if tally.unfinished else rows, finished + first)
    lengths, wins = batch.rows["length"].copy(), batch.rows["wins"][:, : plan.seats]
    longest = lengths.argmax()
    tally.longest = int(lengths[longest]), int(batch.numbers[longest])
    tally.ratio("win_rate_by_seat", wins, WIN)
    tally.ratio("win_rate_by_bot", batch.by_bot(wins), WIN)
    tally.ratio("comeback_rate", batch.rows["comeback"])
    tally.ratio(f"mean_{study.UNIT}", lengths)
    tally.spread(study.UNIT, lengths)
    study.count(batch, tally)
    return tally


def _play_readably(plan: Plan, first: int, count: int) -> Rows:
    return np.concatenate([readable_game(plan, game)[1] for game in range(first, first + count)])


def readable_game(plan: Plan, game: int) -> tuple[State[Any, Any], Rows]:
    spec, rng = find_game(plan.game), Random(f"{plan.seed} {game}")
    given = msgspec.to_builtins(plan.rules)
    state = spec.new_state(plan.players(game), given, plan.deck, rng.getrandbits(64))
    watcher, seating = study_of(plan.game).watch(state), plan.seating(game)
    makers = [bot_maker(spec, plan.bots[bot]) for bot in seating]
    head_starts = [plan.allowances[bot] for bot in seating]
    try:
        bots = [make(rng.getrandbits(32)) for make in makers]
        while not state.over and watcher.length <= plan.limit:
            if spec.tempo is None:
                seat, move = next_in_turn(state, bots)
            else:
                seat, move = next_in_race(state, bots, spec.tempo, plan.pace, head_starts, rng)
            watcher.see(state.play(seat, move))
    except Exception as error:
        if not (guests := _guests(plan)):
            raise
        place = f"game {game}, move {len(state.moves) + 1}"
        if isinstance(error, IllegalMove):
            raise IllegalMove(f"{guests} made an illegal move in {place}: {error}") from error
        raise InvalidSetting(f"{guests} failed in {place}: {mishap(error)}") from error
    rows = watcher.row()
    if watcher.length > plan.limit:
        rows["wins"] = 0
    return state, rows


def _guests(plan: Plan) -> str:
    return listing([name for name in dict.fromkeys(plan.bots) if is_guest(name)], "or")
