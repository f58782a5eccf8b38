"""Logs that hold no key, code or name: they say where an error arose, and not what it quoted."""

import logging
import os
import re
import sys
import threading
import traceback

log = logging.getLogger("dragontable")

_TRACEBACK = re.compile(r"Traceback \(most recent call last\):\n(?:  .*\n)+[\w.]+")
"""Its frames, and the name of its exception. They quote only the source."""
_GROUP_MARGIN = re.compile(r"^ +\| ", re.M)
_BEFORE_ANY_VALUE = re.compile(r"[A-Za-z ._-]*")


class PrivateFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        said, error = record.getMessage(), record.exc_info[1] if record.exc_info else None
        # From the text, since a worker's traceback arrives as nothing else.
        whole = "".join([said, "\n", *(traceback.format_exception(error) if error else ())])
        tracebacks = _TRACEBACK.findall(_GROUP_MARGIN.sub("", whole))
        if record.name != log.name:  # asyncio, for one, quotes the arguments of a failed call.
            said = _BEFORE_ANY_VALUE.findall(str(record.msg))[0]
        lines = [said.partition("Traceback")[0].strip(), *tracebacks]
        if isinstance(error, OSError) and error.errno:
            lines.append(os.strerror(error.errno))
        return "\n".join(filter(None, lines))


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
