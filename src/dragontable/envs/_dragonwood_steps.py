"""A Dragonwood move in steps.

After the aim, every pick must leave a legal attack, so there are no dead ends. Any legal attack
can be built that way: its wild card first, then its cards in order, then its other Enchantments.
"""

from collections.abc import Callable, Collection

from dragontable._core.state import Move
from dragontable._games.dragonwood.adventurers import RANK, in_order
from dragontable._games.dragonwood.attempts import SPELL_CARDS, fits
from dragontable._games.dragonwood.cards import METHODS, Method
from dragontable._games.dragonwood.moves import RELOAD, Attack, Discard, Pass
from dragontable._games.dragonwood.odds import MAX_DICE
from dragontable._games.dragonwood.view import View, attacker_of

from ._dragonwood_layout import AIMS, CARDS, FIRST_BOOST, DragonwoodLayout
from ._layout import count


class MoveInSteps:
    """The move that a seat is putting together."""

    layout: DragonwoodLayout
    offered: Collection[int]
    _aim: tuple[int, str] | None = None

    def begin(self, view: View) -> None:
        self._view, self._aim = view, None
        self._cards: tuple[str, ...] = ()
        self._boosts: tuple[str, ...] = ()
        self._row = self.layout.encode(view)
        """The seat's observation, kept from step to step."""
        self.offered = openings(self.layout, view)

    def finish(self, pick: Callable[[bytearray, Collection[int]], int]) -> Move:
        """The whole move, with `pick(row, offered)` for each step."""
        while (move := self._choose(pick(self._row.copy(), self.offered))) is None:
            pass
        return move

    def _choose(self, action: int) -> Move | None:
        """The move that this step completes, if it does."""
        layout, view = self.layout, self._view
        if view.phase != "turn":
            return Pass(CARDS[action]) if view.phase == "pass" else Discard(CARDS[action])
        if action == layout.reload:
            return RELOAD
        if self._aim is None:
            self._aim = AIMS[action - layout.first_aim]
        elif action < FIRST_BOOST:
            self._cards += (CARDS[action],)
        elif action != layout.roll:
            self._boosts += (layout.boosts[action - FIRST_BOOST],)
        slot, method = self._aim
        target = view.landscape[slot]
        if method not in METHODS:
            spells = {RANK[s.cards[0]]: s for s in attacker_of(view).spells() if s.target == target}
            if self._cards:
                return spells[action]
            self.offered = spells
        elif action == layout.roll:
            return Attack(method, target, self._cards, self._boosts)
        else:
            self.offered = additions(layout, view, method, target, self._cards, self._boosts)
        count(self._row, (action,))
        return None


def openings(layout: DragonwoodLayout, view: View) -> list[int]:
    """The actions that can begin a move."""
    if view.phase != "turn":
        return [RANK[card] for card in view.hand]
    assert view.seat is not None
    actions = [layout.reload]
    if view.hand:
        actions += layout.attacks[: len(METHODS) * len(view.landscape)]
    elif not layout.one_use.isdisjoint(view.enchantments[view.seat]):
        # A wild card can attack by itself.
        for slot, target in enumerate(view.landscape):
            if additions(layout, view, METHODS[0], target, (), ()):
                actions += layout.attacks[len(METHODS) * slot : len(METHODS) * (slot + 1)]
    if view.rules.dragon_spell and len(view.hand) >= SPELL_CARDS:
        dragons = {spell.target for spell in attacker_of(view).spells()}
        actions += [
            layout.spells[slot] for slot, card in enumerate(view.landscape) if card in dragons
        ]
    return actions


def additions(
    layout: DragonwoodLayout,
    view: View,
    method: Method,
    target: str,
    cards: tuple[str, ...],
    boosts: tuple[str, ...],
) -> list[int]:
    """The cards and one-use Enchantments that would leave a legal attack, and the roll if it is."""
    assert view.seat is not None
    actions = [layout.roll] if cards or boosts else []
    wilds = dice = 0
    if not layout.one_use.isdisjoint(view.enchantments[view.seat]):
        attacker = attacker_of(view)
        wilds, dice = attacker.wilds_in(boosts), attacker.dice_from(boosts)
        for boost in dict.fromkeys(attacker.one_use()):
            if not attacker.objection(Attack(method, target, cards, (*boosts, boost))):
                actions.append(FIRST_BOOST + layout.boosts.index(boost))
    if len(cards) + dice < MAX_DICE:
        for card in view.hand:
            if not cards or (card not in cards and fits(method, in_order((*cards, card)), wilds)):
                actions.append(RANK[card])
    return actions
