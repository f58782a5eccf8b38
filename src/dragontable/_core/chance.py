"""Dice and shuffles: drawn from a generator or from a record, and always written down."""

from collections import deque
from collections.abc import Sequence
from random import Random
from typing import Self

import msgspec

from .errors import InvalidRecord
from .phrases import phrase
from .text import quote


class ChanceLog(msgspec.Struct, forbid_unknown_fields=True):
    """A record's `chance`: every face rolled and every deck shuffled, in order."""

    dice: list[int] = []
    shuffles: list[list[str]] = []

    def __bool__(self) -> bool:
        return bool(self.dice or self.shuffles)


class Chance:
    """The one source of luck in a game."""

    def __init__(self, rng: Random) -> None:
        self.log = ChanceLog()
        self._rng = rng
        self._script: tuple[deque[int], deque[list[str]]] | None = None

    def follow(self, log: ChanceLog | None) -> None:
        """Take all luck from `log`, or from the generator again if it is None."""
        self._script = None if log is None else (deque(log.dice), deque(log.shuffles))

    def reseed(self, seed: int | None) -> None:
        self._rng.seed(seed)

    def roll(self, faces: Sequence[int]) -> int:
        if self._script is None:
            face = self._rng.choice(faces)
        elif not self._script[0]:
            raise InvalidRecord(phrase("record.no-dice"))
        elif (face := self._script[0].popleft()) not in faces:
            place = len(self.log.dice)
            raise InvalidRecord(phrase("record.bad-die", place=place, face=quote(face)))
        self.log.dice.append(face)
        return face

    def shuffle(self, cards: Sequence[str]) -> list[str]:
        """The cards in a new order, top card first."""
        if self._script is None:
            order = self._rng.sample(cards, len(cards))
        elif not self._script[1]:
            raise InvalidRecord(phrase("record.no-shuffles"))
        elif sorted(order := self._script[1].popleft()) != sorted(cards):
            place = len(self.log.shuffles)
            raise InvalidRecord(phrase("record.bad-shuffle", place=place, cards=" ".join(cards)))
        self.log.shuffles.append(list(order))
        return order

    def mark(self) -> tuple[int, int]:
        return len(self.log.dice), len(self.log.shuffles)

    def since(self, mark: tuple[int, int]) -> ChanceLog:
        """What has been rolled and shuffled since `mark()` gave this."""
        return ChanceLog(self.log.dice[mark[0] :], self.log.shuffles[mark[1] :])

    def __deepcopy__(self, _memo: object) -> Self:
        # Through getstate, since deepcopy would visit the generator's 625 words one by one.
        twin = type(self)(Random(0))
        twin._rng.setstate(self._rng.getstate())
        twin.log = self.since((0, 0))
        if self._script is not None:
            twin._script = (self._script[0].copy(), self._script[1].copy())
        return twin
