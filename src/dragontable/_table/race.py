"""One race: all that is pressed, or planned by bots, between one move and the next."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random

from msgspec.structs import replace

from dragontable._core.phrases import Phrase
from dragontable._core.race import Call, Entry, Opening, opening_of, verdict

from .messages import Finisher, Verdict

MAX_LAG_CREDIT_MS = 300


def credited(claimed_ms: float, elapsed_ms: float, lag_ms: float) -> float:
    """A device's own timing is believed only as far as the server's measurements allow.

    >>> credited(400, 650, 250), credited(0, 650, 250), credited(0, 650, 9000)
    (400, 400, 350)
    """
    least = elapsed_ms - min(lag_ms, MAX_LAG_CREDIT_MS)
    return max(0, min(max(claimed_ms, least), elapsed_ms))


@dataclass(slots=True)
class Race:
    cue: int
    shown_at: float
    openings: list[Opening]
    apparent_openings: list[Opening]
    fallback: Entry | None
    excuses: Mapping[Call, Phrase | str]
    entries: dict[Opening, Entry] = field(default_factory=dict)
    unpressed: list[Entry] = field(default_factory=list)
    """Entries that the table made for a person, whose times are nobody's reaction."""
    choice: Entry | None = None
    """A bot's choice outside any race."""
    winner: Entry | None = None
    ended_at: float | None = None

    def opening(self, seat: int, button: str) -> Opening | None:
        return next((o for o in self.openings if o.seat == seat and o.button.name == button), None)

    def all_entries(self) -> list[Entry]:
        return [entry for entry in (*self.entries.values(), self.choice, self.fallback) if entry]

    def best_ms(self) -> float | None:
        times = [entry.ms for entry in self.all_entries()]
        return min(times) if times else None

    def enter(self, opening: Opening, entry: Entry) -> None:
        """A press that missed the verdict is never shown as quicker than its winner."""
        if self.winner and (lead := self.winner.ms - entry.ms) > 0:
            entry = replace(entry, reaction_ms=entry.reaction_ms + lead)
        self.entries[opening] = entry

    def enter_for(self, opening: Opening, ms: float) -> None:
        self.entries[opening] = Entry(opening.seat, opening.moves[0], ms, opening.reach_ms)
        self.unpressed.append(self.entries[opening])

    def winning_reaction_ms(self) -> float | None:
        winner = self.winner
        pressed = winner in self.entries.values() and winner not in self.unpressed
        return winner.reaction_ms if winner and pressed else None

    def closes_at(self, handicap: Callable[[Opening], float | None]) -> float | None:
        """When no press still on its way could beat the best so far.

        `handicap` says how long after its counted time a person's press can arrive.
        """
        if (best := self.best_ms()) is None:
            return None
        late = (
            handicap(opening)
            for opening in self.openings + self.apparent_openings
            if opening not in self.entries and opening.reach_ms <= max(best, 0)
        )
        return self.shown_at + best + max([0, *(ms for ms in late if ms is not None)])

    def decide(self, rng: Random, now: float) -> Entry:
        all_entries = self.all_entries()
        self.winner = verdict(all_entries, rng)[0] if len(all_entries) > 1 else all_entries[0]
        self.ended_at = now
        return self.winner

    def verdict(self) -> Verdict | None:
        """The result for everybody to see, if there was something to call."""
        if self.winner is None or not any(opening.button.is_call for opening in self.openings):
            return None
        losers = sorted((e for e in self.all_entries() if e is not self.winner), key=lambda e: e.ms)
        return Verdict(self.cue, [self._finisher(entry) for entry in (self.winner, *losers)])

    def _finisher(self, entry: Entry) -> Finisher:
        opening = opening_of(self.openings, entry.seat, entry.move)
        times = (entry.ms, entry.reaction_ms, entry.head_start_ms, entry.penalty_ms)
        button = opening.button.name if opening else str(entry.move)
        return Finisher(entry.seat, button, *map(round, times))
