"""The clock that a table adds to the rules: reaches, pauses and time limits (F17 to F19)."""

from dragontable._core.phrases import Phrase, phrase
from dragontable._core.race import SLOWEST_MS, Button, Call, Entry, Opening, Pace

from . import moves
from .cards import DRAGONS
from .rules import State
from .view import View

FLIP = Button("flip")
DEMAND = Button("demand", is_call=True, can_be_helped=True)
CLAIM = Button("claim", is_call=True, grace_ms=SLOWEST_MS)
buttons: tuple[Button, ...] = (FLIP, DEMAND, CLAIM)

SHORT_REACH_MS = 250
JESTER_MS = 20_000
# Without races, every claim made in this time counts the same, and the winner is drawn at random.
RELAXED_CLAIM_MS = 4_000

_CHOOSING = ("direction", "jester", "outlaw")
_GONE = phrase("feed-my-dragon.late.gone")
_EARLY = phrase("feed-my-dragon.late.early")
_HEARD = phrase("feed-my-dragon.late.heard")


def openings(state: State, pace: Pace) -> list[Opening]:
    found = []
    if state.phase == "race" and state.owner is not None:
        found.append(Opening(state.owner, DEMAND, tuple(state.legal_moves(state.owner)), 0))
    if state.phase in ("flip", "frenzy") or (state.phase == "race" and pace.races):
        found.append(Opening(state.turn, FLIP, (moves.FLIP,), _reach(state, pace)))
    if state.sandwich():
        found += _claims(state, pace)
    return found


def apparent_openings(state: State, pace: Pace) -> list[Opening]:
    return _claims(state, pace) if wheat_on_top(state) and not state.sandwich() else []


def blind_calls(state: State) -> list[Call]:
    """A shout at any card of one's own, and a slam on any wheat."""
    flipper, move = state.moves[-1]
    if move != moves.FLIP:
        return []
    calls = [] if state.phase == "race" else [Call(flipper, DEMAND.name)]
    if wheat_on_top(state) and not state.sandwich():
        calls += [Call(seat, CLAIM.name) for seat in _claimers(state)]
    return calls


def contested(state: State, seat: int, pace: Pace) -> list[Button]:
    return [DEMAND] * (pace.races and seat not in state.out) + [CLAIM] * state.entitled(seat)


def excuses(state: State) -> dict[Call, Phrase]:
    """A shout for one's own dragon, until one's next flip (F19)."""
    return {
        Call(seat, DEMAND.name): _why_late(state, seat)
        for seat, card in state.last_flipped.items()
        if state.deck[card].kind in DRAGONS
    }


def _why_late(state: State, seat: int) -> Phrase:
    if seat != state.owner:
        return _GONE
    return _EARLY if state.phase == "race" else _HEARD


def why_false(state: State, call: Call) -> Phrase:
    if call.button == FLIP.name:
        return phrase("feed-my-dragon.false.flip")
    if call.button == DEMAND.name:
        return phrase("feed-my-dragon.false.demand")
    if state.rules.sandwiches == "off":
        return phrase("feed-my-dragon.false.sandwiches-off")
    if not state.entitled(call.seat):
        return phrase("feed-my-dragon.false.not-out")
    return phrase("feed-my-dragon.false.claim")


def _claimers(state: State) -> list[int]:
    return [seat for seat in range(len(state.players)) if state.entitled(seat)]


def _claims(state: State, pace: Pace) -> list[Opening]:
    return [Opening(seat, CLAIM, (moves.CLAIM,), claim_reach(pace)) for seat in _claimers(state)]


def claim_reach(pace: Pace) -> int:
    return 0 if pace.races else RELAXED_CLAIM_MS


def wheat_reach(pace: Pace) -> int:
    return pace.reach_ms if pace.races else RELAXED_CLAIM_MS + SHORT_REACH_MS


def wheat_on_top(state: State) -> bool:
    return bool(state.marketplace) and state.deck[state.marketplace[-1]].kind == "wheat"


def _reach(state: State, pace: Pace) -> int:
    """It is long after any wheat, sandwich or not, so that the wait gives nothing away."""
    if state.phase == "race":
        return pace.reach_ms
    if state.rules.sandwiches != "off" and wheat_on_top(state):
        return wheat_reach(pace)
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
