"""The twin of the `normal` bot. It chooses alike, but prices a set only if that could matter.

A wrongly guessed branch costs as much as fifty sums. So the loops over the Landscape always have
five steps, and a target that cannot be attacked is merely out of reach.
"""

import math

from dragontable._jit import inline, step

from ..adventurers import HAND_LIMIT
from ..attempts import SPELL_DICE, SPELL_NEED
from ..bots.hands import ONE_COLOUR, ONE_NUMBER, STEP
from ..bots.normal import BOOSTS_WEIGHED
from ..cards import LANDSCAPE_SIZE
from ..odds import MAX_DICE, chance
from . import layout as k
from .appraisal import (
    appraise,
    appraise_sets,
    draws_left,
    enchantment_worth,
    outcome,
    target_worth,
)
from .bits import (
    count,
    first,
    highest_place,
    lowest,
    numbers_in,
    place_of,
    spell_from,
    spell_starts,
    to_int64,
)
from .hands import hand_worth, least_losses, measure_sets, set_starts, spare
from .lanes import LANES, Lanes, at_least, larger, load, store
from .layout import Game, Move, Player, Seat, Table
from .odds import BEYOND_REACH, ODDS, PER_NEED, help_offset
from .rules import card_at
from .simple import give_up

# The shapes of set are the three methods', and a row in which a wild card may fill a gap.
WILD_ROW = 3
# A spell comes after all of its dragon's attacks.
AFTER_ATTACKS = 1 << k.MAX_BOOSTS
ROUNDING = 1e-6  # Added to a bound, which is not summed in the readable bot's order.
SPELL_CHANCE = chance(SPELL_DICE, SPELL_NEED, False)
# What Enchantments can do about a place in the Landscape.
UNHELPED, HELPED, ABSENT = range(3)


@step
def normal_move(table: Table, game: Game, mover: int, p: Player) -> Move:
    seat = game.seats[mover]
    if game.phase != k.TURN:
        appraise_sets(table, game, seat, p)
        return give_up(game, spare(p, seat.hand)[0])
    appraise(table, game, mover, p)
    measure_sets(p, seat.hand)
    for place in range(LANDSCAPE_SIZE):
        p.prizes[place] = target_worth(table, game, seat, p, card_at(table, game, place))
    # Until it is priced, the setback is the least that it could be.
    p.priced, p.setback = False, _setback(seat, p, p.later * (p.card * (seat.hand != 0)))
    look_up_odds(table, game, seat, p, to_int64(0))
    p.best_value, p.best_rank = _reload(table, game, seat, p), k.NONE
    p.best[0], p.best[1], p.best[2], p.best[3] = k.RELOAD, 0, 0, 0
    _weigh_attacks(table, game, seat, p, to_int64(0))
    if seat.boosts:
        _weigh_boosted_attacks(table, game, seat, p)
    if p.spell_ready and spell_starts(seat.hand):
        _weigh_spells(table, game, seat, p)
    return p.best[0], p.best[1], p.best[2], p.best[3]


@inline
def look_up_odds(table: Table, game: Game, seat: Seat, p: Player, boosts: int) -> None:
    """Note where each target's chances are, by method, with these one-use cards' bonuses."""
    out_of_reach = help_offset(-BEYOND_REACH, 0, 0)
    for method in range(k.SPELL):
        bonus, rest = seat.lasting[method], boosts
        while rest:
            bonus += table.cards[table.boost_cards[place_of(lowest(rest))]].bonus[method]
            rest &= rest - 1
        p.helps[UNHELPED, method] = out_of_reach if boosts else help_offset(0, 0, 0)
        p.helps[HELPED, method] = help_offset(bonus, seat.reroll, seat.extra_dice)
        p.helps[ABSENT, method] = out_of_reach
    for place in range(LANDSCAPE_SIZE):
        card = card_at(table, game, place)
        target = card.helped & 1 if place < game.landscape_size else ABSENT
        for method in range(k.SPELL):
            p.odds[method, place] = card.need[method] * PER_NEED + p.helps[target, method]


@inline
def _prefer(p: Player, value: float, place: int, order: int, move: Move) -> None:
    """A tie goes to the move that the readable bot thinks of first: by target, then by `order`."""
    rank = place << 32 | order
    if value > p.best_value or (value == p.best_value and rank < p.best_rank):
        p.best_value, p.best_rank = value, rank
        p.best[0], p.best[1], p.best[2], p.best[3] = move


@inline
def _reload(table: Table, game: Game, seat: Seat, p: Player) -> float:
    if game.turns_left != k.NONE:
        return 0.0
    if draws_left(table, game) <= 1 + seat.extra_draws and not table.last_round:
        return float(p.finish * outcome(table, game, seat))
    reach = 0.0
    if seat.hand:
        for method in range(k.SPELL):
            most = 0.0
            for place in range(LANDSCAPE_SIZE):
                now = p.odds[method, place] + (p.largest[method] & 7)
                most = max(most, (ODDS[now + 1] - ODDS[now]) * p.prizes[place])
            reach = max(reach, most)
    size, limit = count(seat.hand), HAND_LIMIT + seat.extra_room
    draw = p.reload + p.crowding * size - p.full_hand * (size >= limit)
    draw += p.card * max(0, min(seat.extra_draws, limit - size - 1))
    return float(p.later * draw + p.reach * reach + p.hurry * p.lead)


