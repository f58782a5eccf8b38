"""How well each player has played so far, and what that does to their chances. It imports Numba.

Rollouts suppose that normal bots play on, so a move is rated against the normal bot's own.
The constants were fitted on games between easy, normal and expert bots.
"""

from collections.abc import Sequence
from math import exp, log, sqrt

from ..bots import search
from ..bots.appraisal import draws_left
from ..bots.normal import ranked_moves
from ..kernel.lookahead import Lookahead
from ..moves import Move
from ..view import View

MOST_GAIN = 0.06
"""In log-odds of winning. One slip, however costly, says little of the moves to come."""
UNSEEN_MOVES = 32
"""Everybody starts as if they had made so many of the normal bot's moves."""
WEIGHT, FULL_DECK = 220, 25
"""What a mean gain is multiplied by, while so many cards or more are still to come."""
LEAST_CHANCE = 0.002


class Skills:
    def __init__(self, seats: int) -> None:
        self._gains, self._moves = [0.0] * seats, [UNSEEN_MOVES] * seats

    def note(self, view: View, move: Move) -> None:
        """`view` is the mover's, before the move."""
        assert view.seat is not None
        self._gains[view.seat] += _gain(view, move)
        self._moves[view.seat] += 1

    def by_seat(self) -> list[float]:
        """0 for a normal bot, and more for a better player."""
        return [gain / moves for gain, moves in zip(self._gains, self._moves, strict=True)]


def allow_for(skills: Sequence[float], chances: Sequence[float], position: View) -> list[float]:
    """Skill counts for less as the game runs out."""
    cards = min(FULL_DECK, position.dragonwood_deck_size, draws_left(position))
    weight = 0 if position.over else WEIGHT * sqrt(cards / FULL_DECK)
    odds = [chance * exp(weight * skill) for chance, skill in zip(chances, skills, strict=True)]
    return [each / sum(odds) for each in odds]


def _gain(view: View, move: Move) -> float:
    usual = ranked_moves(view)[0]
    if move == usual or not search.can_weigh(view, move):
        return 0
    with_move, with_usual = Lookahead(view).try_moves([move, usual], 0, 0, 1, 0)[0].tolist()
    return max(-MOST_GAIN, min(_log_odds(with_move) - _log_odds(with_usual), MOST_GAIN))


def _log_odds(chance: float) -> float:
    chance = max(LEAST_CHANCE, min(chance, 1 - LEAST_CHANCE))
    return log(chance / (1 - chance))
