"""What the value network is told. It is all in the seat's view, and each number is about 1 at most.

A card is known only by its numbers and effects, so any deck will do. Points are counted in
`net.point`, which makes any deck's creatures as rich as those of the box.
"""

import math

import numpy as np

from dragontable._jit import inline, step

from ..adventurers import HAND_LIMIT
from ..bots.hands import ONE_COLOUR, ONE_NUMBER, STEP
from ..cards import LANDSCAPE_SIZE
from ..odds import MAX_DICE
from ..scoring import MOST_CREATURES, MOST_CREATURES_TIED
from . import layout as k
from .appraisal import appraise, draws_left, enchantment_worth
from .bits import (
    commonest_colour,
    commonest_number,
    count,
    longest_row,
    lowest,
    numbers_in,
    place_of,
    spell_starts,
    to_int64,
)
from .hands import hand_worth, measure_sets
from .layers import write
from .layout import Card, Game, Player, Seat, Table
from .odds import ODDS, PER_NEED, help_offset
from .rules import card_at
from .survey import HELPED, least_need, strength_of, yield_of
from .value_network import MOST_BONUS, SETTING, Network

MOST_DRAWS, MOST_WOOD = 120, 40
# By the size of a hand, about how large its largest set is for each method.
USUAL_DICE = np.array(
    [
        [0, 1, 1.2, 1.5, 1.8, 2.2, 2.6, 3.0, 3.4, 3.8, 4.2, 4.5, 4.8],
        [0, 1, 1.1, 1.2, 1.4, 1.6, 1.8, 2.0, 2.2, 2.4, 2.6, 2.7, 2.8],
        [0, 1, 1.2, 1.5, 1.9, 2.3, 2.7, 3.1, 3.4, 3.8, 4.1, 4.5, 4.8],
    ]
)


@inline
def _within(value: float, most: float) -> float:
    return max(-most, min(value, most))


@inline
def _odds_at(card: Card, seat: Seat, method: int, bonus: int) -> int:
    """Where the seat's chances are in ODDS, by the number of cards."""
    on = card.helped
    added = help_offset(on * (seat.lasting[method] + bonus), on * seat.reroll, on * seat.extra_dice)
    return to_int64(card.need[method] * PER_NEED + added)


@step
def _note_boosts(table: Table, seat: Seat, net: Network) -> int:
    """Note what all of a seat's one-use cards would add to each method, and give their dice."""
    dice, boosts = 0, seat.boosts
    for method in range(k.SPELL):
        net.boosted[method] = 0
    while boosts:
        boost = table.cards[table.boost_cards[place_of(lowest(boosts))]]
        dice += boost.dice
        for method in range(k.SPELL):
            net.boosted[method] += boost.bonus[method]
        boosts &= boosts - 1
    return min(dice, MAX_DICE)


@inline
def _boost_bonus(net: Network) -> float:
    return float(min(net.boosted[0] + net.boosted[1] + net.boosted[2], 3 * MOST_BONUS) / 12)


@step
def read_setting(table: Table, game: Game, mover: int, p: Player, net: Network) -> None:
    """All that is the same whichever move the seat makes."""
    appraise(table, game, mover, p)
    yet_to_play = game.phase == k.TURN and game.turn != mover
    wait = (mover - game.turn - 1) % table.seats + yet_to_play
    net.mover, net.unseen, ladybugs = mover, 0, 0
    net.turns_after = k.NONE if game.turns_left == k.NONE else game.turns_left - 1 + yet_to_play
    for place in range(game.deck_bottom, game.deck_top):
        net.unseen |= game.deck[place]
        ladybugs += game.deck[place] == k.LADYBUG
    for rival in range(table.seats - 1):
        number, place = (mover + 1 + rival) % table.seats, rival
        net.unseen |= game.seats[number].hand
        while place and game.seats[net.rivals[place - 1]].score < game.seats[number].score:
            net.rivals[place] = net.rivals[place - 1]
            place -= 1
        net.rivals[place] = number
    deck, passes = game.deck_top - game.deck_bottom, table.deck_passes - game.passes
    if not deck:
        net.unseen, ladybugs = game.discards, game.discarded_ladybugs

    hidden_dragons = game.dragons_left
    for place in range(game.landscape_size):
        hidden_dragons -= card_at(table, game, place).kind == k.DRAGON
    above = max(0, game.wood_size - table.dragon_zone)
    setting = net.features.setting
    rules = (
        table.seats == 3,
        table.seats == 4,
        table.keep_spent,
        table.dragon_spell,
        table.last_round,
        table.end_on_last_card,
        min(1 / net.point, 2),
    )
    time = (
        (table.seats - 1 - wait) / 2,
        passes > 1,
        min(max(passes - 2, 0), 4) / 4,
        net.turns_after != k.NONE,
        max(net.turns_after, 0) / 2,
        0 <= net.turns_after <= wait,
        deck / 30,
        ladybugs / 3,
        ladybugs / max(deck, 4),
    )
    wood = (
        min(game.wood_size, MOST_WOOD) / 15 - 1,
        max(0, 8 - game.wood_size) / 4,
        min(hidden_dragons, 4) / 2,
        0.0 if above else min(3 * hidden_dragons / max(1, game.wood_size), 2),
        min(above, 12) / 6,
        game.dragons_left == 1,
        game.dragons_left == 0,
    )
    filled = write(setting, 0, rules + time + wood)
    for place in range(HELPED + 1):
        setting[filled + place] = net.to_come[place]
    filled += HELPED + 1
    for rival in range(table.seats - 1):
        filled = _read_rival(table, game, net.rivals[rival], net, filled)
    for place in range(filled, SETTING):
        setting[place] = 0
    for place in range(game.landscape_size):
        _read_card(table, game, place, p, net)


