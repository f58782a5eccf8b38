"""Finding the programs that scripts/prepare.py installs."""

import os
import shutil
import sys
from pathlib import Path

CONDA_HOME = Path(sys.prefix) / "conda"
"""Holds what comes from conda-forge, because Debian has no package of it."""


def find(name: str) -> str | None:
    # Debian keeps PostgreSQL's own programs off the PATH.
    folders = CONDA_HOME / name / "bin", *sorted(Path("/usr/lib/postgresql").glob("*/bin"))[::-1]
    return shutil.which(name) or shutil.which(name, path=os.pathsep.join(map(str, folders)))
