"""Who can reach the server just now, and so which link invites them."""

import asyncio
from contextlib import suppress
from urllib.parse import urlsplit

import msgspec
from starlette.types import Scope

from dragontable._core.phrases import Phrase, phrase
from dragontable._host.manager import TableManager
from dragontable._table.messages import Notice
from dragontable._table.refusal import Refused

from . import addresses
from .access_file import Access, load_access, save_access
from .config import ServerConfig
from .listeners import Listeners, listener_of
from .tunnel import Tunnel
from .wifi import Wifi

NETWORK_CHECK_SECONDS: float = 3


class Status(msgspec.Struct, frozen=True):
    """What the owner's lobby shows. A way in that a flag has decided is `fixed`."""

    wifi: str
    wifi_links: tuple[str, ...]
    wifi_problem: Phrase | None
    tunnel: str
    tunnel_problem: Phrase | None


class Sharing:
    def __init__(self, config: ServerConfig, tables: TableManager, listeners: Listeners) -> None:
        self._config, self._tables = config, tables
        self._saved = load_access(config.data)
        self.wifi = Wifi(
            listeners, self._saved.wifi_networks if config.wifi_switch else frozenset()
        )
        self.tunnel = Tunnel(listeners, self._publish)
        self._unsaved: Phrase | None = None
        self._published: Status | None = None
        self._changing = asyncio.Lock()

    async def start(self) -> None:
        if self._saved.owner_key != self._config.owner_key and not self._config.database:
            with suppress(OSError):  # Then the key lasts only until the server stops.
                await self._save(self._saved.wifi_networks)
        await self._refresh()
        self._watcher = asyncio.create_task(self._watch_network())

    async def close(self) -> None:
        await self._changing.acquire()  # For good: nothing may open again.
        self._watcher.cancel()
        self.wifi.close()
        await self.tunnel.stop()

    @property
    def link(self) -> str:
        return self._far_link or next(iter(self.wifi.links), self._config.link)

    @property
    def _far_link(self) -> str | None:
        return self._config.public_url or self.tunnel.link

    def host_names(self) -> set[str | None]:
        names = addresses.own_names() if self.wifi.links else set()
        return {*names, *self._config.host_names, urlsplit(self.link).hostname}

    def came_by_tunnel(self, scope: Scope) -> bool:
        return self.tunnel.listener is not None and listener_of(scope) is self.tunnel.listener

    def status(self) -> Status:
        return Status(
            wifi=("on" if self.wifi.is_on else "off") if self._config.wifi_switch else "fixed",
            wifi_links=tuple(self.wifi.links),
            wifi_problem=self.wifi.problem or self._unsaved,
            tunnel="fixed" if self._config.public_url else self.tunnel.state,
            tunnel_problem=self.tunnel.problem,
        )

    async def switch_wifi(self, on: bool) -> None:
        if not self._config.wifi_switch:
            raise Refused("wrong-time", phrase("sharing.fixed"))
        async with self._changing:
            await self.wifi.switch(on)
            await self.wifi.refresh()
            try:
                await self._save(self.wifi.networks)
                self._unsaved = None
            except OSError as error:
                self._unsaved = phrase("sharing.not-saved", cause=error.strerror or str(error))
            self._publish()

    async def switch_tunnel(self, on: bool) -> None:
        if self._config.public_url:
            raise Refused("wrong-time", phrase("sharing.fixed"))
        async with self._changing:
            await (self.tunnel.start() if on else self.tunnel.stop())
            self._publish()

    async def _save(self, networks: frozenset[str]) -> None:
        access = Access(self._config.owner_key, networks)
        await asyncio.to_thread(save_access, self._config.data, access)

    async def _watch_network(self) -> None:
        while True:
            await asyncio.sleep(NETWORK_CHECK_SECONDS)
            await self._refresh()

    async def _refresh(self) -> None:
        async with self._changing:
            await self.wifi.refresh()
            self._publish()

    def _publish(self) -> None:
        """Also when the link is the same, since the owner's pages then ask for the status."""
        before, self._published = self._published, self.status()
        if before == self._published:
            return
        near = "home-network" if self.wifi.links else "this-computer"
        self._tables.set_link(self.link, "anywhere" if self._far_link else near)
        if (problem := self.tunnel.problem) and before and not before.tunnel_problem:
            self._tell_owner(problem)

    def _tell_owner(self, problem: Phrase) -> None:
        """In mid-game, nobody is looking at the lobby."""
        for live in [*self._tables.live.values()]:
            for client, recipient in [*live.recipients.items()]:
                if client.server_owner:
                    recipient.send(Notice("tunnel", str(problem), problem))
