"""A policy as a bot for Dragonwood."""

from functools import partial

from dragontable._core.state import Move
from dragontable._games.dragonwood.bots.simple import require_turn
from dragontable._games.dragonwood.spec import SPEC
from dragontable._games.dragonwood.view import View

from ._dragonwood_layout import layout_for
from ._dragonwood_steps import MoveInSteps
from ._policy import PolicyBot


class DragonwoodBot(PolicyBot):
    """It asks its policy for one step after another, until they make a move."""

    def choose(self, view: View) -> Move:
        self._check_game(view, View, SPEC.title)
        require_turn(view)
        assert view.seat is not None
        steps = MoveInSteps()  # Not kept, since one bot may play many games at once.
        steps.layout = layout_for(tuple(view.cards.values()))
        steps.begin(view)
        return steps.finish(partial(self._action, steps.layout, seat=view.seat))
