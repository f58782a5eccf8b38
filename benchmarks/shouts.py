"""How well "Shout to feed" hears. It needs Node, Chromium and these packages of Debian's:

    espeak-ng festival festvox-czech-dita festvox-czech-krb festvox-czech-machac festvox-italp16k
    festvox-itapc16k festvox-kdlpc16k festvox-suopuhe-lj festvox-suopuhe-mv

heard           the share of shouts for which the page's detector gave a start after the card showed
timed           the share of all shouts that were heard with a start within 60 ms of the true one,
                which is when the voice first comes within 20 dB of its loudest
early           the share heard with a start more than 60 ms too soon, which is an unfair gain
error_ms        the size of the error, over the shouts heard
from_breath     as `timed`, but from the first sound within 40 dB, such as the f of "Feed"
reported_ms     how long after its start the detector reported a shout
in_time         the share reported within the 300 ms that the table allows
false           the share of quiet races with any shout in the 2.5 s after the card
cpu_share       the share of one core that the detector takes, in Node, in the median room
block_p99_ms    the 99th percentile of its time for 128 samples, which last 2.7 ms
loud_talk       the same rooms with the talk 8 dB louder. It has no target
no_talk         and with no talk, which shows what the talk costs. `--other-talk 0` skips both

Each voice plays in rooms of its own. It does the check, with one shout, and then every other race
has a shout, 0.25 to 1.2 s after the card. A shout is speech at a raised pitch, in some rooms sped
up by a quarter as a rough stand-in for a child. It varies by 3 dB (one sigma) about the room's
usual shout, which is -26 to -8 dB of full scale, and clips. Two others talk all the time, each
sentence's loudest moment 16 to 24 dB below that usual shout. Reverberation lasts 0.3 to 0.6 s.
Every race has a knock on the table as loud as a shout, the press and the flip, and two more of the
game's sounds at random. Those reach the microphone 20 to 150 ms late, at -12 to +6 dB.

`--tuning 1` uses the voices and words on which the detector's thresholds were chosen, and needs
only espeak-ng. The default shares none with them, or with those on which its network was fitted.
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from harness.report import at_least, at_most, options, report
from harness.sounds import (
    RATE,
    Sound,
    Voice,
    add,
    first_within,
    gain,
    game_sounds,
    in_room,
    powers,
    resample,
    speak,
)
from harness.voices import MEASURED, SHOUTS, TALK, TUNING

CHECK_SECONDS, RACE_SECONDS, CARD_AT, WINDOW_SECONDS = 5, 4, 1, 2.5
TALK_DB = {"usual": 0, "loud_talk": 8, "no_talk": -np.inf}
HEAR = Path(__file__).parent / "harness" / "hear.js"


class Race(NamedTuple):
    """In seconds. A quiet race has no `start` or `breath`."""

    card: float
    start: float | None = None
    breath: float | None = None


class Room:
    """One voice's check and races, as four tracks that are yet to be mixed."""

    def __init__(
        self, voice: Voice, others: list[Voice], sounds: dict[str, Sound], races: int, seed: Any
    ) -> None:
        self._rng = rng = np.random.default_rng(seed)
        self._voice, self._sounds = voice, sounds
        self._shout_db, self._speed = rng.uniform(-26, -8), rng.choice([1, 1.25])
        self._seconds = CHECK_SECONDS + races * RACE_SECONDS
        self._near, self._talk, self._game = np.zeros((3, self._seconds * RATE))
        self._shout(2.5)
        self.races = [self._race(n) for n in range(races)]
        for other in rng.choice(len(others), 2, replace=False):
            self._chatter(others[other])
        reverb = rng.uniform(0.3, 0.6)
        played = np.roll(self._game, int(rng.uniform(0.02, 0.15) * RATE))
        self._talk = in_room(self._talk, reverb, 0, rng)
        self._rest = (
            in_room(self._near, reverb, -6, rng)
            + in_room(played * gain(rng.uniform(-12, 6)), reverb, -12, rng)
            + rng.normal(0, gain(-65), len(played))
        )

    def recording(self, talk_db: float) -> bytes:
        microphone = np.clip(self._rest + self._talk * gain(talk_db), -1, 1)
        return np.concatenate([microphone, self._game], dtype=np.float32).tobytes()

    def _race(self, number: int) -> Race:
        rng, card = self._rng, CHECK_SECONDS + number * RACE_SECONDS + CARD_AT
        before, after = rng.choice(list(self._sounds), 2)
        times = -rng.uniform(0.25, 0.9), -0.25, 0, rng.uniform(0, 2)
        for name, at in zip((before, "press", "flip", after), times, strict=True):
            add(self._game, self._sounds[name], card + at)
        knock = resample(rng.normal(size=400), 12) * np.exp(-np.arange(4800) / 480)
        knock *= gain(self._shout_db) / np.sqrt(powers(knock, 30).max())
        add(self._near, knock, card + rng.uniform(-0.3, 2))
        if number % 2:
            return Race(card)
        return Race(card, *self._shout(card + rng.uniform(0.25, 1.2)))

    def _shout(self, start: float) -> tuple[float, float]:
        rng = self._rng
        said = speak(self._voice, rng.choice(SHOUTS[self._voice.language]), rng.choice([0.6, 1]))
        sound = resample(said, 1 / self._speed) / self._speed
        at = start - first_within(sound, 20)
        add(self._near, sound * gain(self._shout_db + rng.normal(0, 3)), at)
        return start, at + first_within(sound, 40)

    def _chatter(self, voice: Voice) -> None:
        rng, at = self._rng, 0.0
        while at < self._seconds:
            sound = speak(voice, rng.choice(TALK[voice.language]))
            add(self._talk, sound * gain(self._shout_db - rng.uniform(16, 24)), at)
            at += len(sound) / RATE + rng.uniform(0.1, 1.5)


