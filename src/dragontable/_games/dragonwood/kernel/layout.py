"""How the kernel holds a game: NumPy records of whole numbers, passed by pointer.

Adventurer cards are bits, as in `bots.hands`. A Dragonwood card is its place in the order of ids.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from dragontable._core.decks import MAX_CARDS
from dragontable._jit import record

from ..adventurers import COUNTS
from ..bots.weights import Weights
from ..cards import LANDSCAPE_SIZE, METHODS
from .lanes import LANES

MAX_SEATS = 4
MAX_BOOSTS = 16
ADVENTURERS = sum(COUNTS.values())
ROW_PATTERNS, COLOUR_KEYS = 256, 6**3
LADYBUG = 0
NONE = -1

STRIKE, STOMP, SCREAM, SPELL, RELOAD, DISCARD, PASS = range(7)  # Moves
TURN, DISCARDING, PASSING, OVER = range(4)  # Phases
DRAGONS, DECK_PASSES, EMPTY_LANDSCAPE, LAST_CARD = range(4)  # Endings
CREATURE, DRAGON, ENCHANTMENT, EVENT = range(4)  # Kinds of card
RANDOM, BASELINE, EASY, NORMAL = range(4)  # Bots
ROLLED, SHUFFLED, MOVED = range(3)  # Entries of a log

Move: TypeAlias = tuple[int, int, int, int]
"""Its kind, its target, the Adventurer cards and the one-use cards (both as bit masks)."""
Ints: TypeAlias = NDArray[np.int64]
Log: TypeAlias = Ints
"""Where moves and luck are written down, while there is room. With none, not even counted."""

# A type checker cannot see into records.
Card: TypeAlias = Any
Table: TypeAlias = Any
Seat: TypeAlias = Any
Game: TypeAlias = Any
Player: TypeAlias = Any

CARD = record(
    row=int,  # Its place in the deck file.
    kind=int,
    count=int,
    points=int,
    need=(int, len(METHODS)),
    bonus=(int, len(METHODS)),  # From here to `sinks`, its `effects.Effect`.
    dice=int,
    wild_cards=int,
    rerolls=int,
    extra_room=int,
    extra_draws=int,
    no_wound=int,
    draws=int,
    discards=int,
    passes=int,
    only_last=int,
    sinks=int,  # A bit for each kind of card.
    methods=int,  # A bit for each method that a one-use card may be named in (D20).
    boost_bits=int,  # A bit for each copy of a one-use card; none for other cards.
    helped=int,  # Whether Enchantments may be used against it (D13).
    perks=int,  # Whether it is lasting, and has more than bonuses and a re-roll.
    every_bonus=float,  # What it adds to all three methods, and to each beyond that.
    own_bonus=(float, len(METHODS)),
)

TABLE = record(  # All that stays the same throughout a run.
    seats=int,
    keep_spent=int,
    dragon_spell=int,
    last_round=int,
    deck_passes=int,
    remove_cards=int,
    end_on_last_card=int,
    dragons=int,
    dragon_zone=int,  # They lie among so many cards at the bottom of the deck (D3).
    tie_breaker=int,
    rows=int,
    boost_cards=(int, MAX_BOOSTS),  # The card for each bit.
    cards=(CARD, MAX_CARDS),
)

SEAT = record(
    hand=int,
    owed=int,
    passing=int,
    score=int,
    creatures=int,
    tie_breaker=int,  # Whether it holds the dragon that breaks ties.
    lasting=(int, len(METHODS)),
    reroll=int,
    extra_dice=int,
    extra_room=int,
    extra_draws=int,
    no_wound=int,
    boosts=int,
    won=int,
    easy_bot_rng=int,
    draws_from_below=int,  # See `rollouts`.
)

GAME = record(
    seats=(SEAT, MAX_SEATS),
    phase=int,
    turn=int,
    turns=int,
    turns_left=int,
    passes=int,
    ending=int,
    dice_luck=np.uint64,
    rng=(np.uint64, 1),
    random_bot_rng=(np.uint64, 1),
    logged=int,
    discards=int,
    discarded_ladybugs=int,
    deck_bottom=int,  # The Adventurer deck is deck[deck_bottom:deck_top].
    deck_top=int,
    deck=(int, ADVENTURERS),
    landscape_size=int,
    landscape=(int, LANDSCAPE_SIZE),  # In ascending order.
    dragons_left=int,
    dragons_slain=int,
    wood_size=int,  # The Dragonwood deck, top card last. Cards turned up stay above it.
    wood=(int, MAX_CARDS),
)

PLAYER = record(  # A bot, with the normal bot's weights and its notes on the move in hand.
    bot=int,
    **dict.fromkeys(Weights._fields, float),
    lead=float,
    early=float,
    later=float,
    focus_on=(float, len(METHODS)),
    creature_lead=int,
    race_worth=float,
    spell_ready=int,
    prizes=(float, LANDSCAPE_SIZE),
    largest=(int, len(METHODS)),
    helps=(int, (3, len(METHODS))),
    odds=(np.uint32, (len(METHODS), LANDSCAPE_SIZE)),  # Each target's place in ODDS, for no cards.
    hopes=(float, (len(METHODS), LANES)),
    priced=bool,  # Whether the next four are up to date.
    hand_worth=float,
    spare=int,
    spare_loss=float,
    setback=float,
    best_value=float,
    best_rank=int,
    best=(int, 4),
    colours=(float, COLOUR_KEYS),  # See `hands`.
    rows=(float, ROW_PATTERNS),
    least_loss=(float, (len(METHODS), LANES)),
)
