"""What a game gives screens to draw."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

import msgspec


class Visibility(msgspec.Struct, frozen=True):
    """What a table shows or keeps back, beyond what the rules decide."""

    show_scores: bool = True
    hidden: frozenset[int] = frozenset()
    finished: bool = False


class ViewFormat(Protocol):
    """How a view travels to a guest bot. Its cards do not: the table has sent those already."""

    def write_view(self, view: Any) -> dict[str, Any]: ...

    def read_view(self, data: dict[str, Any], cards: list[Any]) -> Any: ...


class SceneBuilder(Protocol):
    """Turns views into what a screen draws. Each game's `scene` module is one."""

    def scene(self, state: Any, visibility: Visibility) -> msgspec.Struct:
        """What everybody at the table sees."""

    def seat_scene(self, state: Any, seat: int) -> msgspec.Struct:
        """What only this seat sees."""

    def secrets(self, state: Any) -> Mapping[str, object]:
        """What nobody sees. Only a replay shows it."""


class Selection(msgspec.Struct, frozen=True):
    """What a player has picked out for a move. A game's fields join the `preview` command."""

    def preview(self, view: Any) -> Sequence[object]:
        """What it could do."""
        return []
