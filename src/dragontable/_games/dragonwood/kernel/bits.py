"""Sets of Adventurer cards as bit masks."""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from numba import extending, types
from numba.core import cgutils

from dragontable._jit import inline, step

from ..adventurers import HIGHEST
from ..bots import hands
from ..bots.hands import ONE_COLOUR, ONE_NUMBER, STEP
from .layout import SCREAM, STOMP

# Numba compiles a function anew for each constant that it is given. This disguises a constant.
to_int64: Callable[[Any], int] = cast("Any", np.int64)

spell_starts = inline(hands.spell_starts)
spell_from = inline(hands.spell_from)


def _popcount(_context: Any, _mask: Any) -> Any:
    """Numba lacks `int.bit_count`, so ask LLVM for the processor's own instruction."""
    return types.int64(types.int64), lambda _c, builder, _s, masks: builder.ctpop(masks[0])


def _leading_zeros(_context: Any, _mask: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, masks: Any) -> Any:
        return builder.ctlz(masks[0], cgutils.false_bit)

    return types.int64(types.int64), generate


_intrinsic: Any = extending.intrinsic
count: Callable[[int], int] = _intrinsic(_popcount)
_zeros_above: Callable[[int], int] = _intrinsic(_leading_zeros)


@inline
def numbers_in(hand: int) -> int:
    """As `hands.numbers_in`. Any card of the first four colours carries into the fifth."""
    four_colours = ONE_COLOUR * (ONE_NUMBER >> 1)
    return ((hand & four_colours) + four_colours | hand) >> STEP - 1 & ONE_COLOUR


@inline
def lowest(mask: int) -> int:
    return mask & -mask


@inline
def place_of(bit: int) -> int:
    return count(bit - 1)


@inline
def highest_place(mask: int) -> int:
    return 63 - _zeros_above(mask)


@inline
def first(mask: int, how_many: int) -> int:
    """The lowest few."""
    rest = mask
    for _ in range(how_many):
        rest &= rest - 1
    return mask ^ rest


@step
def longest_row(hand: int) -> int:
    """As `attempts.largest_set`: the lowest such row, and the first card of each number."""
    starts, length = numbers_in(hand), 1
    while starts & starts >> STEP:
        starts &= starts >> STEP
        length += 1
    cards, number = 0, lowest(starts) * ONE_NUMBER
    for _ in range(length):
        cards |= lowest(hand & number)
        number <<= STEP
    return cards


@step
def commonest_number(hand: int) -> int:
    numbers, rest = 0, hand
    while rest:  # Each round takes one card from every number.
        numbers = numbers_in(rest)
        rest &= rest - numbers
    return hand & lowest(numbers) * ONE_NUMBER


@step
def commonest_colour(hand: int) -> int:
    """On a tie, the colour of the lowest card."""
    best, most = 0, 0
    for colour in range(STEP):
        cards = hand & ONE_COLOUR << colour
        merit = (count(cards) << 8) - place_of(lowest(cards))
        if merit > most:
            best, most = cards, merit
    return best


@step
def fits(method: int, cards: int, wilds: int) -> bool:
    """As `attempts.fits`."""
    if count(cards) < 2:
        return True
    low = place_of(lowest(cards))
    if method == SCREAM:
        return cards & ~(ONE_COLOUR << low % STEP) == 0
    if method == STOMP:
        return count(numbers_in(cards)) == 1
    beyond = min(low // STEP + count(cards) + wilds, HIGHEST) * STEP
    return cards >> beyond == 0 and count(numbers_in(cards)) == count(cards)
