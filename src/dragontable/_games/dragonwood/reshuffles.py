"""What everybody can work out once the discards have been shuffled into a new deck.

The new deck holds only those cards. So any other unseen card is in a hand, and watching who draws
and plays tells how many of them each hand has.
"""

from collections.abc import Iterable
from typing import Self

import msgspec

from .adventurers import LADYBUG, in_order


class Reshuffles(msgspec.Struct, frozen=True):
    """A card's age is 0 if it was in the latest reshuffle, and one more for each that it missed."""

    cards: tuple[tuple[str, ...], ...]
    """By age. Those that were never reshuffled are the oldest, and are not listed."""
    held: tuple[tuple[int, ...], ...]
    """For each seat, the ages that its hand is sure to hold, ascending."""

    @classmethod
    def before_any(cls, hand_sizes: Iterable[int]) -> Self:
        return cls((), tuple((0,) * size for size in hand_sizes))

    def age(self, card: str) -> int:
        return next((age for age, cards in enumerate(self.cards) if card in cards), len(self.cards))

    def shuffled(self, discards: Iterable[str]) -> "Reshuffles":
        newest = in_order(card for card in discards if card != LADYBUG)
        older = (tuple(card for card in cards if card not in newest) for cards in self.cards)
        held = tuple(tuple(age + 1 for age in ages) for ages in self.held)
        return Reshuffles((newest, *older), held)

    def drew(self, seat: int) -> "Reshuffles":
        return self._with(seat, (0, *self.held[seat]))

    def played(self, seat: int, cards: Iterable[str]) -> "Reshuffles":
        return self._without(seat, map(self.age, cards))

    def passed(self, seat: int) -> "Reshuffles":
        """A card that is passed face down may have been of any age."""
        return self._without(seat, set(self.held[seat]))

    def _without(self, seat: int, ages: Iterable[int]) -> "Reshuffles":
        left = list(self.held[seat])
        for age in ages:
            if age in left:
                left.remove(age)
        return self._with(seat, tuple(left))

    def _with(self, seat: int, ages: tuple[int, ...]) -> "Reshuffles":
        return Reshuffles(self.cards, (*self.held[:seat], ages, *self.held[seat + 1 :]))

    def __deepcopy__(self, _memo: object) -> Self:
        return self
