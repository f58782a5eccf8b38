"""What an attentive player remembers of the other hands."""

from collections.abc import Iterable, Mapping

from .adventurers import in_order


class Memory:
    """For each viewer, the cards that each seat is certain to hold. None is a spectator."""

    def __init__(self, seats: int) -> None:
        self._known: dict[int | None, list[tuple[str, ...]]] = {
            viewer: [()] * seats for viewer in (None, *range(seats))
        }

    def of(self, viewer: int | None) -> tuple[tuple[str, ...], ...]:
        return tuple(self._known[viewer])

    def recall(self, viewer: int | None, known: Iterable[tuple[str, ...]]) -> None:
        """Set what a viewer knows of the others."""
        self._known[viewer] = [() if seat == viewer else cards for seat, cards in enumerate(known)]

    def shown(self, seat: int, cards: Iterable[str]) -> None:
        """Everybody saw these cards go back into the seat's hand."""
        for viewer, known in self._known.items():
            if viewer != seat:
                known[seat] = in_order({*known[seat], *cards})

    def played(self, seat: int, cards: tuple[str, ...]) -> None:
        """Everybody saw these cards leave the seat's hand."""
        for known in self._known.values():
            if known[seat]:
                known[seat] = tuple(card for card in known[seat] if card not in cards)

    def passed(self, gifts: Mapping[int, tuple[int, str]]) -> None:
        """Each giver passed a card to a taker, and only those two saw which."""
        for viewer, known in self._known.items():
            for giver, (taker, card) in gifts.items():
                # Any of the giver's cards may have gone, as far as a third player can tell.
                known[giver] = tuple(c for c in known[giver] if viewer == taker and c != card)
            if viewer is not None and viewer in gifts:
                taker, card = gifts[viewer]
                known[taker] = in_order((*known[taker], card))
