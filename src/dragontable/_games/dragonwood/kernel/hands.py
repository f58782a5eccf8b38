"""What a hand is worth and how large its sets are, mostly from tables.

The tables hold the sums of `bots.appraisal`, made in the same order, so that both round alike.
"""

import numpy as np
from numpy.typing import NDArray

from dragontable._jit import inline, step

from ..adventurers import HIGHEST
from ..bots.appraisal import row_counts
from ..bots.hands import ONE_COLOUR, STEP
from ..bots.weights import Weights
from ..cards import METHODS
from ..odds import MAX_DICE
from . import layout as k
from .bits import count, lowest, numbers_in, place_of, spell_starts
from .lanes import LANES, Lanes, load
from .layout import Player

# No two sets of numbers leave the same remainder when divided by this.
_ROW_KEYS = 2**13 - 1


def _row_tables() -> tuple[NDArray[np.int64], NDArray[np.uint8], NDArray[np.uint8]]:
    """All the `row_counts` there are; then by set of numbers, which it has and its longest row."""
    sets = [0]
    for number in range(HIGHEST):
        sets += [numbers | 1 << STEP * number for numbers in sets]
    counts, which = np.unique([*map(row_counts, sets)], axis=0, return_inverse=True)
    assert len(counts) <= k.ROW_PATTERNS
    rows, (patterns, longest) = np.array(sets), np.zeros((2, _ROW_KEYS), np.uint8)
    keys = rows % _ROW_KEYS
    patterns[keys] = which.ravel()
    for _ in range(MAX_DICE):
        longest[keys] += rows != 0
        rows &= rows >> STEP
    return counts.T, patterns, longest


_ROW_COUNTS, _ROW_PATTERN, _LONGEST_ROW = _row_tables()
# How many colours have two cards, three and four are the digits of a key, in base six.
_BASE = STEP + 1
_COLOUR_COUNTS = np.indices((_BASE,) * 3).reshape(3, k.COLOUR_KEYS)[::-1]
# By the cards of one colour: what it adds to the key, and a byte higher, its cards beyond four.
_OF_ONE_COLOUR = np.array(
    [
        (n > 1) + (n > 2) * _BASE + (n > 3) * _BASE**2 + (max(0, n - 4) << 8)
        for n in range(HIGHEST + 1)
    ]
)
_ONE_FEWER = np.diff(_OF_ONE_COLOUR, prepend=0)
_SAME_COLOUR = np.array([ONE_COLOUR << place % STEP for place in range(HIGHEST * STEP)])
_DICE = np.arange(LANES, dtype=float)


def fill_tables(p: Player, w: Weights) -> None:
    twos, threes, fours, gaps = _ROW_COUNTS
    p["rows"][: len(twos)] = w.row_2 * twos + w.row_3 * threes + w.row_4 * fours + w.row_gap * gaps
    twos, threes, fours = _COLOUR_COUNTS
    p["colours"] = w.colour_2 * twos + w.colour_3 * threes + w.colour_4 * fours
    p["least_loss"] = _least_set_losses(w)


def _least_set_losses(w: Weights) -> NDArray[np.float64]:
    """By method and size, the least that playing a set takes from the worth of that method's sets.

    For a strike it holds only if the hand has no number twice. With weights by which a hand could
    gain from losing a card, nothing is promised.
    """
    least = np.zeros((len(METHODS), LANES))
    rows = [w.row_2, w.row_3, w.row_4, 0, 0]
    numbers = [w.number_2, *[w.number_3] * MAX_DICE]
    colours = [w.colour_2, w.colour_3, w.colour_4, *[w.colour_5] * MAX_DICE]
    signs = w.row_gap, 2 * w.row_2 + w.row_3 - w.row_gap, w.spell, w.focus
    if min(*rows, *numbers, *colours, *signs) >= 0:
        least[k.STRIKE, 2 : MAX_DICE + 1] = np.cumsum(np.cumsum(rows))
        for method, steps in (k.STOMP, numbers), (k.SCREAM, colours):
            least[method, 2 : MAX_DICE + 1] = np.cumsum(sorted(steps)[: MAX_DICE - 1])
    return least


@inline
def _row_key(numbers: int) -> np.uint64:
    return np.uint64(numbers) % np.uint64(_ROW_KEYS)


@inline
def _colour_key(hand: int) -> int:
    key = 0
    for colour in range(STEP):
        key += _OF_ONE_COLOUR[count(hand & ONE_COLOUR << colour)]
    return key


@inline
def hand_worth(p: Player, hand: int) -> float:
    return _worth(p, hand, _colour_key(hand))


@inline
def _worth(p: Player, hand: int, colour_key: int) -> float:
    ones = numbers_in(hand)
    seconds = hand & (hand - ones)
    pairs = count(numbers_in(seconds))
    numbers = p.number_2 * pairs + p.number_3 * (count(seconds) - pairs)
    colours = p.colours[colour_key & 0xFF] + p.colour_5 * (colour_key >> 8)
    worth = p.card * count(hand) + p.focus_on[k.STRIKE] * p.rows[_ROW_PATTERN[_row_key(ones)]]
    worth = worth + p.focus_on[k.STOMP] * numbers + p.focus_on[k.SCREAM] * colours
    if p.spell_ready and spell_starts(hand):
        worth += p.spell
    return float(worth)


@inline
def least_losses(p: Player, method: int, extra: int) -> Lanes:
    """By the number of dice, `extra` of them free: no set costs less, but for rounding."""
    certain = ((method != k.STRIKE) | (p.largest[k.STOMP] == 1)) & (extra == 0)
    sizes = load(_DICE, 0) - float(extra)
    return p.card * sizes + p.focus_on[method] * certain * load(p.least_loss[method], 0)


@step
def spare(p: Player, hand: int) -> tuple[int, float]:
    """The card that the hand would miss least, and the worth of the rest."""
    best, most, rest, key = 0, -np.inf if hand else 0.0, hand, _colour_key(hand)
    while rest:
        card = lowest(rest)
        alike = count(hand & _SAME_COLOUR[place_of(card)])
        worth = _worth(p, hand ^ card, key - _ONE_FEWER[alike])
        best, most = (card, worth) if worth > most else (best, most)
        rest ^= card
    return best, most


@inline
def measure_sets(p: Player, hand: int) -> None:
    """Note the size of the largest set for each method, up to six."""
    alike = colour_cards = 0
    rest = hand
    for colour in range(STEP):
        colour_cards = max(colour_cards, count(hand & ONE_COLOUR << colour))
        alike += rest != 0
        rest &= rest - numbers_in(rest)  # One card fewer of every number.
    p.largest[k.STRIKE] = _LONGEST_ROW[_row_key(numbers_in(hand))]
    p.largest[k.STOMP], p.largest[k.SCREAM] = alike, min(colour_cards, MAX_DICE)


@inline
def set_starts(hand: int, method: int, size: int) -> int:
    """The first card of each number that begins such a set, or of each colour that has one."""
    if method == k.SCREAM:
        colours = 0
        for colour in range(STEP):
            colours |= (count(hand & ONE_COLOUR << colour) >= size) << colour
        return colours
    rows, alike = numbers_in(hand), hand
    for _ in range(size - 1):
        rows &= rows >> STEP
        alike &= alike - numbers_in(alike)
    return rows if method == k.STRIKE else numbers_in(alike)
