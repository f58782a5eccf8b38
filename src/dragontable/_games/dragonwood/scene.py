"""What a screen draws of Dragonwood: no more than the views hold."""

from functools import lru_cache

import msgspec

from dragontable._core.scenes import Visibility

from . import scoring
from .adventurers import HAND_LIMIT
from .cards import METHODS, Card, Method, effect_of, tie_breaker
from .effects import together
from .events import DiscardReason, Ending
from .previews import AttemptPreview, preview
from .rules import State
from .view import Phase, dragons_left


class Scene(msgspec.Struct, frozen=True):
    phase: Phase
    turn: int
    reason: DiscardReason | None
    owed: tuple[int, ...]
    landscape: tuple[str, ...]
    hand_sizes: tuple[int, ...]
    enchantments: tuple[tuple[str, ...], ...]
    creature_counts: tuple[int, ...]
    creatures: tuple[tuple[str, ...], ...] | None
    """None, like `scores`, at a table that keeps the scores for the end."""
    scores: tuple[int, ...] | None
    bonuses: tuple[int, ...] | None
    """The most-creatures bonus, once the game is over and `scores` includes it."""
    discards: int
    top_discard: str | None
    adventurer_deck: int
    dragonwood_deck: int
    dragons_left: int
    passes: int
    turns_left: int | None
    ending: Ending | None
    tie_broken_by: str | None = None
    """The dragon that settled a tie for the highest score (D19)."""


class Boost(msgspec.Struct, frozen=True):
    """What a one-use Enchantment adds to the cards of an attack. A wild card counts in both."""

    dice: int
    wild_cards: int
    methods: tuple[Method, ...] = METHODS
    """Those that it may be named in (D20)."""


class Lasting(msgspec.Struct, frozen=True):
    """The rules of a turn, as a seat's lasting Enchantments change them (D20, D21)."""

    hand_limit: int = HAND_LIMIT
    reload_draws: int = 1
    extra_dice: int = 0
    no_wound: bool = False


class SeatScene(msgspec.Struct, frozen=True):
    seat: int
    hand: tuple[str, ...]
    passing: str | None
    creatures: tuple[str, ...]
    score: int
    best: list[AttemptPreview]
    """On this seat's turn, its best attempt by each method on each target, without boosts."""
    boosts: dict[str, Boost] = {}
    """Its one-use Enchantments, by id."""
    lasting: Lasting = Lasting()


def scene(state: State, visibility: Visibility) -> Scene:
    view = state.view(None)
    open_scores = visibility.show_scores or visibility.finished
    tie_broken = 0 < len(view.winners) < view.scores.count(max(view.scores))
    return Scene(
        phase=view.phase,
        turn=view.turn,
        reason=view.reason,
        owed=view.owed,
        landscape=view.landscape,
        hand_sizes=view.hand_sizes,
        enchantments=view.enchantments,
        creature_counts=tuple(map(len, view.creatures)),
        creatures=view.creatures if open_scores else None,
        scores=view.scores if open_scores else None,
        bonuses=scoring.bonuses(view.creatures) if view.over else None,
        discards=len(view.discards),
        top_discard=view.discards[-1] if view.discards else None,
        adventurer_deck=view.adventurer_deck_size,
        dragonwood_deck=view.dragonwood_deck_size,
        dragons_left=max(0, dragons_left(view)),
        passes=view.passes,
        turns_left=view.turns_left,
        ending=state.ending,
        tie_broken_by=tie_breaker(state.deck) if tie_broken else None,
    )


def seat_scene(state: State, seat: int) -> SeatScene:
    """Every move asks this for every seat, so only the one whose turn it is has a view built."""
    held = map(state.deck.cards.__getitem__, sorted(state.enchantments[seat]))
    boosts, lasting = _enchantments(tuple(held))
    return SeatScene(
        seat=seat,
        hand=state.hands[seat],
        passing=state.passing.get(seat),
        creatures=state.creatures[seat],
        score=state.scores[seat],
        best=preview(state.view(seat)) if state.phase == "turn" and seat == state.turn else [],
        boosts=boosts,
        lasting=lasting,
    )


@lru_cache(maxsize=1024)
def _enchantments(held: tuple[Card, ...]) -> tuple[dict[str, Boost], Lasting]:
    one_use = {card.id: effect_of(card) for card in held if card.once}
    boosts = {
        name: Boost(effect.dice, effect.wild_cards, tuple(filter(effect.helps, METHODS)))
        for name, effect in one_use.items()
    }
    own = together(*(effect_of(card) for card in held if not card.once))
    return boosts, Lasting(own.hand_limit, own.reload_draws, own.extra_dice, own.no_wound > 0)


def secrets(state: State) -> dict[str, object]:
    return {
        "adventurer_deck": list(state.adventurer_deck),
        "dragonwood_deck": list(state.dragonwood_deck),
    }
