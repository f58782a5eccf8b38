"""What every deck shares: rows of cells, read with the place of each mistake."""

import math
import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from numbers import Real
from typing import Any, ClassVar, Generic, NoReturn, Protocol, Self, TypeAlias, TypeVar

from .errors import InvalidDeck, InvalidRecord
from .phrases import Phrase, phrase, suggestion_phrase
from .text import card_id, printable, quote

MAX_CARDS = 500
MAX_NAME = 60

Cell: TypeAlias = str | int | None

# How people and programs write an empty cell.
_NOTHING = {"", "-", "--", "\u2013", "\u2014", "n/a", "#n/a", "na", "nan", "none", "null", "\\n"}


def _number(text: str) -> float:
    """Spreadsheets write 2 as 2.0, 2,00 or 2E+00. Three zeros could mean thousands: no number."""
    match = re.fullmatch(r"'?\+?(\d{1,9}(?:[.,](?!000$)\d{0,15})?(?:[eE]\+?\d\d?)?)", text)
    return float(match[1].replace(",", ".")) if match else math.nan


class Row:
    """One row of a deck file or of a record's `deck`."""

    def __init__(self, number: int, cells: Mapping[str, object]) -> None:
        self.number = number
        self._cells = cells

    def fail(self, column: str, cause: Phrase | str) -> NoReturn:
        raise InvalidDeck(phrase("deck-file.cell", row=self.number, column=column, cause=cause))

    def text(self, column: str) -> str:
        cell = self._cells.get(column)
        if not isinstance(cell, str | Real | None) or (isinstance(cell, int) and abs(cell) > 1e99):
            self.fail(column, phrase("deck-file.not-text", value=quote(cell)))
        return "" if cell is None else " ".join(str(cell).split())

    def value(self, column: str) -> str:
        """The text, unless it only says that the cell is empty."""
        text = unicodedata.normalize("NFKC", self.text(column)[: 4 * MAX_NAME])
        return "" if text.lower() in _NOTHING else text

    def has_column(self, column: str) -> bool:
        return column in self._cells

    def needs_column(self, column: str) -> None:
        """Fail if the row comes from a file that has no such column."""

    def name(self) -> str:
        name = printable(self.text("name"))
        if len(name) > MAX_NAME:
            self.fail("name", phrase("deck-file.long-name", most=MAX_NAME))
        if not card_id(name):
            self.fail("name", phrase("deck-file.no-name"))
        return name

    def integer(self, column: str, least: int, most: int, default: int | None = None) -> int:
        if default is not None and not self.value(column):
            return default
        self.needs_column(column)
        text = self.text(column)
        number = _number(self.value(column))
        if not (number.is_integer() and least <= number <= most):
            range_ = {"least": least, "most": most, "found": quote(text)}
            self.fail(column, phrase("deck-file.number", context=not text and "empty", **range_))
        return int(number)

    def word(self, column: str, words: Iterable[str], **aliases: str) -> str:
        """One of `words`, whatever its case and spacing."""
        text = self.value(column)
        word = aliases.get(key := card_id(text) or text, key)  # A lone tick is not an empty cell.
        if word not in (known := list(words)):
            self.needs_column(column)
            found = {"found": quote(text), "hint": suggestion_phrase(text, known)}
            self.fail(column, phrase("deck-file.word", context=not text and "empty", **found))
        return word

    def is_blank(self, column: str) -> bool:
        """Some people write 0 where a column does not apply."""
        return bool(re.fullmatch(r"(0([.,]0+)?)?", self.value(column)))

    def must_be_blank(self, columns: Iterable[str], key: str, kind: str) -> None:
        for column in columns:
            if not self.is_blank(column):
                self.fail(column, phrase(key, context=kind, kind=kind, column=column))


