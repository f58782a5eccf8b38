"""Rooms to learn from: more varied than the benchmark's, and with a shout every few seconds."""

import subprocess
import tempfile
from pathlib import Path
from typing import TypeVar

import numpy as np

from benchmarks.harness import sounds
from benchmarks.harness.sounds import Sound, add, first_within, gain, in_room, powers

from .speech import RATE

SECONDS, FRAMES = 30, 3000
CHECK_DB = -20
"""Every recording is scaled so that its check would have been this loud."""
INPUTS = Path(__file__).with_name("inputs.js")
T = TypeVar("T")


class Room:
    """`recording` is the microphone and the game's sounds. `shouts` has each start and end."""

    def __init__(
        self, said: dict[str, list[list[Sound]]], game: list[Sound], rng: np.random.Generator
    ) -> None:
        self._rng, self._said = rng, said
        self.shouts: list[tuple[float, float]] = []
        near = self._shouting() + self._scattered([self._knock() for _ in range(4)], 9)
        talk = (self._chatter() + self._chatter()) * gain(
            rng.choice([-60, -6, 0, 0, 0, 0, 0, 2, 4, 7])
        )
        shout_db, reverb = rng.uniform(-30, -6), rng.uniform(0.15, 0.7)
        sent = self._scattered(game, 25) / gain(shout_db)
        played = np.roll(sent, int(rng.uniform(0.02, 0.15) * RATE)) * gain(rng.uniform(-18, 6))
        hum = self._varied(rng.normal(size=RATE), 1, colour_db=12)[: RATE // 2]
        microphone = (
            in_room(near + played, reverb, rng.uniform(-14, -2), rng, RATE)
            + in_room(talk, reverb, 0, rng, RATE)
            + np.resize(hum, len(near)) * gain(rng.uniform(-65, -28))
        )
        microphone = np.clip(microphone, -1 / gain(shout_db), 1 / gain(shout_db))
        check_db = rng.normal(0, 3)
        self.recording = np.array([microphone, sent], np.float32) * gain(CHECK_DB - check_db)

    def _shouting(self) -> Sound:
        rng, track, at = self._rng, np.zeros(SECONDS * RATE), 1.0
        while at < SECONDS - 3:
            said = (
                self._cry() if rng.random() < 0.04 else self._pick(self._pick(self._said["shouts"]))
            )
            sound = self._varied(said, rng.uniform(0.85, 1.45))
            start, tail = (first_within(each, 20, RATE) for each in (sound, sound[::-1]))
            add(track, sound * gain(rng.normal(0, 3)), at - start, RATE)
            end = at - start + len(sound) / RATE - tail
            self.shouts.append((at, end))
            at = end + 0.4 + rng.exponential(1)
        return track

    def _chatter(self) -> Sound:
        rng, track, at = self._rng, np.zeros(SECONDS * RATE), 0.0
        voice, speed = self._pick(self._said["talk"]), rng.uniform(0.9, 1.35)
        sentences = [self._varied(self._pick(voice), speed) for _ in range(4)]
        while at < SECONDS:
            sound = self._pick(sentences)
            add(track, sound * gain(-rng.uniform(16, 24)), at, RATE)
            at += len(sound) / RATE + rng.uniform(0.1, 1.5)
        return track

    def _cry(self) -> Sound:
        """One held vowel, up to a shriek, which no synthesiser here says."""
        rng = self._rng
        times = np.arange(int(rng.uniform(0.2, 1.5) * RATE)) / RATE
        hz = rng.uniform(150, 700) * 2 ** (times * rng.normal(0, 0.15))
        phase = 2 * np.pi * np.cumsum(hz) / RATE
        vowel = sum(np.sin(n * phase) / n for n in range(1, rng.integers(4, 12)))
        return vowel * np.minimum(1, times / rng.uniform(0.001, 0.08))

    def _knock(self) -> Sound:
        """From a thud to a clap. Some ring."""
        rng, times = self._rng, np.arange(RATE // 5) / RATE
        noise = sounds.resample(
            rng.normal(size=len(times) // (dull := rng.choice([1, 2, 4, 4, 8]))), dull
        )
        knock = noise / noise.std() * np.exp(-times / rng.uniform(0.003, 0.016))
        if rng.random() < 0.25:
            ring = np.sin(2 * np.pi * rng.uniform(150, 2500) * times)
            knock += ring * np.exp(-times / rng.uniform(0.01, 0.04)) * rng.uniform(0.1, 0.6)
        return knock / np.sqrt(powers(knock, 30, RATE).max()) * gain(rng.normal(-1, 4))

    def _scattered(self, choices: list[Sound], count: int) -> Sound:
        track = np.zeros(SECONDS * RATE)
        for at in self._rng.uniform(0, SECONDS, count):
            add(track, self._pick(choices), at, RATE)
        return track

    def _varied(self, sound: Sound, speed: float, colour_db: float = 3) -> Sound:
        """At that speed, with a random colour and swell. Its loudest 30 ms are at 0 dB."""
        size = -(-len(sound) // 4096) * 4096  # Round sizes are many times quicker.
        spectrum = np.fft.rfft(sound, size)
        places = np.linspace(0, 1, len(spectrum)) ** 0.5
        spectrum *= np.interp(places, np.linspace(0, 1, 7), gain(self._rng.normal(0, colour_db, 7)))
        sound = np.fft.irfft(spectrum, round(size / speed / 256) * 256)
        knots = np.arange(0, len(sound) + RATE // 6, RATE // 6)
        swell = self._rng.normal(0, self._rng.uniform(0, 4), len(knots))
        sound *= np.interp(np.arange(len(sound)), knots, gain(swell))
        return sound / np.sqrt(powers(sound, 30, RATE).max())

    def _pick(self, choices: list[T]) -> T:
        return choices[self._rng.integers(len(choices))]


def inputs(rooms: list[Room]) -> Sound:
    """What the page would tell the network: by room, frame and input."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "rooms")
        np.array([room.recording for room in rooms], np.float32).tofile(path)
        subprocess.run(["node", INPUTS, path, *map(str, (RATE, SECONDS, CHECK_DB))], check=True)
        return np.fromfile(path, np.float32).reshape(len(rooms), FRAMES, -1)
