"""A view, set up in the kernel so that moves can be tried on it."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from dragontable._core.errors import InvalidSetting

from ..adventurers import HAND_LIMIT, LADYBUG
from ..bots.hands import mask_of
from ..bots.normal import BOOSTS_WEIGHED
from ..bots.weights import tuned
from ..cards import METHODS, Card, lasting_effect
from ..moves import Move
from ..options import Rules
from ..unseen import fits_the_deck, unseen_adventurers, unseen_wood
from ..view import View
from . import layout as k
from .codec import Codec, Obstacle, boosts_with_bits, game_obstacle, players_of
from .greedy import NO_MOVE
from .rollouts import KNOWN, POSITION, roll_out
from .value_network import trained

OWN_BOOSTS = 9
"""So many of the seat's own one-use cards are sure to have a bit in the kernel."""
_PHASES = {"turn": k.TURN, "discard": k.DISCARDING, "pass": k.PASSING}

_game_obstacle = lru_cache(maxsize=4)(game_obstacle)


@lru_cache(maxsize=4)  # A review asks some hundreds of times.
def _codec(rows: tuple[Card, ...], rules: Rules, seats: int, boosts: tuple[str, ...]) -> Codec:
    return Codec({card.id: card for card in rows}, rules, seats, boosts)


def obstacle(view: View) -> Obstacle | None:
    """Why the kernel cannot hold this position, or None."""
    if found := _game_obstacle(tuple(view.cards.values()), view.rules):
        return found
    if not fits_the_deck(view):
        return Obstacle("the position has more cards than the deck", "position")
    return None


def _boosts_in_play(view: View) -> list[str]:
    """The one-use cards that matter soonest come first."""
    held = [sorted(card for card in cards if view.cards[card].once) for cards in view.enchantments]
    own = [] if view.seat is None else held.pop(view.seat)
    others = [card for cards in held for card in cards[:BOOSTS_WEIGHED]]
    return [*own[:OWN_BOOSTS], *view.landscape, *others]


class Lookahead:
    """Not to be shared between threads, though each may have its own."""

    def __init__(self, view: View) -> None:
        if found := Obstacle("the game is over") if view.over else obstacle(view):
            raise InvalidSetting(f"cannot look ahead: {found.reason}")
        self._view, self._seats, self._unseen = view, len(view.players), unseen_adventurers(view)
        boosts = boosts_with_bits(view.cards, _boosts_in_play(view))
        self._codec = _codec(tuple(view.cards.values()), view.rules, self._seats, tuple(boosts))
        self._players = players_of(["normal"], [tuned(view.rules.preset, self._seats)])
        self._networks = trained(view.rules.preset, self._seats)
        self._positions = np.zeros(1, POSITION)
        self._position = self._positions[0]
        self._game = game = self._position["games"][KNOWN]
        game["phase"], game["turn"], game["passes"] = _PHASES[view.phase], view.turn, view.passes
        game["turns_left"] = k.NONE if view.turns_left is None else view.turns_left
        game["ending"] = k.NONE
        self._set_seats()
        self._set_adventurers()
        self._set_wood()

    def try_moves(
        self, moves: Sequence[Move], seed: int, first: int, deals: int, horizon: int
    ) -> NDArray[np.float64]:
        """The seat's chance of winning, by deal and move. The moves must be legal.

        The value network is asked at the seat's turn number `horizon` from now, or with 0 at once.
        """
        assert self._view.seat is not None
        coded = [self._codec.encode(move) for move in moves]
        out = self._roll_out(self._view.seat, coded, seed, first, deals, horizon)
        return out[:, :, self._view.seat]

    def chances(self, seed: int, deals: int, rounds: int) -> NDArray[np.float64]:
        """By deal and seat, once normal bots have played so many rounds."""
        out = self._roll_out(k.NONE, [NO_MOVE], seed, 0, deals, max(1, rounds))[:, 0]
        shares: NDArray[np.float64] = out / out.sum(axis=1, keepdims=True)
        return shares

    def _roll_out(
        self, mover: int, moves: list[k.Move], seed: int, first: int, deals: int, horizon: int
    ) -> NDArray[np.float64]:
        out = np.zeros((deals, len(moves), self._seats))
        roll_out(
            self._codec.tables,
            self._players,
            self._networks,
            self._positions,
            mover,
            np.array(moves, np.int64),
            seed % 2**63,
            first,
            horizon,
            out,
        )
        return out

    def _set_seats(self) -> None:
        view = self._view
        for number, hand in enumerate(self._unseen.hands):
            seat = self._game["seats"][number]
            held = [view.cards[card] for card in view.enchantments[number]]
            seat["hand"], seat["owed"] = mask_of(hand), view.owed[number]
            seat["score"], seat["creatures"] = view.scores[number], len(view.creatures[number])
            seat["tie_breaker"] = self._codec.tie_breaker in view.creatures[number]
            lasting = lasting_effect(view.enchantments[number], view.cards)
            seat["lasting"] = [*map(lasting.bonus, METHODS)]
            seat["reroll"], seat["no_wound"] = lasting.rerolls > 0, lasting.no_wound > 0
            seat["extra_dice"], seat["extra_draws"] = lasting.extra_dice, lasting.extra_draws
            seat["extra_room"] = lasting.hand_limit - HAND_LIMIT
            seat["boosts"] = self._codec.boost_mask(card.id for card in held if card.once)
            # The deck is shuffled, so either end will do. With an end to itself the seat draws the
            # same cards whichever move is tried, and the moves are compared with less noise.
            seat["draws_from_below"] = number == view.seat
            if number == view.seat and view.passing:
                seat["passing"] = mask_of([view.passing])
            elif view.phase == "pass":  # The others' choices are secret, so they choose again.
                seat["owed"] = view.hand_sizes[number] > 0
        self._position["hand_sizes"][: self._seats] = view.hand_sizes

    def _set_adventurers(self) -> None:
        view, game, unseen = self._view, self._game, self._unseen
        game["discards"] = mask_of(card for card in view.discards if card != LADYBUG)
        game["discarded_ladybugs"] = view.discards.count(LADYBUG)
        game["deck_top"] = view.adventurer_deck_size
        cards = [k.LADYBUG if card == LADYBUG else mask_of([card]) for card in unseen.cards]
        self._position["adventurers"][: len(cards)] = cards
        for number, places in enumerate(unseen.shuffles):
            self._position["shuffles"][number, : len(places)] = places
            self._position["shuffle_sizes"][number] = len(places)

    def _set_wood(self) -> None:
        view, game, position, places = self._view, self._game, self._position, self._codec.places
        is_dragon = {card.id: card.kind == "dragon" for card in view.cards.values()}
        events, others, at_most, dragons, position["dragon_zone"] = unseen_wood(view)
        game["wood"][: len(dragons)] = [places[card] for card in dragons]
        game["wood_size"] = view.dragonwood_deck_size
        game["landscape_size"] = len(view.landscape)
        game["landscape"][: len(view.landscape)] = sorted(places[c] for c in view.landscape)
        game["dragons_left"] = len(dragons) + sum(map(is_dragon.__getitem__, view.landscape))
        game["dragons_slain"] = sum(is_dragon[card] for pile in view.creatures for card in pile)
        position["events"], position["others"] = len(events), len(others)
        position["events_then_others"][: len(events + others)] = [
            places[c] for c in events + others
        ]
        position["at_most"][: len(at_most)], position["dragons"] = at_most, len(dragons)
