"""The numbers behind a reason, all worked out exactly from one seat's view."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..adventurers import NUMBER, in_order
from ..attempts import fits, largest_set
from ..bots.appraisal import Appraisal
from ..bots.weights import tuned
from ..cards import METHODS, Card, Method
from ..moves import RELOAD, Attack, Move, Spell
from ..odds import MAX_DICE, chance
from ..scoring import bonuses
from ..view import View, means_of

FAIR_TRY = 0.45
REAL_GAIN = 0.1


class Try(NamedTuple):
    """An attack that some hand could make, without one-use cards."""

    method: Method
    target: Card
    chance: float
    worth: float
    """Of the target, as the normal bot sees it."""


class Hope(NamedTuple):
    """Drawing any of `cards` would make this attack. `before` is today's best on its target."""

    cards: list[str]
    attack: Try
    before: float


def seat_of(view: View) -> int:
    assert view.seat is not None
    return view.seat


def chance_of(view: View, move: Move) -> float | None:
    return view.chance(move) if isinstance(move, Attack | Spell) else None


def dice_for(method: Method, hand: Sequence[str]) -> int:
    return min(len(largest_set(method, hand)), MAX_DICE)


def best_try(view: View, hand: Sequence[str]) -> Try | None:
    """The most promising attack with this hand, if it has a fair one."""
    tries = (t for method in METHODS for t in _tries(view, method, dice_for(method, hand)))
    fair = [attack for attack in tries if attack.chance >= FAIR_TRY]
    return max(fair, key=lambda attack: attack.chance * attack.worth, default=None)


def best_hope(view: View) -> Hope | None:
    """What one more card is likeliest to be good for."""
    drawable, hopes = _drawable(view), []
    today = zip(*(_tries(view, m, dice_for(m, view.hand)) for m in METHODS), strict=True)
    best_today = [max(attack.chance for attack in attacks) for attacks in today]
    for method in METHODS:
        now = dice_for(method, view.hand)
        dice = {card: dice_for(method, in_order((*view.hand, card))) for card in drawable}
        for more in sorted(set(dice.values()) - {now}):
            cards = [card for card in drawable if dice[card] == more]
            pairs = zip(best_today, _tries(view, method, more), strict=True)
            hopes += [
                Hope(cards, after, before)
                for before, after in pairs
                if after.chance >= max(FAIR_TRY, before + REAL_GAIN)
            ]
    return max(hopes, key=_promise, default=None)


def _promise(hope: Hope) -> float:
    return len(hope.cards) * (hope.attack.chance - hope.before) * hope.attack.worth


def _drawable(view: View) -> list[str]:
    if not view.adventurer_deck_size:  # The discards are about to be shuffled.
        return [card for card in NUMBER if card in view.discards]
    seen = {*view.hand, *view.discards, *view.spent}.union(*view.known)
    return [card for card in NUMBER if card not in seen]


def _tries(view: View, method: Method, dice: int) -> Iterator[Try]:
    means = means_of(view)
    appraisal = Appraisal(view, seat_of(view), tuned(view.rules.preset, len(view.players)))
    for name in sorted(set(view.landscape)):
        target = view.cards[name]
        bonus, reroll = means.lasting(name, method)
        hit = chance(dice, target.need(method) - bonus, reroll) if dice else 0.0
        # Not the bot's worth of a creature, which would tell who is ahead.
        worth = appraisal.enchantment(target) if target.kind == "enchantment" else target.points
        yield Try(method, target, hit, worth)


def partners(view: View, card: str) -> list[str]:
    """The other cards of the hand that would make a set of two with this one."""
    pairs = {other: in_order((card, other)) for other in view.hand if other != card}
    return [other for other, pair in pairs.items() if any(fits(m, pair) for m in METHODS)]


def helps_neighbour(view: View, card: str) -> bool:
    """Whether a passed card would add to a set that its taker is known to hold."""
    known = view.known[(seat_of(view) - 1) % len(view.players)]
    return any(2 <= dice_for(m, known) < dice_for(m, in_order((*known, card))) for m in METHODS)


def lead(view: View, prize: Card | None = None) -> int:
    """By how much the seat would lead, bonus included, were the game to end with this prize."""
    seat, scores = seat_of(view), list(view.scores)
    scores[seat] += prize.points if prize else 0
    final = [sum(parts) for parts in zip(scores, bonuses(_piles(view, prize)), strict=True)]
    return final.pop(seat) - max(final)


def bonus(view: View, prize: Card | None = None) -> int:
    """The seat's most-creatures bonus, were the game to end with this prize."""
    return bonuses(_piles(view, prize))[seat_of(view)]


def _piles(view: View, prize: Card | None) -> list[tuple[str, ...]]:
    piles = list(view.creatures)
    if prize and prize.kind != "enchantment":
        piles[seat_of(view)] += (prize.id,)
    return piles


def ends_game(view: View, move: Move) -> bool:
    """Whether the move, if it succeeds, ends the game with this turn."""
    if isinstance(move, Attack | Spell):
        return capture_ends_game(view, view.cards[move.target])
    return move == RELOAD and reload_ends_deck(view) and not view.rules.last_round


def capture_ends_game(view: View, target: Card) -> bool:
    """D16 and D18."""
    to_come = view.dragonwood_deck_size
    if (len(view.landscape), to_come) == (1, 0) or (view.rules.end_on_last_card and to_come <= 1):
        return True
    dragons = {card.id: card.count for card in view.cards.values() if card.kind == "dragon"}
    standing = sum(card in dragons for card in view.landscape)
    slain = sum(card in dragons for pile in view.creatures for card in pile)
    last = standing == 1 and (not to_come or slain + 1 == sum(dragons.values()))
    return target.kind == "dragon" and last


def reload_ends_deck(view: View) -> bool:
    """Whether a reload is sure to complete the last pass (D17)."""
    last_card = (view.adventurer_deck_size or len(view.discards)) <= 1
    return view.passes + last_card >= view.rules.deck_passes
