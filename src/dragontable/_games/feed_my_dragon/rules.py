"""The rules of Feed my Dragon!, F3 to F16. They know nothing of time: `timing` adds that."""

from collections import deque
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from typing import Any

from dragontable._core import state
from dragontable._core.chance import Chance
from dragontable._core.errors import IllegalMove
from dragontable._core.phrases import phrase
from dragontable._core.state import Event, GameOver
from dragontable._core.text import quote

from . import events, moves
from .cards import DRAGONS, FOODS, Deck
from .moves import Claim, Collect, Demand, Direction, Flip, Keep, Move, Steal, Swap, Way
from .options import Rules
from .refusals import why_not
from .setup import Setup, checked
from .view import Phase, View


@cache
def _around(seat: int, seats: int, direction: Way) -> tuple[int, ...]:
    step = 1 if direction == "left" else -1
    return tuple((seat + step * distance) % seats for distance in range(1, seats))


class State(state.State[Move, View]):
    game = "feed-my-dragon"
    move_type = Move
    rules: Rules
    deck: Deck
    setup: Setup

    def __init__(
        self, players: Sequence[str], rules: Rules, deck: Deck, setup: Setup, chance: Chance
    ) -> None:
        super().__init__(players, chance)
        self.rules, self.deck = rules, deck
        self.setup = setup = checked(setup, len(players), deck)
        self.piles = [deque(pile) for pile in setup.piles]
        self.seen: tuple[tuple[str | None, ...], ...] = ((),) * len(players)
        """What everybody saw go under each pile, with None for a leftover. So that flips and views
        pay nothing for it, it may begin with cards that have left the pile since."""
        self.hidden: Collection[int] = ()
        """In a sample, the piles that its view did not show, until the next move."""
        self.leftovers = list(setup.leftovers)
        self.marketplace: list[str] = []
        self.shown: list[tuple[int, str]] = []
        self.tin: list[str] = []
        self.out: list[int] = []
        self.direction: Way = "left"
        self.phase: Phase = "flip" if self.two_seats else "direction"
        self.turn = setup.first
        self.owner: int | None = None
        self.dragon: str | None = None
        self.owed = 0
        self.outlaw_played = False
        self.rejoiner: int | None = None
        self.flips = self.collects = 0
        self.flipper: int | None = None
        self.last_flipped: dict[int, str] = {}
        self._events: list[Event] = []

    # Who may do what

    @property
    def two_seats(self) -> bool:
        return len(self.players) == 2

    @property
    def alone(self) -> bool:
        return len(self.out) == len(self.players) - 1

    def others_in(self, seat: int) -> list[int]:
        """The other seats still in, starting with the next one (F4)."""
        around = _around(seat, len(self.players), self.direction)
        return [other for other in around if other not in self.out]

    def next_in(self, seat: int, way: Way | None = None) -> int:
        """The first of those, or the first going `way`; the seat itself if it is alone."""
        for other in _around(seat, len(self.players), way or self.direction):
            if other not in self.out:
                return other
        return seat

    def sandwich(self) -> bool:
        """Whether wheat, food and wheat lie on top (F15)."""
        cards, market = self.deck.cards, self.marketplace
        return (
            len(market) >= 3
            and cards[market[-1]].kind == "wheat"
            and cards[market[-2]].kind in FOODS
            and cards[market[-3]].kind == "wheat"
        )

    def entitled(self, seat: int) -> bool:
        """Whether the seat may claim sandwiches."""
        who = self.rules.sandwiches
        return who == "everyone" or (who == "out" and seat in self.out)

    def legal_moves(self, seat: int) -> list[Move]:
        legal = self._turn_moves() if seat == self.turn else []
        if self.phase == "race" and seat == self.owner:
            legal.append(moves.DEMAND)
            if self.deck[self.marketplace[-1]].kind == "double-headed" and not self.two_seats:
                legal.append(moves.DEMAND_REVERSE)
        if self.entitled(seat) and self.sandwich():
            legal.append(moves.CLAIM)
        return legal

    def _turn_moves(self) -> list[Move]:
        match self.phase:
            case "direction":
                return [*moves.DIRECTIONS]
            case "flip" | "race" | "frenzy":
                return [moves.FLIP]
            case "collect":
                return [moves.COLLECT]
            case "jester":
                return [moves.KEEP, *map(Swap, sorted(self.others_in(self.turn)))]
            case "outlaw":
                return [*map(Steal, dict.fromkeys(card for _, card in self.shown))]
            case "over":
                return []

    def to_move(self) -> tuple[int, ...]:
        if self.phase == "race" and self.owner is not None:
            return (self.owner, self.turn) if self.owner < self.turn else (self.turn, self.owner)
        if self.rules.sandwiches != "off" and self.sandwich():
            return tuple(seat for seat in range(len(self.players)) if self.legal_moves(seat))
        return () if self.winners else (self.turn,)

    def parse(self, notation: str) -> Move:
        return moves.parse(notation)

    def check(self, seat: int, move: Move) -> None:
        if move not in self.legal_moves(seat):
            reason = why_not(self.view(seat), move)
            raise IllegalMove(
                phrase("feed-my-dragon.illegal.move", seat=seat, move=quote(str(move)), why=reason)
            )

    # What each move does

    def apply(self, seat: int, move: Move) -> list[Event]:
        self._events, self.hidden = [], ()
        match move:
            case Flip():
                self._flip(seat)
            case Demand(reverse):
                self._demand(seat, reverse)
            case Collect():
                self._events.append(events.Collected(seat, self._market_size()))
                self._take_marketplace(seat)
            case Claim():
                filling = self.marketplace[-2]
                self._events.append(events.Claimed(seat, filling, self._market_size()))
                self._take_marketplace(seat)
            case Direction(way):
                self.direction, self.phase = way, "flip"
                self._events.append(events.DirectionChosen(seat, way))
            case Swap(other):
                self.piles[seat], self.piles[other] = self.piles[other], self.piles[seat]
                seen = list(self.seen)
                seen[seat], seen[other] = seen[other], seen[seat]
                self.seen = tuple(seen)
                self._events.append(events.Swapped(seat, other))
                self._play_on(seat, emptied=[other])
            case Keep():
                self._events.append(events.Kept(seat))
                self._play_on(seat, emptied=[seat])
            case Steal(card):
                self._steal(seat, card)
        happened, self._events = self._events, []
        return happened

    def _put_under(self, seat: int, face_up: Sequence[str], face_down: Sequence[str] = ()) -> None:
        pile, seen = self.piles[seat], list(self.seen)
        pile += (*face_down, *face_up)
        seen[seat] = (*seen[seat], *[None] * len(face_down), *face_up)[-len(pile) :]
        self.seen = tuple(seen)

    def _flip(self, seat: int) -> None:
        card = self.piles[seat].popleft()
        kind = self.deck[card].kind
        self.marketplace.append(card)
        self.flipper, self.last_flipped[seat] = seat, card
        self.flips += 1
        self._events.append(events.Flipped(seat, card))
        if self.phase == "frenzy" and kind in FOODS:
            self._feed(seat)
            return
        longest_out = self.out[0] if self.out else None  # F12 asks who was out before this flip.
        self._end_dragon()
        if kind in FOODS or self.alone:  # F14: with nobody to act on, a card does nothing.
            self._play_on(seat, emptied=[seat])
        elif kind in DRAGONS:
            self.owner, self.dragon, self.owed = seat, card, self.deck[card].appetite
            self.phase, self.turn = "race", self.next_in(seat)
        elif kind == "jester":
            self.phase = "jester"
        else:
            self._rob(seat, longest_out)

    def _end_dragon(self) -> None:
        """A flip ends the waiting dragon: it is lost (F5), or its frenzy is broken (F7)."""
        if self.owner is None or self.dragon is None:
            return
        if self.phase == "race":
            self._events.append(events.DragonLost(self.owner, self.dragon))
        self._put_out([self.owner])
        self.owner, self.dragon, self.owed = None, None, 0

    def _demand(self, seat: int, reverse: bool) -> None:
        if reverse:
            self.direction = "right" if self.direction == "left" else "left"
        self.phase, self.turn = "frenzy", self.next_in(seat)
        self._events.append(events.Demanded(seat, self.turn, self.owed, reverse))

    def _feed(self, seat: int) -> None:
        assert self.owner is not None and self.dragon is not None
        self.owed -= 1
        if not self.owed:
            self._events.append(events.DragonFed(self.owner, self.dragon))
        self._put_out([seat])
        if not self.owed or self.alone:
            self.phase, self.turn, self.owed = "collect", self.owner, 0
        elif seat in self.out:  # F8: the next player owes the rest.
            self.turn = self.next_in(seat)

    def _market_size(self) -> int:
        return len(self.leftovers) + len(self.marketplace)

    def _take_marketplace(self, seat: int) -> None:
        """A collect (F6) or a claim (F16). Only these can end the game (F14)."""
        self._put_under(seat, self.marketplace, self.leftovers)
        self.leftovers, self.marketplace = [], []
        self.owner, self.dragon, self.owed = None, None, 0
        self.collects += 1
        if seat in self.out:
            self._bring_back(seat)
        self._put_out(self.others_in(seat))
        self.phase, self.turn = "flip", seat
        if self.alone:
            self.phase, self.winners = "over", (seat,)
            self._events.append(GameOver(self.winners))

    def _rob(self, seat: int, longest_out: int | None) -> None:
        """Everybody else shows cards to the Outlaw (F11)."""
        self.rejoiner = None if self.outlaw_played else longest_out
        self.phase, self.outlaw_played = "outlaw", True
        for victim in self.others_in(seat):
            pile = self.piles[victim]
            cards = tuple(pile.popleft() for _ in range(min(len(pile), 5 if self.two_seats else 2)))
            self.shown += [(victim, card) for card in cards]
            self._events.append(events.Shown(victim, cards))

    def _steal(self, seat: int, card: str) -> None:
        victim, _ = self.shown.pop([shown for _, shown in self.shown].index(card))
        rest = tuple(shown for _, shown in self.shown)
        tinned = rest if self.rejoiner is None else ()
        robbed = self.others_in(seat)
        self._put_under(seat, [card])
        self.tin += tinned
        self._events.append(events.Stole(seat, card, victim, tinned))
        if self.rejoiner is not None and rest:  # F12
            self._put_under(self.rejoiner, rest)
            self._bring_back(self.rejoiner)
        self.shown, self.rejoiner = [], None
        self._play_on(seat, emptied=robbed)

    def _play_on(self, seat: int, emptied: Iterable[int]) -> None:
        """The next player flips, or the last one in collects (F14)."""
        self._put_out(emptied)
        self.phase = "collect" if self.alone else "flip"
        self.turn = self.next_in(seat)

    def _put_out(self, seats: Iterable[int]) -> None:
        """Those of these seats that have no cards go out, in this order (F13)."""
        for seat in seats:
            if not self.piles[seat] and not self.alone:
                self.out.append(seat)
                self._events.append(events.WentOut(seat))

    def _bring_back(self, seat: int) -> None:
        self.out.remove(seat)
        self._events.append(events.CameBack(seat, len(self.piles[seat])))

    # What can be seen

    def view(self, seat: int | None, hidden: Collection[int] = ()) -> View:
        sizes: list[int | None] = [*map(len, self.piles)]
        seen = self.seen
        for other in hidden or self.hidden:
            if other != seat:  # Its cards would give its size away.
                sizes[other], seen = None, (*seen[:other], (), *seen[other + 1 :])
        return View(
            seat=seat,
            players=self.players,
            rules=self.rules,
            cards=self.deck.cards,
            phase=self.phase,
            turn=self.turn,
            direction=self.direction,
            owner=self.owner,
            dragon=self.dragon,
            owed=self.owed,
            marketplace=tuple(self.marketplace),
            face_down=len(self.leftovers),
            pile_sizes=tuple(sizes),
            shown=tuple(self.shown),
            tin=tuple(self.tin),
            out=tuple(self.out),
            outlaw_played=self.outlaw_played,
            flips=self.flips,
            collects=self.collects,
            to_move=self.to_move(),
            winners=self.winners,
            _moves=() if seat is None else tuple(self.legal_moves(seat)),
            _rejoiner=self.rejoiner,
            _seen=seen,
        )

    def standings(self) -> tuple[int, ...]:
        return tuple(map(len, self.piles))

    def anybody_scored(self) -> bool:
        return self.collects > 0

    def position(self) -> dict[str, Any]:
        return {
            "over": self.over,
            "winners": list(self.winners),
            "to_move": list(self.to_move()),
            "piles": [list(pile) for pile in self.piles],
            "marketplace": self.leftovers + self.marketplace,
            "tin": sorted(self.tin),
            "out": list(self.out),
            "direction": self.direction,
            "flips": self.flips,
            "collects": self.collects,
            "phase": self.phase,
            "turn": self.turn,
            "face_down": len(self.leftovers),
            "owner": self.owner,
            "dragon": self.dragon,
            "owed": self.owed,
            "shown": [list(shown) for shown in self.shown],
            "outlaw_played": self.outlaw_played,
            "rejoiner": self.rejoiner,
        }
