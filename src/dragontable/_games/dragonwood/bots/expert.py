"""The `expert` bot: it tries its moves on many deals of the cards that it cannot see."""

from random import Random

from dragontable._core.errors import InvalidSetting
from dragontable._core.numba_check import has_numba
from dragontable._core.phrases import phrase

from ..moves import Move
from ..view import View
from .normal import NormalBot

ROLLOUTS = 1200


class ExpertBot:
    """`rollouts` is its effort for one move, and may be changed between moves.

    With none it plays as the normal bot does, and needs no compiler.
    """

    def __init__(self, rng: Random, rollouts: int = ROLLOUTS) -> None:
        self.rollouts = rollouts
        self._rng = rng
        self._fallback = NormalBot(rng)

    def choose(self, view: View) -> Move:
        if self.rollouts > 0:
            if not has_numba():
                raise InvalidSetting(phrase("refusal.bot-needs-numba"))
            from . import search  # Numba is slow to import, so not before it is needed.

            if not search.obstacle(view):
                return search.weigh(view, self._rng.getrandbits(63), self.rollouts)[0].move
        return self._fallback.choose(view)


def warm_up(view: View) -> None:
    """Import and compile all that the expert needs: a second, or up to a minute the first time."""
    ExpertBot(Random(0), rollouts=1).choose(view)
