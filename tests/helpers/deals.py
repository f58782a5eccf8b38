"""Set deals, in place of a shuffle."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

from dragontable._core.decks import Deck
from dragontable._core.records import Replay
from dragontable._core.state import State
from dragontable._table.dealing import Dealer, shuffle_and_deal
from dragontable._table.table_state import TableState


def set_dealer(record_for: Callable[[TableState], Mapping[str, Any] | None]) -> Dealer:
    """Deals a record's set-up, with its rules, or shuffles where there is none."""

    def dealer(table: TableState, deck: Deck[Any], rng: Random) -> State[Any, Any]:
        if (record := record_for(table)) is None:
            return shuffle_and_deal(table, deck, rng)
        record = {**record, "players": [seat.name for seat in table.seats], "moves": []}
        return Replay(record, lambda _: table.spec, rng.getrandbits(64)).finish()

    return dealer


def piles(*cards: str | Sequence[str], sandwiches: str = "off") -> dict[str, Any]:
    """A deal of Feed my Dragon!: each seat's cards from the top, as words or as a list."""
    dealt = [pile.split() if isinstance(pile, str) else list(pile) for pile in cards]
    return {
        "format": 1,
        "game": "feed-my-dragon",
        "rules": {"sandwiches": sandwiches},
        "setup": {"piles": dealt},
    }


def rats_and_storms():
    """A Dragonwood deck so small that every order of it can be counted."""
    needs = {"points": 1, "strike": 5, "stomp": 5, "scream": 5}
    return [
        {"name": "Rat", "kind": "creature", "count": 8, **needs},
        {"name": "Dragon", "kind": "dragon", "count": 1, **needs},
        {"name": "Storm", "kind": "event", "count": 2, "effect": "all-discard"},
    ]
