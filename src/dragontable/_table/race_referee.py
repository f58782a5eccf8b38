"""Keeping time for a game of races. Reaction decides, not whose packet came first."""

from collections import deque
from dataclasses import dataclass, field
from math import inf

from dragontable._core.bots import react
from dragontable._core.phrases import phrase
from dragontable._core.race import (
    FLOOR_MS,
    HEAD_START_MS,
    HELPED_CALL_MS,
    SLOWEST_MS,
    Button,
    Call,
    Entry,
    Opening,
    Timing,
    entry_for,
    opening_of,
)
from dragontable._core.state import Move

from .commands import Press
from .false_calls import FalseCalls
from .messages import Pick, RaceInfo
from .race import MAX_LAG_CREDIT_MS, Race, credited
from .referee import Referee
from .refusal import Refused

PICK_MS, RELAXED_PICK_MS = 3_000, 20_000
GRACE_MS = 700
"""A call this soon after its chance ended was already on its way, so it joins the verdict."""
PENALTY_MS = SLOWEST_MS
"""So that a blind call counts later than anybody's who reads the card."""
RACES_KEPT = 16
REACTIONS_KEPT = 25


@dataclass
class RaceReferee(Referee):
    _races: deque[Race] = field(init=False, default_factory=lambda: deque(maxlen=RACES_KEPT))
    _showing: object = field(init=False, default=None)
    _unsent: bool = field(init=False, default=False)
    _pick: tuple[Opening, float] | None = field(init=False, default=None)
    _false_calls: FalseCalls = field(init=False)
    _buttons_changed_at: dict[int, float] = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        self._false_calls = FalseCalls(self.match, self._contested, self._sure_win_ms)
        self._false_calls.restart()

    @property
    def _timing(self) -> Timing:
        assert self.spec.timing is not None
        return self.spec.timing

    @property
    def _race(self) -> Race:
        return self._races[-1]

    def start(self, now: float) -> None:
        """An open race is run again, under a new cue. One that was won stays won."""
        super().start(now)
        self._races.clear()
        self._pick = None
        self._false_calls.restart()
        self._next_race(now)
        for opening in self._race.openings:
            if opening.seat == self.match.notes.picking and len(opening.moves) > 1:
                self._offer_pick(opening, now)

    def mark_sent(self, now: float) -> None:
        # Time spent saving the move is nobody's reaction.
        if self._unsent:
            self._race.shown_at, self._unsent = now, False

    def deadline(self) -> float | None:
        return self._pick[1] if self._pick else self._race.closes_at(self._handicap)

    def tick(self, now: float) -> None:
        if self._pick:
            unpicked = self._pick[0]
            self._play(unpicked.seat, unpicked.moves[0], now)
            return
        race = self._race
        winner = race.decide(self.rng, now)
        self._publish(race, race.all_entries())
        self._note_reactions(race)
        opening = opening_of(race.openings, winner.seat, winner.move)
        if winner is race.choice:  # Asked again, since seats may have hidden something meanwhile.
            self._play(winner.seat, self.bots[winner.seat].choose(self.view(winner.seat)), now)
        elif opening and len(opening.moves) > 1 and winner.seat not in self.bots:
            self._offer_pick(opening, now)
        else:
            self._play(winner.seat, winner.move, now)

    def move(self, seat: int, notation: str, now: float) -> None:
        state = self.match.state
        move = state.parse(notation)
        state.check(seat, move)
        picking = self._pick and opening_of([self._pick[0]], seat, move)
        if not picking and move not in self._timing.choices(state, seat):
            raise Refused("timed", phrase("refusal.timed"))
        self._play(seat, move, now)

    def press(self, press: Press, lag_ms: float, now: float) -> None:
        button = next((b for b in self._timing.buttons if b.name == press.button), None)
        if button is None:
            raise Refused("invalid", phrase("refusal.no-button"))
        race = self._race
        if race.cue == press.cue and (opening := race.opening(press.seat, press.button)):
            self._enter(race, opening, credited(press.reaction_ms, now - race.shown_at, lag_ms))
            return
        call = Call(press.seat, press.button)
        late = self._came_late(press, lag_ms, now) or all(h.cue != press.cue for h in self._races)
        for since in reversed(self._races):  # The seat may have moved since it pressed.
            if call in since.excuses and (since is race or since.cue >= press.cue):
                raise Refused("late", since.excuses[call])
        if late:
            raise Refused("late", phrase("refusal.too-late"))
        if not button.is_call:
            raise Refused("not-your-turn", self._timing.why_false(self.match.state, call))
        if now - self._buttons_changed_at.get(press.seat, -inf) <= SLOWEST_MS:
            raise Refused("late", phrase("refusal.choice-over"))
        self._false_calls.false_call(call, press.cue, now)
        message = self._timing.why_false(self.match.state, call)
        if press.seat in self.match.notes.penalised:
            message = phrase("refusal.false-and-slower", advice=message)
        raise Refused("false", message)

    def hide(self, seat: int, hidden: bool) -> None:
        if not self._timing.may_hide(self.match.state, seat):
            super().hide(seat, hidden)
        hiding = self.match.notes.hidden
        if hidden != (seat in hiding):
            hiding ^= {seat}
            self.match.changed = self.match.unsaved = True

    def is_deciding(self, now: float) -> bool:
        best = None if self._pick else self._race.best_ms()
        return best is not None and self._race.shown_at + best < now

    def counting_down(self) -> bool:
        fallback = self._race.fallback
        return bool(fallback and self._timing.choices(self.match.state, fallback.seat))

    def waiting(self) -> tuple[int, ...]:
        # Not `to_move`, which would give away that there is something to call.
        state, timing = self.match.state, self._timing
        if (picking := self.match.notes.picking) is not None:
            return (picking,)
        if seats := timing.choosers(state):
            return seats
        if self.match.running:
            openings, fallback = self._race.openings, self._race.fallback
        else:
            openings = timing.openings(state, self.pace)
            fallback = timing.fallback(state, self.pace)
        turns = [opening for opening in openings if not opening.button.is_call]
        return () if fallback else tuple(opening.seat for opening in turns or openings)

    def race_info(self, now: float) -> RaceInfo:
        if not self.match.running:
            return RaceInfo(None)
        race, pick, choice_ms = self._race, None, None
        if self._pick:
            opening, until = self._pick
            pick = Pick(opening.seat, tuple(map(str, opening.moves)), round(until - now))
        if race.fallback and self.counting_down():
            choice_ms = round(race.shown_at + race.fallback.ms - now)
        reach = max((o.reach_ms for o in race.openings if not o.button.is_call), default=0)
        return RaceInfo(race.cue, round(reach), pick, choice_ms)

    def _offer_pick(self, opening: Opening, now: float) -> None:
        self._pick = opening, now + (PICK_MS if self.pace.races else RELAXED_PICK_MS)
        self.match.notes.picking = opening.seat
        self.match.changed = self.match.unsaved = True

    def _play(self, seat: int, move: Move | str, now: float) -> None:
        state, timing = self.match.state, self._timing
        self._buttons_changed_at.pop(seat, None)
        if choosers := timing.choosers(state):
            hiders = (n for n in range(len(self.table.seats)) if timing.may_hide(state, n))
            self._buttons_changed_at |= dict.fromkeys((*choosers, *hiders), now)
        self.match.play(seat, move, now, self._race.winning_reaction_ms())
        self._pick = None
        self._false_calls.watch(timing.blind_calls(state), now)
        self._next_race(now)

    def _next_race(self, now: float) -> None:
        state, timing = self.match.state, self._timing
        last = self._races[-1] if self._races else None
        showing, self._showing = self._showing, timing.cue(state)
        # A cue starts at random, so that a press from another game or run can never answer it.
        cue = last.cue + (showing != self._showing) if last else self.rng.getrandbits(48)
        fallback = timing.fallback(state, self.pace)
        if fallback and timing.choices(state, fallback.seat):  # A pause buys no time to choose.
            left = fallback.reaction_ms - self.match.since_last_move_ms(now)
            fallback = Entry(fallback.seat, fallback.move, max(0, left))
        openings = timing.openings(state, self.pace)
        apparent_openings = timing.apparent_openings(state, self.pace)
        race = Race(cue, now, openings, apparent_openings, fallback, timing.excuses(state))
        self._races.append(race)
        self._unsent = True
        self._enter_bots(race)
        for opening in race.openings:
            if opening.seat in self.bots:
                continue
            beaten = last and last.cue == cue and last.opening(opening.seat, opening.button.name)
            if last and beaten in last.entries:  # A press that was waiting keeps its place.
                race.enter_for(opening, 0)
            elif self._helped(opening.seat, opening.button):
                race.enter_for(opening, HELPED_CALL_MS)

    def _enter_bots(self, race: Race) -> None:
        state, timing = self.match.state, self._timing
        for seat, sitting in enumerate(self.table.seats) if timing.choosers(state) else ():
            if sitting.level and timing.may_hide(state, seat) and timing.wants_to_hide(state, seat):
                self.match.notes.hidden.add(seat)
        for seat in state.to_move() if self.bots else ():
            bot = self.bots.get(seat)
            if bot is None or (reaction := react(bot, self.view(seat), state)) is None:
                continue
            move, delay = reaction
            if opening := opening_of(race.openings, seat, move):
                race.entries[opening] = entry_for(
                    opening, seat, move, delay, self._head_start(seat)
                )
            elif move in timing.choices(state, seat):
                race.choice = Entry(seat, move, delay)

    def _enter(self, race: Race, opening: Opening, reaction_ms: float) -> None:
        """Only a seat's first press counts, so pressing again gains nothing."""
        if opening in race.entries:
            return
        seat, penalty = opening.seat, self._penalty(opening)
        if opening.button.is_call:
            reaction_ms = max(reaction_ms, FLOOR_MS)
        entry = Entry(
            seat, opening.moves[0], reaction_ms, opening.reach_ms, self._head_start(seat), penalty
        )
        race.enter(opening, entry)
        if race.winner:
            self._publish(race, [entry])
            if opening.button.can_be_helped and (noted := self.match.notes.reactions.get(seat)):
                noted[-1] = round(min(reaction_ms, SLOWEST_MS))

    def _note_reactions(self, race: Race) -> None:
        """A call that has not come counts as the slowest, until it comes late."""
        for opening in race.openings:
            entry, seat = race.entries.get(opening), self.table.seats[opening.seat]
            stood_in = seat.bot and seat.owner
            if opening.button.can_be_helped and entry not in race.unpressed and not stood_in:
                noted = self.match.notes.reactions.setdefault(opening.seat, [])
                noted.append(round(min(entry.reaction_ms, SLOWEST_MS)) if entry else SLOWEST_MS)
                del noted[:-REACTIONS_KEPT]

    def _publish(self, race: Race, entries: list[Entry]) -> None:
        """Announce the verdict. Only now is a penalty paid, so that no pause wipes one out."""
        for opening, entry in race.entries.items():
            if entry.penalty_ms and entry in entries:
                self._false_calls.paid(Call(entry.seat, opening.button.name))
        if verdict := race.verdict():
            self.announce(verdict)

    def _came_late(self, press: Press, lag_ms: float, now: float) -> bool:
        """Whether the press answers a race that is over. A near miss joins that verdict."""
        for race in reversed(self._races):
            opening = race.opening(press.seat, press.button)
            if opening is None or race.ended_at is None or race.cue > press.cue:
                continue
            elapsed = now - race.shown_at
            if race.cue == press.cue:
                self._enter(race, opening, credited(press.reaction_ms, elapsed, lag_ms))
                return True
            since_end = credited(0, now - race.ended_at, lag_ms)
            if opening.button.is_call and since_end <= GRACE_MS:
                self._enter(race, opening, credited(0, elapsed, lag_ms))
                return True
            if since_end < opening.button.grace_ms:
                return True
        return False

    def _handicap(self, opening: Opening) -> float | None:
        if opening.seat in self.bots:
            return None
        lag = min(self.lag_ms(opening.seat), MAX_LAG_CREDIT_MS)
        return lag + self._head_start(opening.seat) - self._penalty(opening)

    def _penalty(self, opening: Opening) -> int:
        return PENALTY_MS * (opening.button.is_call and opening.seat in self.match.notes.penalised)

    def _sure_win_ms(self, seat: int) -> float:
        """A true call that reaches the table this soon after its card is sure to win."""
        lag = min(self.lag_ms(seat), MAX_LAG_CREDIT_MS)
        return self.pace.reach_ms + self._head_start(seat) + lag

    def _contested(self, seat: int) -> list[str]:
        buttons = self._timing.contested(self.match.state, seat, self.pace)
        return [button.name for button in buttons if not self._helped(seat, button)]

    def _head_start(self, seat: int) -> int:
        return HEAD_START_MS[self.table.seats[seat].allowance]

    def _helped(self, seat: int, button: Button) -> bool:
        return button.can_be_helped and self.table.seats[seat].allowance == "helping-hand"

    def view(self, seat: int) -> object:
        return self._timing.view(self.match.state, seat, frozenset(self.match.notes.hidden))
