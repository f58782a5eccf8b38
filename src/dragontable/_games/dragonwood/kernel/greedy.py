"""Moves valued by the network alone, with the exact odds of the dice, and the best of them."""

from dragontable._jit import inline, step

from ..bots.normal import BOOSTS_WEIGHED
from ..odds import MAX_DICE
from . import layout as k
from .appraisal import draws_left
from .bits import count, first, lowest, place_of, spell_from, spell_starts, to_int64
from .features import lead_of, read_own, read_setting
from .hands import hand_worth, measure_sets, spare
from .layout import Game, Move, Player, Table
from .normal import WILD_ROW, cheapest_set
from .odds import ODDS, PER_NEED, help_offset
from .rules import card_at, gain, pay, roll_for
from .simple import give_up
from .survey import survey
from .value_network import Network, estimate, take_in_setting

NO_MOVE: Move = (k.NONE, 0, 0, 0)
LONG_SHOT = 0.24
"""Until the end is near, no attack with less of a chance is thought of.

Nor are cards added to one that misses a quarter as often, or one-use cards if a third as often.
"""
BETTER_METHOD = 0.15
"""No attack is thought of that has so much less of a chance than another with as many cards."""
DEAR = 0.3
"""Nor is giving up a card that the hand would miss so much more than another, in points."""


@step
def look(table: Table, game: Game, mover: int, p: Player, net: Network) -> None:
    """This comes before any value for this seat in this position."""
    if net.surveyed != game.wood_size:
        survey(table, game, net)
    read_setting(table, game, mover, p, net)
    take_in_setting(net)


@inline
def hit_chance(table: Table, game: Game, mover: int, move: Move) -> float:
    """1 for a move that rolls no dice."""
    if not 0 <= move[0] <= k.SPELL:
        return 1.0
    dice, need, reroll = roll_for(table, game.seats[mover], move)
    return float(ODDS[max(need, 0) * PER_NEED + help_offset(to_int64(0), reroll, dice)])


@step
def value_after(table: Table, game: Game, p: Player, net: Network, move: Move, hit: bool) -> float:
    """The mover's chance once its move has hit or missed, before any card is drawn or turned up.

    A move of kind NONE is no move at all.
    """
    net.after[0] = game.seats[net.mover]
    seat, kind, taken, drawing, discarded = net.after[0], move[0], k.NONE, 0, 0
    ends = net.turns_after == 0
    if kind == k.RELOAD:
        drawing = 1 + seat.extra_draws
    elif kind > k.RELOAD:
        seat.hand ^= move[2]
        discarded = kind == k.DISCARD
    elif kind != k.NONE:
        discarded = count(pay(table, seat, move, hit))
        if hit:
            gain(table, seat, move[1])
            ends |= table.cards[move[1]].kind == k.DRAGON and game.dragons_left == 1
            for place in range(game.landscape_size):
                taken = place if game.landscape[place] == move[1] else taken
        elif seat.hand and not seat.no_wound:
            seat.hand ^= spare(p, seat.hand)[0]
            discarded += 1
    passes = game.passes + (0 < drawing >= draws_left(table, game))
    ends |= passes >= table.deck_passes and not table.last_round
    read_own(table, game, p, net, taken, drawing, discarded)
    return _share_of_win(table, game, net) if ends else estimate(net)


@inline
def _share_of_win(table: Table, game: Game, net: Network) -> float:
    winners = 1
    for rival in range(table.seats - 1):
        lead = lead_of(table, game, net.after[0], net, rival)
        if lead < 0:
            return 0.0
        winners += lead == 0
    return 1 / winners


@step
def list_moves(table: Table, game: Game, p: Player, net: Network) -> int:
    """Put the sensible moves and their values into `net.moves` and `net.values`, and count them."""
    seat, size = game.seats[net.mover], to_int64(0)
    if game.phase != k.TURN:
        cards, least = seat.hand, spare(p, seat.hand)[1] - DEAR
        while cards:
            if hand_worth(p, seat.hand ^ lowest(cards)) >= least:
                size = _note(net, size, give_up(game, lowest(cards)))
            cards &= cards - 1
    else:
        size = _note(net, size, (k.RELOAD, 0, 0, 0))
        size = _list_attempts(table, game, p, net, size)
    # All attacks with the same one-use cards miss alike, and they stand together in the list.
    missed, missed_with = 0.0, k.NONE
    for index in range(size):
        move = move_at(net.moves, index)
        hit = hit_chance(table, game, net.mover, move)
        if hit < 1 and (move[3] != missed_with or move[0] == k.SPELL):
            missed, missed_with = value_after(table, game, p, net, move, hit >= 1), move[3]
        net.outcomes[index, 0] = missed
        net.outcomes[index, 1] = value_after(table, game, p, net, move, hit > 0)
        net.values[index] = hit * net.outcomes[index, 1] + (1 - hit) * missed
    return size


