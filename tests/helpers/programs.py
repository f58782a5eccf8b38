"""Finding the programs that scripts/prepare.py installs."""

import os
import shutil
import sys
from pathlib import Path

CONDA_HOME = Path(sys.prefix) / "conda"
"""Holds what comes from conda-forge, where Debian's package cannot be had."""
CONDA_PACKAGES = {"initdb": "postgresql", "postgres": "postgresql"}
DEBIAN_HOME = Path(sys.prefix) / "debian"
"""Holds Debian's packages that are unpacked, but not installed."""


def find(name: str) -> str | None:
    folders = (
        CONDA_HOME / CONDA_PACKAGES.get(name, name) / "bin",
        *DEBIAN_HOME.glob("usr/*bin"),
        # Debian keeps PostgreSQL's own programs off the PATH.
        *sorted(Path("/usr/lib/postgresql").glob("*/bin"))[::-1],
    )
    return shutil.which(name) or shutil.which(name, path=os.pathsep.join(map(str, folders)))
