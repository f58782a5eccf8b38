"""Speech to learn from: made-up words, in the fitting voices and in many made-up ones."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import numpy as np

from benchmarks.harness import sounds
from benchmarks.harness.sounds import Sound, Voice

RATE = 16_000
LANGUAGES = ["en", "it", "nl", "es", "fr", "de", "pl"]
ONSETS = ["", "", "", *"bdfghjklmnprstvz", *"dfhkmnps", *"sh ch st sp sm sk dr fr kr pl".split()]  # noqa: SIM905
VOWELS = [*"aaaeeiioouu", "ai", "ee", "oo", "au"]
ENDINGS = [*[""] * 12, *"dklmnnrsst"]


def lowered(sound: Sound) -> Sound:
    """At `RATE`, by the same averaging as the page's."""
    step = sounds.RATE // RATE
    return sound[: len(sound) // step * step].reshape(-1, step).mean(axis=1).astype(np.float32)


def words(count: int, rng: np.random.Generator) -> str:
    def syllable() -> str:
        return "".join(rng.choice(part) for part in (ONSETS, VOWELS, ENDINGS))

    made = ("".join(syllable() for _ in range(rng.choice([1, 1, 2, 2, 3]))) for _ in range(count))
    return " ".join(made)


def variant(rng: np.random.Generator) -> str:
    """An espeak-ng voice's file: its pitch, formants, breath, roughness, stress and speed."""
    low, size = rng.uniform(65, 220), rng.uniform(88, 122)
    lines = {
        "pitch": [low, low * rng.uniform(1.15, 1.7)],
        **{
            f"formant {n}": [size + rng.normal(0, 5), rng.uniform(60, 115), rng.uniform(75, 160)]
            for n in range(9)
        },
        "breath": rng.uniform(0, 5, 8) * (rng.random() < 0.3),
        "roughness": [rng.uniform(0, 5)],
        "flutter": [rng.exponential(4)],
        "voicing": [rng.uniform(50, 150)],
        "consonants": rng.uniform(40, 160, 2),
        "stressAmp": rng.uniform(12, 23, 8),
        "speed": [rng.uniform(75, 115)],
        "echo": [rng.uniform(10, 140), rng.uniform(0, 20) * (rng.random() < 0.25)],
    }
    settings = (" ".join([name, *(str(int(n)) for n in values)]) for name, values in lines.items())
    return "\n".join(["language variant", *settings, ""])


@contextmanager
def made_up_voices(count: int, rng: np.random.Generator) -> Iterator[list[Voice]]:
    """espeak-ng reads voices only from its own folder, so it is given a copy of that."""
    data = subprocess.check_output(["espeak-ng", "--version"], text=True).split("Data at:")[1]
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, ESPEAK_DATA_PATH=folder):
        copy = shutil.copytree(data.strip(), Path(folder, "espeak-ng-data"))
        shutil.rmtree(copy / "voices" / "mb", ignore_errors=True)  # It lists only 349 voices.
        voices = [Voice("espeak", f"made{n}", rng.choice(LANGUAGES)) for n in range(count)]
        for voice in voices:
            (copy / "voices" / "!v" / voice.name).write_text(variant(rng))
        yield voices


def speeches(voices: list[Voice], rng: np.random.Generator) -> dict[str, list[list[Sound]]]:
    """Each voice's shouts and talk."""
    said: dict[str, list[list[Sound]]] = {"shouts": [], "talk": []}
    for voice in voices:
        # The few voices that were made from a person's are worth more than espeak's many.
        shares = 1 if voice.engine == "espeak" else 18
        shouts = [
            sounds.speak(voice, words(rng.integers(1, 4), rng) + "!", rng.uniform(0.2, 1))
            for _ in range(8 * shares)
        ]
        talk = [
            sounds.speak(voice, words(rng.integers(3, 7), rng) + rng.choice([".", "?"]))
            for _ in range(1 + shares)
        ]
        sounds.speak.cache_clear()
        for kind, each in (("shouts", shouts), ("talk", talk)):
            said[kind] += [[lowered(sound) for sound in each]] * shares
    return said
