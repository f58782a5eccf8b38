"""A node with a flaw put in on purpose, to show that benchmarks/crashes.py would find it."""

import asyncio
import json
import sys
from pathlib import Path
from typing import Any

from dragontable._stores.postgres.session import Session
from dragontable._stores.postgres.store import PostgresStore
from dragontable._table.match import Match

from . import server


def confirm_before_the_commit() -> None:
    save = Session.save

    def save_later(session: Session, change: bytes, done: Any) -> None:
        if b'"is_new":true' in change:
            save(session, change, done)
        else:
            asyncio.get_running_loop().call_soon(done, None)
            save(session, change, lambda _error: None)

    Session.save = save_later


def take_stale_moves() -> None:
    Match.has_moved = lambda *_: False


def take_over_from_an_earlier_position() -> None:
    """As it would after a standby that lags has replaced the database."""
    game = PostgresStore.game
    forget = """DELETE FROM moves USING games WHERE (moves.code, moves.round) = (%s, %s)
        AND (games.code, games.round) = (moves.code, moves.round) AND result IS NULL
        AND number > (SELECT max(number) - 6 FROM moves WHERE (code, round) = (%s, %s))"""

    async def earlier_game(store: PostgresStore, code: str, round: int) -> Any:
        await store._read(forget, code, round, code, round)
        return await game(store, code, round)

    PostgresStore.game = earlier_game


FLAWS = {
    "early": confirm_before_the_commit,
    "stale": take_stale_moves,
    "behind": take_over_from_an_earlier_position,
}


class FlawedNode(server.Server):
    def __init__(self, data: Path, flaw: str, **options: Any) -> None:
        super().__init__(data, **options)
        self._options["flaw"] = flaw


if __name__ == "__main__":
    options = json.loads(sys.stdin.readline())
    FLAWS[options["flaw"]]()
    server._serve(options)
