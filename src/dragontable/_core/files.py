"""Reading users' files: within a size limit, and in whatever encoding they were saved."""

import codecs
import os
from collections.abc import Iterator
from contextlib import contextmanager

from .errors import DragonTableError
from .text import printable

MEGABYTE = 1_000_000

# UTF-32 comes first, because its little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


@contextmanager
def naming(path: str | os.PathLike[str]) -> Iterator[None]:
    """Put the file's name in front of any error that its contents cause."""
    try:
        yield
    except DragonTableError as error:
        raise type(error)(f"{printable(os.fspath(path))}: {error}") from None


def read_bytes(path: str | os.PathLike[str], limit: int, error: type[DragonTableError]) -> bytes:
    """At most `limit` + 1 bytes: enough to tell that a file is too big without reading it all."""
    try:
        with open(path, "rb") as file:
            return file.read(limit + 1)
    except (OSError, ValueError) as cause:
        reason = getattr(cause, "strerror", None) or cause
        raise error(f"cannot be read: {reason}") from None


def decode(data: bytes) -> str:
    """Text from bytes. Raises UnicodeDecodeError if they are no text at all."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252")
