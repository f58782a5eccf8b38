"""Deck files: from the bytes that somebody saved to a deck, and back to clean CSV."""

import csv
import io
import os
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from .decks import Cell, Deck, Row
from .errors import InvalidDeck
from .files import MEGABYTE, decode, naming, read_bytes

MAX_DECK_BYTES = MEGABYTE

_FORMULA_STARTS = ("=", "+", "-", "@")

D = TypeVar("D", bound=Deck[Any])


def load_deck(kind: type[D], path: str | os.PathLike[str]) -> D:
    with naming(path):
        return parse_deck(kind, read_bytes(path, MAX_DECK_BYTES, InvalidDeck))


def parse_deck(kind: type[D], data: bytes) -> D:
    if len(data) > MAX_DECK_BYTES:
        raise InvalidDeck("a deck file has at most 1 MB")
    try:
        deck = kind(_rows(list(csv.reader(io.StringIO(decode(data), newline="")))))
    except (UnicodeDecodeError, csv.Error):
        raise InvalidDeck("this is not a CSV file") from None
    deck.check_playable()
    return deck


def _rows(grid: Sequence[Sequence[str]]) -> Iterator[Row]:
    header = [cell.strip().lower() for cell in grid[0]] if grid else []
    for column in ("name", "kind", "count"):
        if column not in header:
            raise InvalidDeck(f"row 1: the header has no column '{column}'")
    for number, cells in enumerate(grid[1:], 2):
        if any(cell.strip() for cell in cells):
            yield Row(number, dict(zip(header, map(_unguard, cells), strict=False)))


def to_csv(deck: Deck[Any]) -> str:
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(deck.columns)
    writer.writerows(map(guard, row.values()) for row in deck.rows())
    return out.getvalue()


def guard(cell: Cell) -> Cell:
    """A leading apostrophe keeps a spreadsheet from running text as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell


def _unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA_STARTS) else cell
