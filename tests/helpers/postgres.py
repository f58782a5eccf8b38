"""A real PostgreSQL on loopback, in a folder of its own, which can be stopped and frozen."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from typing import Any, Self

import psutil
import psycopg

from . import programs
from .reverse_proxies import free_port

PATIENCE = 60
MEMORY = "/dev/shm"


def query(url: str, statement: str, *values: object) -> list[Any]:
    with psycopg.connect(url, autocommit=True, options="-c search_path=dragontable") as sql:
        cursor = sql.execute(statement, values or None)
        return cursor.fetchall() if cursor.description else []


@contextmanager
def frozen(pid: int) -> Iterator[None]:
    """A process that this one started, and its children."""
    (parent := psutil.Process(pid)).suspend()
    children = parent.children()
    try:
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.suspend()
        yield
    finally:
        for process in *children, parent:
            with suppress(psutil.NoSuchProcess):
                process.resume()


class Postgres:
    def __init__(self, fsync: bool = False) -> None:
        """Without `fsync` it is much quicker, and still outlives a crash of its own processes."""
        self._fsync, self._numbers = fsync, count()
        self.port = free_port()
        self._admin = f"postgresql://admin@127.0.0.1:{self.port}/postgres"

    def __enter__(self) -> Self:
        # Its thousand files take seconds to delete from a disk, and longer from a busy one.
        has_room = os.access(MEMORY, os.W_OK) and shutil.disk_usage(MEMORY).free > 10**9
        parent = MEMORY if has_room and not self._fsync else None
        self._folder = tempfile.mkdtemp(prefix="dragontable-postgres-", dir=parent)
        self._user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
        if self._user:
            shutil.chown(self._folder, self._user)
        flags = "--no-sync", "--auth=trust", "--username=admin", "--encoding=UTF8", "--locale=C"
        assert self._run("initdb", *flags).wait() == 0
        self.start()
        query(self._admin, "CREATE ROLE dragon LOGIN CREATEDB")  # Hosts give no superuser.
        query(self._admin, "CREATE DATABASE games OWNER dragon")
        return self

    def __exit__(self, *_error: object) -> None:
        self.crash()
        shutil.rmtree(self._folder)

    def url(self, name: str = "games") -> str:
        return f"postgresql://dragon@127.0.0.1:{self.port}/{name}"

    def new_database(self, options: str = "") -> str:
        query(self.url(), f"CREATE DATABASE {(name := f'games{next(self._numbers)}')} {options}")
        return self.url(name)

    def start(self) -> None:
        """Returns once it answers."""
        flags = "-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-c", "log_min_messages=panic"
        self.process = self._run("postgres", *flags, "-c", f"fsync={self._fsync}")
        give_up = time.monotonic() + PATIENCE
        while True:
            try:
                query(self._admin, "SELECT")
                return
            except psycopg.OperationalError:
                if self.process.poll() is not None or time.monotonic() > give_up:
                    raise
                time.sleep(0.05)

    def crash(self) -> None:
        """With no checkpoint, so the next start recovers from the log."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def _run(self, name: str, *flags: str) -> subprocess.Popen[bytes]:
        program = programs.find(name)
        assert program, f"PostgreSQL's {name} is missing: run scripts/prepare.py postgresql"
        command = [program, "-D", self._folder, *flags]
        return subprocess.Popen(command, user=self._user, cwd="/", stdout=subprocess.DEVNULL)
