"""The rollouts of a review: chances, the worth of each roll, and mistakes. It imports Numba.

Budget is counted in rollouts and shared among the moves, so a review repeats and its time is
bounded. Whatever is picked for being large is measured again on fresh deals, since the largest of
many noisy measurements is probably too large.
"""

from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple, TypeAlias, TypeVar

from dragontable._core.coaching import Progress
from dragontable._core.phrases import Phrase, phrase

from ..bots import search
from ..bots.normal import ranked_moves
from ..kernel.lookahead import Lookahead
from ..moves import Move
from ..view import View
from .advice import is_best_hint
from .history import History, Step
from .skill import Skills, allow_for

T = TypeVar("T")
Chances: TypeAlias = tuple[float, ...]

FIRST_SEED, SECOND_SEED = 1, 2
SWINGS, SWING_ROLLOUTS, LEAST_SWING = 8, 600, 0.08
SUSPECTS, SUSPICIOUS = 30, 0.012
# A mistake costs at least this chance of winning, and so many standard errors.
LEAST_COST, SURE = 0.02, 3.0
LEAST_DOUBT = 0.0001


class Budget(NamedTuple):
    """Rollouts for one job: `each` at most, and `total` for a whole game."""

    each: int
    total: int

    def among(self, jobs: int) -> int:
        return min(self.each, self.total // max(1, jobs))


GRAPH, SCREENING, CONFIRMING = Budget(250, 24_000), Budget(200, 10_000), Budget(800, 9_000)


class Mistake(NamedTuple):
    step: Step
    better: Move
    cost: float
    error: float


class Evaluation(NamedTuple):
    chances: dict[int, Chances]
    swings: list[Step]
    """The steps that moved the chances most, and by at least `LEAST_SWING`."""
    luck: list[tuple[Step, float]]
    """What each roll gave the roller's chance of winning, beyond what was to be expected."""
    mistakes: list[Mistake]
    unchecked: int
    """Suspects that there was no time for."""


def why_not(history: History) -> Phrase | None:
    """Why the game cannot be evaluated, as the review's note."""
    views = [*history.positions.values()]
    views += (view for step in history.steps for view in (step.view, step.other_outcome) if view)
    found = next(filter(None, (search.obstacle(view) for view in views if not view.over)), None)
    return phrase("review.note.no-chances", context=found.id) if found else None


def evaluate(history: History, progress: Progress) -> Evaluation:
    def stage(jobs: Sequence[T], start: float, end: float) -> Iterator[T]:
        for done, job in enumerate(jobs, 1):
            yield job
            progress(start + (end - start) * done / len(jobs))

    positions, steps = history.positions, history.steps
    rolls = [(s, s.roll, s.other_outcome) for s in steps if s.roll and s.other_outcome]
    rollouts = GRAPH.among(len(positions) + len(rolls))
    skills = _skills_by_position(history)
    chances = {
        n: chances_in(positions[n], skills[n], rollouts) for n in stage(list(positions), 0, 0.2)
    }

    def swing(step: Step) -> float:
        """The graph's step, but not what it owes to a new opinion of the mover's skill."""
        n = step.number
        undone = [old - new for old, new in zip(skills[n - 1], skills[n], strict=True)]
        by_the_move = allow_for(undone, chances[n], positions[n])
        return min(_gap(chances[n - 1], after) for after in (chances[n], by_the_move))

    swings = sorted(steps, key=lambda step: -swing(step))[:SWINGS]
    for n in stage(sorted({n for s in swings for n in (s.number - 1, s.number)}), 0.2, 0.25):
        chances[n] = chances_in(positions[n], skills[n], SWING_ROLLOUTS, SECOND_SEED)
    swings = [step for step in swings if swing(step) >= LEAST_SWING]

    luck = []
    for step, roll, other_outcome in stage(rolls, 0.25, 0.3):
        otherwise = chances_in(other_outcome, skills[step.number], rollouts)
        gain = chances[step.number][step.seat] - otherwise[step.seat]
        luck.append((step, abs(roll.surprise) * gain))

    # Whoever followed a hint, quick or full, is not told off for it.
    unhinted = [step for step in steps if step.move != ranked_moves(step.view)[0]]
    rollouts = SCREENING.among(len(unhinted))
    doubts = filter(None, (_suspect(step, rollouts) for step in stage(unhinted, 0.3, 0.6)))
    suspects = sorted(doubts, key=lambda suspect: -suspect.cost)
    tried = suspects[:SUSPECTS]
    rollouts = CONFIRMING.among(len(tried))
    verdicts = (compare(s.step, s.better, SECOND_SEED, rollouts) for s in stage(tried, 0.6, 0.8))
    costly = [m for m in verdicts if m.cost >= max(LEAST_COST, SURE * m.error)]
    mistakes = [m for m in stage(costly, 0.8, 1) if not is_best_hint(m.step.view, m.step.move)]
    return Evaluation(chances, swings, luck, mistakes, len(suspects) - len(tried))


def _skills_by_position(history: History) -> dict[int, list[float]]:
    skills, found = Skills(len(history.positions[0].players)), {}
    steps = {step.number: step for step in history.steps}
    for number in history.positions:
        if step := steps.get(number):
            skills.note(step.view, step.move)
        found[number] = skills.by_seat()
    return found


def chances_in(
    position: View, skills: Sequence[float], rollouts: int = GRAPH.each, seed: int = FIRST_SEED
) -> Chances:
    """One point of the graph. However the rollouts went, only a finished game is sure."""
    doubt = 0 if position.over else LEAST_DOUBT
    chances = allow_for(skills, search.chances(position, seed, rollouts), position)
    return tuple(min(max(chance, doubt), 1 - doubt) for chance in chances)


def _gap(before: Sequence[float], after: Sequence[float]) -> float:
    return max(abs(new - old) for old, new in zip(before, after, strict=True))


def compare(
    step: Step, better: Move, seed: int, rollouts: int, horizon: int = search.HORIZON
) -> Mistake:
    """What the move played cost against another, on the same deals of what the mover didn't see."""
    tried = Lookahead(step.view).try_moves([better, step.move], seed, 0, rollouts // 2, horizon)
    gaps = tried[:, 0] - tried[:, 1]
    return Mistake(step, better, float(gaps.mean()), float(gaps.std(ddof=1)) / sqrt(len(gaps)))


def _suspect(step: Step, rollouts: int) -> Mistake | None:
    if not search.can_weigh(step.view, step.move):
        return None
    candidates = search.weigh(step.view, FIRST_SEED, rollouts, include=[step.move])
    best, played = candidates[0], next(c for c in candidates if c.move == step.move)
    cost = best.chance - played.chance
    return Mistake(step, best.move, cost, played.error) if cost >= SUSPICIOUS else None
