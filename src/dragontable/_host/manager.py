"""All the tables: creating them, finding them, and loading from the store those in use."""

from asyncio import Lock
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from typing import Protocol, TypeVar
from weakref import WeakValueDictionary

from dragontable._core.errors import DragonTableError, text_of
from dragontable._core.phrases import phrase
from dragontable._core.records import format_record
from dragontable._table.commands import NewTable
from dragontable._table.jobs import Job
from dragontable._table.match import StoredGame
from dragontable._table.messages import LinkChanged
from dragontable._table.pictures import Pictures, kept_by
from dragontable._table.refusal import Refused
from dragontable._table.table import Table
from dragontable._table.table_state import TableState

from . import keys
from .batching import Batcher
from .config import Config
from .live_table import LiveTable
from .rate_limits import buckets_by_address
from .stalls import StallDetector
from .store import Damaged, Store

T = TypeVar("T")


class Background(Protocol):
    """Where work is done that would hold up the event loop."""

    async def answer(self, job: Job) -> object:
        """A bot's move or a hint. With None, the table makes a quick choice."""

    async def run(self, work: Callable[[], T]) -> T:
        """Something that takes a moment, and needs this process's objects."""

    async def close(self) -> None: ...


class TableManager:
    def __init__(self, config: Config, store: Store, background: Background) -> None:
        self.config, self.store, self._background = config, store, background
        self.live: dict[str, LiveTable] = {}
        self.connections: Counter[str] = Counter()
        """How many there are from each address."""
        self._stalls = StallDetector(config.clock, self._tick_all)
        self._batcher = Batcher(lambda: len(self.live))
        self._new_tables = buckets_by_address(config.limits.new_tables)
        self._wrong_codes = buckets_by_address(config.limits.wrong_codes)
        self._loading: WeakValueDictionary[str, Lock] = WeakValueDictionary()

    async def start(self) -> None:
        """A server calls it before it lets anybody in."""

    def hindrance(self) -> str | None:
        """Why newcomers should go to another server just now, for whoever runs this one."""
        return None

    def hand_over(self) -> None:
        """A server calls it as it begins to stop, in case another can take its tables."""

    async def close(self) -> None:
        """End the connections first, since a table saves its clocks when its players leave."""
        self._stalls.close()
        self._batcher.flush()
        await self.store.close()
        await self._background.close()

    def set_link(self, link: str, reach: str) -> None:
        """Invitations use this address from now on, and everybody at a table is told."""
        self.config = replace(self.config, link=link, reach=reach)
        for code, live in [*self.live.items()]:
            for recipient in [*live.recipients.values()]:
                recipient.send(LinkChanged(f"{link}/t/{code}", reach))

    def in_use(self) -> list[str]:
        """The codes of the tables that are running, or being loaded."""
        return [*self.live, *self._loading]

    def is_owner(self, member: str | None) -> bool:
        """By the keys' hashes, so that the time taken says nothing of the secret."""
        return member == keys.member_of(self.config.owner_key)

    async def create(self, request: NewTable, address: str) -> tuple[str, str]:
        """A new table's code, and its founder's key."""
        if not self._new_tables(address).take():
            raise Refused("too-fast", phrase("server.too-many-new-tables"))
        if await self.store.count_tables() >= self.config.limits.tables:
            raise Refused("server-full", phrase("server.no-room-for-table"))
        code, key = keys.new_code(), keys.new_key()
        while await self.store.table(code):
            code = keys.new_code()
        founder, dealer = keys.member_of(key), self.config.dealer
        make = partial(Table.create, code, founder, request, self._rng(), dealer)
        table = await self._background.run(make)  # A big deck is slow to check.
        await self.store.create(code, table.flush(self.config.clock.now()).writes)
        return code, key

    async def find(self, code: str, member: str | None, address: str) -> TableState:
        """A table's state. An address that has guessed too often finds only its own tables."""
        if live := self.live.get(code):
            state: TableState | None = live.table.state
        else:
            stored = await self.store.table(code)
            state = stored.state if stored else None
        if state and member and state.knows(member):
            return state
        if not await self._may_guess(address, wrong=state is None):
            raise Refused("too-many-guesses", phrase("server.too-many-guesses"))
        if state is None:
            raise _no_table()
        return state

    async def load(self, code: str, member: str, address: str) -> LiveTable:
        """Use it before awaiting anything else, since it closes when nobody is connected."""
        await self.find(code, member, address)
        async with self._loading.setdefault(code, Lock()):
            return self.live.get(code) or await self._load(code)

    async def record(self, code: str, round: int) -> bytes:
        """A finished game's record, as a file."""
        if (game := await self.store.game(code, round)) is None:
            raise Refused("no-game", phrase("server.no-game"))
        if game.result is None:
            raise Refused("live", phrase("server.record-waits"))
        return await self._background.run(lambda: format_record(game.record()).encode())

    async def pictures(self, code: str, id: str) -> str:
        if not self.config.pictures:
            raise Refused("pictures-off", phrase("pictures.off"))
        if (found := await self.store.pictures(code, id)) is None:
            raise Refused("no-pictures", phrase("pictures.gone"))
        return found

    async def has_room(self, table: TableState, pictures: Pictures) -> bool:
        """No other table's are ever dropped to make room."""
        room = self.config.limits.picture_bytes - await self.store.picture_bytes()
        return pictures.id in kept_by(table) or len(pictures.json) <= room

    async def _may_guess(self, address: str, wrong: bool) -> bool:
        """Whether the address has a guess left. A wrong one uses it up."""
        guesses = self._wrong_codes(address)
        return guesses.take() if wrong else guesses.has_token()

    async def _load(self, code: str) -> LiveTable:
        if (stored := await self.store.table(code)) is None:
            raise _no_table()
        game = await self.store.game(code, stored.state.round)
        # Replaying a long game must hold up neither other tables nor their commits.
        table = await self._background.run(partial(self._restore, stored.state, game, self._rng()))
        forget, run_job = partial(self._forget, code), self._background.answer
        self.live[code] = live = LiveTable(
            table, self.store, self.config, self._stalls, self._batcher, forget, run_job
        )
        return live

    def _forget(self, code: str) -> None:
        del self.live[code]

    def _restore(self, state: TableState, game: StoredGame | None, rng: Random) -> Table:
        if game is None and state.stage != "lobby":
            raise Damaged(phrase("server.storage.game-missing"))
        try:
            return Table(state, game, rng, self.config.dealer)
        except DragonTableError as error:
            raise Damaged(text_of(error)) from None

    def _tick_all(self) -> None:
        for live in [*self.live.values()]:
            live.tick()

    def _rng(self) -> Random:
        # The system's generator has no state that a player could work out from verdicts or dice.
        rng = self.config.rng
        return Random(rng.getrandbits(128)) if type(rng) is Random else rng


def _no_table() -> Refused:
    return Refused("no-table", phrase("server.no-table"))
