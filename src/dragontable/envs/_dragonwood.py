"""An episode of Dragonwood."""

from collections.abc import Iterable

from dragontable._games.dragonwood.cards import METHODS
from dragontable._games.dragonwood.rules import State
from dragontable._games.dragonwood.spec import SPEC

from ._dragonwood_layout import DragonwoodLayout, layout_for
from ._dragonwood_steps import MoveInSteps
from ._episode import Episode


class DragonwoodEpisode(Episode, MoveInSteps):
    spec = SPEC
    layout_for = staticmethod(layout_for)
    layout: DragonwoodLayout
    state: State

    def _advance(self) -> None:
        state = self.state
        self._aim = None
        while self._running():
            seat = state.to_move()[0]
            view = state.view(seat)
            if seat not in self.bots:
                self.seat = seat
                self.begin(view)
                return
            state.play(seat, self.bots[seat].choose(view))

    def _take(self, action: int) -> None:
        if (move := self._choose(action)) is not None:
            self.state.play(self.seat, move)
            self._advance()

    def _encode(self, seat: int) -> bytearray:
        if seat == self.seat and self.offered:
            return self._row.copy()
        return self.layout.encode(self.state.view(seat))

    def _hidden_piles(self) -> list[Iterable[str]]:
        return [self.state.adventurer_deck, self.state.dragonwood_deck]

    def _describe(self, seat: int) -> list[str]:
        view = self.state.view(seat)
        lines = [
            f"Adventurer deck {view.adventurer_deck_size}, passes {view.passes} of "
            f"{view.rules.deck_passes}, Dragonwood deck {view.dragonwood_deck_size}"
        ]
        for slot, card in enumerate(map(view.cards.__getitem__, view.landscape)):
            needs = ", ".join(f"{method} {card.need(method)}" for method in METHODS)
            lines.append(f"target {slot}: {card.name} ({card.effect or card.points}): {needs}")
        for other, name in enumerate(view.players):
            held = "".join(f", {view.cards[card].name}" for card in view.enchantments[other])
            lines.append(
                f"{name}: score {view.scores[other]}, cards {view.hand_sizes[other]}{held}"
            )
        lines.append(f"Hand of {view.players[seat]}: {' '.join(view.hand) or 'empty'}")
        if view.owed[seat]:
            lines.append(f"To {view.phase} ({view.reason}): {view.owed[seat]}")
        if self._aim and seat == self.seat:
            aim = f"{self._aim[1]} {view.landscape[self._aim[0]]}"
            lines.append(" ".join(("So far:", aim, *self._cards, *self._boosts)))
        return lines