@inline
def _read_rival(table: Table, game: Game, number: int, net: Network, filled: int) -> int:
    seat = game.seats[number]
    dice = _note_boosts(table, seat, net)
    features = (
        min(seat.score / net.point, 60) / 15,
        min(seat.creatures, 24) / 6,
        count(seat.hand) / 3 - 1.5,
        strength_of(table, net, seat),
        min(seat.extra_draws, 4),
        seat.no_wound + seat.extra_room / 6,
        dice / 2 + _boost_bonus(net),
        (number - net.mover) % table.seats / 2,
        seat.tie_breaker,
    )
    return write(net.features.setting, filled, features)


@inline
def _read_card(table: Table, game: Game, place: int, p: Player, net: Network) -> None:
    card, safe, safe_later = card_at(table, game, place), 1.0, 1.0
    for rival in range(table.seats - 1):
        seat, now, later = game.seats[net.rivals[rival]], 0.0, 0.0
        for method in range(k.SPELL):
            dice = USUAL_DICE[method, min(count(seat.hand), USUAL_DICE.shape[1] - 1)]
            odds, more = _odds_at(card, seat, method, to_int64(0)), dice - int(dice)
            fewer = odds + int(dice)
            now = max(now, ODDS[fewer] + more * (ODDS[fewer + 1] - ODDS[fewer]))
            later = max(later, ODDS[odds + 4 - (method & 1)])
        safe, safe_later = safe * (1 - 0.6 * now), safe_later * (1 - 0.6 * later)
    enchantment, once = card.kind == k.ENCHANTMENT, card.boost_bits != 0
    points = min(card.points / net.point, 20) / 3
    worth = min(enchantment_worth(game.seats[net.mover], p, card), 15) / 3 if enchantment else 0.0
    net.prizes[place], net.threats[place] = points + worth, 1 - safe
    features = (
        points,
        worth,
        not enchantment,
        card.kind == k.DRAGON,
        card.kind == k.DRAGON and game.dragons_left == 1,
        once,
        min(card.bonus[k.STRIKE], MOST_BONUS) / (3 + 3 * once),
        min(card.bonus[k.STOMP], MOST_BONUS) / (3 + 3 * once),
        min(card.bonus[k.SCREAM], MOST_BONUS) / (3 + 3 * once),
        card.dice,
        card.wild_cards,
        card.rerolls,
        card.extra_room / 2,
        card.extra_draws,
        card.no_wound,
        least_need(card) / 6 - 1,
        1 - safe,
        1 - safe_later,
        (1 - safe) * (points + worth),
        p.early,
        p.later,
        table.seats - 3,
    )
    write(net.features.cards[place], 0, features)


@step
def lead_of(table: Table, game: Game, seat: Seat, net: Network, rival: int) -> float:
    """Over this rival if the game ended now (D19), with half a point for breaking a tie."""
    most, holders = max(1, seat.creatures), 0
    for place in range(table.seats - 1):
        most = max(most, game.seats[net.rivals[place]].creatures)
    for place in range(table.seats - 1):
        holders += game.seats[net.rivals[place]].creatures == most
    bonus = MOST_CREATURES if holders + (seat.creatures == most) == 1 else MOST_CREATURES_TIED
    other = game.seats[net.rivals[rival]]
    own = seat.score + bonus * (seat.creatures == most) + seat.tie_breaker / 2
    return float(own - other.score - bonus * (other.creatures == most) - other.tie_breaker / 2)


