"""The compiled loop that deals what a seat cannot see, tries moves, and plays on."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from dragontable._core.decks import MAX_CARDS
from dragontable._jit import bits, jit, record, step, stream, uniform

from . import layout as k
from .bits import count, to_int64
from .deal import shuffle
from .greedy import NO_MOVE, best_of, hit_chance, list_moves, look, move_at, value_after
from .layout import Game, Ints, Move, Player, Table
from .normal import normal_move
from .rules import carry_out, roll_dice, to_move
from .survey import note_hidden
from .value_network import Network

KNOWN, DEALT, PLAYED = range(3)
MOST_SHUFFLES = k.ADVENTURERS // 2 + 2

# The KNOWN game has only the known cards in its hands. The rest is the plan of `unseen`.
POSITION = record(
    games=(k.GAME, 3),
    hand_sizes=(int, k.MAX_SEATS),
    adventurers=(int, k.ADVENTURERS),
    shuffles=(int, (MOST_SHUFFLES, k.ADVENTURERS)),
    shuffle_sizes=(int, MOST_SHUFFLES),
    events=int,
    others=int,
    events_then_others=(int, MAX_CARDS),
    at_most=(float, MAX_CARDS + 1),
    dragons=int,
    dragon_zone=int,
    cards=(int, MAX_CARDS),  # The rest is room to work in.
    shuffled=(int, k.ADVENTURERS),
    chances=(float, k.MAX_SEATS),
    missed=(float, k.MAX_SEATS),
)


@jit
def roll_out(
    tables: Table,
    players: Player,
    networks: Network,
    positions: Any,
    mover: int,
    moves: Ints,
    seed: int,
    first: int,
    horizon: int,
    out: NDArray[np.float64],
) -> None:
    """Fill out[deal, move, seat] with chances of winning. See `_play_on` for whose, and when.

    Every move is tried on the same deals and later dice. Its own dice are not rolled: it is
    played both as a hit and as a miss.

    A move that is best against one style of rival can be poor against another, so a lone rival
    plays by the network on every other deal. More rivals would take too long.
    """
    table, p, net, position = tables[0], players[0], networks[0], positions[0]
    games, no_log = position.games, moves[0, :0]
    for deal in range(len(out)):
        games[DEALT] = games[KNOWN]
        _deal_adventurers(table, position, games[DEALT], stream(seed, first + deal))
        _deal_wood(position, games[DEALT], net)
        rival_too = table.seats == 2 and mover != k.NONE and (first + deal) % 2 == 1
        missed_with = k.NONE  # All attacks with the same one-use cards miss alike.
        for index in range(len(moves)):
            move = move_at(moves, index)
            chance = hit_chance(table, games[DEALT], mover, move)
            for hit in (False, True):
                share = chance if hit else 1 - chance
                chances = position.chances if hit else position.missed
                if share and (hit or move[0] == k.SPELL or move[3] != missed_with):
                    games[PLAYED] = games[DEALT]
                    game = games[PLAYED]
                    _play_on(
                        table, game, p, net, mover, rival_too, move, hit, horizon, chances, no_log
                    )
                    if not hit:
                        missed_with = k.NONE if move[0] == k.SPELL else move[3]
                for seat in range(table.seats):
                    out[deal, index, seat] += share * chances[seat]


@step
def _play_on(
    table: Table,
    game: Game,
    p: Player,
    net: Network,
    thinker: int,
    rival_too: bool,
    move: Move,
    hit: bool,
    horizon: int,
    chances: NDArray[np.float64],
    no_log: Ints,
) -> None:
    """The `thinker` goes on by the network, up to its turn number `horizon`. The best value that it
    finds there is its chance, less what the dice gave it on the moves that the network chose.
    The others play as normal bots, or with `rival_too` by the network. That needs two seats, so
    that the rival's good luck is the thinker's bad. Only the thinker's chance means anything.

    With no thinker, normal bots play `horizon` rounds, and each seat is valued after its last turn.
    """
    if not horizon:
        look(table, game, thinker, p, net)
        chances[thinker] = value_after(table, game, p, net, move, hit)
        return
    seat, luck, judged = thinker, 0.0, (horizon - 1) * table.seats
    while True:
        if move[0] != k.NONE:
            carry_out(table, game, seat, move, hit, no_log)
        if game.phase == k.OVER:
            break
        if thinker == k.NONE and game.phase == k.TURN and game.turns > judged:
            seat, judged = (game.turn - 1) % table.seats, game.turns
            look(table, game, seat, p, net)
            chances[seat] = value_after(table, game, p, net, NO_MOVE, hit)
            if judged == horizon * table.seats:
                return
        seat, best = to_move(game), 0
        by_network = seat == thinker or rival_too
        if by_network:
            look(table, game, seat, p, net)
            best = best_of(net, list_moves(table, game, p, net))
            horizon -= seat == thinker and game.phase == k.TURN
            if not horizon:
                chances[seat] = net.values[best] - luck
                return
            move = move_at(net.moves, best)
        else:
            move = normal_move(table, game, seat, p)
        hit = roll_dice(table, game, seat, move, no_log)
        if by_network and move[0] <= k.SPELL:
            gain = net.outcomes[best, to_int64(hit)] - net.values[best]
            luck += gain if seat == thinker else -gain
    winners = 0
    for seat in range(table.seats):
        winners += game.seats[seat].won
    for seat in range(table.seats):
        chances[seat] = game.seats[seat].won / winners - luck


@step
def _deal_adventurers(table: Table, position: Any, game: Game, luck: np.uint64) -> None:
    game.rng[0] = luck
    game.dice_luck = bits(game.rng)
    cards, shuffled = position.cards, position.shuffled
    for place in range(k.ADVENTURERS):
        cards[place] = position.adventurers[place]
    for number in range(MOST_SHUFFLES):
        places, size = position.shuffles[number], position.shuffle_sizes[number]
        for index in range(size):
            shuffled[index] = cards[places[index]]
        shuffle(shuffled, game.deck_bottom, size, game.rng)
        for index in range(size):
            cards[places[index]] = shuffled[index]
    dealt = 0
    for number in range(table.seats):
        seat = game.seats[number]
        for _ in range(position.hand_sizes[number] - count(seat.hand)):
            seat.hand |= cards[dealt]
            dealt += 1
    for place in range(game.deck_top):
        game.deck[place] = cards[dealt + place]


@step
def _deal_wood(position: Any, game: Game, net: Network) -> None:
    """The dragons are at the bottom of its deck already."""
    cards, events, size = position.cards, position.events, position.events + position.others
    for place in range(size):
        cards[place] = position.events_then_others[place]
    shuffle(cards, game.deck_bottom, events, game.rng)
    shuffle(cards, events, size, game.rng)
    skipped, luck, kept = 0, uniform(game.rng), game.wood_size - position.dragons
    while position.at_most[skipped] <= luck:
        skipped += 1
    for place in range(kept):
        game.wood[position.dragons + place] = cards[skipped + place]
    for place in range(skipped, size - kept):  # That leaves the removed cards.
        cards[place] = cards[place + kept]
    shuffle(game.wood, position.dragons, game.wood_size, game.rng)
    shuffle(game.wood, game.deck_bottom, position.dragon_zone, game.rng)
    note_hidden(game, cards[: size - kept], net)
