"""Tables in this process, for a game against bots. It needs no server and no port."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from pathlib import Path

import msgspec

from dragontable._core.phrases import phrase
from dragontable._host.config import Config
from dragontable._host.connection import Connection
from dragontable._host.json_input import decode
from dragontable._host.manager import TableManager
from dragontable._stores.sqlite.store import SqliteStore
from dragontable._table.commands import NewTable
from dragontable._workers.job_runner import JobRunner
from dragontable._workers.worker_queue import WorkerQueue

from .connection import Json, Socket, Unreachable
from .keyring import TableKey

LINK = "http://localhost"
_ADDRESS = "terminal"


class LocalServer:
    def __init__(self, folder: Path, config: Config) -> None:
        self.tables = TableManager(
            config, SqliteStore(folder), JobRunner(WorkerQueue(), config.limits)
        )
        self._sockets: set[_LocalSocket] = set()

    async def create(self, table: Json) -> TableKey:
        request = decode(msgspec.json.encode(table), NewTable)
        code, key = await self.tables.create(request, _ADDRESS)
        return TableKey(code, key)

    @asynccontextmanager
    async def socket(self, code: str) -> AsyncIterator[Socket]:
        self._sockets.add(socket := _LocalSocket(self.tables, code))
        try:
            yield socket
        finally:
            await socket.close()
            self._sockets.discard(socket)

    async def record(self, code: str, round: int, _key: str | None) -> bytes:
        return await self.tables.record(code, round)

    async def aclose(self) -> None:
        for socket in list(self._sockets):
            await socket.close()
        await self.tables.close()


class _LocalSocket:
    """The terminal's `Socket` and the host's `Transport`: a queue each way, ended by None."""

    on_message: Callable[[bytes], None] | None = None

    def __init__(self, tables: TableManager, code: str) -> None:
        self._to_table: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._to_terminal: asyncio.Queue[bytes | None] = asyncio.Queue()
        connection = Connection(tables, self, _ADDRESS)
        self._serving = asyncio.create_task(connection.serve(code, self._next_command))
        self._serving.add_done_callback(lambda _: self._to_terminal.put_nowait(None))

    async def send(self, message: str) -> None:
        self._to_table.put_nowait(message.encode())

    async def recv(self) -> bytes:
        if (message := await self._to_terminal.get()) is None:
            raise Unreachable(phrase("terminal.table-stopped"))
        return message

    async def close(self) -> None:
        self._to_table.put_nowait(None)
        await asyncio.shield(self._serving)

    def send_now(self, texts: Iterable[bytes]) -> None:
        for text in texts:
            self._to_terminal.put_nowait(text)

    def unsent_bytes(self) -> int:
        return 0

    async def _next_command(self) -> bytes:
        if (message := await self._to_table.get()) is None:
            raise EOFError
        return message
