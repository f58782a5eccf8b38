"""The actions of Feed my Dragon!, and a view as numbers. Seats count leftwards from the viewer."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, get_args

from dragontable._games.feed_my_dragon import moves
from dragontable._games.feed_my_dragon.cards import Card
from dragontable._games.feed_my_dragon.moves import Move
from dragontable._games.feed_my_dragon.spec import SPEC
from dragontable._games.feed_my_dragon.view import Phase, View

from ._layout import BYTE, Layout, count

SEATS = SPEC.seats[-1]
PHASES = {phase: index for index, phase in enumerate(get_args(Phase))}
PLAIN = (moves.FLIP, moves.DEMAND, moves.DEMAND_REVERSE, moves.CLAIM, *moves.DIRECTIONS, moves.KEEP)


class FeedMyDragonLayout(Layout):
    def __init__(self, deck: tuple[Card, ...]) -> None:
        super().__init__()
        self.card_index = {card.id: index for index, card in enumerate(deck)}
        self._moves: tuple[Move, ...] = (*PLAIN, *map(moves.Steal, self.card_index))
        self._action = {move: action for action, move in enumerate(self._moves)}
        self.name_actions(map(str, self._moves))
        self._first_swap = self.name_actions(f"swap +{left}" for left in range(1, SEATS))
        self.wait = self.name_actions(["wait"])

        kinds, size = len(deck), sum(card.count for card in deck)
        alike, part = max(card.count for card in deck), self.part
        self.top = part("top", 3 * kinds)
        self._second, self._third = self.top + kinds, self.top + 2 * kinds
        self.marketplace = part("marketplace", kinds, alike)
        self.shown = part("shown", kinds, alike)
        self.tin = part("tin", kinds, alike)
        self.seated = part("seated", SEATS)
        self.pile_sizes = part("pile_sizes", SEATS, size)
        self.out = part("out", SEATS, SEATS - 1)
        self.turn = part("turn", SEATS)
        self.owner = part("owner", SEATS)
        self.phase = part("phase", len(PHASES))
        self.owed = part("owed", highest=max(1, *(card.appetite for card in deck)))
        self.face_down = part("face_down", highest=SEATS - 1)
        self.rightwards = part("rightwards")
        self.outlaw_played = part("outlaw_played")
        self._in_marketplace = {card: self.marketplace + n for card, n in self.card_index.items()}
        self._outgrows_bytes = size > BYTE

        for seat in range(SEATS):
            self.hide(f"pile_{seat}", size, self.card_index)
        self.hide("marketplace", size, self.card_index)

    def actions_of(self, legal: Iterable[Move], seat: int, seats: int) -> list[int]:
        return [
            self._first_swap - 1 + (move.seat - seat) % seats
            if isinstance(move, moves.Swap)
            else self._action[move]
            for move in legal
        ]

    def move_of(self, action: int, seat: int, seats: int) -> Move:
        if action < self._first_swap:
            return self._moves[action]
        return moves.Swap((seat + action - self._first_swap + 1) % seats)

    def encode(self, view: View) -> bytearray:
        """Of a view in which no pile is hidden."""
        own, market, index = view.seat, view.marketplace, self.card_index
        assert own is not None
        sizes: tuple[Any, ...] = view.pile_sizes[own:] + view.pile_sizes[:own]
        seats = len(sizes)
        row = _table(
            self, seats, view.tin, view.face_down, view.direction, view.outlaw_played
        ).copy()
        if self._outgrows_bytes:
            count(row, map(self._in_marketplace.__getitem__, market))
            sizes = tuple(min(size, BYTE) for size in sizes)
        else:  # Those two checks would slow every step of every deck.
            places = self._in_marketplace
            for card in market:
                row[places[card]] += 1
        row[self.pile_sizes : self.pile_sizes + seats] = bytearray(sizes)
        if market:
            row[self.top + index[market[-1]]] = 1
            if len(market) > 1:
                row[self._second + index[market[-2]]] = 1
            if len(market) > 2:
                row[self._third + index[market[-3]]] = 1
        for _, card in view.shown:
            row[self.shown + index[card]] += 1
        order = 0
        for seat in view.out:
            row[self.out + (seat - own) % seats] = order = order + 1
        row[self.turn + (view.turn - own) % seats] = 1
        if view.owner is not None:
            row[self.owner + (view.owner - own) % seats] = 1
            row[self.owed] = view.owed
        row[self.phase + PHASES[view.phase]] = 1
        return row


layout_for = lru_cache(maxsize=16)(FeedMyDragonLayout)


@lru_cache(maxsize=256)
def _table(
    layout: FeedMyDragonLayout,
    seats: int,
    tin: tuple[str, ...],
    face_down: int,
    direction: str,
    outlaw_played: bool,
) -> bytearray:
    """A row with the parts that seldom change. Copy it before changing it."""
    row = bytearray(layout.size)
    row[layout.seated : layout.seated + seats] = [1] * seats
    count(row, [layout.tin + layout.card_index[card] for card in tin])
    row[layout.face_down] = face_down
    row[layout.rightwards] = direction == "right"
    row[layout.outlaw_played] = outlaw_played
    return row
