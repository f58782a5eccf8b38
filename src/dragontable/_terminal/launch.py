"""Opening the screen, once it is known that there is a terminal and a table."""

import asyncio
import os
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from pathlib import Path

from dragontable._core.errors import DragonTableError, InvalidSetting
from dragontable._core.languages import best_language, language_codes
from dragontable._core.phrases import find_language, phrase, say, system_language, use_language
from dragontable._core.text import printable, quote
from dragontable._stores.sqlite.files import data_folder
from dragontable._user_bots import Fault

from . import find_table
from .join_as_bot import join_as_bot
from .remote import read_link
from .session import Session


def choose_language(tag: str | None) -> None:
    """The one that `--language` names, or else the system's."""
    use_language(system_language())
    if tag is None:
        return
    if not best_language([tag]):
        known = list(language_codes())
        raise InvalidSetting(phrase("terminal.no-language", given=quote(tag), languages=known))
    use_language(find_language(tag))


def play(game: find_table.BotGame, data: Path | None, new_deal: bool) -> None:
    async def main() -> None:
        faults: list[Fault] = []
        table = find_table.against_bots(game, data_folder(data), new_deal, on_fault=faults.append)
        async with table as (connection, resumed):
            session = Session(connection, served=False)
            if resumed:
                session.notify(say("terminal.resumed"))
            elif game.note:  # The game's screen covers it where it was printed.
                session.notify(str(game.note))
            await _show(session, say("terminal.game-saved"))
        for fault in faults:
            print(fault, file=sys.stderr)

    _run("play", main)


def join_bot(
    link: str, bot: str, name: str | None, data: Path | None, move_seconds: float | None
) -> None:
    """It needs no terminal."""
    server, code = read_link(link)
    with suppress(KeyboardInterrupt):
        asyncio.run(
            join_as_bot(server, server.origin, code, bot, name, data_folder(data), move_seconds)
        )


def join(link: str, name: str | None, data: Path | None) -> None:
    async def main() -> None:
        connection = await find_table.served(server, code, data_folder(data))
        token = link.strip().partition("#transfer=")[2]
        session = Session(
            connection, served=True, name=player, renames=name is not None, transfer=token
        )
        await _show(session, say("terminal.seat-kept"))

    (server, code), player = read_link(link), find_table.read_name(name)
    _run("join", main)


async def _show(session: Session, unfinished: str) -> None:
    from .app import TableApp  # Textual is slow to import, and a mistake needs none of it.

    app = TableApp(session)
    failure = await app.run_async()
    for path in session.saved:
        print(say("terminal.record-saved", path=printable(str(path))))
    if failure:
        raise failure
    if app.return_code:
        sys.exit(app.return_code)
    if session.seated and session.table.stage != "over":
        print(unfinished)


def _run(command: str, main: Callable[[], Coroutine[None, None, None]]) -> None:
    streams = (sys.stdin, sys.stdout, sys.stderr)  # Textual draws on stderr.
    if not all(stream and stream.isatty() for stream in streams) or os.getenv("TERM") == "dumb":
        raise DragonTableError(phrase("terminal.no-terminal", command=command))
    with suppress(KeyboardInterrupt):
        asyncio.run(main())
