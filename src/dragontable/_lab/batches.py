"""Playing some of a simulation's games, on the kernel or the readable rules, and counting them."""

import time
from random import Random
from typing import Any

import msgspec
import numpy as np

from dragontable._core.bots import ORDINARY_REACTION_MS, Bot, race_winner
from dragontable._core.errors import IllegalMove, InvalidSetting
from dragontable._core.playtime import Player, TimedMoves, ends_early, leaders, take_turns
from dragontable._core.state import State
from dragontable._core.text import listing
from dragontable._games import find_game
from dragontable._stats.simulation import WIN, Batch, Rows, Simulation
from dragontable._stats.tally import Tally, add_faults, column_sums, rotated, row_sums
from dragontable._user_bots import Entrant, Fault, Lineup
from dragontable._user_bots.lineup import DEEDS

from .faults import faults_of
from .paired_deals import count_deals
from .settings import lab_of

# Rows are made and counted a few at a time, so that they stay in the processor's cache.
_MOST_ROWS = 8192
_MOST_CARD_ROWS = 200_000
_LONGEST_MS = 10**10
"""A user's bot may claim any delay, and the tally's sums must not overflow."""


def obstacle(simulation: Simulation) -> str | None:
    """Why the simulation must run on the readable rules, if it must."""
    if names := [bot.name for bot in simulation.user_bots]:
        return f"the kernel cannot hold a Python bot ({listing(names, 'or')})"
    return lab_of(simulation.game).obstacle(simulation)


