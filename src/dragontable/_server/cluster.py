"""The tables of a node: a server that shares a PostgreSQL database with any number of others."""

import ipaddress

from dragontable._core.errors import DragonTableError
from dragontable._host.live_table import LiveTable
from dragontable._host.manager import Background, TableManager
from dragontable._host.store import Moved
from dragontable._stores.postgres.store import PostgresStore
from dragontable._table.commands import NewTable

from .addresses import url_of
from .config import ServerConfig
from .listeners import Listeners


class NodeTables(TableManager):
    """A table is claimed before it is loaded, and released when it closes."""

    store: PostgresStore

    def __init__(self, config: ServerConfig, background: Background, listeners: Listeners) -> None:
        assert config.database
        super().__init__(config, PostgresStore(config.database, self), background)
        self.session = self.store.session
        self._node_url, self._listeners = config.node_url, listeners
        self._stopping = False

    async def start(self) -> None:
        await self.store.start()

    def hindrance(self) -> str | None:
        if self._stopping:
            return "stopping"
        return "PostgreSQL is away" if self.session.id is None else None

    def hand_over(self) -> None:
        """Once its players have gone, a table saves its clocks, closes and is released."""
        self._stopping = True
        for live in [*self.live.values()]:
            for recipient in [*live.recipients.values()]:
                recipient.hang_up(Moved())

    async def create(self, request: NewTable, address: str) -> tuple[str, str]:
        code, key = await super().create(request, address)
        self.session.release(code)  # It will run wherever its first player arrives.
        return code, key

    async def _load(self, code: str) -> LiveTable:
        if self._stopping:
            raise Moved
        try:
            claimed_as = await self.session.claim(code)
            live = await super()._load(code)
        except Moved:
            raise
        except BaseException:
            self.session.release(code)
            raise
        if self.session.id != claimed_as or self._stopping:
            live.drop(Moved())
            raise Moved
        return live

    def _forget(self, code: str) -> None:
        super()._forget(code)
        self.session.release(code)

    async def _may_guess(self, address: str, wrong: bool) -> bool:
        return await self.store.may_guess(address, self.config.limits.wrong_codes, wrong)

    # The session calls these.

    def node_url(self, own_host: str) -> str:
        host, port = self._listeners.host, self._listeners.port
        everywhere = ipaddress.ip_address(host).is_unspecified
        if host == "0.0.0.0" and own_host == "::1":  # As `localhost` often is.
            own_host = "127.0.0.1"
        return self._node_url or url_of(own_host if everywhere else host, port)

    def drop_all(self, why: DragonTableError) -> None:
        for live in [*self.live.values()]:
            live.drop(why)
