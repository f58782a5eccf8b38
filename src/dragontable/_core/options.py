"""Rule options and other settings: what each may be, and reading them from what users give."""

import operator
import re
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

import msgspec

from .errors import DragonTableError, InvalidSetting
from .phrases import suggestion
from .text import quote

Value: TypeAlias = str | int | bool

_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def as_integer(value: Any) -> int | None:
    """The value as an int if it is one, NumPy's included. True and False are not."""
    try:
        return None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return None


def within(name: str, value: object, least: int, most: int) -> int:
    """The value as an int, or InvalidSetting unless it is one in this range."""
    if (number := as_integer(value)) is not None and least <= number <= most:
        return number
    raise InvalidSetting(
        f"{name} must be a whole number from {least} to {most:,}, not {quote(value)}"
    )


def read_seat(seat: object, seats: int, error: type[DragonTableError] = InvalidSetting) -> int:
    if (number := as_integer(seat)) is None or not 0 <= number < seats:
        raise error(f"there is no seat {quote(seat)}: the seats are 0 to {seats - 1}")
    return number


class ChoiceOption(msgspec.Struct, frozen=True, tag="choice"):
    name: str
    choices: tuple[str, ...]

    def read(self, value: object) -> str:
        if isinstance(value, str) and (word := value.strip().lower()) in self.choices:
            return word
        hint = suggestion(value, self.choices)
        raise InvalidSetting(f"rule {self.name} cannot be {quote(value)}{hint}")


class SwitchOption(msgspec.Struct, frozen=True, tag="switch"):
    name: str

    def read(self, value: object) -> bool:
        if isinstance(value, str):
            value = _TRUTH.get(value.strip().lower(), value)
        if isinstance(value, bool):
            return value
        raise InvalidSetting(f"rule {self.name} must be true or false, not {quote(value)}")


class CountOption(msgspec.Struct, frozen=True, tag="count"):
    name: str
    least: int
    most: int

    def read(self, value: object) -> int:
        if isinstance(value, str) and re.fullmatch(r"\s*-?\d{1,9}\s*", value):
            value = int(value)
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        return within(f"rule {self.name}", value, self.least, self.most)


class CardRemoval(msgspec.Struct, frozen=True):
    """The rule that leaves cards out of the deal, as it suits one deck and a number of seats."""

    rule: str
    usual: int
    most: int


Option: TypeAlias = ChoiceOption | SwitchOption | CountOption


def read_options(given: object, options: Sequence[Option]) -> dict[str, Value]:
    """The given rules, checked and typed. Text such as "true" or "12" is understood."""
    if not isinstance(given, Mapping):
        raise InvalidSetting(f"rules must map names to values, not be {quote(given)}")
    by_name = {option.name: option for option in options}
    for name in given:
        if name not in by_name:
            raise InvalidSetting(f"unknown rule {quote(name)}{suggestion(name, by_name)}")
    return {name: by_name[name].read(value) for name, value in given.items()}


def read_seed(seed: object) -> int | None:
    if seed is not None and as_integer(seed) is None:
        raise InvalidSetting(f"a seed is a whole number, not {quote(seed)}")
    return as_integer(seed)
