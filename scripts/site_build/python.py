"""Writes the site's `python` folder: Pyodide, the wheels and our own package."""

import json
import re
import shutil
import tempfile
import zipfile
from pathlib import Path

from . import downloads

PACKAGE = downloads.ROOT / "src" / "dragontable"
LEFT_OUT = re.compile(
    r"(web|envs|_cli|_jit|_server|_stores|_terminal|_user_bots)/|_lab/(?!__init__)|.*(kernel|__pycache__)/"
    r"|_games/dragonwood/(bots/search|coach/evaluation)\.py"  # They need the kernel.
    r"|_locales/(?!en\.json)"  # The host writes only English. The page fetches its own language.
)
"""Of our own package."""
RUNTIME = {
    "pyodide.js": "pyodide.mjs",  # Some hosts give .mjs a type that browsers will not run.
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
UNUSED_IN_STDLIB = re.compile(
    r"(_pyrepl|bdb|cProfile|doctest|optparse|pdb|pickletools|profile|pstats|pydoc|trace|unittest"
    r"|email|ftplib|http|imaplib|mailbox|poplib|smtplib|socketserver|wsgiref|xmlrpc"
    r"|configparser|multiprocessing|plistlib|sqlite3|tomllib|wave|xml/dom|xml/sax|zoneinfo"
    r"|encodings/(cp(?!437|850|9..|125.)\d+|iso8859_\d+|koi8_.|mac_(?!roman)\w+))[./]"
)
"""Developers' tools, protocols, formats and encodings. precompile.py checks that none is needed."""
EXTRAS = ("charset_normalizer", "et_xmlfile", "openpyxl", "xlrd")
"""Needed only to read a deck file, so play does not wait for them."""


def write(folder: Path) -> None:
    folder.mkdir()
    pyodide = downloads.pyodide()
    for name, source in RUNTIME.items():
        shutil.copyfile(pyodide / source, folder / name)
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    (folder / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": {}}), encoding="utf-8")

    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        _unpack(work)
        downloads.run("node", Path(__file__).with_name("precompile.js"), pyodide, work)
        for part in work.iterdir():
            _zip(part, folder / f"{part.name}.zip")

    groups = {
        "runtime": [*RUNTIME, "python_stdlib.zip", "pyodide-lock.json"],
        "packages": ["packages.zip"],
        "extras": ["extras.zip"],
    }
    sizes = {
        group: {name: (folder / name).stat().st_size for name in names}
        for group, names in groups.items()
    }
    (folder / "files.json").write_text(json.dumps(sizes), encoding="utf-8")


def _unpack(work: Path) -> None:
    """Into a folder for each archive of the site."""
    with zipfile.ZipFile(downloads.pyodide() / "python_stdlib.zip") as stdlib:
        wanted = [name for name in stdlib.namelist() if not UNUSED_IN_STDLIB.match(name)]
        stdlib.extractall(work / "python_stdlib", wanted)
    for wheel in downloads.wheels():
        with zipfile.ZipFile(wheel) as archive:
            wanted = [name for name in archive.namelist() if ".dist-info/" not in name]
            archive.extractall(
                work / ("extras" if wheel.name.startswith(EXTRAS) else "packages"), wanted
            )
    for file in PACKAGE.rglob("*"):
        if file.is_file() and not LEFT_OUT.match(path := file.relative_to(PACKAGE).as_posix()):
            (copy := work / "packages" / "dragontable" / path).parent.mkdir(
                parents=True, exist_ok=True
            )
            shutil.copyfile(file, copy)


def _zip(folder: Path, target: Path) -> None:
    """Without dates, so that a browser need not fetch an unchanged archive again."""
    with zipfile.ZipFile(target, "w") as archive:
        for file in sorted(folder.rglob("*")):
            if file.is_file():
                entry = zipfile.ZipInfo(file.relative_to(folder).as_posix())
                archive.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED, 9)
