"""A hand as a bit mask, so that a bot can weigh every set in it quickly.

Bit n is the n-th card in the notation's order: five colours of 1, five colours of 2, and so on.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from ..adventurers import COLOURS, HIGHEST, RANK
from ..odds import MAX_DICE

CARDS = tuple(RANK)
STEP = len(COLOURS)  # Shifting by this moves a card to the next number.
ONE_NUMBER = (1 << STEP) - 1
ONE_COLOUR = sum(1 << STEP * number for number in range(HIGHEST))


def mask_of(cards: Iterable[str]) -> int:
    return sum(1 << RANK[card] for card in cards)


@lru_cache(maxsize=256)
def cards_of(mask: int) -> tuple[str, ...]:
    """
    >>> cards_of(mask_of(["r10", "b2"]))
    ('b2', 'r10')
    """
    return tuple(CARDS[card.bit_length() - 1] for card in singles(mask))


def singles(mask: int) -> Iterator[int]:
    """Each card on its own, lowest first."""
    while mask:
        yield mask & -mask
        mask &= mask - 1


def numbers_in(hand: int) -> int:
    """The hand with every card turned to the first colour."""
    return (hand | hand >> 1 | hand >> 2 | hand >> 3 | hand >> 4) & ONE_COLOUR


def spell_starts(hand: int) -> int:
    """The cards that begin three of one colour in a row."""
    return hand & hand >> STEP & hand >> 2 * STEP


def spell_from(card: int) -> int:
    return card | card << STEP | card << 2 * STEP


def rows(hand: int, gap: bool = False) -> Iterator[int]:
    """Every set of numbers in a row; with `gap`, those that lack one number inside instead."""

    def grow(cards: int, place: int, gaps: int) -> Iterator[int]:
        if not gaps:
            yield cards
        if cards.bit_count() < MAX_DICE:
            for skip in range(gaps + 1):
                onward = place + STEP * (1 + skip)
                for card in singles(hand & ONE_NUMBER << onward):
                    yield from grow(cards | card, onward, gaps - skip)

    for card in singles(hand):
        yield from grow(card, (card.bit_length() - 1) // STEP * STEP, gap)


def of_one_number(hand: int) -> Iterator[int]:
    for first in singles(numbers_in(hand)):
        yield from _subsets(hand & first * ONE_NUMBER)


def of_one_colour(hand: int) -> Iterator[int]:
    for colour in range(STEP):
        yield from _subsets(hand & ONE_COLOUR << colour)


def _subsets(group: int) -> Iterator[int]:
    cards = group
    while cards:
        if cards.bit_count() <= MAX_DICE:
            yield cards
        cards = (cards - 1) & group
