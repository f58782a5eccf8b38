"""Why a move is not legal, in words. `rules` alone decides whether it is."""

from dragontable._core.text import listing

from .moves import Claim, Demand, Move, Steal, Swap
from .view import View

_DUE = {
    "direction": "must choose the direction",
    "collect": "must collect",
    "jester": "must swap or keep for the Jester",
    "outlaw": "must steal for the Outlaw",
}


def why_not(view: View, move: Move) -> str:
    choosing = view.seat == view.turn
    match move:
        case Claim() if view.rules.sandwiches == "off":
            return "this game is played without sandwiches"
        case Claim() if view.rules.sandwiches == "out" and view.seat not in view.out:
            return "only players who are out may claim sandwiches"
        case Claim():
            return "the top three cards are not wheat, food, wheat"
        case Demand() if view.phase != "race":
            return "no dragon is waiting for its demand"
        case Demand() if view.seat != view.owner:
            return f"the dragon is seat {view.owner}'s"
        case Demand():
            return "only a double-headed dragon turns the play, and never with two seats"
        case Swap() if view.phase == "jester" and choosing:
            return "the Jester swaps with another seat that is still in"
        case Steal() if view.phase == "outlaw" and choosing:
            return f"the cards shown are {listing([card for _, card in view.shown])}"
    return f"seat {view.turn} {_DUE.get(view.phase, 'flips next')}"
