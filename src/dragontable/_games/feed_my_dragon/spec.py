"""Feed my Dragon!, as the rest of the package sees it."""

from importlib import resources
from typing import TYPE_CHECKING

from dragontable._core.coaching import Coach
from dragontable._core.state import events_in
from dragontable._spec import GameSpec

from . import durations, events, scene, timing, view
from .bots import BOTS
from .cards import Deck
from .forms import FORMS
from .narration import narrate
from .options import options, spell_out
from .rules import State
from .setup import Setup, deal

if TYPE_CHECKING:
    from dragontable._stats.game_balance import GameBalance
    from dragontable._stats.game_lab import GameLab

_FILES = resources.files(__package__)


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
    title="Feed my Dragon!",
    seats=range(2, 9),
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
    timing=timing,
    timed_play=durations.timed_play,
    settings=("ending",),
    lessons=(_FILES / "lesson.json", _FILES / "lesson-1.json"),
    card_forms=FORMS,
    coach=_coach,
    lab=_lab,
    balance=_balance,
)
