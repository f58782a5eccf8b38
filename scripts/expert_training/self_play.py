"""Games in which the network plays, noted down with what it should have thought."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from dragontable._games.dragonwood.bots.weights import tuned
from dragontable._games.dragonwood.cards import LANDSCAPE_SIZE
from dragontable._games.dragonwood.kernel import layout as k
from dragontable._games.dragonwood.kernel.batch import choose
from dragontable._games.dragonwood.kernel.bits import to_int64
from dragontable._games.dragonwood.kernel.codec import Codec, players_of
from dragontable._games.dragonwood.kernel.deal import deal
from dragontable._games.dragonwood.kernel.greedy import (
    best_of,
    list_moves,
    look,
    move_at,
    value_after,
)
from dragontable._games.dragonwood.kernel.rules import apply, to_move
from dragontable._games.dragonwood.kernel.survey import note_hidden
from dragontable._games.dragonwood.kernel.value_network import Network
from dragontable._jit import jit, record, step, stream, uniform

from .settings import LEARNER, Setting

MOST_NOTES = 1500
"""A game is broken off after so many of the learners' moves."""
CURIOUS = 0.2
"""The share of the moves that are chosen with some noise, so that the second best is tried too."""

NOTE = record(seat=int, best=float, outcome=float, rivals_luck=float, target=float)
"""A move: the value of the best that there was, that of what came of the move made, and what
the rivals' dice then gave them, as far as it was at this seat's cost."""
NOW, BEFORE, BLANK = range(3)
WORKSPACE = record(games=(k.GAME, 3), last=(int, k.MAX_SEATS), wins=float)


def play(
    setting: Setting,
    networks: Network,
    seed: int,
    moves: int,
    noise: float,
    trace: float,
    features: Any,
) -> tuple[NDArray[np.float64], float]:
    """Whole games, until the learners have made so many moves. Each one's `features` are kept.

    `trace` is the lambda of TD(lambda).
    Gives each move's target, and the first bot's share of the wins.
    """
    deck, rules, bots = setting
    names = ["normal" if bot == LEARNER else bot for bot in bots]
    players = players_of(names, [tuned(rules.preset, len(bots))] * len(bots))
    learners = np.array([bot == LEARNER for bot in bots])
    tables, notes = Codec(deck.cards, rules, len(bots)).tables, np.zeros(moves + MOST_NOTES, NOTE)
    work = np.zeros(1, WORKSPACE)
    size, games = _play(
        tables, players, learners, networks, seed, noise, trace, work, notes, features
    )
    return notes["target"][:size], float(work["wins"][0]) / games


@jit
def _play(
    tables: k.Table,
    players: k.Player,
    learners: NDArray[np.bool_],
    networks: Network,
    seed: int,
    noise: float,
    trace: float,
    workspaces: Any,
    notes: Any,
    features: Any,
) -> tuple[int, int]:
    table, net, work, size, number = tables[0], networks[0], workspaces[0], to_int64(0), to_int64(0)
    games, no_log = work.games, net.moves[0, :0]
    while size < len(notes) - MOST_NOTES:
        games[NOW] = games[BLANK]
        game, start, turned = games[NOW], size, number % table.seats
        deal(table, game, stream(seed, number))
        number += 1
        for seat in range(table.seats):
            work.last[seat] = k.NONE
        note_hidden(game, game.wood[game.wood_size + LANDSCAPE_SIZE :][: table.remove_cards], net)
        while game.phase != k.OVER and size < start + MOST_NOTES:
            mover = to_move(game)
            bot = (mover + turned) % table.seats
            p, note, chosen = players[bot], notes[size], 0
            if learners[bot]:
                look(table, game, mover, p, net)
                moves = list_moves(table, game, p, net)
                note.seat, note.best = mover, net.values[best_of(net, moves)]
                chosen = _explore(game, net, moves, noise)
                move = move_at(net.moves, chosen)
                games[BEFORE] = games[NOW]
            else:
                move = choose(table, game, mover, p)
            hit = apply(table, game, mover, move, no_log)
            if learners[bot]:
                note.outcome = value_after(table, games[BEFORE], p, net, move, hit)
                features[size] = net.features
                work.last[mover] = k.NONE
                _share_out_luck(notes, work.last[: table.seats], net.values[chosen], note.outcome)
                work.last[mover] = size
                size += 1
        for seat in range(table.seats):
            share = _set_targets(table, game, seat, notes[start:size], trace)
            work.wins += share * ((seat + turned) % table.seats == 0)
    return size, number


@step
def _explore(game: k.Game, net: Network, moves: int, noise: float) -> int:
    chosen, most, noise = 0, -1.0, noise * (uniform(game.random_bot_rng) < CURIOUS)
    for index in range(moves):
        value = net.values[index] + noise * uniform(game.random_bot_rng)
        chosen, most = (index, value) if value > most else (chosen, most)
    return chosen


@step
def _share_out_luck(notes: Any, last: k.Ints, expected: float, outcome: float) -> None:
    """What a roll gives the roller, it takes from the others as their chances stand."""
    chances = 1e-9
    for index in last:
        chances += notes[index].outcome if index != k.NONE else 0.0
    for index in last:
        if index != k.NONE:
            share = notes[index].outcome / max(chances, 1 - expected)
            notes[index].rivals_luck += share * (outcome - expected)


@step
def _set_targets(table: k.Table, game: k.Game, seat: int, notes: Any, trace: float) -> float:
    """Work back from the seat's share of the win, which is returned."""
    winners = 0
    for other in range(table.seats):
        winners += game.seats[other].won
    target = share = game.seats[seat].won / winners if winners else 1 / table.seats
    for index in range(len(notes) - 1, -1, -1):
        note = notes[index]
        if note.seat == seat:
            note.target = target + note.rivals_luck
            # Taking off the outcome leaves out the luck of its own dice, and any poor choice.
            target = note.best + trace * (note.target - note.outcome)
    return share