class CardLike(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def count(self) -> int: ...


C = TypeVar("C", bound=CardLike)


class Cards(dict[str, C]):
    """Cards by id, read-only. Unlike a mapping proxy it can be pickled, with the views it is in."""

    def _refuse(self, *_args: object, **_kwargs: object) -> NoReturn:
        raise TypeError("a deck's cards cannot be changed")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return Cards, (dict(self),)


class Deck(ABC, Generic[C]):
    """A game's cards by id, in the order of their file. It never changes."""

    columns: ClassVar[tuple[str, ...]]
    kinds: ClassVar[tuple[str, ...]] = ()
    """What the column `kind` may hold, if `infer_kind` is to be asked."""

    def __init__(self, rows: Iterable[Row], onto: "Deck[C] | None" = None) -> None:
        """Rows that go `onto` a deck follow its cards, or take the place of one with their id."""
        cards: dict[str, C] = dict(onto.cards) if onto else {}
        notes = list(onto.notes) if onto else []
        read: dict[str, C] = {}
        self.size: int = onto.size if onto else 0
        for row in rows:
            card = self._read(row)
            if twin := read.get(card.id):
                row.fail(
                    "name", phrase("deck-file.twins", name=quote(card.name), other=quote(twin.name))
                )
            if old := cards.get(card.id):
                self.size -= old.count
                if old != card:
                    notes.append(phrase("deck-file.replaces", name=quote(card.name)))
            cards[card.id] = read[card.id] = card
            self.size += card.count
            if self.size > MAX_CARDS or len(cards) > MAX_CARDS:
                row.fail("count", phrase("deck-file.too-many", most=MAX_CARDS))
        if not read or not self.size:
            raise InvalidDeck(phrase("deck-file.no-cards"))
        self.cards: Mapping[str, C] = Cards(cards)
        self.added: tuple[str, ...] = tuple(dict.fromkeys([*onto.added, *read])) if onto else ()
        """The ids of the cards that were put onto another deck."""
        self.notes: tuple[Phrase, ...] = tuple(notes)
        """What whoever gave the rows should be told about how they were read."""

    @classmethod
    def from_objects(cls, objects: object, onto: "Deck[C] | None" = None) -> Self:
        """From rows as a record holds them."""
        if not isinstance(objects, Sequence) or not all(isinstance(o, Mapping) for o in objects):
            raise InvalidDeck("a deck is a list of rows, each mapping columns to values")
        return cls((Row(number, cells) for number, cells in enumerate(objects, 1)), onto)

    @classmethod
    def from_cards(cls, cards: Mapping[str, C]) -> Self:
        """From the cards of a view, which need no reading."""
        deck = cls.__new__(cls)
        deck.cards, deck.size = cards, sum(card.count for card in cards.values())
        deck.added, deck.notes = (), ()
        return deck

    @staticmethod
    def infer_kind(row: Row) -> str | None:
        """The kind of a file's card that names none, if its other cells settle it."""
        return None

    @property
    def format(self) -> int:
        """The oldest format of deck file or record that can hold these cards."""
        return 1

    @abstractmethod
    def _read(self, row: Row) -> C: ...

    @abstractmethod
    def _write(self, card: C) -> tuple[Cell, ...]: ...

    @abstractmethod
    def check_playable(self) -> None:
        """Raise InvalidDeck if no game could be dealt from it and finished."""

    def __getitem__(self, card: str) -> C:
        return self.cards[card]

    def __iter__(self) -> Iterator[C]:
        return iter(self.cards.values())

    def __deepcopy__(self, _memo: object) -> Self:
        return self

    def rows(self) -> list[dict[str, Cell]]:
        """Clean rows, as a record holds them."""
        return [dict(zip(self.columns, self._write(card), strict=True)) for card in self]


class SetupReader:
    """Reads the cards of a record's set-up.

    A position typed by hand may hold a card more often than the deck does, but no `unique` one.
    """

    def __init__(self, known: Collection[str], unique: Collection[str] = ()) -> None:
        self._known, self._unique = known, unique
        self._cards: list[str] = []

    def read(self, names: Sequence[str], place: str) -> list[str]:
        if len(self._cards) + len(names) > MAX_CARDS:
            raise InvalidRecord(phrase("record.big-setup", place=place, most=MAX_CARDS))
        for name in names:
            card = name if name in self._known else card_id(name[: 4 * MAX_NAME])
            if card not in self._known:
                hint = suggestion_phrase(name, self._known)
                raise InvalidRecord(
                    phrase("record.unknown-card", place=place, card=quote(name), hint=hint)
                )
            if card in self._unique and card in self._cards:
                raise InvalidRecord(phrase("record.card-twice", place=place, card=quote(card)))
            self._cards.append(card)
        return self._cards[len(self._cards) - len(names) :]
