"""The shape of a game's observations and actions, which depends on the deck alone."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, Self, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy import frombuffer
from numpy.typing import NDArray

from dragontable._core.errors import IllegalMove
from dragontable._core.options import as_integer
from dragontable._core.text import listing, quote

Observation: TypeAlias = dict[str, NDArray[Any]]

NUMBERS, FLAGS = np.dtype(np.uint8), np.dtype(np.int8)
BYTE = 255
"""Only a home-made deck has a larger number, and it is observed as this."""


class Layout:
    """Named parts of a row of bytes, and named actions, each numbered as it is added."""

    def __init__(self) -> None:
        self.parts: dict[str, slice] = {}
        self.actions: list[str] = []
        self._highest: list[int] = []
        self._hidden: dict[str, tuple[int, dict[str, int]]] = {}

    def __deepcopy__(self, _memo: object) -> Self:
        return self  # It never changes once it is made.

    @property
    def size(self) -> int:
        return len(self._highest)

    def part(self, name: str, size: int = 1, highest: int = 1) -> int:
        """Add a part to the observation, and return where it starts."""
        start = self.size
        self.parts[name] = slice(start, start + size)
        self._highest += [min(highest, BYTE)] * size
        return start

    def hide(self, name: str, size: int, cards: Iterable[str]) -> None:
        """Add a pile of these cards that only the state has."""
        self._hidden[name] = size, {card: number for number, card in enumerate(cards, 1)}

    def name_actions(self, names: Iterable[str]) -> int:
        """Add actions, and return the number of the first."""
        first = len(self.actions)
        self.actions += names
        return first

    def observation(self, row: bytearray, offered: Iterable[int]) -> Observation:
        # Filling bytes is far quicker than filling an array.
        mask = bytearray(len(self.actions))
        for action in offered:
            mask[action] = 1
        return {"observation": frombuffer(row, NUMBERS), "action_mask": frombuffer(mask, FLAGS)}

    def read_action(self, action: object, offered: Collection[int], seat: int) -> int:
        number = as_integer(action)
        if number is None or number not in offered:
            names = listing([f"{n} ({self.actions[n]})" for n in sorted(offered)], "or")
            raise IllegalMove(f"seat {seat} cannot take action {quote(action)}: choose {names}")
        return number

    def action_space(self) -> spaces.Space[Any]:
        return spaces.Discrete(len(self.actions))

    def observation_space(self) -> spaces.Space[Any]:
        numbers = spaces.Box(0, np.array(self._highest, NUMBERS), dtype=np.uint8)
        mask = spaces.Box(0, 1, (len(self.actions),), np.int8)
        return spaces.Dict({"observation": numbers, "action_mask": mask})

    def state(
        self, rows: Sequence[bytes | bytearray], piles: Iterable[Iterable[str]]
    ) -> NDArray[np.int16]:
        """Every seat's row, and then the hidden piles in the order in which they were added."""
        numbers = list(b"".join(rows))
        for pile, (size, codes) in zip(piles, self._hidden.values(), strict=True):
            cards = [codes[card] for card in pile]
            numbers += cards + [0] * (size - len(cards))
        return np.array(numbers, np.int16)

    def state_parts(self, seats: int) -> dict[str, slice]:
        parts = {"observations": slice(0, stop := seats * self.size)}
        for name, (size, _) in self._hidden.items():
            parts[name] = slice(stop, stop := stop + size)
        return parts

    def state_space(self, seats: int) -> spaces.Space[Any]:
        highest = self._highest * seats
        for size, codes in self._hidden.values():
            highest += [len(codes)] * size
        return spaces.Box(0, np.array(highest, np.int16), dtype=np.int16)


def count(row: bytearray, places: Iterable[int]) -> None:
    for place in places:
        if row[place] < BYTE:
            row[place] += 1
