"""Every legal attack of a seat, in one fixed order, to be listed or picked from by number."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from itertools import combinations, product
from operator import mul
from typing import NamedTuple

from .adventurers import NUMBER
from .attempts import Attacker, fits
from .cards import METHODS, Method, effect_of
from .effects import Effect
from .moves import Attack
from .odds import MAX_DICE


class _Set(NamedTuple):
    method: Method
    cards: tuple[str, ...]
    gaps: int
    """The wild cards that it needs."""


class _Help(NamedTuple):
    """What some one-use cards give together, as far as it decides which sets may be played."""

    wilds: int = 0
    dice: int = 0
    methods: tuple[int, ...] = (1, 1, 1)
    """For each, 1 if they may all be named in it (D20)."""

    def plus(self, other: "_Help") -> "_Help":
        methods = tuple(map(mul, self.methods, other.methods))
        return _Help(self.wilds + other.wilds, self.dice + other.dice, methods)


class _Ways(NamedTuple):
    """In how many ways some one-use cards can be spent. Those with dice help every method."""

    with_dice: dict[tuple[int, int], int]
    """By the wild cards and dice that they give."""
    without: tuple[int, ...]
    """By method."""

    def plus(self, card: _Help, copies: int) -> "_Ways":
        """Once any number of this card's copies may be spent as well."""
        if not card.dice:
            choices = [1 + copies * helps for helps in card.methods]
            return _Ways(self.with_dice, tuple(map(mul, self.without, choices)))
        more = self.with_dice.copy()
        for spent in range(1, min(copies, MAX_DICE) + 1):
            wilds, dice = spent * card.wilds, spent * card.dice
            for (w, d), count in self.with_dice.items():
                if d + dice <= MAX_DICE:
                    more[w + wilds, d + dice] = more.get((w + wilds, d + dice), 0) + count
        return _Ways(more, self.without)


_NO_HELP = _Help()


class Attacks:
    """Each one-use card held can double their number, so `total` and `pick` list none of them.

    They go by the one-use cards spent, starting with none; then by size, method, cards and target.
    """

    def __init__(self, attacker: Attacker) -> None:
        self._targets = sorted(set(attacker.landscape))
        self._helped = [target for target in self._targets if attacker.helps_against(target)]
        self._held = Counter(attacker.one_use() if self._helped else ())
        self._helps = {card: _help_of(effect_of(attacker.cards[card])) for card in self._held}
        self._sets = list(_sets_in(attacker.hand))

        # `_onward[n]` is for the cards held from the n-th on.
        self._onward = [_Ways({(0, 0): 1}, _NO_HELP.methods)]
        for card, copies in reversed(self._held.items()):
            self._onward.append(self._onward[-1].plus(self._helps[card], copies))
        self._onward.reverse()

        shapes = Counter((each.method, len(each.cards), each.gaps) for each in self._sets)
        # By wild cards and dice, how many sets each method allows.
        self._set_counts = {given: [0] * len(METHODS) for given in self._onward[0].with_dice}
        for given, ((method, size, gaps), count) in product(self._set_counts, shapes.items()):
            self._set_counts[given][METHODS.index(method)] += count * _allowed(size, gaps, *given)
        self._plain_sets = sum(self._set_counts[0, 0])
        self._plain = self._plain_sets * len(self._targets)
        boosted = self._plays(self._onward[0], _NO_HELP) - self._plain_sets
        self.total = self._plain + boosted * len(self._helped)

    def __iter__(self) -> Iterator[Attack]:
        choices: list[tuple[str, ...]] = [()]
        for card, copies in self._held.items():
            longer = ((*rest, *[card] * n) for rest in choices for n in range(copies + 1))
            choices = [boosts for boosts in longer if _usable(self._help_from(boosts))]
        for boosts in choices:
            targets = self._helped if boosts else self._targets
            for each, target in product(self._sets_for(self._help_from(boosts)), targets):
                yield Attack(each.method, target, each.cards, boosts)

    def pick(self, number: int) -> Attack:
        """The one that iterating would give at this place, from 0 to `total` - 1."""
        if number < self._plain:
            play, target = divmod(number, len(self._targets))
            each = self._sets_for(_NO_HELP)[play]
            return Attack(each.method, self._targets[target], each.cards)
        play, target = divmod(number - self._plain, len(self._helped))
        boosts, play = self._boosts_of(play + self._plain_sets)
        each = self._sets_for(self._help_from(boosts))[play]
        return Attack(each.method, self._helped[target], each.cards, boosts)

    def _boosts_of(self, play: int) -> tuple[tuple[str, ...], int]:
        """The one-use cards of the play with this number, and its place among those with them."""
        boosts: list[str] = []
        so_far = _NO_HELP
        for card, onward in zip(self._held, self._onward[1:], strict=True):
            while play >= (without_more := self._plays(onward, so_far)):
                play -= without_more
                boosts.append(card)
                so_far = so_far.plus(self._helps[card])
        return tuple(boosts), play

    def _plays(self, more: _Ways, so_far: _Help) -> int:
        """How many attacks on one target go on from the one-use cards spent so far."""
        (wilds, dice, methods), counts = so_far, self._set_counts
        strikes = stomps = screams = 0
        for (w, d), ways in more.with_dice.items():
            if dice + d <= MAX_DICE and (sets := counts.get((wilds + w, dice + d))):
                strikes += ways * sets[0]
                stomps += ways * sets[1]
                screams += ways * sets[2]
        return sum(map(mul, map(mul, methods, more.without), (strikes, stomps, screams)))

    def _help_from(self, boosts: Sequence[str]) -> _Help:
        return reduce(_Help.plus, map(self._helps.__getitem__, boosts), _NO_HELP)

    def _sets_for(self, given: _Help) -> list[_Set]:
        wilds, dice, methods = given
        sets = (each for each in self._sets if methods[METHODS.index(each.method)])
        return [each for each in sets if _allowed(len(each.cards), each.gaps, wilds, dice)]


@lru_cache(maxsize=256)
def _help_of(effect: Effect) -> _Help:
    return _Help(effect.wild_cards, effect.dice, tuple(map(effect.helps, METHODS)))


def _usable(given: _Help) -> bool:
    return given.dice <= MAX_DICE and any(given.methods)


def _allowed(size: int, gaps: int, wilds: int, dice: int) -> bool:
    return gaps <= wilds and size + wilds > 0 and size + dice <= MAX_DICE


def _sets_in(hand: Sequence[str]) -> Iterator[_Set]:
    """Those that could be played with enough wild cards."""
    for size, method in product(range(MAX_DICE + 1), METHODS):
        for cards in combinations(hand, size):
            if fits(method, cards, MAX_DICE - size):
                row = method == "strike" and cards
                gaps = NUMBER[cards[-1]] - NUMBER[cards[0]] + 1 - size if row else 0
                yield _Set(method, cards, gaps)
