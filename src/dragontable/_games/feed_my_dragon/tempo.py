"""The clock that a table adds to the rules: reaches, pauses and time limits (F17 to F19)."""

from dragontable._core.race import Button, Entry, Opening, Pace

from . import moves
from .rules import State
from .view import View

FLIP = Button("flip")
DEMAND = Button("demand", is_call=True, can_be_helped=True)
CLAIM = Button("claim", is_call=True)
buttons: tuple[Button, ...] = (FLIP, DEMAND, CLAIM)

SHORT_REACH_MS = 250
JESTER_MS = 20_000
# Without races, every claim made in this time counts the same, and lots decide.
RELAXED_CLAIM_MS = 4_000

_CHOOSING = ("direction", "jester", "outlaw")


def openings(state: State, pace: Pace) -> list[Opening]:
    found = []
    if state.phase == "race" and state.owner is not None:
        found.append(Opening(state.owner, DEMAND, tuple(state.legal_moves(state.owner)), 0))
    if state.phase in ("flip", "frenzy") or (state.phase == "race" and pace.races):
        found.append(Opening(state.turn, FLIP, (moves.FLIP,), _reach(state, pace)))
    if state.sandwich():
        found += _claims(state, pace)
    return found


def feints(state: State, pace: Pace) -> list[Opening]:
    return _claims(state, pace) if _wheat_on_top(state) and not state.sandwich() else []


def _claims(state: State, pace: Pace) -> list[Opening]:
    reach = 0 if pace.races else RELAXED_CLAIM_MS
    seats = filter(state.entitled, range(len(state.players)))
    return [Opening(seat, CLAIM, (moves.CLAIM,), reach) for seat in seats]


def _wheat_on_top(state: State) -> bool:
    return bool(state.marketplace) and state.deck[state.marketplace[-1]].kind == "wheat"


def _reach(state: State, pace: Pace) -> int:
    """It is long after any wheat, sandwich or not, so that the wait gives nothing away."""
    if state.phase == "race":
        return pace.reach_ms
    if state.rules.sandwiches != "off" and _wheat_on_top(state):
        return pace.reach_ms if pace.races else RELAXED_CLAIM_MS + SHORT_REACH_MS
    return SHORT_REACH_MS


def choosers(state: State) -> tuple[int, ...]:
    return (state.turn,) if state.phase in _CHOOSING else ()


def choices(state: State, seat: int) -> list[moves.Move]:
    return state.legal_moves(seat) if state.phase in _CHOOSING else []


def fallback(state: State, pace: Pace) -> Entry | None:
    if state.phase == "collect":
        return Entry(state.turn, moves.COLLECT, max(pace.reach_ms, _reach(state, pace)))
    if state.phase == "jester":
        return Entry(state.turn, moves.KEEP, JESTER_MS)
    return None


def cue(state: State) -> object:
    # A demand shows no new card, so a flip that answers the dragon stays good as its first food.
    return state.flips, state.collects, state.phase in _CHOOSING


def out(state: State) -> list[int]:
    return state.out


def may_hide(state: State, seat: int) -> bool:
    return state.phase == "jester" and seat in state.others_in(state.turn)


def wants_to_hide(state: State, seat: int) -> bool:
    return len(state.piles[seat]) > len(state.piles[state.turn])


def view(state: State, seat: int, hidden: frozenset[int]) -> View:
    return state.view(seat, hidden)
