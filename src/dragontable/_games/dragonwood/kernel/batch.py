"""The compiled loop that plays many games and keeps their tallies."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dragontable._core.decks import MAX_CARDS
from dragontable._jit import inline, jit, record, stream

from ..cards import LANDSCAPE_SIZE
from . import layout as k
from .deal import deal
from .layout import Game, Log, Move, Player, Table
from .normal import normal_move
from .rules import apply, note, to_move
from .simple import baseline_move, easy_move, random_move


class Games(NamedTuple):
    """What happened in some games. Every array's first axis is the game."""

    finished: NDArray[np.bool_]
    turns: NDArray[np.int64]
    """Reloads and attempts."""
    pauses: NDArray[np.int64]
    """Moves by the seat in turn, discards too. A table's bots pause once for each."""
    ending: NDArray[np.int64]
    """A place in ENDINGS, or -1 if unfinished."""
    winners: NDArray[np.bool_]
    """By seat."""
    scores: NDArray[np.int64]
    """By seat, with the bonus if finished."""
    halfway: NDArray[np.int64]
    """By seat: the scores after half of the turns, rounded down."""
    tries: NDArray[np.int64]
    """By method: strike, stomp, scream, spell."""
    captures: NDArray[np.int64]
    seen: NDArray[np.int16]
    """By the deck's row: how many copies were turned up."""
    tried: NDArray[np.int32]
    captured: NDArray[np.int16]
    """By seat and row."""


# The game being played, a blank one to start the next from, and who scored what on which turn.
WORKSPACE = record(games=(k.GAME, 2), scorings=(int, (MAX_CARDS, 3)))


@jit
def play_games(
    tables: Table,
    players: Player,
    workspaces: Any,
    seed: int,
    first: int,
    max_turns: int,
    out: Games,
    log: Log,
) -> None:
    """Fill `out`, which starts as zeros. The last game stays in the workspace."""
    table, games, scorings = tables[0], workspaces[0].games, workspaces[0].scorings
    for index in range(len(out.turns)):
        games[0] = games[1]
        game, scored, turned = games[0], 0, (first + index) % table.seats
        deal(table, game, stream(seed, first + index))
        wood = game.wood_size + LANDSCAPE_SIZE
        while game.phase != k.OVER and (game.turns < max_turns or game.phase != k.TURN):
            mover = to_move(game)
            place = mover + turned
            player = players[place if place < table.seats else place - table.seats]
            move = choose(table, game, mover, player)
            for value in (k.MOVED, mover, move[0], move[1], move[2], move[3]):
                note(game, log, value)
            out.pauses[index] += mover == game.turn
            captured = apply(table, game, mover, move, log)
            if move[0] <= k.SPELL:
                card = table.cards[move[1]]
                out.tries[index, move[0]] += 1
                out.tried[index, card.row] += 1
                if captured:
                    out.captures[index, move[0]] += 1
                    out.captured[index, mover, card.row] += 1
                    scorings[scored, 0], scorings[scored, 1] = game.turns, mover
                    scorings[scored, 2] = card.points
                    scored += 1
        out.finished[index] = game.phase == k.OVER
        out.turns[index], out.ending[index] = game.turns, game.ending
        for seat in range(table.seats):
            out.winners[index, seat] = game.seats[seat].won
            out.scores[index, seat] = game.seats[seat].score
        for place in range(game.wood_size, wood):
            out.seen[index, table.cards[game.wood[place]].row] += 1
        for place in range(scored):
            if scorings[place, 0] <= game.turns // 2:
                out.halfway[index, scorings[place, 1]] += scorings[place, 2]


@inline
def choose(table: Table, game: Game, mover: int, player: Player) -> Move:
    if player.bot == k.NORMAL:
        return normal_move(table, game, mover, player)
    if player.bot == k.BASELINE:
        return baseline_move(table, game, game.seats[mover])
    if player.bot == k.EASY:
        return easy_move(table, game, game.seats[mover])
    return random_move(table, game, game.seats[mover])
