"""The course of a game, D5 to D22, as in the readable `rules`. Moves are taken to be legal."""

import numpy as np

from dragontable._jit import GOLDEN, inline, mix, step

from ..adventurers import HAND_LIMIT, HIGHEST_HAND_LIMIT
from ..attempts import SPELL_DICE, SPELL_NEED
from ..cards import LANDSCAPE_SIZE
from ..odds import FACES, MAX_DICE
from ..scoring import MOST_CREATURES, MOST_CREATURES_TIED
from . import layout as k
from .bits import count, lowest, place_of, to_int64
from .deal import lay_out, shuffle
from .layout import Card, Game, Log, Move, Seat, Table

DIE = np.array(FACES)
SIDES, HIGHEST_FACE = len(FACES), max(FACES)
MOST_ROOM = HIGHEST_HAND_LIMIT - HAND_LIMIT


@inline
def note(game: Game, log: Log, value: int) -> None:
    if len(log):
        if game.logged < len(log):
            log[game.logged] = value
        game.logged += 1


@inline
def card_at(table: Table, game: Game, place: int) -> Card:
    """Past the end of the Landscape it is still some card. Unsigned, it is looked up sooner."""
    return table.cards[np.uint64(game.landscape[place])]


@inline
def to_move(game: Game) -> int:
    """The first seat that has a move."""
    seat: int = game.turn
    if game.phase != k.TURN:
        seat = 0
        while not game.seats[seat].owed:
            seat += 1
    return seat


@inline
def apply(table: Table, game: Game, mover: int, move: Move, log: Log) -> bool:
    """Make a move, and say whether it captured its target."""
    captured = roll_dice(table, game, mover, move, log)
    carry_out(table, game, mover, move, captured, log)
    return captured


@inline
def carry_out(table: Table, game: Game, mover: int, move: Move, captured: bool, log: Log) -> None:
    """Make a move whose dice, if it has any, are already rolled."""
    kind, seat = move[0], game.seats[mover]
    if kind == k.RELOAD:
        game.turns += 1
        _draw(game, seat, 1 + seat.extra_draws, log)
    elif kind == k.DISCARD:
        seat.hand ^= move[2]
        game.discards |= move[2]
        seat.owed -= 1
    elif kind == k.PASS:
        seat.passing, seat.owed = move[2], 0
        if not _owing(game):
            _pass_cards(table, game)
    else:
        game.turns += 1
        _settle(table, game, seat, move, captured)
    if game.ending == k.NONE:
        _finish_turn(table, game, log)
    if game.ending != k.NONE:
        _score(table, game)


@inline
def _owing(game: Game) -> bool:
    owed = 0
    for seat in range(k.MAX_SEATS):
        owed |= game.seats[seat].owed
    return owed != 0


@inline
def _draw(game: Game, seat: Seat, wanted: int, log: Log) -> None:
    """D5, D6 and D17."""
    ladybugs = 0
    while wanted:
        if game.deck_top == game.deck_bottom:
            if not (game.discards or game.discarded_ladybugs):
                game.passes += 1
                break
            _reshuffle(game, log)
        if seat.draws_from_below:
            card = game.deck[game.deck_bottom]
            game.deck_bottom += 1
        else:
            game.deck_top -= 1
            card = game.deck[game.deck_top]
        seat.hand |= card
        ladybugs += card == k.LADYBUG
        wanted += 1 if card == k.LADYBUG else -1
        game.passes += game.deck_top == game.deck_bottom
    game.discarded_ladybugs += ladybugs
    seat.owed = max(0, count(seat.hand) - HAND_LIMIT - seat.extra_room)
    game.phase = k.DISCARDING


@step
def _reshuffle(game: Game, log: Log) -> None:
    size = count(game.discards) + game.discarded_ladybugs
    for place in range(size):
        game.deck[place] = lowest(game.discards)  # Ladybugs, once the others have run out.
        game.discards ^= game.deck[place]
    game.deck_bottom, game.deck_top, game.discarded_ladybugs = 0, size, 0
    shuffle(game.deck, game.deck_bottom, size, game.rng)
    note(game, log, to_int64(k.SHUFFLED))
    note(game, log, size)
    for place in range(size):
        note(game, log, game.deck[size - 1 - place])


@inline
def _roll(game: Game, die: int, log: Log) -> int:
    """Each turn has its own dice, so that two lines of play from one deal share their luck."""
    luck = mix(game.dice_luck + np.uint64(8 * (game.turns + 1) + die) * GOLDEN)
    face: int = DIE[to_int64(luck >> np.uint64(32)) * SIDES >> 32]
    note(game, log, to_int64(k.ROLLED))
    note(game, log, face)
    return face


@inline
def roll_for(table: Table, seat: Seat, move: Move) -> tuple[int, int, int]:
    """An attempt's dice, what they must reach, and whether one may be rolled again (D7 to D12)."""
    method, target, cards, boosts = move
    card = table.cards[target]
    dice, need, reroll = SPELL_DICE, SPELL_NEED, 0
    if method != k.SPELL:
        dice, need = count(cards), card.need[method] - card.helped * seat.lasting[method]
        reroll = card.helped * seat.reroll
        while boosts:
            boost = table.cards[table.boost_cards[place_of(lowest(boosts))]]
            dice += boost.dice
            need -= boost.bonus[method]
            boosts &= boosts - 1
        dice = min(dice + card.helped * seat.extra_dice, MAX_DICE)
    return dice, need, reroll


