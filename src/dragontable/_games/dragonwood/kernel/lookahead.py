"""A view, set up in the kernel so that moves can be tried on it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from dragontable._core.errors import InvalidSetting

from ..adventurers import HAND_LIMIT, LADYBUG
from ..bots.hands import mask_of, singles
from ..bots.weights import tuned
from ..cards import METHODS, lasting_effect
from ..moves import Move
from ..unseen import unseen_by
from ..view import View
from . import layout as k
from .codec import Codec, Obstacle, game_obstacle, players_of
from .rollouts import KNOWN, POSITION, roll_out
from .value_network import fitted

_PHASES = {"turn": k.TURN, "discard": k.DISCARDING, "pass": k.PASSING}


def obstacle(view: View) -> Obstacle | None:
    """Why the kernel cannot hold this position, or None."""
    if found := game_obstacle(view.cards.values(), view.rules):
        return found
    if not unseen_by(view).fits_the_deck:
        return Obstacle("the position has more cards than the deck", "position")
    return None


class Lookahead:
    """Not to be shared between threads, though each may have its own."""

    def __init__(self, view: View) -> None:
        if found := Obstacle("the game is over") if view.over else obstacle(view):
            raise InvalidSetting(f"cannot look ahead: {found.reason}")
        self._view, self._seats, self._unseen = view, len(view.players), unseen_by(view)
        self._codec = Codec(view.cards, view.rules, self._seats)
        self._players = players_of(["normal"], [tuned(view.rules.preset, self._seats)])
        self._networks = fitted(view.rules.preset, self._seats)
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
        self, moves: Sequence[Move | None], seed: int, first: int, deals: int, horizon: int
    ) -> NDArray[np.float64]:
        """Chances of winning by deal, move and seat.

        The moves must be legal. After `horizon` turns the value network says how a game would end.
        """
        coded = [(k.NONE, 0, 0, 0) if m is None else self._codec.encode(m) for m in moves]
        out = np.zeros((deals, len(moves), self._seats))
        roll_out(
            self._codec.tables,
            self._players,
            self._networks,
            self._positions,
            self._view.seat or 0,
            np.array(coded, np.int64),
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
        game["deck_top"] = len(unseen.adventurers)
        game["deck"][: game["deck_top"]] = list(singles(mask_of(unseen.adventurers)))
        self._position["ladybugs"] = unseen.ladybugs
        self._position["deck_size"] = view.adventurer_deck_size

    def _set_wood(self) -> None:
        view, game, position, places = self._view, self._game, self._position, self._codec.places
        is_dragon = {card.id: card.kind == "dragon" for card in view.cards.values()}
        dragons = self._unseen.dragons
        cards = [places[card] for card in dragons + self._unseen.wood]
        game["wood"][: len(cards)], game["wood_size"] = cards, view.dragonwood_deck_size
        game["landscape_size"] = len(view.landscape)
        game["landscape"][: len(view.landscape)] = sorted(places[c] for c in view.landscape)
        game["dragons_left"] = len(dragons) + sum(map(is_dragon.__getitem__, view.landscape))
        game["dragons_slain"] = sum(is_dragon[card] for pile in view.creatures for card in pile)
        position["wood_dragons"], position["wood_unseen"] = len(dragons), len(cards)
        position["dragon_zone"] = self._unseen.dragon_zone