def rooms(tuning: bool, each: int, races: int) -> Iterator[Room]:
    cast, sounds = TUNING if tuning else MEASURED, game_sounds()
    for number, voice in enumerate(cast * each):
        others = [other for other in cast if other != voice]
        yield Room(voice, others, sounds, races, seed=[0 if tuning else 3, number, 2])


def hear(room: Room, talks: list[str]) -> list[dict[str, Any]]:
    """By the page's detector, for each kind of talk. `shouts` has each start and report."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, talk) for talk in talks]
        for path in paths:
            path.write_bytes(room.recording(TALK_DB[path.name]))
        command = ["node", HEAR, str(RATE), str(CHECK_SECONDS), *paths]
        return json.loads(subprocess.check_output(command))


def answers(races: list[Race], shouts: list[list[float]]) -> Iterator[tuple[Race, Any]]:
    """Each race with its first shout, which is the one that the page would send."""
    for race in races:
        yield race, next((s for s in shouts if 0 <= s[0] - race.card <= WINDOW_SECONDS), None)


def figures(results: list[tuple[Race, Any]]) -> dict[str, Any]:
    quiet = [shout is not None for race, shout in results if race.start is None]
    count = len(results) - len(quiet)
    heard = [(race, *shout) for race, shout in results if race.start and shout]
    errors = np.array([abs(began - race.start) * 1000 for race, began, _ in heard])
    delays = [(reported - race.start) * 1000 for race, _, reported in heard]
    return {
        "shouts": count,
        "quiet_races": len(quiet),
        "heard": len(heard) / count,
        "timed": int((errors <= 60).sum()) / count,
        "early": sum(began < race.start - 0.06 for race, began, _ in heard) / count,
        "error_ms": spread(errors),
        "from_breath": sum(abs(began - race.breath) <= 0.06 for race, began, _ in heard) / count,
        "reported_ms": spread(delays),
        "in_time": sum(delay <= 300 for delay in delays) / count,
        "false": sum(quiet) / len(quiet),
    }


def spread(values: Any) -> dict[str, int]:
    return {f"p{share}": round(np.percentile(values, share)) for share in (50, 95, 99)}


def main() -> int:
    args = options(__doc__, tuning=0, rooms=4, races=20, other_talk=1)
    talks = list(TALK_DB) if args.other_talk else ["usual"]
    results: dict[str, list[tuple[Race, Any]]] = {talk: [] for talk in talks}
    costs = []
    for room in rooms(bool(args.tuning), args.rooms, args.races):
        heard = hear(room, talks)
        costs.append(heard[0]["cost"])
        for talk, each in zip(talks, heard, strict=True):
            results[talk] += answers(room.races, each["shouts"])
    usual = figures(results.pop("usual"))
    usual |= {name: float(np.median([cost[name] for cost in costs])) for name in costs[0]}
    others = {
        talk: {name: figures(each)[name] for name in ("heard", "timed", "early", "false")}
        for talk, each in results.items()
    }
    targets = {"heard": at_least(0.95), "timed": at_least(0.95), "false": at_most(0.0199)}
    return report(usual | others, targets, args.json)


if __name__ == "__main__":
    sys.exit(main())
