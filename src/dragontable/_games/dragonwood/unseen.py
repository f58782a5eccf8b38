"""The cards that a view does not show, and where they can be.

`sampling` deals them for `View.sample`, and `kernel/rollouts` for the expert.
"""

from collections import Counter
from typing import NamedTuple

from .adventurers import LADYBUG, LADYBUGS, NUMBER
from .cards import LANDSCAPE_SIZE
from .view import View


class Unseen(NamedTuple):
    hands: list[tuple[str, ...]]
    """As far as they are known."""
    adventurers: list[str]
    """In the other hands or the deck."""
    ladybugs: int
    """In the deck, since no hand keeps one."""
    dragons: list[str]
    """In the Dragonwood deck, since none is removed."""
    dragon_zone: int
    """The dragons lie among so many cards at the bottom (D3)."""
    wood: list[str]
    """The other Dragonwood cards: in the deck, or removed before the game."""
    fits_the_deck: bool
    """Only a position typed by hand can have more cards than the deck."""


def unseen_by(view: View) -> Unseen:
    hands = [view.hand if seat == view.seat else known for seat, known in enumerate(view.known)]
    seen = set(view.discards).union(view.spent, *hands)
    adventurers = [card for card in NUMBER if card not in seen]
    ladybugs = LADYBUGS - view.discards.count(LADYBUG)
    in_hands = sum(view.hand_sizes) - sum(map(len, hands))

    cards, size = view.cards, view.dragonwood_deck_size
    left = Counter({card.id: card.count for card in cards.values()})
    for pile in (view.landscape, view.gone, *view.enchantments, *view.creatures):
        left.subtract(pile)
    wood = sorted(left.elements())
    all_dragons = sum(card.count for card in cards.values() if card.kind == "dragon")
    dealt = sum(card.count for card in cards.values()) - all_dragons - view.rules.remove_cards
    bottom = max(0, min((dealt + 1) // 2, dealt - LANDSCAPE_SIZE))
    return Unseen(
        hands=hands,
        adventurers=adventurers,
        ladybugs=ladybugs,
        dragons=[card for card in wood if cards[card].kind == "dragon"][:size],
        dragon_zone=min(size, bottom + all_dragons),
        wood=[card for card in wood if cards[card].kind != "dragon"],
        fits_the_deck=min(ladybugs, *left.values()) >= 0
        and len(wood) >= size
        and len(adventurers) - in_hands + ladybugs >= view.adventurer_deck_size,
    )
