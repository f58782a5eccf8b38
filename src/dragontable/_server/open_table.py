"""What a double click does: open the table that is running, or else start one."""

import webbrowser
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from dragontable._core.errors import DragonTableError, InvalidSetting
from dragontable._core.numba_check import has_numba
from dragontable._core.phrases import phrase, system_language
from dragontable._stores.sqlite.files import FolderInUse, data_folder, lock_folder

from . import addresses, running
from .access_file import load_access

ATTEMPTS = 30
"""Each waits a second for a lock."""
PORTS_TRIED = 10


def open_table(port: int, data: Path | None, open_browser: bool) -> None:
    folder = data_folder(data)
    for attempt in range(ATTEMPTS):
        with ExitStack() as locks:
            if _may_start(folder, locks):
                _start(folder, port, open_browser)
                return
        if (url := running.read_address(folder)) and running.answers(url):
            print(system_language().say("server.open.already-running", url=url), flush=True)
            if open_browser:
                webbrowser.open(addresses.owner_link(url, load_access(folder).owner_key))
            return
        if attempt == 0:
            print(system_language().say("server.open.waiting"), flush=True)
    raise DragonTableError(phrase("server.open.no-answer", folder=str(folder)))


def _may_start(folder: Path, locks: ExitStack) -> bool:
    try:
        # A server locks its folder only once it has loaded. Until then, this lock keeps a second
        # click from starting one too.
        locks.enter_context(closing(lock_folder(folder, "open.lock")))
        with closing(lock_folder(folder)):
            running.forget_address(folder)  # Its port may be another program's by now.
    except FolderInUse:
        return False
    return True


def _start(folder: Path, wanted_port: int, open_browser: bool) -> None:
    from .launch import launch  # Slow to import, and a second click needs none of it.

    if not has_numba():
        print(system_language().say("server.open.no-numba"))
    port = _free_port(wanted_port)
    if port != wanted_port:
        print(system_language().say("server.open.other-port", port=wanted_port))
    print(system_language().say("server.open.keep-window"), flush=True)
    launch(None, port, False, None, folder, open_browser)


def _free_port(wanted: int) -> int:
    """The next ones come first, so that tomorrow's address is likely to be today's."""
    for port in range(wanted, min(wanted + PORTS_TRIED, 2**16)):
        with suppress(InvalidSetting), addresses.listen("127.0.0.1", port):
            return port
    return 0
