"""Runs of games between the fast bots. Game i of a run follows from the seed and i alone.

Seat 0 is first, and the bots rotate: in game i, seat s has `bots[(s + i) % len(bots)]`.
"""

from collections.abc import Sequence
from itertools import islice
from random import Random
from typing import Any, NamedTuple

import numpy as np

from dragontable._core.chance import Chance, ChanceLog
from dragontable._core.errors import InvalidSetting
from dragontable._core.text import quote

from ..adventurers import LADYBUG
from ..bots.hands import cards_of
from ..bots.weights import Weights, tuned
from ..cards import Deck
from ..events import Ending
from ..moves import Move
from ..options import Rules
from ..rules import State
from ..setup import Setup, deal
from . import layout as k
from .batch import WORKSPACE, Games, play_games
from .codec import BOTS, Codec, adventurer, game_obstacle, players_of

ENDINGS: tuple[Ending, ...] = ("dragons", "deck-passes", "empty-landscape", "last-card")


class Trace(NamedTuple):
    """One game, in the readable rules' terms."""

    setup: Setup
    moves: list[tuple[int, Move]]
    chance: ChanceLog
    easy_bot_rngs: list[int]
    """Where each seat's easy bot would start its generator."""


def obstacle(deck: Deck, rules: Rules, bots: Sequence[str]) -> str | None:
    """Why the kernel cannot play these games, or None."""
    for bot in bots:
        if bot not in BOTS:
            return f"the bot {quote(bot)} is not compiled"
    if sum(card.count for card in deck if card.once) > k.MAX_BOOSTS:
        return f"the deck has more than {k.MAX_BOOSTS} one-use Enchantments"
    return found.reason if (found := game_obstacle(deck, rules)) else None


class Simulator:
    """Plays any games of one run, without the GIL. `weights` has one for each bot."""

    def __init__(
        self,
        deck: Deck,
        rules: Rules,
        bots: Sequence[str],
        seed: int,
        weights: Sequence[Weights] | None = None,
    ) -> None:
        # Compiled code checks no bounds, so whatever could lead it astray is refused here.
        if reason := obstacle(deck, rules, bots):
            raise InvalidSetting(reason)
        if not 2 <= len(bots) <= k.MAX_SEATS:
            raise InvalidSetting(f"Dragonwood is for 2 to {k.MAX_SEATS} players, not {len(bots)}")
        if rules.remove_cards > deck.removable():
            deal(len(bots), rules, deck, Random(0), 0)  # Raises, in the usual words.
        self._deck, self._rules, self._bots, self._seed = deck, rules, bots, seed % 2**63
        self._codec = Codec(deck.cards, rules, len(bots))
        self._players = players_of(bots, weights or [tuned(rules.preset, len(bots))] * len(bots))

    def play(self, first: int, count: int, max_turns: int) -> Games:
        return self._play(first, count, max_turns)[0]

    def trace(self, number: int, max_turns: int) -> Trace:
        opening = self._play(number, 1, 0)[1]
        counted = self._play(number, 1, max_turns, np.zeros(1, np.int64))[1]
        log = np.zeros(counted["logged"], np.int64)
        self._play(number, 1, max_turns, log)
        seats = opening["seats"][: len(self._bots)]
        deck, wood = opening["deck"][: opening["deck_top"]], opening["wood"][: opening["wood_size"]]
        setup = Setup(
            hands=[list(cards_of(hand)) for hand in seats["hand"].tolist()],
            adventurer_deck=[*map(adventurer, deck[::-1].tolist())],
            landscape=[self._codec.ids[card] for card in opening["landscape"]],
            dragonwood_deck=[self._codec.ids[card] for card in wood[::-1]],
            discards=[LADYBUG] * int(opening["discarded_ladybugs"]),
        )
        game = Trace(setup, [], ChanceLog(), seats["easy_bot_rng"].tolist())
        entries = iter(log.tolist())
        for entry in entries:
            if entry == k.MOVED:
                game.moves.append((next(entries), self._codec.decode(*islice(entries, 4))))
            elif entry == k.ROLLED:
                game.chance.dice.append(next(entries))
            else:
                game.chance.shuffles.append([*map(adventurer, islice(entries, next(entries)))])
        return game

    def replay(self, number: int, max_turns: int) -> State:
        """One game of a run, played again on the readable rules."""
        game, bots = self.trace(number, max_turns), self._bots
        names = [f"Player {s + 1} ({bots[(s + number) % len(bots)]})" for s in range(len(bots))]
        state = State(names, self._rules, self._deck, game.setup, Chance(Random(self._seed)))
        state.chance.follow(game.chance)
        for seat, move in game.moves:
            state.play(seat, move)
        state.chance.follow(None)
        return state

    def _play(
        self, first: int, count: int, max_turns: int, log: k.Log | None = None
    ) -> tuple[Games, k.Game]:
        """The tallies, and the last game as it ended."""
        seats, rows, workspaces = len(self._players), len(self._codec.ids), np.zeros(1, WORKSPACE)

        def zeros(*shape: int, kind: type = np.int64) -> Any:
            return np.zeros((count, *shape), kind)

        games = Games(
            finished=zeros(kind=bool),
            turns=zeros(),
            pauses=zeros(),
            ending=zeros(),
            winners=zeros(seats, kind=bool),
            scores=zeros(seats),
            halfway=zeros(seats),
            tries=zeros(k.SPELL + 1),
            captures=zeros(k.SPELL + 1),
            seen=zeros(rows, kind=np.int16),
            tried=zeros(rows, kind=np.int32),
            captured=zeros(seats, rows, kind=np.int16),
        )
        log = np.zeros(0, np.int64) if log is None else log
        players = self._players.copy()  # They take notes, and other threads may be playing.
        play_games(
            self._codec.tables, players, workspaces, self._seed, first, max_turns, games, log
        )
        return games, workspaces[0]["games"][0]
