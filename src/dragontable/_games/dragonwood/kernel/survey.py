"""What the Dragonwood cards that may yet come are like, and how well a seat would capture them."""

from dragontable._jit import inline, step

from . import layout as k
from .bits import to_int64
from .lanes import LANES, load, store
from .layout import Card, Game, Ints, Seat, Table
from .odds import ODDS, PER_NEED, help_offset
from .value_network import MOST_BONUS, Network

USUAL_POINTS = 2.4  # Of a creature in the box.
MOST_NEED = 24
# Where the hidden cards' averages are in `net.to_come`. Each method's need follows NEEDS.
CREATURES, POINTS, LASTING, STRENGTH, ONE_USE, DRAWS, LOSSES, SINKS, NEEDS = range(9)
DRAGON_POINTS, DRAGON_NEED, HELPED = range(NEEDS + 3, NEEDS + 6)


@inline
def least_need(card: Card) -> float:
    return float(min(card.need[k.STRIKE], card.need[k.STOMP], card.need[k.SCREAM], MOST_NEED))


@step
def note_hidden(game: Game, removed: Ints, net: Network) -> None:
    """This comes after each deal."""
    net.removed, net.surveyed = len(removed), k.NONE
    for place in range(len(removed)):
        net.hidden[place] = removed[place]
    for place in range(game.wood_size):
        net.hidden[net.removed + place] = game.wood[place]


@step
def survey(table: Table, game: Game, net: Network) -> None:
    """Sum up the Dragonwood cards that may yet come. To a seat, the removed ones are among them."""
    hidden, net.surveyed = net.hidden[: net.removed + game.wood_size], game.wood_size
    points = creatures = 0.0
    for place in range(len(net.to_come)):
        net.to_come[place] = 0
    net.to_come[HELPED] = 1
    for row in range(table.rows):
        card = table.cards[row]
        points += card.count * card.points * (card.kind == k.CREATURE)
        creatures += card.count * (card.kind == k.CREATURE)
        net.to_come[HELPED] *= card.helped
    net.point = max(points / max(creatures, 1), 1) / USUAL_POINTS

    dragons = creatures = 0
    for row in hidden:
        dragons += table.cards[row].kind == k.DRAGON
        creatures += table.cards[row].kind == k.CREATURE
    share, means = 1 / max(1, len(hidden) - dragons), net.to_come
    for row in hidden:
        card = table.cards[row]
        if card.kind == k.DRAGON:
            means[DRAGON_POINTS] += min(card.points / net.point, 20) / 7 / dragons
            means[DRAGON_NEED] += least_need(card) / 10 / dragons
        elif card.kind == k.CREATURE:
            means[CREATURES] += share
            means[POINTS] += card.points / net.point / USUAL_POINTS / creatures
            for method in range(k.SPELL):
                means[NEEDS + method] += min(card.need[method], MOST_NEED) / 7 / creatures
        elif card.kind == k.EVENT:
            means[DRAWS] += 3 * share * card.draws
            means[LOSSES] += 6 * share * (card.discards + card.passes)
            means[SINKS] += 6 * share * (card.sinks != 0)
        elif card.boost_bits:
            means[ONE_USE] += 4 * share
        else:
            bonuses = min(card.bonus[0] + card.bonus[1] + card.bonus[2], MOST_BONUS)
            means[LASTING] += 4 * share
            means[STRENGTH] += share * (bonuses + 2 * card.rerolls + 6 * card.perks)
    for place in (LASTING, STRENGTH, ONE_USE, DRAWS, LOSSES, SINKS):
        means[place] = min(means[place], 3)

    net.yield_scale = 1 / (net.point * USUAL_POINTS * max(1, creatures))
    for index in range(len(net.has_yields)):
        net.has_yields[index] = False


@inline
def yield_of(table: Table, net: Network, seat: Seat, method: int, cards: int) -> float:
    """The share of the points to come that the seat would capture with so many cards."""
    bonus, dice = min(seat.lasting[method], MOST_BONUS), min(cards + seat.extra_dice, LANES - 1)
    index = 6 * bonus + 2 * method + seat.reroll
    if not net.has_yields[index]:
        _sum_yields(table, net, index)
    return float(net.yields[index, dice])


@step
def _sum_yields(table: Table, net: Network, index: int) -> None:
    """Only when asked, since a position needs few of the rows."""
    bonus, method, reroll = index // 6, index // 2 % 3, index % 2
    offset, sums = help_offset(bonus, reroll, to_int64(0)), load(ODDS, 0) * 0.0
    for place in range(net.removed + net.surveyed):
        card = table.cards[net.hidden[place]]
        worth = float(card.points * (card.kind == k.CREATURE))
        sums = sums + load(ODDS, card.need[method] * PER_NEED + offset) * worth
    store(net.yields[index], sums * net.yield_scale)
    net.has_yields[index] = True


@step
def strength_of(table: Table, net: Network, seat: Seat) -> float:
    """What a seat's lasting Enchantments make of small sets."""
    strength = 0.0
    for method in range(k.SPELL):
        strength += yield_of(table, net, seat, method, to_int64(2))
        strength += yield_of(table, net, seat, method, 3 - (method & 1))
    return strength / 2
