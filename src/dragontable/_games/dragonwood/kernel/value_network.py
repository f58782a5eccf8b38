"""The neural network that gives a seat's chance of winning, just after one of its moves.

There is one for two players under each preset, and one for more. Each serves any deck and house
rules. scripts/tune_expert.py trains them.

Each card of the Landscape passes through the same small layer, and the results are added up. That
sum, the seat's own features and those of the setting pass through two more layers. The setting and
the cards' own numbers are alike whatever the seat does, so their share is worked out once a move.
"""

import math
from functools import cache
from importlib import resources
from typing import Any, TypeAlias

import numpy as np

from dragontable._core.decks import MAX_CARDS
from dragontable._jit import inline, record

from ..cards import LANDSCAPE_SIZE, METHODS
from . import layout as k
from .lanes import LANES
from .layers import layer

FOLDER = "value_networks"
SETTING, OWN, CARD, REACH = 64, 72, 22, 14  # Features; see `features`.
CARD_UNITS, FIRST_UNITS, SECOND_UNITS = 32, 64, 32
MOST_BONUS, MOST_MOVES = 12, 128
YIELD_ROWS = (MOST_BONUS + 1) * len(METHODS) * 2  # By bonus, method and re-roll.
LINEAR = -math.inf

Network: TypeAlias = Any

WEIGHTS = record(
    card=(np.float32, (CARD, CARD_UNITS)),
    reach=(np.float32, (REACH, CARD_UNITS)),
    card_bias=(np.float32, CARD_UNITS),
    setting=(np.float32, (SETTING, FIRST_UNITS)),
    own=(np.float32, (OWN, FIRST_UNITS)),
    landscape=(np.float32, (CARD_UNITS, FIRST_UNITS)),
    first_bias=(np.float32, FIRST_UNITS),
    second=(np.float32, (FIRST_UNITS, SECOND_UNITS)),
    second_bias=(np.float32, SECOND_UNITS),
    output=(np.float32, (SECOND_UNITS, 1)),
    output_bias=(np.float32, 1),
)

FEATURES = record(
    setting=(np.float32, SETTING),
    own=(np.float32, OWN),
    cards=(np.float32, (LANDSCAPE_SIZE, CARD)),
    reaches=(np.float32, (LANDSCAPE_SIZE, REACH)),
    present=(np.float32, LANDSCAPE_SIZE),
)

NETWORK = record(  # After the weights comes room to work in.
    weights=WEIGHTS,
    from_setting=(np.float32, FIRST_UNITS),
    from_cards=(np.float32, (LANDSCAPE_SIZE, CARD_UNITS)),
    card_units=(np.float32, CARD_UNITS),
    landscape=(np.float32, CARD_UNITS),
    units=(np.float32, FIRST_UNITS),
    features=FEATURES,
    # From `survey`.
    removed=int,
    hidden=(int, MAX_CARDS),  # The removed cards, and then the Dragonwood deck.
    surveyed=int,  # The deck's size at the time.
    point=float,
    to_come=(float, 16),
    yields=(float, (YIELD_ROWS, LANES)),  # By the number of dice.
    has_yields=(np.uint8, YIELD_ROWS),
    yield_scale=float,
    # From `features.read_setting`.
    mover=int,
    rivals=(int, k.MAX_SEATS),  # By score, the leader first.
    unseen=int,
    turns_after=int,
    prizes=(float, LANDSCAPE_SIZE),
    threats=(float, LANDSCAPE_SIZE),
    # The seat after the move that is being valued.
    after=(k.SEAT, 1),
    outs=(float, len(METHODS)),
    boosted=(int, len(METHODS)),
    # From `greedy.list_moves`.
    moves=(int, (MOST_MOVES, 4)),
    values=(float, MOST_MOVES),
    outcomes=(float, (MOST_MOVES, 2)),  # After a miss, and after a hit.
    hits=(float, LANDSCAPE_SIZE),
)


@cache
def _saved(kind: str) -> dict[str, Any]:
    with resources.files(__package__).joinpath(FOLDER, f"{kind}.npz").open("rb") as file:
        return dict(np.load(file))


def blank() -> Network:
    """An array of one record, which starts on a cache line: that makes the layers much quicker."""
    room = np.zeros(NETWORK.itemsize + 64, np.uint8)
    return room[-room.ctypes.data % 64 :][: NETWORK.itemsize].view(NETWORK)


def trained(preset: str, seats: int) -> Network:
    networks = blank()
    for name, weights in _saved(f"two-{preset}" if seats == 2 else "more-players").items():
        networks["weights"][name] = weights
    return networks


@inline
def take_in_setting(net: Network) -> None:
    w, features = net.weights, net.features
    layer(net.from_setting, w.first_bias, features.setting, w.setting, LINEAR)
    for place in range(LANDSCAPE_SIZE):
        layer(net.from_cards[place], w.card_bias, features.cards[place], w.card, LINEAR)


@inline
def estimate(net: Network) -> float:
    """The chance, from the setting that was taken in and the other features as they are now."""
    w, features, units = net.weights, net.features, net.units
    for unit in range(CARD_UNITS):
        net.landscape[unit] = 0
    for place in range(LANDSCAPE_SIZE):
        if features.present[place]:
            layer(net.card_units, net.from_cards[place], features.reaches[place], w.reach, 0.0)
            for unit in range(CARD_UNITS):
                net.landscape[unit] += net.card_units[unit]
    layer(units, net.from_setting, features.own, w.own, LINEAR)
    layer(units, units, net.landscape, w.landscape, 0.0)
    layer(units, w.second_bias, units, w.second, 0.0)
    layer(units, w.output_bias, units, w.output, LINEAR)
    return 1 / (1 + math.exp(-float(units[0])))