def play_batch(simulation: Simulation, first: int, count: int) -> tuple[Tally, float]:
    """The tally of so many games, and the seconds they took. With none, it only compiles."""
    began = time.perf_counter()
    step = min(_MOST_ROWS, _MOST_CARD_ROWS // len(simulation.deck.cards))
    tally, kept = Tally(), []
    if not count:
        _warm_up(simulation)
    for start in range(first, first + count, step):
        games = min(step, first + count - start)
        rows = _play(simulation, start, games, tally)
        if simulation.paired:
            swapped = _play(simulation.swapped(), start, games, tally)
            tally += count_deals(simulation, rows, swapped, start)
        else:
            tally += count_rows(simulation, rows, start)
        kept += [rows] * simulation.keep_rows
        del rows  # Its memory then serves the next rows, and is not fetched from the system anew.
    tally.rows = kept
    return tally, time.perf_counter() - began


def _warm_up(simulation: Simulation) -> None:
    Tally().ratio("", rotated(np.zeros((1, 1)), np.zeros(1, np.int64)))
    column_sums(np.zeros((2, 3), np.int32)[:, :2])
    if not obstacle(simulation):
        lab_of(simulation.game).play(simulation, 0, 0)
        return
    for name in set(simulation.bots) - {bot.name for bot in simulation.user_bots}:
        bots = (name,) * simulation.seats  # It may look ahead on the kernel.
        readable_game(msgspec.structs.replace(simulation, bots=bots, limit=4), 0)


def replay(simulation: Simulation, game: int) -> State[Any, Any]:
    """One of the run's games again, on the readable rules."""
    if obstacle(simulation):
        return readable_game(simulation, game)[0]
    return lab_of(simulation.game).replay(simulation, game)


def count_rows(simulation: Simulation, rows: Rows, first: int) -> Tally:
    lab, tally = lab_of(simulation.game), Tally()
    ended = row_sums(rows["wins"][:, : simulation.seats])
    finished = np.flatnonzero(ended)
    tally.games, tally.unfinished = len(rows), len(rows) - len(finished)
    tally.ratio("unfinished_rate", ended == 0)
    if not len(finished):
        return tally
    batch = Batch(simulation, rows[finished] if tally.unfinished else rows, finished + first)
    lengths, wins = batch.rows["length"].copy(), batch.rows["wins"][:, : simulation.seats]
    longest = lengths.argmax()
    tally.longest = int(lengths[longest]), int(batch.numbers[longest])
    tally.ratio("win_rate_by_seat", wins, WIN)
    tally.ratio("win_rate_by_bot", batch.by_bot(wins), WIN)
    tally.ratio("comeback_rate", batch.rows["comeback"])
    tally.ratio(f"mean_{lab.UNIT}", lengths)
    tally.spread(lab.UNIT, lengths)
    seconds = (batch.rows["ms"] * 0.001 + 0.5).astype(np.int32)  # Milliseconds would overflow.
    tally.ratio("mean_minutes", seconds, 60)
    tally.spread("minutes", (seconds + 30) // 60)
    lab.count(batch, tally)
    return tally


def _play(simulation: Simulation, first: int, count: int, tally: Tally) -> Rows:
    """The faults of users' bots go straight into the tally."""
    if not obstacle(simulation):
        return lab_of(simulation.game).play(simulation, first, count)
    played = []
    for game in range(first, first + count):
        _, rows, faults = readable_game(simulation, game)
        if faults and game == 0 and simulation.alike:  # There is nobody else to play on for.
            bot, _, kind, move, detail = faults[0]
            error = IllegalMove if kind == "illegal-move" else InvalidSetting
            raise error(f"{bot} {DEEDS[kind]} in game 0, move {move}: {detail}")
        tally.faults = add_faults(tally.faults, faults_of(game, faults))
        played.append(rows)
    return np.concatenate(played)


def readable_game(simulation: Simulation, game: int) -> tuple[State[Any, Any], Rows, list[Fault]]:
    spec, rng = find_game(simulation.game), Random(f"{simulation.seed} {game}")
    given = msgspec.to_builtins(simulation.rules)
    state = spec.new_state(simulation.players(game), given, simulation.deck, rng.getrandbits(64))
    recorder, seating = lab_of(simulation.game).Recorder(state), simulation.seating(game)
    theirs = {bot.name: bot for bot in simulation.user_bots}
    entrants = [theirs.get(name) or Entrant(name, name) for name in simulation.bots]
    seeds = [rng.getrandbits(32) for _ in seating]
    lineup = Lineup(spec, state, [entrants[bot] for bot in seating], seeds)
    ms, time_limit = 0.0, simulation.time_limit_ms
    for took, events in _timed_moves(simulation, state, [*lineup.bots.values()], seating, rng):
        recorder.see(events)
        ms = min(ms + took, time_limit, _LONGEST_MS)
        ended = ends_early(state, spec.timing, simulation.ending, time_limit - ms)
        if ended or recorder.length > simulation.limit:
            break
    teams = [bot % 2 for bot in seating] if simulation.paired else ()
    by_the_rules, winners = state.winners, lineup.winners(leaders(state), teams)
    if lineup.faults and winners:
        state.winners = winners  # Every figure about the winner then follows the forfeit.
    rows = recorder.row()
    state.winners, rows["ms"] = by_the_rules, ms
    if recorder.length > simulation.limit or not winners:
        rows["wins"] = 0
    return state, rows, lineup.faults


def _timed_moves(
    simulation: Simulation,
    state: State[Any, Any],
    bots: list[Bot[Any]],
    seating: list[int],
    rng: Random,
) -> TimedMoves:
    timing, pace = find_game(simulation.game).timing, simulation.pace
    if timing is None:
        yield from take_turns(state, bots, [Player(name) for name in simulation.bots], pace, rng)
        return
    head_starts = [simulation.allowances[bot] for bot in seating]
    helped = [seating.index(bot) for bot in simulation.helped]
    while not state.over:
        if first := race_winner(state, bots, timing, pace, head_starts, rng, helped):
            yield max(0, first.ms), state.play(first.seat, first.move)
        else:
            seat = state.to_move()[0]
            yield ORDINARY_REACTION_MS, state.play(seat, bots[seat].choose(state.view(seat)))
