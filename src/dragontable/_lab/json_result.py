"""The results as plain data: what `--json` prints and `simulate` returns."""

from collections.abc import Mapping, Sequence
from typing import Any

from dragontable._stats.estimates import Estimate
from dragontable._stats.findings import Findings, Measure, Spread

from .batches import obstacle
from .faults import faults_data
from .notes import notes
from .results import Results
from .runs import Run
from .settings import settings_of

PERCENTILES = {"min": 0, "p5": 5, "p25": 25, "median": 50, "p75": 75, "p95": 95, "max": 100}


def to_data(results: Results) -> dict[str, Any]:
    said = notes([run.simulation for run in results.runs])
    data, *others = (
        _run(run, found, results.interrupted) | {"notes": said}
        for run, found in zip(results.runs, results.findings, strict=True)
    )
    if results.swept:
        points = zip(results.swept, (data, *others), strict=True)
        return data | {"sweep": [{"settings": point, "result": run} for point, run in points]}
    if others:
        data["versus"] = others[0]
        data["differences"] = [
            {
                "measure": difference.measure.key,
                "part": difference.part,
                "difference": difference.change.value,
                "interval": interval_of(difference.change),
                "real": difference.real,
            }
            for difference in results.differences
        ]
    return data


def _run(run: Run, found: Findings, interrupted: bool) -> dict[str, Any]:
    simulation, measures = run.simulation, found.measures.items()
    return {
        "game": simulation.game,
        "games": run.tally.games,
        "unfinished": run.tally.unfinished,
        "seconds": run.seconds,
        "interrupted": interrupted,
        "engine": "readable" if obstacle(simulation) else "kernel",
        "seed": simulation.seed,
        "limit": simulation.limit,
        "bots": simulation.labels,
        "faults": faults_data(run.tally.faults),
        **settings_of(simulation),
        **{key: _shaped(m, [e and e.value for e in m.estimates]) for key, m in measures},
        "intervals": {key: _shaped(m, list(map(interval_of, m.estimates))) for key, m in measures},
        "spreads": {key: _spread(spread) for key, spread in found.spreads.items()},
    }


def interval_of(estimate: Estimate | None) -> list[float] | None:
    return list(estimate.interval) if estimate and estimate.interval else None


def _shaped(measure: Measure, figures: Sequence[object]) -> object:
    if isinstance(measure.parts, Mapping):
        return dict(zip(measure.parts, figures, strict=True))
    return figures[0] if measure.parts is None else figures


def _spread(spread: Spread) -> dict[str, Any]:
    marks = {name: spread.percentile(percent) for name, percent in PERCENTILES.items()}
    return {**marks, "counts": spread.counts.tolist()}
