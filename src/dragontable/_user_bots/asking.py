"""Asking a user's bot for a move, in whichever process it lives."""

from copy import deepcopy
from typing import Any, NamedTuple, TypeAlias

from msgspec.structs import replace

from dragontable._core.bots import Bot, FaultKind, reaction_of
from dragontable._core.race import Reaction
from dragontable._core.state import Move
from dragontable._core.text import quote

from .loading import describe_error, make


class Failure(NamedTuple):
    kind: FaultKind
    detail: str


Answer: TypeAlias = Reaction | Failure | None
"""A move comes as its notation, so that no object of the bot's reaches the game."""


class Overdue(BaseException):
    """Ends a call that takes too long. Not an Exception, which a bot might well catch."""


class SeatedBot:
    """One seat's bot for one game. It is made when it is first asked."""

    def __init__(self, found: object, seed: int) -> None:
        self._found, self._seed = found, seed
        self._bot: Bot[Any] | None = None
        self._copies: dict[str, object] = {}

    def ask(self, view: Any, racing: bool) -> Answer:
        try:
            if self._bot is None:
                self._bot = make(self._found, self._seed)
                # Python can be made to change a frozen object, and the game shares these two.
                self._copies = {"cards": deepcopy(view.cards), "rules": deepcopy(view.rules)}
            shown = replace(view, **self._copies)
            answer = (
                reaction_of(self._bot, shown) if racing else Reaction(self._bot.choose(shown), 0)
            )
            if shown != view:
                changed = (
                    f for f in view.__struct_fields__ if getattr(shown, f) != getattr(view, f)
                )
                return Failure("tampering", f"it changed view.{next(changed)}")
            return answer and _in_notation(*answer)
        except (KeyboardInterrupt, Overdue):
            raise
        except BaseException as error:  # Such as SystemExit, or asyncio's CancelledError.
            return Failure("error", describe_error(error))


def _in_notation(move: object, delay: float) -> Answer:
    if not isinstance(move, Move | str):
        return Failure("illegal-move", f"{quote(move)} is not a move")
    return Reaction(str.__str__(str(move)), max(0, delay))
