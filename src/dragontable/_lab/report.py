"""The report: one HTML page that needs nothing else, not even scripts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dragontable._stats.findings import Measure, Spread, Topic

from . import sweep_figures, wording
from .charts import COLOURS, histogram, sweep_chart
from .notes import warnings
from .plans import value_text
from .results import Results
from .templates import TEMPLATES
from .wording import ResultRow

_LONG = 8


class Bars(NamedTuple):
    measure: Measure
    lines: list[ResultRow]
    scale: float
    """The value at a bar's full length."""


class Chart(NamedTuple):
    label: str
    svg: str
    spreads: list[Spread | None]


class TopicSection(NamedTuple):
    title: str
    figures: list[tuple[Measure, ResultRow]]
    bars: list[Bars]
    charts: list[Chart]


def render(results: Results) -> str:
    results = results.for_reading()
    shared, apart = wording.settings(results)
    followed = sweep_figures.series(results) if results.swept else []
    topics = [] if results.swept else wording.topics(results)
    return TEMPLATES.get_template("report.html").render(
        title=wording.title(results),
        introduction=wording.introduction(results),
        shared=shared,
        apart=apart,
        notes=warnings(results),
        summary=_summary(results),
        sections=[_section(results, per_run) for per_run in topics],
        swept=results.swept,
        followed=followed,
        chart=sweep_chart(results.swept, followed) if followed else None,
        value_text=value_text,
        letters=wording.LETTERS,
        colours=COLOURS,
        interval=wording.interval,
    )


def _summary(results: Results) -> list[str]:
    if results.swept:
        return list(sweep_figures.summary(results))
    if len(results.runs) > 1:
        return wording.verdict(results)
    sentences = [line for topic in results.findings[0].topics for line in topic.sentences]
    return sentences + wording.own_cards(results)


def _section(results: Results, per_run: Sequence[Topic]) -> TopicSection:
    section = TopicSection(per_run[0].title, [], [], list(_charts(per_run)))
    for measure in per_run[0].measures:
        lines = wording.lines(results, measure)
        if lines and measure.parts is None:
            section.figures.append((measure, lines[0]))
        elif lines:
            section.bars.append(_bars(measure, lines))
    return section


def _bars(measure: Measure, lines: list[ResultRow]) -> Bars:
    figures = [figure for line in lines for figure in line.estimates if figure]
    ends = [figure.interval[1] if figure.interval else figure.value for figure in figures]
    if len(lines) > _LONG:
        lines.sort(key=lambda line: -next(filter(None, line.estimates)).value)
    return Bars(measure, lines, 1.04 * max(*ends, measure.even or 0, 0.01))


def _charts(per_run: Sequence[Topic]) -> Iterator[Chart]:
    runs = [{spread.key: spread for spread in topic.spreads} for topic in per_run]
    for key, label in {key: spread.label for run in runs for key, spread in run.items()}.items():
        spreads = [run.get(key) for run in runs]
        if any(spread and spread.percentile(100) for spread in spreads):
            yield Chart(label, histogram(spreads), spreads)
