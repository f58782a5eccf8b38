"""The cards that a view does not show, and how to deal them as often as the game would.

`sampling` follows this plan for `View.sample`, and `kernel/rollouts` for the expert.
"""

from collections import Counter
from collections.abc import Mapping
from itertools import accumulate
from math import comb, perm
from typing import NamedTuple

from .adventurers import LADYBUG, LADYBUGS, NUMBER
from .cards import LANDSCAPE_SIZE, Card
from .options import Rules
from .view import View


class Adventurers(NamedTuple):
    hands: list[tuple[str, ...]]
    """As far as they are known."""
    cards: list[str]
    """One way that the rest can lie: what each hand lacks, seat by seat, and then the deck."""
    shuffles: list[list[int]]
    """Places in `cards`. Shuffling each list's cards in turn makes any other way as likely."""


class Wood(NamedTuple):
    """Shuffle the events and the others, lay them in one row, and draw how many events to skip.

    The next cards are those that were not removed. Shuffle them, put the dragons underneath, and
    shuffle the bottom `dragon_zone` cards (D3).
    """

    events: list[str]
    others: list[str]
    at_most: list[float]
    """For each number of events, the chance that no more were removed."""
    dragons: list[str]
    dragon_zone: int


def unseen_adventurers(view: View) -> Adventurers:
    hands = [view.hand if seat == view.seat else known for seat, known in enumerate(view.known)]
    seen = set(view.discards).union(view.spent, *hands)
    reshuffles = view._reshuffles
    ages = {card: reshuffles.age(card) if reshuffles else 0 for card in NUMBER}
    # The oldest go to the hands first, since the deck has only those of the latest reshuffle.
    pool = sorted((card for card in NUMBER if card not in seen), key=lambda card: -ages[card])
    sure: list[str | None] = []
    for seat, hand in enumerate(hands):
        held = Counter(reshuffles.held[seat] if reshuffles else ()) - Counter(ages[c] for c in hand)
        for age in held.elements():
            sure.append(pool.pop([ages[card] for card in pool].index(age)))
        sure += [None] * (view.hand_sizes[seat] - len(hand) - held.total())
    cards = [card or pool.pop(0) for card in sure] + pool
    by_age: dict[int, list[int]] = {}
    for place, card in enumerate(cards):
        by_age.setdefault(ages[card], []).append(place)
    cards += [LADYBUG] * (LADYBUGS - view.discards.count(LADYBUG))  # No hand keeps one.
    unsure = [place for place, card in enumerate(sure) if not card]
    shuffles = [*by_age.values(), unsure, list(range(len(sure), len(cards)))]
    return Adventurers(hands, cards, [places for places in shuffles if len(places) > 1])


def unseen_wood(view: View) -> Wood:
    left, size = sorted(_wood_left(view).elements()), view.dragonwood_deck_size
    dragons = [card for card in left if view.cards[card].kind == "dragon"][:size]
    events = [card for card in left if view.cards[card].kind == "event"]
    others = [card for card in left if view.cards[card].kind in ("creature", "enchantment")]
    # The opening Landscape takes no event (D3). The more events were kept, the fewer other cards it
    # was dealt from, and the likelier were the five that it got. So events stay a little oftener.
    openers = sum(c.count for c in view.cards.values() if c.kind in ("creature", "enchantment"))
    seen = max(LANDSCAPE_SIZE, openers - len(others))
    kept = min(size - len(dragons), len(events) + len(others))
    weights = [
        comb(len(events), n) * comb(len(others), kept - n) / perm(seen + kept - n, LANDSCAPE_SIZE)
        if n <= kept
        else 0.0
        for n in range(len(events), -1, -1)
    ]
    sums = list(accumulate(weights))
    zone = min(size, dragon_zone(view.cards, view.rules))
    return Wood(events, others, [each / sums[-1] for each in sums], dragons, zone)


def fits_the_deck(view: View) -> bool:
    """Only a position typed by hand can have more cards than the deck."""
    left, places = _wood_left(view), sum(view.hand_sizes) + view.adventurer_deck_size
    return (
        min(left.values()) >= 0
        and left.total() >= view.dragonwood_deck_size
        and view.discards.count(LADYBUG) <= LADYBUGS
        and places + len(view.discards) + len(view.spent) <= len(NUMBER) + LADYBUGS
    )


def dragon_zone(cards: Mapping[str, Card], rules: Rules) -> int:
    """Among how many cards at the bottom of the Dragonwood deck the dragons are dealt (D3)."""
    dragons = sum(card.count for card in cards.values() if card.kind == "dragon")
    dealt = sum(card.count for card in cards.values()) - dragons - rules.remove_cards
    return dragons + max(0, min((dealt + 1) // 2, dealt - LANDSCAPE_SIZE))


def _wood_left(view: View) -> Counter[str]:
    """In the Dragonwood deck, or removed before the game."""
    left = Counter({card.id: card.count for card in view.cards.values()})
    for pile in (view.landscape, view.gone, *view.enchantments, *view.creatures):
        left.subtract(pile)
    return left
