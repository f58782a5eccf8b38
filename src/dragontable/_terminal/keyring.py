"""The keys to this user's seats. Each has its own file, so two terminals never clash."""

import hashlib
import os
import tempfile
from pathlib import Path

import msgspec

from dragontable._core.errors import DragonTableError
from dragontable._core.phrases import phrase


class BotKey(msgspec.Struct, frozen=True):
    bot: str
    """As `module:Class`."""
    key: str


class TableKey(msgspec.Struct, frozen=True, omit_defaults=True):
    code: str
    key: str
    bots: list[BotKey] = []
    """The user's own, in a game of `play`."""


class Keyring:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / "keys"

    def recall(self, label: object) -> TableKey | None:
        try:
            return msgspec.json.decode(self._path(label).read_bytes(), type=TableKey)
        except (FileNotFoundError, msgspec.MsgspecError, UnicodeError):
            return None
        except OSError as error:
            raise self._cannot_keep(error) from None

    def keep(self, label: object, table_key: TableKey) -> None:
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Only its owner can read a temporary file, and a crash leaves the old one whole.
            with tempfile.NamedTemporaryFile(dir=self._folder, delete=False) as file:
                file.write(msgspec.json.encode(table_key))
                file.flush()
                os.fsync(file.fileno())
            os.replace(file.name, self._path(label))
        except OSError as error:
            raise self._cannot_keep(error) from None

    def _path(self, label: object) -> Path:
        digest = hashlib.sha256(msgspec.json.encode(label, order="sorted")).hexdigest()
        return self._folder / f"{digest[:32]}.json"

    def _cannot_keep(self, error: OSError) -> DragonTableError:
        folder, cause = str(self._folder), error.strerror
        return DragonTableError(phrase("terminal.key-not-kept", folder=folder, cause=cause))
