"""A policy as a bot for Feed my Dragon!"""

from random import Random

from msgspec.structs import replace

from dragontable._core.errors import IllegalMove, InvalidSetting
from dragontable._core.options import read_seed
from dragontable._core.race import Reaction, find_pace
from dragontable._core.state import Move
from dragontable._core.text import quote
from dragontable._games.feed_my_dragon import moves
from dragontable._games.feed_my_dragon.spec import SPEC
from dragontable._games.feed_my_dragon.view import View

from ._feed_my_dragon import SLOWEST_MS, draw_reaction, is_reaction
from ._feed_my_dragon_layout import layout_for
from ._policy import Policy, PolicyBot


class FeedMyDragonBot(PolicyBot):
    """It is offered what an agent would be, and is as quick as one."""

    def __init__(self, policy: Policy, pace: object, reaction_ms: float, seed: int | None) -> None:
        super().__init__(policy)
        if not is_reaction(reaction_ms):
            raise InvalidSetting(
                f"reaction_ms is a number from 0 to {SLOWEST_MS}, not {quote(reaction_ms)}"
            )
        self._pace, self._reaction_ms = find_pace(pace), reaction_ms
        self._rng = Random(read_seed(seed))

    def reseed(self, seed: int) -> None:
        self._rng = Random(seed)  # A new one, since a copy of the bot shares the old.

    def choose(self, view: View) -> Move:
        self._check_game(view, View, SPEC.title)
        if not (legal := view.legal_moves()):
            raise IllegalMove(f"seat {view.seat} has no move now")
        presses = [move for move in legal if move != moves.COLLECT]
        # Only a seat that has a collect to fall back on can let a claim go and still have a move.
        move = self._ask(view, presses, moves.COLLECT in legal) if presses else None
        return moves.COLLECT if move is None else move

    def react(self, view: View) -> Reaction | None:
        may_flip = view.phase != "race" or self._pace.races
        barred = moves.COLLECT if may_flip else moves.FLIP
        if not (presses := [move for move in view.legal_moves() if move != barred]):
            return None
        may_wait = view.phase == "collect" or (may_flip and view.seat != view.turn)
        if (move := self._ask(view, presses, may_wait)) is None:
            return None
        return Reaction(move, draw_reaction(self._reaction_ms, self._rng))

    def _ask(self, view: View, presses: list[moves.Move], may_wait: bool) -> Move | None:
        seat, seats, layout = view.seat, len(view.players), layout_for(tuple(view.cards.values()))
        assert seat is not None
        if None in view.pile_sizes:  # No policy has seen a hidden pile, so it is given a guess.
            piles = view.sample(self._rng.getrandbits(64)).position()["piles"]
            view = replace(view, pile_sizes=tuple(map(len, piles)))
        offered = layout.actions_of(presses, seat, seats) + [layout.wait] * may_wait
        action = self._action(layout, layout.encode(view), offered, seat)
        return None if action == layout.wait else layout.move_of(action, seat, seats)
