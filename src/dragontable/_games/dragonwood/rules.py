"""The course of a game of Dragonwood, D5 to D22. `attempts` says which attacks are legal."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import Any

from dragontable._core import state
from dragontable._core.chance import Chance
from dragontable._core.phrases import Phrase, phrase
from dragontable._core.state import Event, GameOver
from dragontable._core.text import quote

from . import events, moves, scoring
from .adventurers import HAND_LIMIT, LADYBUG, in_order
from .attempts import Attacker
from .cards import LANDSCAPE_SIZE, Card, Deck, effect_of, lasting_effect
from .effects import Effect
from .events import DiscardReason, Ending
from .memory import Memory
from .moves import Attack, Discard, Move, Pass, Reload, Spell
from .odds import FACES
from .options import Rules
from .reshuffles import Reshuffles
from .setup import Setup, checked
from .view import Phase, View


class State(state.State[Move, View]):
    game = "dragonwood"
    move_type = Move
    has_chance = True
    rules: Rules
    deck: Deck
    setup: Setup

    def __init__(
        self, players: Sequence[str], rules: Rules, deck: Deck, setup: Setup, chance: Chance
    ) -> None:
        super().__init__(players, chance)
        self.rules, self.deck = rules, deck
        self.setup = setup = checked(setup, len(players), deck)
        self.hands = [tuple(hand) for hand in setup.hands]
        self.enchantments = [tuple(cards) for cards in setup.enchantments]
        self.creatures = [tuple(cards) for cards in setup.creatures]
        self.scores = [sum(deck[card].points for card in cards) for cards in setup.creatures]
        self.adventurer_deck = deque(setup.adventurer_deck)
        self.dragonwood_deck = deque(setup.dragonwood_deck)
        self.landscape = list(setup.landscape)
        self.discards = list(setup.discards)
        self.spent: list[str] = []
        self.gone: list[str] = []
        self.passes = setup.passes
        self.turn = setup.first
        self.turns_left: int | None = None
        self.phase: Phase = "turn"
        self.reason: DiscardReason | None = None
        self.owed = [0] * len(players)
        self.passing: dict[int, str] = {}
        self.ending: Ending | None = None
        self.memory = Memory(len(players))
        self.reshuffles: Reshuffles | None = None
        self._events: list[Event] = []

    # Who may do what

    def to_move(self) -> tuple[int, ...]:
        if self.phase == "turn":
            return (self.turn,)
        return tuple(seat for seat, owed in enumerate(self.owed) if owed)

    def legal_moves(self, seat: int) -> list[Move]:
        return self.view(seat).legal_moves()

    def parse(self, notation: str) -> Move:
        return moves.parse(notation)

    def check(self, seat: int, move: Move) -> None:
        if objection := self._objection(seat, move):
            raise moves.illegal(seat, move, objection)

    def _objection(self, seat: int, move: Move) -> Phrase | None:
        if seat not in (waiting := self.to_move()):
            return phrase("dragonwood.refusal.waiting", seats=waiting)
        match self.phase, move:
            case "turn", Reload():
                return None
            case "turn", Attack() | Spell() as attempt:
                return self._attacker(seat).objection(attempt)
            case ("discard", Discard(card)) | ("pass", Pass(card)):
                held = card in self.hands[seat]
                return None if held else phrase("dragonwood.refusal.not-in-hand", card=quote(card))
            case "turn", _:
                return phrase("dragonwood.refusal.one-move")
        return phrase(f"dragonwood.refusal.first.{self.phase}")

    def _attacker(self, seat: int) -> Attacker:
        hand, held = self.hands[seat], self.enchantments[seat]
        return Attacker(hand, held, self.landscape, self.deck.cards, self.rules)

    def _lasting(self, seat: int) -> Effect:
        return lasting_effect(self.enchantments[seat], self.deck.cards)

    # What each move does

    def apply(self, seat: int, move: Move) -> list[Event]:
        self._events = []
        match move:
            case Reload():
                self._draw(seat, self._lasting(seat).reload_draws)
                self._enforce_hand_limit()
            case Attack() | Spell():
                self._attempt(seat, move)
            case Discard(card):
                assert self.reason is not None
                self._take_from_hand(seat, (card,), self.discards)
                self.owed[seat] -= 1
                limit = self._lasting(seat).hand_limit
                self._events.append(events.Discarded(seat, card, self.reason, limit))
            case Pass(card):
                self._choose_to_pass(seat, card)
        if not self.over:
            self._finish_turn()
        happened, self._events = self._events, []
        return happened

    def _draw(self, seat: int, count: int) -> None:
        """D6 and D17."""
        drawn: list[str] = []
        ladybugs = 0
        while count:
            if not self.adventurer_deck and not self._reshuffle(seat, len(drawn)):
                self._complete_pass()
                break
            card = self.adventurer_deck.popleft()
            if card == LADYBUG:
                ladybugs, count = ladybugs + 1, count + 1
            else:
                drawn.append(card)
                self.reshuffles = self.reshuffles and self.reshuffles.drew(seat)
                count -= 1
            if not self.adventurer_deck:
                self._complete_pass()
        self.hands[seat] = in_order((*self.hands[seat], *drawn))
        self.discards += [LADYBUG] * ladybugs
        self._events.append(events.Drew(seat, len(drawn), ladybugs))
        if drawn:
            self._events.append(events.Received(seat, tuple(drawn)))

    def _reshuffle(self, drawer: int, drawn: int) -> bool:
        if not self.discards:
            return False
        sizes = (len(hand) + drawn * (seat == drawer) for seat, hand in enumerate(self.hands))
        self.reshuffles = (self.reshuffles or Reshuffles.before_any(sizes)).shuffled(self.discards)
        self.adventurer_deck, self.discards = deque(self.chance.shuffle(self.discards)), []
        self._events.append(events.Reshuffled(len(self.adventurer_deck)))
        return True

    def _complete_pass(self) -> None:
        self.passes += 1
        self._events.append(events.DeckPassed(self.passes))

    def _attempt(self, seat: int, move: Attack | Spell) -> None:
        """D7 to D12."""
        roll = self._attacker(seat).roll(move)
        dice = tuple(self.chance.roll(FACES) for _ in range(roll.dice))
        total, rerolled = sum(dice) + roll.bonus, None
        if total < roll.need and roll.reroll:
            rerolled = self.chance.roll(FACES)
            total += rerolled - min(dice)
        captured = total >= roll.need
        spell = isinstance(move, Spell)
        self._events.append(
            events.Attempted(
                seat=seat,
                method=move.method,
                target=move.target,
                cards=move.cards,
                boosts=move.boosts,
                dice=dice,
                rerolled=rerolled,
                bonus=roll.bonus,
                total=total,
                need=roll.need,
                captured=captured,
            )
        )
        self._spend(seat, move.boosts)
        target = self.deck[move.target]
        if captured or spell:
            kept = self.rules.spent_cards == "victory-pile" and target.kind != "enchantment"
            pile = self.spent if kept and not spell else self.discards
            self._take_from_hand(seat, move.cards, pile)
        else:
            self.memory.shown(seat, move.cards)
        if captured:
            self._capture(seat, target)
        elif self.hands[seat] and not self._lasting(seat).no_wound:
            self._owe("discard", "wound", (int(s == seat) for s in range(len(self.players))))

    def _spend(self, seat: int, boosts: tuple[str, ...]) -> None:
        held = list(self.enchantments[seat])
        for boost in boosts:
            held.remove(boost)
        self.enchantments[seat] = tuple(held)
        self.gone += boosts

    def _capture(self, seat: int, target: Card) -> None:
        self.landscape.remove(target.id)
        if target.kind == "enchantment":
            self.enchantments[seat] += (target.id,)
            return
        self.creatures[seat] += (target.id,)
        self.scores[seat] += target.points
        if target.kind == "dragon":  # D16
            wood = (*self.landscape, *self.dragonwood_deck)
            if all(self.deck[card].kind != "dragon" for card in wood):
                self._end("dragons")

    def _take_from_hand(self, seat: int, cards: tuple[str, ...], pile: list[str]) -> None:
        self.hands[seat] = tuple(card for card in self.hands[seat] if card not in cards)
        self.memory.played(seat, cards)
        self.reshuffles = self.reshuffles and self.reshuffles.played(seat, cards)
        pile += cards

    def _choose_to_pass(self, seat: int, card: str) -> None:
        """The cards move together, once all have chosen (D15)."""
        self.passing[seat], self.owed[seat] = card, 0
        self._events.append(events.ChoseCard(seat))
        if any(self.owed):
            return
        seats = len(self.players)
        gifts = {giver: ((giver - 1) % seats, gift) for giver, gift in sorted(self.passing.items())}
        self._events.append(events.CardsPassed(tuple(gifts)))
        for giver, (taker, gift) in gifts.items():
            self.hands[giver] = tuple(held for held in self.hands[giver] if held != gift)
            self.hands[taker] = in_order((*self.hands[taker], gift))
            self.reshuffles = self.reshuffles and self.reshuffles.passed(giver)
            self._events += [events.Gave(giver, gift, taker), events.Received(taker, (gift,))]
        self.memory.passed(gifts)
        self.passing = {}

    def _owe(self, phase: Phase, reason: DiscardReason, owed: Iterable[int]) -> None:
        self.owed = list(owed)
        if any(self.owed):
            self.phase, self.reason = phase, reason

    def _enforce_hand_limit(self) -> None:
        if max(map(len, self.hands)) > HAND_LIMIT:
            over = (len(hand) - self._lasting(s).hand_limit for s, hand in enumerate(self.hands))
            self._owe("discard", "hand-limit", (max(0, cards) for cards in over))

    # The end of a turn, and of the game

    def _finish_turn(self) -> None:
        """Refill the Landscape (D14), stopping wherever somebody owes a choice."""
        while not any(self.owed):
            if len(self.landscape) >= LANDSCAPE_SIZE or not self.dragonwood_deck:
                self._next_turn()
                return
            card = self.deck[self.dragonwood_deck.popleft()]
            self._events.append(events.Revealed(card.id))
            if card.kind == "event":
                self._happen(card)
            else:
                self.landscape.append(card.id)

    def _happen(self, event: Card) -> None:
        """D15 and D22."""
        self.gone.append(event.id)
        effect, seats = effect_of(event), len(self.players)
        sinks = {"enchantment": effect.sinks_enchantments, "creature": effect.sinks_creatures}
        if any(sinks.values()):
            sunk = [card for card in self.landscape if sinks.get(self.deck[card].kind)]
            self.landscape = [card for card in self.landscape if card not in sunk]
            self.gone += sunk
            self._events.append(events.Sank(tuple(sunk)))
        if effect.draws:
            for seat in (*range(self.turn, seats), *range(self.turn)):
                if not effect.only_last or self.scores[seat] == min(self.scores):
                    self._draw(seat, effect.draws)
            self._enforce_hand_limit()
        elif owed := effect.discards or effect.passes:
            phase: Phase = "pass" if effect.passes else "discard"
            self._owe(phase, "event", (min(owed, len(hand)) for hand in self.hands))

    def _next_turn(self) -> None:
        """D18."""
        if self.turns_left is not None:
            self.turns_left -= 1
        if not self.landscape:
            self._end("empty-landscape")
        elif self.rules.end_on_last_card and not self.dragonwood_deck:
            self._end("last-card")
        elif self.turns_left == 0 or (self._deck_is_done() and not self.rules.last_round):
            self._end("deck-passes")
        else:
            if self.turns_left is None and self._deck_is_done():
                self.turns_left = len(self.players)
                self._events.append(events.LastRound())
            self.phase, self.reason = "turn", None
            self.turn = (self.turn + 1) % len(self.players)
            self._events.append(events.TurnBegan(self.turn))

    def _deck_is_done(self) -> bool:
        return self.passes >= self.rules.deck_passes

    def _end(self, ending: Ending) -> None:
        bonuses = scoring.bonuses(self.creatures)
        self.scores = [score + bonus for score, bonus in zip(self.scores, bonuses, strict=True)]
        self.winners = scoring.winners(self.scores, self.creatures, self.deck)
        self.phase, self.reason, self.ending = "over", None, ending
        self._events += [events.Scored(ending, tuple(self.scores), bonuses), GameOver(self.winners)]

    # What can be seen

    def view(self, seat: int | None) -> View:
        return View(
            seat=seat,
            players=self.players,
            rules=self.rules,
            cards=self.deck.cards,
            phase=self.phase,
            turn=self.turn,
            reason=self.reason,
            owed=tuple(self.owed),
            hand=() if seat is None else self.hands[seat],
            passing=None if seat is None else self.passing.get(seat),
            hand_sizes=tuple(map(len, self.hands)),
            known=self.memory.of(seat),
            landscape=tuple(self.landscape),
            enchantments=tuple(self.enchantments),
            creatures=tuple(self.creatures),
            scores=tuple(self.scores),
            discards=tuple(self.discards),
            spent=tuple(self.spent),
            gone=tuple(self.gone),
            adventurer_deck_size=len(self.adventurer_deck),
            dragonwood_deck_size=len(self.dragonwood_deck),
            passes=self.passes,
            turns_left=self.turns_left,
            to_move=self.to_move(),
            winners=self.winners,
            _known_to_all=self.memory.of(None),
            _reshuffles=self.reshuffles,
        )

    def standings(self) -> tuple[int, ...]:
        return tuple(self.scores)

    def anybody_scored(self) -> bool:
        return any(self.scores)

    def position(self) -> dict[str, Any]:
        return {
            "over": self.over,
            "winners": list(self.winners),
            "to_move": list(self.to_move()),
            "scores": list(self.scores),
            "hands": [sorted(hand) for hand in self.hands],
            "landscape": sorted(self.landscape),
            "creatures": [sorted(cards) for cards in self.creatures],
            "enchantments": [sorted(cards) for cards in self.enchantments],
            "adventurer_deck": list(self.adventurer_deck),
            "dragonwood_deck": list(self.dragonwood_deck),
            "discards": sorted(self.discards),
            "passes": self.passes,
            "phase": self.phase,
            "turn": self.turn,
            "reason": self.reason,
            "owed": list(self.owed),
            "passing": [self.passing.get(seat) for seat in range(len(self.players))],
            "spent": sorted(self.spent),
            "gone": sorted(self.gone),
            "turns_left": self.turns_left,
            "ending": self.ending,
        }