@step
def read_own(
    table: Table, game: Game, p: Player, net: Network, taken: int, drawing: int, discarded: int
) -> None:
    """The seat as it is in `net.after`, about to draw so many cards, and without the place `taken`.

    Its move adds so many cards to the discards.
    """
    seat, own = net.after[0], net.features.own
    passes = table.deck_passes - game.passes
    draws = draws_left(table, game) + discarded * max(0, passes - 1) - drawing
    draws = max(0, min(draws, MOST_DRAWS))
    time = math.sqrt(4 + min(draws, 4 * (game.wood_size + LANDSCAPE_SIZE)))
    rivals, last = table.seats - 1, draws % table.seats
    filled = write(
        own,
        0,
        (
            draws / 40 - 1,
            time / 4 - 1.5,
            max(0, 8 - draws / table.seats) / 4,
            max(0, 3 - draws / table.seats) / 2,
            draws <= rivals,
            draws == 1,
            draws == 0,
            (draws <= 2 * table.seats) * (last == 0),
            min(count(game.discards) + discarded, 40) / 15,
            taken != k.NONE and game.wood_size > 0,
            min(drawing, 4),
        ),
    )
    filled = _read_standing(table, game, net, time, filled)
    filled = _read_hand(table, p, net, drawing, filled)
    dice = _note_boosts(table, seat, net)
    filled = write(
        own,
        filled,
        (
            min(seat.lasting[k.STRIKE], MOST_BONUS) / 3,
            min(seat.lasting[k.STOMP], MOST_BONUS) / 3,
            min(seat.lasting[k.SCREAM], MOST_BONUS) / 3,
            seat.reroll,
            min(seat.extra_dice, 4),
            min(seat.extra_draws, 4),
            seat.no_wound,
            dice / 2,
            _boost_bonus(net),
        ),
    )
    _read_reaches(table, game, p, net, taken, drawing, dice, filled)


@inline
def _read_standing(table: Table, game: Game, net: Network, time: float, filled: int) -> int:
    seat, rivals = net.after[0], table.seats - 1
    least, mean, most_creatures, strength, cards = math.inf, 0.0, 0, 0.0, 0.0
    for rival in range(rivals):
        other, lead = game.seats[net.rivals[rival]], lead_of(table, game, seat, net, rival)
        least, mean = min(least, lead), mean + lead / rivals
        most_creatures = max(most_creatures, other.creatures)
        strength += strength_of(table, net, other) / rivals
        cards += count(other.hand) / rivals
    creatures, own_strength = seat.creatures - most_creatures, strength_of(table, net, seat)
    points = (seat.score - game.seats[net.rivals[0]].score) / net.point
    features = (
        _within(least / net.point / 8, 4),
        _within(least / net.point / time, 5),
        _within(least / 3, 1),
        least > 0,
        _within(mean / net.point / time, 5),
        _within(points / 8, 4),
        _within(points / time, 5),
        _within(creatures / 3, 2),
        _within(creatures * 2 / time, 2),
        creatures >= 0,
        creatures > 0,
        own_strength,
        (own_strength - strength) * time / 4,
        _within((count(seat.hand) - cards) * 2 / time, 3),
    )
    return write(net.features.own, filled, features)


@inline
def _outs(hand: int, p: Player) -> tuple[int, int, int]:
    """By method, the cards that would make the hand's largest set larger."""
    numbers, rows, colours, alike = numbers_in(hand), 0, 0, hand
    for gap in range(p.largest[k.STRIKE] + 1):
        starts = ONE_COLOUR
        for place in range(p.largest[k.STRIKE] + 1):
            starts &= numbers >> STEP * place if place != gap else ONE_COLOUR
        rows |= starts << STEP * gap & ONE_COLOUR
    for _ in range(p.largest[k.STOMP] - 1):
        alike &= alike - numbers_in(alike)
    for colour in range(STEP):
        colours |= (count(hand & ONE_COLOUR << colour) >= p.largest[k.SCREAM]) << colour
    same_number = numbers_in(alike) if hand else ONE_COLOUR
    return rows * ONE_NUMBER, same_number * ONE_NUMBER, colours * ONE_COLOUR