@inline
def roll_dice(table: Table, game: Game, mover: int, move: Move, log: Log) -> bool:
    """Whether the move captures a target."""
    if move[0] > k.SPELL:
        return False
    dice, need, reroll = roll_for(table, game.seats[mover], move)
    total, least = 0, HIGHEST_FACE
    for die in range(dice):
        face = _roll(game, die, log)
        total, least = total + face, min(least, face)
    if total < need and reroll:
        total += _roll(game, to_int64(dice), log) - least
    return total >= need


@inline
def pay(table: Table, seat: Seat, move: Move, captured: bool) -> int:
    """Take what an attempt costs the seat, but for a wound. Gives the cards for the discards."""
    method, target, cards, boosts = move
    seat.boosts ^= boosts
    if not (captured or method == k.SPELL):
        return 0
    seat.hand ^= cards
    kept = table.keep_spent and method != k.SPELL and table.cards[target].kind != k.ENCHANTMENT
    return 0 if kept else cards


@inline
def _settle(table: Table, game: Game, seat: Seat, move: Move, captured: bool) -> None:
    game.discards |= pay(table, seat, move, captured)
    if captured:
        _capture(table, game, seat, move[1])
    elif not seat.no_wound:
        seat.owed, game.phase = seat.hand != 0, k.DISCARDING


@step
def _capture(table: Table, game: Game, seat: Seat, target: int) -> None:
    game.landscape_size -= 1
    for place in range(game.landscape_size):
        if game.landscape[place] >= target:
            game.landscape[place] = game.landscape[place + 1]
    gain(table, seat, target)
    if table.cards[target].kind == k.DRAGON:
        game.dragons_slain += 1
        game.dragons_left -= 1
        if not game.dragons_left:  # D16
            game.ending = k.DRAGONS


@inline
def gain(table: Table, seat: Seat, target: int) -> None:
    card = table.cards[target]
    if card.kind != k.ENCHANTMENT:
        seat.score += card.points
        seat.creatures += 1
        seat.tie_breaker |= target == table.tie_breaker
    elif card.boost_bits:
        seat.boosts |= lowest(card.boost_bits & ~seat.boosts)
    else:
        seat.reroll |= card.rerolls
        seat.no_wound |= card.no_wound
        seat.extra_dice += card.dice
        seat.extra_draws += card.extra_draws
        seat.extra_room = min(seat.extra_room + card.extra_room, MOST_ROOM)
        for method in range(k.SPELL):
            seat.lasting[method] += card.bonus[method]


@step
def _pass_cards(table: Table, game: Game) -> None:
    for number in range(table.seats):
        giver = game.seats[number]
        giver.hand ^= giver.passing
        game.seats[(number or table.seats) - 1].hand |= giver.passing
        giver.passing = 0


@inline
def _finish_turn(table: Table, game: Game, log: Log) -> None:
    """Refill the Landscape (D14), stopping wherever somebody owes a choice."""
    while not _owing(game):
        if game.landscape_size >= LANDSCAPE_SIZE or not game.wood_size:
            _next_turn(table, game)
            return
        game.wood_size -= 1
        card = game.wood[game.wood_size]
        if table.cards[card].kind == k.EVENT:
            _happen(table, game, card, log)
        else:
            lay_out(game, card)


@step
def _happen(table: Table, game: Game, card: int, log: Log) -> None:
    """D15 and D22."""
    event = table.cards[card]
    if event.sinks:
        size, game.landscape_size = game.landscape_size, 0
        for place in range(size):
            if not event.sinks >> table.cards[game.landscape[place]].kind & 1:
                game.landscape[game.landscape_size] = game.landscape[place]
                game.landscape_size += 1
    fewest = game.seats[0].score
    for number in range(table.seats):
        fewest = min(fewest, game.seats[number].score)
    for distance in range(table.seats):
        seat = game.seats[(game.turn + distance) % table.seats]
        if not event.draws:
            seat.owed = min(event.discards + event.passes, count(seat.hand))
        elif seat.score == fewest or not event.only_last:
            _draw(game, seat, event.draws, log)
    game.phase = k.PASSING if event.passes else k.DISCARDING


@inline
def _next_turn(table: Table, game: Game) -> None:
    """D18."""
    if game.turns_left != k.NONE:
        game.turns_left -= 1
    deck_is_done = game.passes >= table.deck_passes
    if not game.landscape_size:
        game.ending = k.EMPTY_LANDSCAPE
    elif table.end_on_last_card and not game.wood_size:
        game.ending = k.LAST_CARD
    elif game.turns_left == 0 or (deck_is_done and not table.last_round):
        game.ending = k.DECK_PASSES
    else:
        if game.turns_left == k.NONE and deck_is_done:
            game.turns_left = table.seats
        game.phase = k.TURN
        game.turn = game.turn + 1 if game.turn + 1 < table.seats else 0


@step
def most_creatures(table: Table, game: Game) -> tuple[int, int]:
    """How many creatures earn the bonus, and the bonus (D19)."""
    most, bonus = 1, MOST_CREATURES
    holders = 0
    for number in range(table.seats):
        creatures = game.seats[number].creatures
        if creatures > most:
            most, holders = creatures, 0
        holders += creatures == most
    return most, bonus if holders == 1 else MOST_CREATURES_TIED


@step
def _score(table: Table, game: Game) -> None:
    """D19."""
    most, bonus = most_creatures(table, game)
    best = 0
    for number in range(table.seats):
        seat = game.seats[number]
        seat.score += bonus * (seat.creatures == most)
        best = max(best, 2 * seat.score + seat.tie_breaker)
    for number in range(table.seats):
        seat = game.seats[number]
        seat.won = 2 * seat.score + seat.tie_breaker == best
    game.phase = k.OVER
