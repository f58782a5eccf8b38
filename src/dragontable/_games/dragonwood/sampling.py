"""A whole game from one view: each way that the unseen cards can lie, as often as it is dealt."""

from bisect import bisect
from collections import deque
from itertools import islice
from random import Random

from dragontable._core.chance import Chance

from .adventurers import LADYBUG, in_order
from .cards import Deck
from .events import Ending
from .rules import State
from .setup import Setup
from .unseen import unseen_adventurers, unseen_wood
from .view import View


def sample(view: View, rng: Random) -> State:
    state, unseen = _face_up(view, rng), unseen_adventurers(view)
    cards = unseen.cards
    for places in unseen.shuffles:
        for place, card in zip(places, _shuffled([cards[p] for p in places], rng), strict=True):
            cards[place] = card
    dealt = iter(cards)
    for seat, known in enumerate(unseen.hands):
        lacking = islice(dealt, view.hand_sizes[seat] - len(known))
        state.hands[seat] = hand = in_order((*known, *lacking))
        if view.phase == "pass" and hand and not view.owed[seat]:
            state.passing[seat] = (
                view.passing if seat == view.seat and view.passing else rng.choice(hand)
            )
    deck = list(islice(dealt, view.adventurer_deck_size))
    for _ in range(view.adventurer_deck_size - len(deck)):  # A position typed by hand.
        deck.insert(rng.randint(0, len(deck)), LADYBUG)
    state.adventurer_deck = deque(deck)
    state.dragonwood_deck = deque(_dragonwood_deck(view, rng))
    state.ending = _ending(state) if view.over else None
    return state


def _shuffled(cards: list[str], rng: Random) -> list[str]:
    return rng.sample(cards, len(cards))


def _face_up(view: View, rng: Random) -> State:
    empty = Setup([[] for _ in view.players], [], [], [])
    state = State(view.players, view.rules, Deck.from_cards(view.cards), empty, Chance(rng))
    state.sampled, state.winners = True, view.winners
    state.phase, state.reason, state.owed = view.phase, view.reason, list(view.owed)
    state.turn, state.turns_left, state.passes = view.turn, view.turns_left, view.passes
    state.landscape, state.scores = list(view.landscape), list(view.scores)
    state.enchantments, state.creatures = list(view.enchantments), list(view.creatures)
    state.discards, state.spent, state.gone = list(view.discards), list(view.spent), list(view.gone)
    state.reshuffles = view._reshuffles
    for viewer in (None, *range(len(view.players))):
        state.memory.recall(viewer, view.known if viewer == view.seat else view._known_to_all)
    return state


def _dragonwood_deck(view: View, rng: Random) -> list[str]:
    """Top card first."""
    unseen, size = unseen_wood(view), view.dragonwood_deck_size
    row, kept = (
        _shuffled(unseen.events, rng) + _shuffled(unseen.others, rng),
        size - len(unseen.dragons),
    )
    cards = row[bisect(unseen.at_most, rng.random()) :][:kept]
    cards += rng.choices(sorted(view.cards), k=kept - len(cards))  # A position typed by hand.
    cards, top = _shuffled(cards, rng) + unseen.dragons, size - unseen.dragon_zone
    return cards[:top] + _shuffled(cards[top:], rng)


def _ending(state: State) -> Ending:
    dragons = {card.id for card in state.deck if card.kind == "dragon"}
    slain = any(dragons.intersection(pile) for pile in state.creatures)
    if slain and dragons.isdisjoint((*state.landscape, *state.dragonwood_deck)):
        return "dragons"
    if not state.landscape:
        return "empty-landscape"
    last_card = state.rules.end_on_last_card and not state.dragonwood_deck
    return "last-card" if last_card else "deck-passes"
