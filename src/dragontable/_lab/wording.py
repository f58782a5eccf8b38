"""Words and table rows that the printed results and the report share."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from dragontable._core.text import counted, listing
from dragontable._games import find_game
from dragontable._stats.estimates import Estimate
from dragontable._stats.findings import Measure, Topic
from dragontable._stats.simulation import Simulation

from .batches import obstacle
from .new_cards import new_cards
from .results import Difference, Results
from .settings import lab_of, settings_of

LETTERS = "AB"
_HEADLINES = 6


class ResultRow(NamedTuple):
    """One figure, in each run that has it."""

    name: str
    estimates: list[Estimate | None]
    difference: Difference | None


def title(results: Results) -> str:
    return find_game(results.runs[0].simulation.game).title


def introduction(results: Results) -> str:
    simulation = results.runs[0].simulation
    games = " and ".join(f"{run.tally.games:,}" for run in results.runs)
    games = f"{games} game{'s' * (games != '1')}"
    if results.swept:
        played = sum(run.tally.games for run in results.runs)
        games = f"{counted(len(results.runs), 'run')} with {played:,} games in all"
    fixed = all(run.simulation.seats == simulation.seats for run in results.runs)
    seats, labels = f"{simulation.seats} " * fixed, simulation.labels
    if simulation.reactions:
        bots = f"{seats}players who react in {listing(labels[:1] if simulation.alike else labels)}"
    else:
        bots = f"{seats}{labels[0]} bots" if simulation.alike else listing(labels)
    seed = min(run.simulation.seed for run in results.runs)
    readable = any(obstacle(run.simulation) for run in results.runs)
    engine = "the readable rules" if readable else "the kernel"
    stopped = " The run was stopped early." if results.interrupted else ""
    return (
        f"{games} between {bots}, played on {engine} in "
        f"{sum(run.seconds for run in results.runs):,.1f} s with seed {seed}.{stopped}"
    )


def settings(results: Results) -> tuple[str, list[str]]:
    """What all runs share, and what sets each apart."""
    first, *others = described = [settings_in_words(run.simulation) for run in results.runs]
    for run, words in zip(results.runs[1:], others, strict=True):
        if words["deck"] == first["deck"]:
            same = run.simulation.deck.rows() == results.runs[0].simulation.deck.rows()
            words["deck"] += ", not the same ones" * (not same)
    shared = {name for name in first if all(first[name] == run[name] for run in described)}

    def spelled(run: dict[str, str], alike: bool) -> str:
        return "; ".join(f"{key} {value}" for key, value in run.items() if (key in shared) == alike)

    apart = [spelled(run, False) or "the same settings" for run in described]
    return spelled(first, True), apart if others and not results.swept else []


def settings_in_words(simulation: Simulation) -> dict[str, str]:
    built_in = simulation.deck.rows() == find_game(simulation.game).built_in_deck.rows()
    given = settings_of(simulation)
    words = {name: str(value).lower() for name, value in given["rules"].items()}
    words["deck"] = "built-in" if built_in else f"of {counted(simulation.deck.size, 'card')}"
    words["pace"] = given["pace"]
    if "allowances" in given:
        helped = [
            f"{'a helping hand' if bot in simulation.helped else f'{ms} ms'} for bot {bot}"
            for bot, ms in enumerate(simulation.allowances)
            if ms
        ]
        words["allowance"] = listing(helped) or "none"
    if "ending" in given:
        timed = f", at {counted(simulation.minutes, 'minute')}" * bool(given["minutes"])
        words["ending"] = f"{simulation.ending}{timed}"
    return words


def own_cards(results: Results) -> list[str]:
    """The cards that are not in both decks. A single run's is held against the built-in one."""
    first, *others = results.findings
    if not others:
        return new_cards(first, find_game(first.simulation.game).built_in_deck, "New", "Changed")
    return [
        *new_cards(others[0], first.simulation.deck, "Only in B", "Changed in B"),
        *new_cards(first, others[0].simulation.deck, "Only in A"),
    ]


def _allowances(results: Results) -> Iterator[str]:
    """What its allowance does for each helped bot."""
    simulation = results.runs[1].simulation
    for d in results.differences if results.tests_allowance else ():
        if d.measure.key == "win_rate_by_bot" and simulation.allowances[bot := int(d.part or 0)]:
            change = d.measure.show_change(d.change.value) + ", which may be luck" * (not d.real)
            yield (
                f"Bot {bot} ({simulation.labels[bot]}) wins {d.second.value:.1%} with its "
                f"allowance, and {d.first.value:.1%} without: {change}."
            )


def verdict(results: Results) -> list[str]:
    """A comparison in a few sentences."""
    return [*_allowances(results), *_differences(results), *own_cards(results)]


def _differences(results: Results) -> list[str]:
    real = [difference for difference in results.differences if difference.real]
    if not real:
        return ["No difference between A and B is more than luck could give in so many games."]
    count = f"{len(real)} of {len(results.differences)} figures really differ from A to B."
    # Each measure is told once, by the figure that moved most.
    biggest = [
        max(alike, key=lambda difference: round(abs(difference.change.value), 9))
        for _, alike in groupby(real, lambda difference: difference.measure.key)
    ]
    told = sorted(biggest, key=_size, reverse=True)[:_HEADLINES]
    # Everybody asks about these.
    lengths = f"mean_{lab_of(results.runs[0].simulation.game).UNIT}", "mean_minutes"
    return [count, *(_told(d) for d in biggest if d in told or d.measure.key in lengths)]


def _size(difference: Difference) -> float:
    scale = 0.5 if difference.measure.is_share else difference.first.value + difference.second.value
    return abs(difference.change.value) / scale


def _told(difference: Difference) -> str:
    measure, name = difference.measure, difference.measure.names[difference.part]
    first, second = measure.show(difference.first.value), measure.show(difference.second.value)
    return f"{measure.label}{f' ({name})' if name else ''}: {first} in A, {second} in B."


def topics(results: Results) -> Iterator[tuple[Topic, ...]]:
    """Each topic, as every run found it."""
    return zip(*(found.topics for found in results.findings), strict=True)


def lines(results: Results, measure: Measure) -> list[ResultRow]:
    """The measure's figures, but for those that no run has."""
    per_run = [found.measures[measure.key] for found in results.findings]
    figures = [dict(zip(each.names, each.estimates, strict=True)) for each in per_run]
    names = {part: name for each in per_run for part, name in each.names.items()}
    changes = {d.part: d for d in results.differences if d.measure.key == measure.key}
    found = (
        ResultRow(name, [run.get(part) for run in figures], changes.get(part))
        for part, name in names.items()
    )
    return [line for line in found if any(line.estimates)]


def interval(measure: Measure, estimate: Estimate | None, signed: bool = False) -> str:
    if estimate is None or estimate.interval is None:
        return ""
    return " to ".join(measure.show(end, signed) for end in estimate.interval)
