"""How brisk Feed my Dragon! is, and how many dragons are kept, at a table on a simulated clock.

seconds_a_card  a whole game's time over its flips, with four seats at the default pace: four bots
                of one level, and three of them with a person
dragons_kept    the share of a person's dragons that are demanded in time, at each pace, against
                three bots that flip as early as the reach allows

The person's reactions are log-normal, with a median of 600 ms and a sigma of 0.25.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Any

from harness.bench import Bench, Viewer
from harness.report import at_most, options, report

from dragontable._core.race import DEFAULT_PACE, PACES

LEVELS = ("easy", "normal", "expert")
MEDIAN_MS, SIGMA = 600, 0.25
LONGEST_GAME_MS = 600_000


def games(count: int, level: str, pace: str, person: bool) -> Iterator[tuple[Viewer, float]]:
    """Each game as the founder saw it, and the seconds that it ran, up to ten minutes."""
    rng = Random(1)
    for seed in range(count):
        seats = [{"name": "Ann"} if person else {"bot": level}, *[{"bot": level}] * 3]
        wish = {"game": "feed-my-dragon", "seats": seats, "settings": {"pace": pace}, "start": True}
        bench = Bench(wish, seed=seed)
        viewer = bench.join()
        viewer.play_along(lambda: MEDIAN_MS * rng.lognormvariate(0, SIGMA))
        bench.wait(LONGEST_GAME_MS, until=lambda viewer=viewer: viewer.game["race"]["cue"])
        start = bench.now
        bench.wait(LONGEST_GAME_MS, until=lambda viewer=viewer: viewer.game["result"])
        yield viewer, (bench.now - start) / 1000


def seconds_a_card(count: int, level: str, person: bool) -> float:
    played = [(v.game["scene"]["flips"], s) for v, s in games(count, level, DEFAULT_PACE, person)]
    return sum(seconds for _, seconds in played) / sum(flips for flips, _ in played)


def dragons_kept(count: int, pace: str) -> dict[str, Any]:
    own = Counter(
        event["type"]
        for viewer, _ in games(count, "perfect", pace, person=True)
        for frame in viewer.frames
        for event in frame.get("events", ())
        if event.get("seat") == 0
    )
    dragons = own["demanded"] + own["dragon-lost"]
    return {"share": own["demanded"] / dragons, "dragons": dragons}


def main() -> int:
    given = options(__doc__, games=40)
    figures: dict[str, Any] = {
        "four_bots": {level: seconds_a_card(given.games, level, False) for level in LEVELS},
        "with_a_person": {level: seconds_a_card(given.games, level, True) for level in LEVELS},
    }
    figures["seconds_a_card"] = max(s for levels in figures.values() for s in levels.values())
    figures["dragons_kept"] = {pace: dragons_kept(given.games, pace) for pace in PACES}
    return report(figures, {"seconds_a_card": at_most(1)}, given.json)


if __name__ == "__main__":
    sys.exit(main())
