"""A review of Dragonwood: the evaluation of a game, as a graph, highlights and figures."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from dragontable._core.coaching import (
    Figure,
    GameReview,
    Graph,
    Highlight,
    Progress,
    Section,
    TableNotes,
    figure,
    largest,
    player_names,
    section,
    sentences,
)
from dragontable._core.numba_check import has_numba
from dragontable._core.phrases import Phrase, card_name, percentage, phrase
from dragontable._core.records import Replay

from .. import events
from ..moves import RELOAD, Attack, Discard, Move, Pass, Spell
from ..names import adventurer_name
from ..view import View
from .history import LAST_SAMPLED, History, RollResult, Step, read_history
from .reasons import reason
from .sentences import card_names

if TYPE_CHECKING:
    from .evaluation import Evaluation, Mistake

TURNING_POINTS = 5
ROLLS, LEAST_LUCK = 4, 0.03
MISTAKES_EACH = 3


def review(replay: Replay, _table: TableNotes, progress: Progress) -> GameReview:
    history, players = read_history(replay), player_names(replay)
    progress(0)
    if not has_numba():
        progress(1)
        return _without_chances(history, phrase("review.note.no-chances", context="numba"))
    from . import evaluation  # Numba is slow to import, so not before the record has proved sound.

    if note := evaluation.why_not(history):
        result = _without_chances(history, note)
    else:
        result = _with_chances(history, evaluation.evaluate(history, progress), players)
    progress(1)
    return result


def _with_chances(history: History, found: "Evaluation", players: Sequence[str]) -> GameReview:
    seats = range(len(players))
    series = [[round(chances[seat], 4) for chances in found.chances.values()] for seat in seats]
    graph = Graph(phrase("review.graph.chance"), "chance", 1, list(found.chances), series)
    mistakes = [[m for m in found.mistakes if m.step.seat == seat] for seat in seats]
    luck = [sum(gain for step, gain in found.luck if step.seat == seat) for seat in seats]
    costs = [-sum(mistake.cost for mistake in own) for own in mistakes]
    figures = [
        *_exact_figures(history),
        figure("luck", luck, _signed_percentage),
        figure("mistakes", [len(own) for own in mistakes]),
        figure("choices", costs, _cost),
    ]
    return GameReview(graph, _sections(found, players), figures, list(_notes(history, found)))


def _without_chances(history: History, note: Phrase) -> GameReview:
    series = list(zip(*(view.scores for view in history.positions.values()), strict=True))
    top = max(1, *map(max, series))
    graph = Graph(phrase("review.graph.points"), "points", top, list(history.positions), series)
    return GameReview(graph, [], _exact_figures(history), [note])


def _exact_figures(history: History) -> list[Figure]:
    scores = history.positions[history.moves].scores

    def total(measure: Callable[[RollResult], float]) -> list[float]:
        seats = range(len(scores))
        return [sum(measure(r) for r in history.rolls if r.seat == seat) for seat in seats]

    return [
        figure("score", scores),
        figure("attempts", total(lambda _: 1)),
        figure("captures", total(lambda roll: roll.captured)),
        figure("expected", total(lambda roll: roll.chance), _tenths),
        figure("luck_points", total(lambda roll: roll.surprise * roll.points), _signed_tenths),
    ]


def _signed_percentage(share: float) -> Phrase:
    return phrase("number.percent", number=f"{100 * share:+z.0f}")


def _cost(share: float) -> Phrase:
    return phrase("number.percent", number=f"{100 * share:z.0f}")


def _tenths(number: float) -> Phrase:
    return phrase("number.tenths", number=round(number, 1))


def _signed_tenths(number: float) -> Phrase:
    return phrase("number.signed-tenths", number=round(number, 1) or 0)  # Never -0.


def _sections(found: "Evaluation", players: Sequence[str]) -> list[Section]:
    swings = [_turning_point(step, found, players) for step in found.swings]
    rolls = [_lucky_roll(s, gain, players) for s, gain in found.luck if abs(gain) >= LEAST_LUCK]
    # Each player's best roll and worst, so that one run of misses does not fill the list.
    by_size = sorted(rolls, key=lambda roll: abs(roll.size))
    rolls = list({(roll.seat, roll.size > 0): roll for roll in by_size}.values())
    mistakes = [
        _mistake(mistake, player)
        for seat, player in enumerate(players)
        for mistake in _costliest([m for m in found.mistakes if m.step.seat == seat])
    ]
    return [
        section("turning-points", largest(swings, TURNING_POINTS), phrase("review.none.swings")),
        section("luck", largest(rolls, ROLLS), phrase("review.none.luck")),
        section("mistakes", mistakes, phrase("review.none.mistakes")),
    ]


def _costliest(mistakes: Sequence["Mistake"]) -> list["Mistake"]:
    """Passing up the same target turn after turn is listed once."""
    distinct: dict[object, Mistake] = {}
    for mistake in sorted(mistakes, key=lambda mistake: -mistake.cost):
        moves = mistake.step.move, mistake.better
        choice = tuple(m.target if isinstance(m, Attack | Spell) else m for m in moves)
        distinct.setdefault(choice, mistake)
    return list(distinct.values())[:MISTAKES_EACH]


def _turning_point(step: Step, found: "Evaluation", players: Sequence[str]) -> Highlight:
    before, after = found.chances[step.number - 1], found.chances[step.number]
    changes = [round(abs(new - old), 4) for old, new in zip(before, after, strict=True)]
    seat = step.seat if changes[step.seat] == max(changes) else changes.index(max(changes))
    costly = [phrase("review.costly")] if any(m.step is step for m in found.mistakes) else []
    old, new = percentage(before[seat]), percentage(after[seat])
    change = phrase("review.chance-changed", player=players[seat], before=old, after=new)
    text = sentences(_what_happened(step, players), *costly, *_consequences(step), change)
    return Highlight(step.number, step.seat, text, changes[seat])


def _lucky_roll(step: Step, gain: float, players: Sequence[str]) -> Highlight:
    luck = phrase(
        "review.good-luck" if gain > 0 else "review.bad-luck", change=percentage(abs(gain))
    )
    text = sentences(_what_happened(step, players), luck)
    return Highlight(step.number, step.seat, text, round(gain, 4))


def _mistake(mistake: "Mistake", player: str) -> Highlight:
    step, better, cost = mistake.step, mistake.better, percentage(mistake.cost)
    text = sentences(
        phrase("review.mistake", player=player, cost=cost, **_move_args(step.view, step.move)),
        phrase("review.better", **_move_args(step.view, better)),
    )
    why = reason(step.view, better, step.move)
    return Highlight(step.number, step.seat, text, round(mistake.cost, 4), str(better), why)


def _move_args(view: View, move: Move) -> dict[str, object]:
    """Each kind of move has its own variant of a sentence."""
    if isinstance(move, Discard | Pass):
        kind = "discard" if isinstance(move, Discard) else "pass"
        return {"context": kind, "card": adventurer_name(move.card)}
    if not isinstance(move, Attack | Spell):
        return {"context": "reload"}
    return {
        "context": move.method,
        "target": card_name(view.cards[move.target]),
        "cards": card_names(move.cards, (view.cards[boost] for boost in move.boosts)),
        "chance": percentage(view.chance(move)),
    }


def _what_happened(step: Step, players: Sequence[str]) -> Phrase:
    player, args = players[step.seat], _move_args(step.view, step.move)
    if step.roll:
        key = "review.captured" if step.roll.captured else "review.missed"
        return phrase(
            key, player=player, target=args["target"], chance=percentage(step.roll.chance)
        )
    if step.move == RELOAD:
        drawn = next((e.cards for e in step.events if isinstance(e, events.Received)), ())
        key = "review.drew" if drawn else "review.drew-nothing"
        return phrase(key, player=player, cards=card_names(drawn))
    return phrase("review.gave-up", player=player, **args)


def _consequences(step: Step) -> Iterator[Phrase]:
    if revealed := [event.card for event in step.events if isinstance(event, events.Revealed)]:
        yield phrase("review.revealed", cards=[card_name(step.view.cards[c]) for c in revealed])
    if any(isinstance(event, events.LastRound) for event in step.events):
        yield phrase("review.last-round")
    if any(isinstance(event, events.Scored) for event in step.events):
        yield phrase("review.ended")


def _notes(history: History, found: "Evaluation") -> Iterator[Phrase]:
    yield phrase("review.note.method")
    if len(history.steps) < history.moves:
        yield phrase("review.note.sampled", count=len(history.steps), last=LAST_SAMPLED)
    if found.unchecked:
        yield phrase("review.note.unchecked", count=found.unchecked)
