"""The `easy` bot plays as a young child does.

It wants the biggest prize, guesses at the dice by mood, forgets its Enchantments, throws in every
card of a set, sometimes overlooks a way to attack, and takes small numbers for weak cards.
"""

from random import Random

from ..attempts import largest_set
from ..cards import METHODS
from ..moves import RELOAD, Attack, Move
from ..odds import MAX_DICE
from ..view import View, means_of
from .simple import give_up, require_turn, spare_card

# What it expects of a die, in tenths, from its most timid to its boldest. The truth is 25.
LEAST_HOPE, MOST_HOPE = 20, 34
# On one turn in so many it overlooks a given method.
OVERLOOKS = 6
# One discard in so many is simply its lowest card.
CARELESS = 2
# To a child, an Enchantment looks like a creature of so many points.
SPARKLE = 2

# Its moods come from the Park-Miller generator, which the kernel can repeat exactly.
MULTIPLIER, MODULUS = 48_271, 2**31 - 1


class EasyBot:
    def __init__(self, rng: Random) -> None:
        self.mood = rng.randrange(1, MODULUS)

    def choose(self, view: View) -> Move:
        require_turn(view)
        if view.phase != "turn":
            return give_up(view, spare_card(view.hand) if self._whim(CARELESS) else view.hand[0])
        hope = LEAST_HOPE + self._whim(MOST_HOPE - LEAST_HOPE + 1)
        overlooked = self._whim(OVERLOOKS)
        sets = [largest_set(method, view.hand)[:MAX_DICE] for method in METHODS]
        best, most = None, (-1, 0)
        for target in sorted(view.landscape):
            card = view.cards[target]
            for index, (method, cards) in enumerate(zip(METHODS, sets, strict=True)):
                margin = hope * len(cards) - 10 * card.need(method)
                appeal = SPARKLE if card.kind == "enchantment" else card.points
                if index != overlooked and margin >= 0 and (appeal, margin) > most:
                    best, most = Attack(method, target, cards), (appeal, margin)
        return _with_a_boost(view, best) if best else RELOAD

    def _whim(self, choices: int) -> int:
        self.mood = self.mood * MULTIPLIER % MODULUS
        return self.mood % choices


def _with_a_boost(view: View, attack: Attack) -> Attack:
    """A one-use card burns a hole in its pocket: it goes on the first attack that allows it."""
    means = means_of(view)
    boosted = Attack(attack.method, attack.target, attack.cards, tuple(means.one_use()[:1]))
    return attack if means.objection(boosted) else boosted
