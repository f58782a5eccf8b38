"""Hints: the best few moves that really differ, from one seat's view alone."""

from dragontable._core.coaching import Hint
from dragontable._core.numba_check import has_numba

from ..bots.normal import ranked_moves
from ..moves import Attack, Move, Spell
from ..view import View
from . import analysis
from .reasons import reason

HINTS = 3
ROLLOUTS = 1500
SEED = 0  # So that asking again gives the same answer.
# In a game that is as good as decided, the search cannot tell sense from nonsense.
NO_DIFFERENCE = 0.002
LONG_SHOT = 0.15


def hints(view: View, *, quick: bool = False, show_scores: bool = True) -> list[Hint]:
    """With `quick` they are the normal bot's, and need no compiler.

    Without `show_scores`, no reason tells who is ahead.
    """
    if view.seat not in view.to_move:
        return []
    usual = ranked_moves(view)
    searched = None if quick or not has_numba() else _searched(view, usual)
    best, *rest = _one_per_target(searched or usual)
    others = [move for move in rest if _worth_suggesting(view, move)][: HINTS - 1]
    reasons = [reason(view, best, next(iter(others), None), show_scores=show_scores)]
    reasons += [
        reason(view, move, best, runner_up=True, show_scores=show_scores) for move in others
    ]
    return [
        Hint(str(move), analysis.chance_of(view, move), str(why), quick=not searched, text=why)
        for move, why in zip([best, *others], reasons, strict=True)
    ]


def is_best_hint(view: View, move: Move) -> bool:
    """Whether a full hint would put this move first."""
    usual = ranked_moves(view)
    return move == (_searched(view, usual) or usual)[0]


def _searched(view: View, usual: list[Move]) -> list[Move] | None:
    """None if the search cannot hold the position."""
    from ..bots import search  # Numba is slow to import, so not before it is needed.

    if search.obstacle(view):
        return None
    chances = {c.move: c.chance for c in search.weigh(view, SEED, ROLLOUTS)}
    good_enough = max(chances.values()) - NO_DIFFERENCE
    weighed = dict.fromkeys([*usual, *chances])
    return sorted(weighed, key=lambda move: -min(chances[move], good_enough))


def _one_per_target(moves: list[Move]) -> list[Move]:
    """Only the first of the attacks on one target."""
    firsts: dict[object, Move] = {}
    for move in moves:
        choice = (type(move), move.target) if isinstance(move, Attack | Spell) else move
        firsts.setdefault(choice, move)
    return list(firsts.values())


def _worth_suggesting(view: View, move: Move) -> bool:
    """Not a long shot, nor a way to lose on the spot, nor a last turn spent on no points."""
    if view.phase != "turn":
        return True
    prize = None
    if isinstance(move, Attack | Spell):
        prize = view.cards[move.target]
        if view.chance(move) < LONG_SHOT:
            return False
    if view.turns_left is not None and (prize is None or prize.kind == "enchantment"):
        return False
    return not (analysis.ends_game(view, move) and analysis.outcome(view, prize).result == "lose")