@inline
def _read_hand(table: Table, p: Player, net: Network, drawing: int, filled: int) -> int:
    seat, own = net.after[0], net.features.own
    hand, size, limit = seat.hand, count(seat.hand), HAND_LIMIT + seat.extra_room
    measure_sets(p, hand)
    outs, unseen, numbers = _outs(hand, p), max(1, count(net.unseen)), numbers_in(hand)
    sets = (
        (longest_row(hand), commonest_number(hand), commonest_colour(hand)) if hand else (0, 0, 0)
    )
    for method in range(k.SPELL):
        largest = p.largest[method]
        net.outs[method] = out = count(outs[method] & net.unseen) / unseen
        now = yield_of(table, net, seat, method, largest)
        more = yield_of(table, net, seat, method, largest + 1)
        features = (
            largest - 2.5 + min(drawing * out, 1),
            largest >= 3,
            3 * out,
            2 * (now + min(drawing * out, 1) * (more - now)),
            8 * out * (more - now),
            hand_worth(p, hand ^ sets[method]) / 3 - 0.5,
        )
        filled = write(own, filled, features)
    colours = 0
    for colour in range(STEP):
        colours += count(hand & ONE_COLOUR << colour) >= 2
    pairs = hand & (hand - numbers)
    whole_hand = (
        min(size + drawing, limit) / 3 - 1.5,
        max(0, 3 - size - drawing) / 2,
        max(0, size + drawing + 2 - limit) / 2,
        size + drawing > limit,
        hand_worth(p, hand) / 2.5 - 1.5,
        count(numbers_in(pairs)),
        count(numbers & numbers >> STEP) / 2,
        count(numbers & numbers >> 2 * STEP & ~(numbers >> STEP)) / 2,
        colours / 2,
        2 * count((outs[0] | outs[1] | outs[2]) & net.unseen) / unseen,
        table.dragon_spell and spell_starts(hand) != 0,
        table.dragon_spell * count(hand & (hand >> STEP | hand >> 2 * STEP)) / 2,
    )
    return write(own, filled, whole_hand)


@inline
def _read_reaches(
    table: Table, game: Game, p: Player, net: Network, taken: int, drawing: int, dice: int, at: int
) -> None:
    """The seat's chances at each card, with its largest sets and with others."""
    seat = net.after[0]
    spell = table.dragon_spell and spell_starts(seat.hand) != 0
    slain = taken != k.NONE and card_at(table, game, taken).kind == k.DRAGON
    best = second = best_safe = best_next = best_enchantment = best_boosted = best_cheap = end = 0.0
    for place in range(LANDSCAPE_SIZE):
        net.features.present[place] = place < game.landscape_size and place != taken
        if not net.features.present[place]:
            continue
        card, prize, reach = (
            card_at(table, game, place),
            net.prizes[place],
            net.features.reaches[place],
        )
        hit = fewer = more = one = two = three = four = boosted = 0.0
        for method in range(k.SPELL):
            odds, largest = _odds_at(card, seat, method, to_int64(0)), p.largest[method]
            reach[method] = ODDS[odds + largest]
            hit, fewer = (
                max(hit, ODDS[odds + largest]),
                max(fewer, ODDS[odds + max(largest - 1, 0)]),
            )
            one, two = max(one, ODDS[odds + 1]), max(two, ODDS[odds + min(largest, 2)])
            three = max(three, ODDS[odds + min(largest, 3)])
            four = max(four, ODDS[odds + 4 - (method & 1)])
            odds = _odds_at(card, seat, method, net.boosted[method])
            boosted = max(boosted, ODDS[odds + min(largest + dice * card.helped, MAX_DICE)])
        for method in range(k.SPELL):
            odds = _odds_at(card, seat, method, to_int64(0)) + p.largest[method]
            more += net.outs[method] * max(0.0, ODDS[odds + 1] - hit)
        soon, dragon = min(1.0, hit + drawing * more), card.kind == k.DRAGON
        features = (
            soon,
            soon * soon * prize,
            fewer,
            3 * more,
            one,
            two,
            four,
            boosted - hit,
            (boosted - hit) * prize,
            three,
            spell and dragon,
        )
        write(reach, k.SPELL, features)
        gain = soon * soon * prize
        best, second = max(best, gain), max(second, min(best, gain))
        best_safe = max(best_safe, gain * (1 - net.threats[place]))
        best_next = max(best_next, min(1.0, soon + more) ** 2 * prize)
        best_boosted = max(best_boosted, boosted * boosted * prize)
        best_cheap = max(best_cheap, two * two * prize)
        best_enchantment = max(best_enchantment, gain * (card.kind == k.ENCHANTMENT))
        if dragon and game.dragons_left - slain == 1:
            end = max(end, boosted, soon)
    bests = (best, second, best_safe, best_next, best_boosted, best_cheap, best_enchantment, end)
    write(net.features.own, at, bests)
