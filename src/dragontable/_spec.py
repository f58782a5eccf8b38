"""Everything that a game hands to the rest of the package, so that nobody asks which it is."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib.resources.abc import Traversable
from random import Random
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

import msgspec

from ._core.bots import Bot, Searcher
from ._core.card_forms import CardForm
from ._core.chance import Chance
from ._core.coaching import Coach
from ._core.decks import Deck
from ._core.errors import InvalidDeck, InvalidSetting
from ._core.files import file_name_in_errors, read_bytes
from ._core.options import CardRemoval, Option, Value, as_integer, read_options
from ._core.phrases import Phrase, english, phrase, suggestion
from ._core.playtime import TimedPlay, take_turns
from ._core.race import Timing
from ._core.scenes import SceneBuilder, Selection, ViewFormat
from ._core.state import Event, State
from ._core.text import quote
from ._decks import card_sets
from ._decks.deck_files import parse_deck

if TYPE_CHECKING:
    from ._stats.game_balance import GameBalance
    from ._stats.game_lab import GameLab

Setting: TypeAlias = Literal["ending", "show_scores", "hints"]
DeckSource: TypeAlias = str | os.PathLike[str] | Sequence[Mapping[str, object]] | Deck[Any] | None
Additions: TypeAlias = Sequence[str | os.PathLike[str] | Sequence[Mapping[str, object]]] | None


@dataclass(frozen=True)
class GameSpec:
    id: str
    title: str
    seats: range
    deck_type: type[Deck[Any]]
    deck_file: Traversable
    setup_type: type[msgspec.Struct]
    options: Callable[[Any], Sequence[Option]]
    """The rule options, given the deck."""
    rules: Callable[[Mapping[str, Value], int], msgspec.Struct]
    """Every rule spelled out, given those chosen and the number of seats."""
    deal: Callable[[int, Any, Any, Random, int], msgspec.Struct]
    """A fresh set-up, given seats, rules, deck, generator and the first seat."""
    begin: Callable[[Sequence[str], Any, Any, Any, Chance], State[Any, Any]]
    """The opening state, given players, rules, deck, set-up and chance."""
    bots: Mapping[str, Callable[[Random], Bot[Any]]]
    default_bot: str
    narrate: Callable[[Any, Sequence[str], Any], Phrase | str | None]
    """An event in plain words, given players and deck. None if not worth telling."""
    events: tuple[type[Event], ...]
    scenes: SceneBuilder
    views: ViewFormat | None = None
    """Without it, the game takes no guest bots."""
    timing: Timing | None = None
    timed_play: TimedPlay = take_turns
    """Plays a game as a table would time it, for the lobby's minutes."""
    selection_type: type[Selection] = Selection
    card_removal: Callable[[Any, int], CardRemoval] | None = None
    """Given the deck and the number of seats. Tables follow it, and decks with added cards."""
    card_forms: tuple[CardForm, ...] = ()
    """The sorts of card that the workshop offers. Without any, the game has no workshop."""
    settings: tuple[Setting, ...] = ()
    """The table's settings that mean something in this game, beside the pace and who is first."""
    lessons: tuple[Traversable, ...] = ()
    """Records for the guided game, the newest first. A stored lesson keeps its number of seats."""
    coach: Callable[[], Coach] | None = None
    lab: Callable[[], "GameLab"] | None = None
    balance: Callable[[], "GameBalance"] | None = None
    """These three import their part when it is first needed, since that takes a while."""

    @property
    def title_text(self) -> Phrase | str:
        """The title, for a sentence in any language."""
        return Phrase(key) if (key := f"{self.id}.title") in english() else self.title

    @cached_property
    def built_in_deck(self) -> Deck[Any]:
        return parse_deck(self.deck_type, self.deck_file.read_bytes())

    @cached_property
    def presets(self) -> Sequence[str]:
        options = self.options(self.built_in_deck)
        return next((getattr(o, "choices", ()) for o in options if o.name == "preset"), ())

    def read_deck(self, source: DeckSource, add: Additions = None) -> Deck[Any]:
        """A playable deck from a file or rows, or the built-in one, with any cards added."""
        if add is not None and (
            not isinstance(add, list | tuple) or any(isinstance(each, Mapping) for each in add)
        ):
            raise InvalidSetting(f"add is a list of files, or of lists of rows, not {quote(add)}")
        if source is None:
            deck = self.built_in_deck
        else:
            deck = source if isinstance(source, self.deck_type) else self._read_cards(source)
        for cards in add or ():
            deck = self._read_cards(cards, onto=deck)
        return deck

    def _read_cards(self, source: object, onto: Deck[Any] | None = None) -> Deck[Any]:
        if isinstance(source, str | os.PathLike):
            with file_name_in_errors(source):
                data = read_bytes(source, card_sets.MAX_SET_BYTES, InvalidDeck)
                return self._parse_file(data, onto)
        deck = self.deck_type.from_objects(source, onto)
        deck.check_playable()
        return deck

    def _parse_file(self, data: bytes, onto: Deck[Any] | None) -> Deck[Any]:
        """A deck file, or a set from the workshop, which says itself whether it is to be added."""
        if card_sets.is_set(data):
            cards = card_sets.unpack(data)
            if cards.game != self.id:
                raise InvalidDeck(phrase("card-set.other-game", game=quote(cards.game)))
            if onto is None and cards.mode == "add":
                onto = self.built_in_deck
            data = cards.csv
        return parse_deck(self.deck_type, data, onto)

    def read_rules(self, given: object, seats: int, deck: Deck[Any]) -> msgspec.Struct:
        chosen = read_options({} if given is None else given, self.options(deck))
        if deck.added and self.card_removal:
            removal = self.card_removal(deck, seats)
            chosen.setdefault(removal.rule, removal.usual)
        return self.rules(chosen, seats)

    def removal_note(self, given: object, seats: int, deck: Deck[Any]) -> Phrase | None:
        """What a deck bigger than the built-in one does to the game, unless a rule settles it."""
        if self.card_removal is None:
            return None
        fitted, plain = (self.card_removal(cards, seats) for cards in (deck, self.built_in_deck))
        if fitted.usual <= plain.usual or (isinstance(given, Mapping) and fitted.rule in given):
            return None
        key = f"{self.id}.deck.more-left-out" if deck.added else f"{self.id}.deck.bigger"
        return phrase(key, rule=fitted.rule, fitted=fitted.usual, usual=plain.usual)

    def read_players(self, players: object) -> tuple[str, ...]:
        """Names, from names or from a count."""
        if as_integer(players) is not None:
            return tuple(f"Player {seat + 1}" for seat in range(self.read_count(players)))
        if not isinstance(players, list | tuple) or not all(isinstance(p, str) for p in players):
            raise InvalidSetting(f"players is a count or a list of names, not {quote(players)}")
        self.check_seats(len(players))
        return tuple(players)

    def read_count(self, players: object) -> int:
        if (count := as_integer(players)) is None:
            raise InvalidSetting(f"players is a count, not {quote(players)}")
        self.check_seats(count)
        return count

    def check_seats(self, count: int) -> None:
        if count not in self.seats:
            raise InvalidSetting(
                phrase(
                    "refusal.seat-count",
                    game=self.title_text,
                    fewest=self.seats[0],
                    most=self.seats[-1],
                    given=quote(count),
                )
            )

    def new_state(
        self,
        players: object,
        rules: object = None,
        deck: DeckSource = None,
        seed: int | None = None,
        first: int = 0,
    ) -> State[Any, Any]:
        names = self.read_players(players)
        cards = self.read_deck(deck)
        chosen = self.read_rules(rules, len(names), cards)
        rng = Random(seed)
        setup = self.deal(len(names), chosen, cards, rng, first)
        return self.begin(names, chosen, cards, setup, Chance(rng))

    def check_bot(self, name: object) -> None:
        if not isinstance(name, str) or name not in self.bots:
            raise InvalidSetting(
                f"{self.title} has no bot {quote(name)}{suggestion(name, self.bots)}"
            )

    def needs_numba(self, bot: str) -> bool:
        return isinstance(self.new_bot(bot, 0), Searcher)

    def new_bot(self, name: str, seed: int | None = None) -> Bot[Any]:
        self.check_bot(name)
        return self.bots[name](Random(seed))
