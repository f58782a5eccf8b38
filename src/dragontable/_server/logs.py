"""Logs that hold no key, code or name: they say where an error arose, and not what it quoted."""

import logging
import os
import re
import sys
import threading
import time
import traceback

log = logging.getLogger("dragontable")

_TRACEBACK = re.compile(r"(Traceback \(most recent call last\):\n(?:  .*\n)+)([\w.]+)(.*)")
"""Its frames, which quote only the source; its exception's type; and that one's message."""
_ERRNO = re.compile(r": \[Errno (\d{1,5})\]")
_GROUP_MARGIN = re.compile(r"^ +\| ", re.M)
_BEFORE_ANY_VALUE = re.compile(r"[A-Za-z ._-]*")


class PrivateFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        said, error = record.getMessage(), record.exc_info[1] if record.exc_info else None
        # From the text, since a worker's traceback arrives as nothing else.
        whole = "".join([said, "\n", *(traceback.format_exception(error) if error else ())])
        tracebacks = [
            frames + kind + _harmless_part(kind, message)
            for frames, kind, message in _TRACEBACK.findall(_GROUP_MARGIN.sub("", whole))
        ]
        if record.name != log.name:  # asyncio, for one, quotes the arguments of a failed call.
            said = _BEFORE_ANY_VALUE.findall(str(record.msg))[0]
        when = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(record.created))
        first = f"{when} {record.levelname} {said.partition('Traceback')[0]}".strip()
        return "\n".join([first, *tracebacks])


def _harmless_part(kind: str, message: str) -> str:
    """What is wrong with the machine or the installation is for its owner to mend, so it stays."""
    if not message or kind in ("ImportError", "ModuleNotFoundError"):
        return message
    if number := _ERRNO.match(message):
        return f"{number[0]} {os.strerror(int(number[1]))}"
    return " (its message is shown only at a terminal)"


def keep_private() -> None:
    """A terminal is no log, so it still shows each error whole."""
    if sys.stderr.isatty():
        return
    handler = logging.StreamHandler()
    handler.setFormatter(PrivateFormatter())
    logging.basicConfig(handlers=[handler])
    sys.excepthook = lambda _kind, error, _frames: _log_uncaught(error)
    threading.excepthook = lambda uncaught: _log_uncaught(uncaught.exc_value)
    sys.unraisablehook = lambda uncaught: _log_uncaught(uncaught.exc_value)


def _log_uncaught(error: BaseException | None) -> None:
    log.error("an error was not caught", exc_info=error)
