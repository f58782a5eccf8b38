"""Every way in which an error reaches stderr, with a name in its message."""

import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from dragontable._host.store import StorageError
from dragontable._stores.sqlite.database import FILE_NAME, Database
from tests.helpers.server import environment

FAULTS = """
import asyncio, errno, logging, sys, threading, traceback
from dragontable._server import logs

logs.keep_private()
name, log = sys.argv[1], logging.getLogger("dragontable")

def fail(kind, *_values):
    raise kind(f"{name}\\n  {name}\\n{name}: {name}")

def caught(step):
    try:
        step()
    except Exception as error:
        return error

def chained():
    error = caught(lambda: fail(KeyError))
    error.add_note(name)
    raise OSError(errno.ENOSPC, name, name) from error

def grouped():
    raise ExceptionGroup(name, [caught(lambda: fail(IndexError))])

async def in_a_task():
    fail(EOFError)

async def on_the_loop():
    asyncio.get_running_loop().call_soon(fail, TypeError, name)
    asyncio.create_task(in_a_task(), name=name)
    await asyncio.sleep(0)

class Doomed:
    def __del__(self):
        fail(BufferError)

log.error("a table failed", exc_info=caught(chained))
log.error("a worker failed: %s", "".join(traceback.format_exception(caught(lambda: open(name)))))
logging.getLogger("uvicorn.error").error("Exception in ASGI application", exc_info=caught(grouped))
as_text = "".join(traceback.format_exception(caught(lambda: fail(ValueError))))
log.error("a worker failed: %s", as_text)
log.error("a job failed", exc_info=caught(lambda: __import__("mislaid")))
logging.getLogger("elsewhere").warning("no room for %s", name)
asyncio.run(on_the_loop())
(thread := threading.Thread(target=fail, args=[NameError], name=name)).start()
thread.join()
Doomed()
fail(LookupError)
"""


def test_a_log_says_what_failed_and_where_but_quotes_no_value(tmp_path):
    (script := tmp_path / "faults.py").write_text(FAULTS)
    command = sys.executable, script, "Zelda"
    done = subprocess.run(command, capture_output=True, text=True, env=environment(), check=False)
    lines = done.stderr.splitlines()
    assert done.returncode == 1 and "Zelda" not in done.stderr
    for kind in "Key", "Index", "Value", "Type", "EOF", "Name", "Buffer", "Lookup":
        assert f"{kind}Error (its message is shown only at a terminal)" in lines
    dated = re.findall(r"^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ (.*)", done.stderr, re.M)
    assert {"ERROR a table failed", "ERROR a worker failed:", "WARNING no room for"} <= {*dated}
    assert f"OSError: [Errno 28] {os.strerror(28)}" in lines
    assert f"FileNotFoundError: [Errno 2] {os.strerror(2)}" in lines
    assert "ModuleNotFoundError: No module named 'mislaid'" in lines
    assert f'  File "{script}", line 9, in fail' in lines


def test_a_damaged_row_is_quoted_neither_in_the_log_nor_to_players(tmp_path):
    with closing(Database(tmp_path)) as database:
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as sql, sql:
            sql.execute("INSERT INTO tables VALUES ('A', 0, CAST(? AS TEXT))", (b"Zelda\xff",))
        with pytest.raises(StorageError, match="UTF-8") as failure:
            database.table("A")
    assert "Zelda" not in f"{failure.value} {failure.value.cause}"