@inline
def _weigh_attacks(table: Table, game: Game, seat: Seat, p: Player, boosts: int) -> None:
    extra, wild, cost, methods, rest = 0, 0, 0.0, -1, boosts
    while rest:
        boost = table.cards[table.boost_cards[place_of(lowest(rest))]]
        extra += boost.dice
        methods &= boost.methods
        wild |= boost.wild_cards > 0
        cost += p.thrift * enchantment_worth(seat, p, boost)
        rest &= rest - 1
    # All hopes first, so that no sum waits for a branch.
    hopeful = 0  # A byte for each method, and a bit for each number of dice.
    for method in range(k.SPELL):
        largest = MAX_DICE if wild and method == k.STRIKE else p.largest[method]
        fewest, most = min(extra + 1 - wild, LANES), min(extra + largest, MAX_DICE)
        held = (-1 << fewest & (2 << most) - 1) * (methods >> method & 1)
        hopes = _hopes(p, method, p.later * least_losses(p, method, extra)) - cost
        store(p.hopes[method], hopes)
        hopeful |= (held & at_least(hopes, p.best_value)) << LANES * method
    while hopeful:
        kind = highest_place(hopeful)  # The largest set is likeliest to be best.
        hopeful ^= 1 << kind
        method, dice = kind >> 3, kind & 7
        if p.hopes[method, dice] < p.best_value:
            continue
        size = dice - extra
        cards, loss = cheapest_set(
            seat, p, WILD_ROW if wild and method == k.STRIKE else method, size
        )
        value, place = _best_target(p, method, dice, loss, cost)
        if cards != k.NONE:
            move = method, game.landscape[place], cards, boosts
            _prefer(p, value, place, boosts << 8 | 8 * method + size, move)


@inline
def _hopes(p: Player, method: int, losses: Lanes) -> Lanes:
    """By the number of dice: no less than `_best_target` finds, in fewer steps."""
    most = larger(0.0, 0.0)
    for place in range(LANDSCAPE_SIZE):
        hit = load(ODDS, p.odds[method, place])
        gain = hit * ((p.prizes[place] - losses) * (1.0 + p.retry - hit * p.retry) + p.setback)
        most = larger(gain, most)
    return most + (ROUNDING - p.setback)


@inline
def _best_target(p: Player, method: int, dice: int, loss: float, cost: float) -> tuple[float, int]:
    """The worth of the best attack with one set, and its target's place."""
    most, best = -math.inf, 0
    for place in range(LANDSCAPE_SIZE):
        hit = ODDS[p.odds[method, place] + dice]
        gain, miss = hit * (p.prizes[place] - loss), 1.0 - hit
        value = gain * (1.0 + miss * p.retry) - miss * p.setback - cost
        value = value if hit > 0 else -math.inf
        most, best = max(most, value), place if value > most else best
    return most, best


@step
def _weigh_boosted_attacks(table: Table, game: Game, seat: Seat, p: Player) -> None:
    weighed = boosts = first(seat.boosts, to_int64(BOOSTS_WEIGHED))
    while boosts:
        look_up_odds(table, game, seat, p, boosts)
        _weigh_attacks(table, game, seat, p, boosts)
        boosts = (boosts - 1) & weighed  # The next subset.


@step
def _weigh_spells(table: Table, game: Game, seat: Seat, p: Player) -> None:
    _price_hand(seat, p)
    for place in range(game.landscape_size):
        dragon = game.landscape[place]
        starts = spell_starts(seat.hand) if table.cards[dragon].kind == k.DRAGON else 0
        while starts:
            cards = spell_from(lowest(starts))
            loss = _loss(p, cards, hand_worth(p, seat.hand ^ cards))
            value = SPELL_CHANCE * p.prizes[place] - loss - (1.0 - SPELL_CHANCE) * p.setback
            _prefer(p, value, place, AFTER_ATTACKS << 8, (k.SPELL, dragon, cards, 0))
            starts &= starts - 1


@inline
def _loss(p: Player, cards: int, worth_left: float) -> float:
    loss: float = p.later * max(p.hand_worth - worth_left, p.card * count(cards))
    return loss


@inline
def _setback(seat: Seat, p: Player, wound: float) -> float:
    setback: float = p.later * p.failure + p.wound * (0.0 if seat.no_wound else wound)
    return setback


@inline
def _price_hand(seat: Seat, p: Player) -> None:
    """What most attacks need, and most reloads can do without."""
    if not p.priced:
        p.priced, p.hand_worth = True, hand_worth(p, seat.hand)
        p.spare, worth_left = spare(p, seat.hand)
        p.spare_loss = _loss(p, p.spare, worth_left)
        p.setback = _setback(seat, p, p.spare_loss)


@inline
def cheapest_set(seat: Seat, p: Player, shape: int, size: int) -> tuple[int, float]:
    """The set of this shape and size that leaves the best hand, if any, and what it costs."""
    _price_hand(seat, p)
    if size < 2:
        return (p.spare or k.NONE, p.spare_loss) if size else (0, 0.0)
    in_a_row = shape in (k.STRIKE, WILD_ROW)
    window = ONE_COLOUR if shape == k.SCREAM else ONE_NUMBER
    window = (1 << STEP * (size + (shape == WILD_ROW))) - 1 if in_a_row else window
    starts = numbers_in(seat.hand) if shape == WILD_ROW else set_starts(seat.hand, shape, size)
    best, most = k.NONE, -math.inf
    while starts:
        group = cards = seat.hand & window << place_of(lowest(starts))
        starts &= starts - 1
        while cards:
            if (count(cards) == size) & (count(numbers_in(cards) if in_a_row else cards) == size):
                worth = hand_worth(p, seat.hand ^ cards)
                better = (worth > most) | (worth == most) & (cards < best)
                best, most = (cards, worth) if better else (best, most)
            cards = (cards - 1) & group if count(group) > size else 0
    return best, _loss(p, to_int64(best), most)
