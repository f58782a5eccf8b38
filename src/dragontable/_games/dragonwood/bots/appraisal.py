"""What cards, targets and time are worth to one seat, in points."""

from ..adventurers import HIGHEST_HAND_LIMIT
from ..cards import METHODS, Card, effect_of, lasting_effect
from ..scoring import bonuses
from ..view import View, dragons_left
from .hands import ONE_COLOUR, STEP, numbers_in, singles, spell_starts
from .weights import Weights

CLEAR_LEAD = 8
BIG_BOOST = 7
"""A one-use bonus counts for no more than this. Else no capture would seem worth spending it."""
BIG_FOCUS = 5
"""A lasting bonus adds no more than this to the worth of sets. Else none would ever be played."""


class Appraisal:
    """The kernel repeats these sums in the same order, so that both round alike."""

    def __init__(self, view: View, seat: int, weights: Weights) -> None:
        self.view, self.seat, self.weights = view, seat, weights
        rivals = [other for other in range(len(view.players)) if other != seat]
        lead = view.scores[seat] - max(view.scores[rival] for rival in rivals)
        self.lead = max(-CLEAR_LEAD, min(lead, CLEAR_LEAD)) / CLEAR_LEAD
        self.creature_lead = len(view.creatures[seat]) - max(len(view.creatures[r]) for r in rivals)

        time = _time_left(view, weights)
        self.early = min(1.0, time / weights.long_game)
        self.later = min(1.0, time / weights.endgame)

        self.lasting = lasting_effect(view.enchantments[seat], view.cards)
        self.spell_ready = view.rules.dragon_spell and any(
            view.cards[card].kind == "dragon" for card in view.landscape
        )
        self._focus = [
            1.0 + weights.focus * min(self.lasting.bonus(method), BIG_FOCUS) for method in METHODS
        ]
        self._hands: dict[int, float] = {}

    def hand(self, hand: int) -> float:
        if hand not in self._hands:
            w, (strike, stomp, scream) = self.weights, self._focus
            worth = w.card * hand.bit_count() + strike * _rows(hand, w)
            worth = worth + stomp * _numbers(hand, w) + scream * _colours(hand, w)
            spell = self.spell_ready and spell_starts(hand)
            self._hands[hand] = worth + w.spell if spell else worth
        return self._hands[hand]

    def spare(self, hand: int) -> int:
        """The card that the hand would miss least; 0 from an empty hand."""
        return max(singles(hand), key=lambda card: self.hand(hand ^ card), default=0)

    def loss(self, hand: int, cards: int) -> float:
        bare = self.weights.card * cards.bit_count()
        return self.later * max(self.hand(hand) - self.hand(hand ^ cards), bare)

    def target(self, card: Card) -> float:
        if card.kind == "enchantment":
            return self.enchantment(card)
        w = self.weights
        behind = abs(self.creature_lead + 0.5)
        worth = card.points + w.creature + w.race / (0.5 + behind) + w.rush * self.lead
        if card.kind == "dragon":
            worth += w.finish * self.outcome(card) if dragons_left(self.view) == 1 else w.dragon
        return worth

    def enchantment(self, card: Card) -> float:
        w, effect = self.weights, effect_of(card)
        strike, stomp, scream = map(effect.bonus, METHODS)
        if card.once:
            dice = w.extra_die * effect.extra_dice + w.wild_card * effect.wild_cards
            bonus = min(strike + stomp + scream, 3 * BIG_BOOST) / 3
            return self.later * (dice + w.once_bonus * bonus)
        every = min(strike, stomp, scream)
        perks = (
            w.lasting_die * effect.extra_dice
            + w.extra_room * min(effect.extra_room, HIGHEST_HAND_LIMIT - self.lasting.hand_limit)
            + w.extra_draw * effect.extra_draws
            + w.no_wound * (effect.no_wound > self.lasting.no_wound)
        )
        return self.early * (
            w.bonus * (every + perks)
            + w.strike_bonus * (strike - every)
            + w.stomp_bonus * (stomp - every)
            + w.scream_bonus * (scream - every)
            + w.reroll * (effect.rerolls > self.lasting.rerolls)
        )

    def outcome(self, prize: Card | None = None) -> int:
        """1 if the seat would win were the game to end now, with this prize; otherwise -1."""
        scores, creatures = list(self.view.scores), list(self.view.creatures)
        if prize:
            scores[self.seat] += prize.points
            creatures[self.seat] += (prize.id,)
        final = [score + bonus for score, bonus in zip(scores, bonuses(creatures), strict=True)]
        return 1 if final[self.seat] == max(final) else -1


def draws_left(view: View) -> int:
    """Roughly how many Adventurer cards can be drawn before the last pass is complete."""
    passes = view.rules.deck_passes - view.passes
    if passes <= 0:
        return 0
    if not view.adventurer_deck_size:  # The next pass has not begun.
        return passes * len(view.discards)
    return view.adventurer_deck_size + (passes - 1) * (
        len(view.discards) + view.adventurer_deck_size // 2
    )


def _time_left(view: View, weights: Weights) -> float:
    """In reloads for each seat."""
    wood = weights.wood_pace * (view.dragonwood_deck_size + len(view.landscape))
    return min(draws_left(view), wood) / len(view.players)


def row_counts(hand: int) -> tuple[int, int, int, int]:
    """How many rows of two, three and four numbers it has, and how many gaps of one."""
    ones = numbers_in(hand)
    twos = ones & ones >> STEP
    threes = twos & twos >> STEP
    fours = threes & threes >> STEP
    gaps = ones & ones >> 2 * STEP & ~twos
    return twos.bit_count(), threes.bit_count(), fours.bit_count(), gaps.bit_count()


def _rows(hand: int, w: Weights) -> float:
    twos, threes, fours, gaps = row_counts(hand)
    return w.row_2 * twos + w.row_3 * threes + w.row_4 * fours + w.row_gap * gaps


def _numbers(hand: int, w: Weights) -> float:
    ones = twos = 0
    for colour in range(STEP):
        cards = hand >> colour & ONE_COLOUR
        ones, twos = ones | cards, twos | ones & cards
    beyond_two = hand.bit_count() - ones.bit_count() - twos.bit_count()
    return w.number_2 * twos.bit_count() + w.number_3 * beyond_two


def _colours(hand: int, w: Weights) -> float:
    twos = threes = fours = beyond_four = 0
    for colour in range(STEP):
        if (count := (hand >> colour & ONE_COLOUR).bit_count()) > 1:
            twos, threes, fours = twos + 1, threes + (count > 2), fours + (count > 3)
            beyond_four += max(0, count - 4)
    return w.colour_2 * twos + w.colour_3 * threes + w.colour_4 * fours + w.colour_5 * beyond_four