@inline
def best_of(net: Network, size: int) -> int:
    best = 0
    for index in range(size):
        best = index if net.values[index] > net.values[best] else best
    return best


@inline
def move_at(moves: k.Ints, index: int) -> Move:
    return moves[index, 0], moves[index, 1], moves[index, 2], moves[index, 3]


@inline
def _note(net: Network, size: int, move: Move) -> int:
    if size == len(net.values):
        return size
    net.moves[size, 0], net.moves[size, 1], net.moves[size, 2], net.moves[size, 3] = move
    return size + 1


@inline
def _list_attempts(table: Table, game: Game, p: Player, net: Network, size: int) -> int:
    seat = game.seats[net.mover]
    measure_sets(p, seat.hand)
    p.priced = False
    desperate = draws_left(table, game) <= 2 * table.seats
    least = 0.0 if desperate else LONG_SHOT / (1 + (seat.no_wound or _dragon_out(table, game)))
    weighed, boosts = first(seat.boosts, to_int64(BOOSTS_WEIGHED)), 0
    while True:
        size = _list_attacks(table, game, p, net, size, boosts, least)
        boosts = (boosts - weighed) & weighed  # The next subset.
        if not boosts:
            break
    starts = spell_starts(seat.hand) if table.dragon_spell else 0
    while starts:
        for place in range(game.landscape_size):
            if card_at(table, game, place).kind == k.DRAGON:
                spell = k.SPELL, game.landscape[place], spell_from(lowest(starts)), 0
                size = _note(net, size, spell)
        starts &= starts - 1
    return size


@inline
def _dragon_out(table: Table, game: Game) -> bool:
    """Whether the dragon that would end the game is in the Landscape."""
    found = False
    for place in range(game.landscape_size):
        found |= card_at(table, game, place).kind == k.DRAGON
    return found and game.dragons_left == 1


@inline
def _list_attacks(
    table: Table, game: Game, p: Player, net: Network, size: int, boosts: int, least: float
) -> int:
    """With these one-use cards, the cheapest set of each method and size, at each fit target."""
    seat, extra, wild, methods, rest = game.seats[net.mover], 0, 0, -1, boosts
    while rest:
        boost = table.cards[table.boost_cards[place_of(lowest(rest))]]
        extra, wild = extra + boost.dice, wild | (boost.wild_cards > 0)
        methods &= boost.methods
        rest &= rest - 1
    done = 0  # A bit for each place at which a smaller set was sure.
    for held in range(1 - wild, MAX_DICE - extra + 1):
        sure = done
        for place in range(game.landscape_size):
            net.hits[place] = least
        for method in range(k.SPELL):
            gaps = wild and method == k.STRIKE
            largest = count(seat.hand) if gaps else p.largest[method]
            if held > largest or not methods >> method & 1:
                continue
            cards = cheapest_set(seat, p, WILD_ROW if gaps else method, held)[0]
            for place in range(game.landscape_size if cards != k.NONE else 0):
                target = game.landscape[place]
                again = place > 0 and game.landscape[place - 1] == target
                if again or done >> place & 1 or (boosts and not table.cards[target].helped):
                    continue
                hit = hit_chance(table, game, net.mover, (method, target, cards, boosts))
                plain = hit_chance(table, game, net.mover, (method, target, cards, to_int64(0)))
                # One card is the same for every method, so only a better chance is news.
                news = hit > max(least, net.hits[place] - BETTER_METHOD * (held > 1))
                if news and not (boosts and plain >= 1 - least / 3):
                    size = _note(net, size, (method, target, cards, boosts))
                    net.hits[place] = max(hit, net.hits[place])
                sure |= (hit >= 1 - least / 4) << place
        done = sure
    return size
