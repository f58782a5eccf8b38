"""A node with a flaw put in on purpose, to show that crashes.py would find it."""

import asyncio
import os
import runpy
from typing import Any

from dragontable._stores.postgres.session import Session
from dragontable._table.match import Match
from tests.helpers.server import Server

VARIABLE = "DRAGONTABLE_FLAW"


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


def ignore_the_other_nodes() -> None:
    claim, save = Session.claim, Session.save

    async def claim_anyway(session: Session, code: str) -> int | None:
        await asyncio.gather(claim(session, code), return_exceptions=True)
        return session.id

    Session.claim = claim_anyway
    Session.save = lambda session, change, done: save(session, change, lambda _error: done(None))


FLAWS = {
    "early": confirm_before_the_commit,
    "stale": take_stale_moves,
    "unfenced": ignore_the_other_nodes,
}


class FlawedNode(Server):
    """It has the flaw that VARIABLE names."""


if __name__ == "__main__":
    FLAWS[os.environ[VARIABLE]]()
    runpy.run_module(Server.__module__, run_name="__main__")
