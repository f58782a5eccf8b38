"""Dragonwood, as the rest of the package sees it."""

from collections.abc import Sequence
from importlib import resources
from typing import TYPE_CHECKING, Annotated

import msgspec

from dragontable._core.coaching import Coach
from dragontable._core.scenes import Selection
from dragontable._core.state import events_in
from dragontable._spec import GameSpec

from . import events, scene, view
from .bots import BOTS
from .cards import Deck
from .forms import FORMS
from .narration import narrate
from .options import card_removal, options, spell_out
from .previews import preview
from .rules import State
from .setup import Setup, deal
from .view import View

if TYPE_CHECKING:
    from dragontable._stats.game_balance import GameBalance
    from dragontable._stats.game_lab import GameLab

_FILES = resources.files(__package__)
_Ids = Annotated[tuple[str, ...], msgspec.Meta(max_length=16)]


class CardSelection(Selection, frozen=True):
    cards: _Ids = ()
    boosts: _Ids = ()
    exact: bool = False

    def preview(self, view: View) -> Sequence[object]:
        return preview(view, self.cards, self.boosts, self.exact)


def _coach() -> Coach:
    from .coach import COACH

    return COACH


def _lab() -> "GameLab":
    from . import lab

    return lab


def _balance() -> "GameBalance":
    from . import balance

    return balance


SPEC = GameSpec(
    id=State.game,
    title="Dragonwood",
    seats=range(2, 5),
    deck_type=Deck,
    deck_file=_FILES / "deck.csv",
    setup_type=Setup,
    options=options,
    rules=spell_out,
    deal=deal,
    begin=State,
    bots=BOTS,
    default_bot="normal",
    narrate=narrate,
    events=events_in(events),
    scenes=scene,
    views=view,
    selection_type=CardSelection,
    card_removal=card_removal,
    settings=("show_scores", "hints"),
    lessons=(_FILES / "lesson.json",),
    card_forms=FORMS,
    coach=_coach,
    lab=_lab,
    balance=_balance,
)
