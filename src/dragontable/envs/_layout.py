"""The shape of a game's observations and actions, which is the same at every table."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

Observation: TypeAlias = dict[str, NDArray[Any]]

NUMBERS, FLAGS = np.dtype(np.uint8), np.dtype(np.int8)


class Layout:
    """Named parts of a row of bytes, and named actions, each numbered as it is added."""

    def __init__(self) -> None:
        self.parts: dict[str, slice] = {}
        self.actions: list[str] = []
        self._highest: list[int] = []

    @property
    def size(self) -> int:
        return len(self._highest)

    def part(self, name: str, size: int = 1, highest: int = 1) -> int:
        """Add a part to the observation, and return where it starts."""
        start = self.size
        self.parts[name] = slice(start, start + size)
        self._highest += [highest] * size
        return start

    def name_actions(self, names: Iterable[str]) -> int:
        """Add actions, and return the number of the first."""
        first = len(self.actions)
        self.actions += names
        return first

    def action_space(self) -> spaces.Space[Any]:
        return spaces.Discrete(len(self.actions))

    def observation_space(self) -> spaces.Space[Any]:
        numbers = spaces.Box(0, np.array(self._highest, NUMBERS), dtype=np.uint8)
        mask = spaces.Box(0, 1, (len(self.actions),), np.int8)
        return spaces.Dict({"observation": numbers, "action_mask": mask})
