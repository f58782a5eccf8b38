"""What an attentive player remembers of the other hands."""

from collections.abc import Iterable, Mapping

from .adventurers import in_order


class Memory:
    """For each watcher, the cards that each seat is certain to hold. None is a spectator."""

    def __init__(self, seats: int) -> None:
        self._known: dict[int | None, list[tuple[str, ...]]] = {
            watcher: [()] * seats for watcher in (None, *range(seats))
        }

    def of(self, watcher: int | None) -> tuple[tuple[str, ...], ...]:
        return tuple(self._known[watcher])

    def shown(self, seat: int, cards: Iterable[str]) -> None:
        """Everybody saw these cards go back into the seat's hand."""
        for watcher, known in self._known.items():
            if watcher != seat:
                known[seat] = in_order({*known[seat], *cards})

    def played(self, seat: int, cards: tuple[str, ...]) -> None:
        """Everybody saw these cards leave the seat's hand."""
        for known in self._known.values():
            if known[seat]:
                known[seat] = tuple(card for card in known[seat] if card not in cards)

    def passed(self, gifts: Mapping[int, tuple[int, str]]) -> None:
        """Each giver passed a card to a taker, and only those two saw which."""
        for watcher, known in self._known.items():
            for giver, (taker, card) in gifts.items():
                # Any of the giver's cards may have gone, as far as a third player can tell.
                known[giver] = tuple(c for c in known[giver] if watcher == taker and c != card)
            if watcher is not None and watcher in gifts:
                taker, card = gifts[watcher]
                known[taker] = in_order((*known[taker], card))
