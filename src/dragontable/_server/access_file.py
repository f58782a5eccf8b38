"""What a server remembers of who may come in: its owner's key, and where phones may join."""

import os
from pathlib import Path
from typing import Annotated

import msgspec

from dragontable._host.keys import KEY, new_key

FILE_NAME = "access.json"
FORMAT = 1


class Access(msgspec.Struct, frozen=True):
    owner_key: Annotated[str, msgspec.Meta(pattern=f"^{KEY.pattern}$")]
    wifi_networks: frozenset[str] = frozenset()
    """Such as 192.168.1.0/24."""


class _Versioned(msgspec.Struct):
    format: int


def load_access(folder: Path) -> Access:
    """With no file that this release can read, nobody is let in, and the key is new."""
    return read_access(folder) or Access(new_key())


def read_access(folder: Path) -> Access | None:
    try:
        text = (folder / FILE_NAME).read_bytes()
        if msgspec.json.decode(text, type=_Versioned).format == FORMAT:
            return msgspec.json.decode(text, type=Access)
    except (OSError, ValueError):
        pass
    return None


def save_access(folder: Path, access: Access) -> None:
    """Raises OSError if it cannot, or if the file is a later release's."""
    path, draft = folder / FILE_NAME, folder / f"{FILE_NAME}.new"
    if _format_of(path) > FORMAT:
        raise OSError(f"{FILE_NAME} belongs to a later Dragon Table")
    with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        fields = {"format": FORMAT} | msgspec.structs.asdict(access)
        file.write(msgspec.json.encode(fields, order="deterministic") + b"\n")
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def _format_of(path: Path) -> int:
    try:
        return msgspec.json.decode(path.read_bytes(), type=_Versioned).format
    except (OSError, ValueError):
        return 0
