"""What the screen asks of a game's board. `game_boards.py` lists the boards."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, ClassVar

import msgspec
from rich.text import Text

from dragontable._core.phrases import say
from dragontable._core.state import Event
from dragontable._table.messages import Verdict
from dragontable._table.table_state import GUEST

from .hotkeys import Hotkey
from .layout import Block
from .styles import BAD, FAINT
from .table_client import TableClient


class Board(ABC):
    """It lasts one game, and holds no rules: it draws scenes, and sends what was pressed."""

    card_type: ClassVar[type[Any]]

    def __init__(self, client: TableClient) -> None:
        self.client = client
        cards = (msgspec.convert(card, self.card_type) for card in client.table.cards)
        self.cards: dict[str, Any] = {card.id: card for card in cards}

    @abstractmethod
    def update(self, events: list[Event]) -> None:
        """Take in the client's newest `game` message."""

    @abstractmethod
    def draw(self, width: int) -> Block:
        """At most 16 rows."""

    @abstractmethod
    def prompt(self) -> tuple[Text, Text]:
        """What to do now, and a second line that a notice may replace."""

    @abstractmethod
    def keys(self) -> Iterator[Hotkey]:
        """Those that the seat's player has now."""

    @abstractmethod
    def help(self) -> Iterator[tuple[str, str]]:
        """Keys, or no key for a paragraph, and what they mean."""

    @abstractmethod
    def standing(self, score: int) -> str:
        """A seat's place in a result's standings, with what that counts."""

    def show_verdict(self, verdict: Verdict) -> None:
        return

    def seat_label(self, seat: int) -> Text:
        info = self.client.table.seats[seat]
        return Text(info.name, "bold" if info.mine else "")

    def seat_note(self, seat: int) -> Text:
        """Who is playing it."""
        info = self.client.table.seats[seat]
        if info.bot:
            stood_in = info.kind == "person" or (info.guest_bot and info.bot != GUEST)
            note = say("terminal.mark.stand-in") if stood_in else bot_level(info.bot)
            return Text(note, FAINT)
        if info.mine:
            return Text(say("terminal.mark.you"), "bold")
        return Text("" if info.away_ms is None else say("terminal.mark.away"), BAD)

    def waiting_for(self) -> Text:
        names = [self.client.names[seat] for seat in self.client.game.waiting]
        return Text(say("terminal.waiting", names=names) if names else "")


def bot_level(bot: str) -> str:
    return say("terminal.bot-level", level=bot, context=bot)
