"""What both games' policy bots share."""

from collections.abc import Callable, Collection
from typing import TypeAlias

from dragontable._core.errors import InvalidSetting
from dragontable._core.text import quote

from ._layout import Layout, Observation

Policy: TypeAlias = Callable[[Observation], object]


class PolicyBot:
    def __init__(self, policy: Policy) -> None:
        if not callable(policy):
            raise InvalidSetting(f"a policy is a function of an observation, not {quote(policy)}")
        self._policy = policy
        name = getattr(policy, "__name__", "")
        self.name = name if name.isidentifier() else "policy"

    def _action(self, layout: Layout, row: bytearray, offered: Collection[int], seat: int) -> int:
        return layout.read_action(self._policy(layout.observation(row, offered)), offered, seat)

    def _check_game(self, view: object, kind: type, title: str) -> None:
        if not isinstance(view, kind):
            raise InvalidSetting(f"bot {quote(self.name)} plays only from a view of {title}")
