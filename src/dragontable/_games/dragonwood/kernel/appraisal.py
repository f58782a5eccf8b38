"""The twin of `bots.appraisal`. A player's record `p` holds the weights and takes the notes."""

from dragontable._jit import inline, step

from ..bots.appraisal import BIG_BOOST, BIG_FOCUS, CLEAR_LEAD
from ..cards import LANDSCAPE_SIZE
from . import layout as k
from .bits import count
from .layout import Card, Game, Player, Seat, Table
from .rules import MOST_ROOM, card_at, most_creatures


@inline
def appraise(table: Table, game: Game, mover: int, p: Player) -> None:
    seat = game.seats[mover]
    score = creatures = 0
    for rival in range(k.MAX_SEATS):  # An empty seat has nothing.
        score = max(score, game.seats[rival].score * (rival != mover))
        creatures = max(creatures, game.seats[rival].creatures * (rival != mover))
    p.lead = max(-CLEAR_LEAD, min(seat.score - score, CLEAR_LEAD)) / CLEAR_LEAD
    p.creature_lead = seat.creatures - creatures
    p.race_worth = p.race / (0.5 + abs(p.creature_lead + 0.5))

    wood = p.wood_pace * (game.wood_size + game.landscape_size)
    time = min(draws_left(table, game), wood) / table.seats
    p.early, p.later = min(1.0, time / p.long_game), min(1.0, time / p.endgame)
    appraise_sets(table, game, seat, p)


@inline
def appraise_sets(table: Table, game: Game, seat: Seat, p: Player) -> None:
    """The part of `appraise` that a hand's worth depends on."""
    dragon = False
    for place in range(LANDSCAPE_SIZE):
        kind = card_at(table, game, place).kind
        dragon |= (kind == k.DRAGON) & (place < game.landscape_size)
    p.spell_ready = table.dragon_spell & dragon
    for method in range(k.SPELL):
        p.focus_on[method] = 1.0 + p.focus * min(seat.lasting[method], BIG_FOCUS)


@inline
def draws_left(table: Table, game: Game) -> int:
    passes: int = table.deck_passes - game.passes
    deck: int = game.deck_top - game.deck_bottom
    discards: int = count(game.discards) + game.discarded_ladybugs
    if passes <= 0:
        return 0
    return deck + (passes - 1) * (discards + deck // 2) if deck else passes * discards


@inline
def target_worth(table: Table, game: Game, seat: Seat, p: Player, card: Card) -> float:
    if card.kind == k.ENCHANTMENT:
        return enchantment_worth(seat, p, card)
    worth: float = card.points + p.creature + p.race_worth + p.rush * p.lead
    if card.kind == k.DRAGON:
        if table.dragons == game.dragons_slain + 1:
            seat.score, seat.creatures = seat.score + card.points, seat.creatures + 1
            worth += p.finish * outcome(table, game, seat)
            seat.score, seat.creatures = seat.score - card.points, seat.creatures - 1
        else:
            worth += p.dragon
    return worth


@step
def enchantment_worth(seat: Seat, p: Player, card: Card) -> float:
    if card.boost_bits:
        dice = p.extra_die * (card.dice - card.wild_cards) + p.wild_card * card.wild_cards
        bonuses = card.bonus[k.STRIKE] + card.bonus[k.STOMP] + card.bonus[k.SCREAM]
        return float(p.later * (dice + p.once_bonus * (min(bonuses, 3 * BIG_BOOST) / 3)))
    every = card.every_bonus
    if card.perks:
        room = min(card.extra_room, MOST_ROOM - seat.extra_room)
        every += as_bonus(p, card.dice, room, card.extra_draws, card.no_wound > seat.no_wound)
    worth: float = p.early * (
        p.bonus * every
        + p.strike_bonus * card.own_bonus[k.STRIKE]
        + p.stomp_bonus * card.own_bonus[k.STOMP]
        + p.scream_bonus * card.own_bonus[k.SCREAM]
        + p.reroll * (card.rerolls > seat.reroll)
    )
    return worth


@inline
def as_bonus(p: Player, dice: int, room: int, draws: int, no_wound: int) -> float:
    """The lasting bonus that would be as good as these effects (D20, D21)."""
    bonus: float = (
        p.lasting_die * dice + p.extra_room * room + p.extra_draw * draws + p.no_wound * no_wound
    )
    return bonus


@step
def outcome(table: Table, game: Game, seat: Seat) -> int:
    """1 if the seat would win were the game to end now; otherwise -1."""
    most, bonus = most_creatures(table, game)
    own = seat.score + bonus * (seat.creatures == most)
    for number in range(table.seats):
        other = game.seats[number]
        if other.score + bonus * (other.creatures == most) > own:
            return -1
    return 1
