"""The `normal` bot: it gives each sensible move a worth in points, on exact odds."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import add, itemgetter
from random import Random
from typing import NamedTuple

from ..attempts import SPELL_DICE, SPELL_NEED
from ..cards import METHODS, Card, effect_of
from ..effects import NO_EFFECT
from ..moves import RELOAD, Attack, Move, Spell
from ..odds import MAX_DICE, chance
from ..view import View, attacker_of
from . import hands
from .appraisal import Appraisal, draws_left
from .simple import give_up, require_turn
from .weights import tuned

# Only so many one-use cards are weighed at once, since each doubles the work.
BOOSTS_WEIGHED = 3


class NormalBot:
    """Plays the move of the greatest worth; on a tie, the first that it thought of."""

    def __init__(self, _rng: Random) -> None:
        pass

    def choose(self, view: View) -> Move:
        return ranked_moves(view)[0]


def ranked_moves(view: View) -> list[Move]:
    """Every move that it thinks of, best first."""
    require_turn(view)
    assert view.seat is not None
    worth = Appraisal(view, view.seat, tuned(view.rules.preset, len(view.players)))
    hand = hands.mask_of(view.hand)
    if view.phase == "turn":
        options = list(_Turn(worth, hand).options())
    else:
        cards = zip(hands.singles(hand), view.hand, strict=True)
        options = [(worth.hand(hand ^ bit), give_up(view, card)) for bit, card in cards]
    return [move for _, move in sorted(options, key=itemgetter(0), reverse=True)]


class _Boosts(NamedTuple):
    """Some one-use cards, spent together."""

    cards: tuple[str, ...] = ()
    dice: int = 0
    bonus: tuple[int, ...] = (0, 0, 0)
    wild: bool = False
    cost: float = 0.0


class _Turn:
    def __init__(self, worth: Appraisal, hand: int) -> None:
        self.worth, self.hand, self.view = worth, hand, worth.view
        self.attacker = attacker_of(self.view)
        self.targets = [self.view.cards[card] for card in sorted(set(self.view.landscape))]
        self.prizes = [worth.target(card) for card in self.targets]
        self.boosts = self._boosts()
        shapes = hands.rows, hands.of_one_number, hands.of_one_colour
        self.sets = [self._cheapest(shape(hand)) for shape in shapes]
        # A wild card lets a strike jump a gap.
        wild = self.boosts[-1].wild
        gapped = self._cheapest(hands.rows(hand, gap=True)) if wild else []
        self.wild_rows = self._cheapest(cards for cards, _ in self.sets[0] + gapped)
        w = worth.weights
        wound = 0.0 if worth.lasting.no_wound else worth.loss(hand, worth.spare(hand))
        self.setback = worth.later * w.failure + w.wound * wound

    def options(self) -> Iterator[tuple[float, Move]]:
        yield self._reload(), RELOAD
        for target, prize in zip(self.targets, self.prizes, strict=True):
            for boosts in (
                self.boosts if self.attacker.helps_against(target.id) else self.boosts[:1]
            ):
                yield from self._attacks(target, prize, boosts)
            if target.kind == "dragon" and self.view.rules.dragon_spell:
                yield from self._spells(target, prize)

    def _cheapest(self, sets: Iterable[int]) -> list[tuple[int, float]]:
        """Of each size from none up, the set that leaves the best hand, and what it costs."""
        hand, worth = self.hand, self.worth
        by_size = groupby(sorted(sorted({0, *sets}), key=int.bit_count), int.bit_count)
        best = (max(alike, key=lambda cards: worth.hand(hand ^ cards)) for _, alike in by_size)
        return [(cards, worth.loss(hand, cards)) for cards in best]

    def _boosts(self) -> list[_Boosts]:
        choices = [_Boosts()]
        for name in self.attacker.one_use()[:BOOSTS_WEIGHED]:
            card = self.view.cards[name]
            effect = effect_of(card)
            cost = self.worth.weights.thrift * self.worth.enchantment(card)
            choices += [
                _Boosts(
                    (*others.cards, name),
                    others.dice + effect.dice,
                    tuple(map(add, others.bonus, map(effect.bonus, METHODS))),
                    others.wild or effect.wild_cards > 0,
                    others.cost + cost,
                )
                for others in choices
            ]
        return choices

    def _need(self, target: Card, method: int) -> tuple[int, bool, int]:
        """After lasting help: what the dice must reach, any re-roll, and the dice added."""
        lasting = self.worth.lasting if self.attacker.helps_against(target.id) else NO_EFFECT
        need = target.need(METHODS[method]) - lasting.bonus(METHODS[method])
        return need, lasting.rerolls > 0, lasting.extra_dice

    def _reload(self) -> float:
        worth, view, w = self.worth, self.view, self.worth.weights
        if view.turns_left is not None:
            return 0.0
        if draws_left(view) <= worth.lasting.reload_draws and not view.rules.last_round:
            return w.finish * worth.outcome()
        reach = 0.0
        for target, prize in zip(self.targets, self.prizes, strict=True):
            for method, sets in enumerate(self.sets):
                need, reroll, added = self._need(target, method)
                if added < (dice := len(sets) - 1 + added) < MAX_DICE:
                    gain = chance(dice + 1, need, reroll) - chance(dice, need, reroll)
                    reach = max(reach, gain * prize)
        size, lasting = len(view.hand), worth.lasting
        draw = w.reload + w.crowding * size - w.full_hand * (size >= lasting.hand_limit)
        draw += w.card * max(0, min(lasting.extra_draws, lasting.hand_limit - size - 1))
        return worth.later * draw + w.reach * reach + w.hurry * worth.lead

    def _attacks(self, target: Card, prize: float, boosts: _Boosts) -> Iterator[tuple[float, Move]]:
        """Of each method and size the cheapest, if it has a chance."""
        retry = self.worth.weights.retry
        for method, sets in enumerate(self.sets):
            if boosts.cards and self.attacker.misfit(boosts.cards, METHODS[method]):
                continue
            need, reroll, added = self._need(target, method)
            need -= boosts.bonus[method]
            choices = self.wild_rows if boosts.wild and METHODS[method] == "strike" else sets
            for cards, loss in choices[0 if boosts.wild else 1 :]:
                dice = cards.bit_count() + boosts.dice
                rolled = min(dice + added, MAX_DICE) if added else dice
                if dice <= MAX_DICE and (hit := chance(rolled, need, reroll)):
                    gain, miss = hit * (prize - loss), 1.0 - hit
                    value = gain * (1.0 + miss * retry) - miss * self.setback - boosts.cost
                    played = hands.cards_of(cards)
                    yield value, Attack(METHODS[method], target.id, played, boosts.cards)

    def _spells(self, dragon: Card, prize: float) -> Iterator[tuple[float, Move]]:
        hit = chance(SPELL_DICE, SPELL_NEED, False)
        for cards in map(hands.spell_from, hands.singles(hands.spell_starts(self.hand))):
            value = hit * prize - self.worth.loss(self.hand, cards) - (1.0 - hit) * self.setback
            yield value, Spell(dragon.id, hands.cards_of(cards))
