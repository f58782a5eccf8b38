"""Synthesised speech, and the game's own sounds as Chromium plays them."""

import subprocess
import tempfile
import wave
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from playwright.sync_api import Route, sync_playwright

import dragontable
from tests.helpers.chromium import launch

Sound = NDArray[np.floating]
RATE = 48_000
WEB = Path(dragontable.__file__).parent / "web"

# The page's modules are given a context that records, in place of a loudspeaker.
RECORD = """async ([rate, seconds]) => {
  let seed = 1;
  Math.random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
  const { sounds } = await import("/games/feed-my-dragon/sounds.js");
  const { loudspeaker } = await import("/js/lib/sound.js");
  const names = Object.keys(sounds);
  const context = new OfflineAudioContext(1, rate * seconds * names.length, rate);
  let currentTime = 0;
  Object.defineProperties(context, {
    state: { value: "running" },
    currentTime: { get: () => currentTime },
  });
  window.AudioContext = function () { return context; };
  loudspeaker();
  for (const name of names) {
    sounds[name](false);
    currentTime += seconds;
  }
  const samples = (await context.startRendering()).getChannelData(0);
  return [names, JSON.stringify([...samples])];
}"""

# Festival has no setting for pitch that every voice heeds, so the planned pitches are multiplied.
# It crashes above 500 Hz.
FESTIVAL = """(voice_{name})
(set! synthesise Wave_Synth)
(define (raised hz) (if (< (* {shift} hz) 490) (* {shift} hz) 490))
(define (Wave_Synth utterance)
  (mapcar
    (lambda (target) (item.set_feat target "f0" (raised (item.feat target "f0"))))
    (utt.relation.leafs utterance 'Target))
  (synthesise utterance))
(utt.save.wave (utt.synth (Utterance Text "{text}")) "{path}" 'riff)"""


class Voice(NamedTuple):
    engine: str
    name: str
    language: str


def game_sounds() -> dict[str, Sound]:
    def serve(route: Route) -> None:
        path = WEB / route.request.url.removeprefix("http://localhost/")
        route.fulfill(**{"path": path} if path.is_file() else {"content_type": "text/html"})

    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        page.route("**/*", serve)
        page.goto("http://localhost/")
        names, samples = page.evaluate(RECORD, [RATE, 1])
    recording = np.array(samples[1:-1].split(","), dtype=float)
    return dict(zip(names, np.split(recording, len(names)), strict=True))


@cache
def speak(voice: Voice, text: str, raised: float = 0) -> Sound:
    """`raised` goes from 0 for talk to 1 for the highest pitch. The loudest 30 ms are at 0 dB."""
    with tempfile.TemporaryDirectory() as folder:
        path = f"{folder}/speech.wav"
        if voice.engine == "flite":
            shift = f"f0_shift={1 + raised}"
            command = ["flite", "-voice", voice.name, "--setf", shift, "-o", path, "-t", text]
        elif voice.engine == "festival":
            script = FESTIVAL.format(name=voice.name, text=text, shift=1 + raised, path=path)
            encoding = "iso8859-2" if voice.language.startswith("cs") else "iso8859-1"
            Path(folder, "say.scm").write_text(script, encoding)
            command = ["festival", "--heap", "1000000", "--batch", f"{folder}/say.scm"]
        else:
            name, pitch = f"{voice.language}+{voice.name}", str(round(50 + 49 * raised))
            command = ["espeak-ng", "-v", name, "-p", pitch, "-a", "50", "-w", path, text]
        subprocess.run(command, check=True)
        with wave.open(path) as file:
            samples = np.frombuffer(file.readframes(file.getnframes()), np.int16)
            sound = resample(samples, RATE / file.getframerate())
    return sound / np.sqrt(powers(sound, 30).max())


def add(track: Sound, sound: Sound, seconds: float, rate: int = RATE) -> None:
    part = track[round(seconds * rate) :][: len(sound)]
    part += sound[: len(part)]


def resample(sound: NDArray[np.number], factor: float) -> Sound:
    return np.fft.irfft(np.fft.rfft(sound), round(len(sound) * factor))


def powers(sound: Sound, ms: int, rate: int = RATE) -> Sound:
    """The mean square of each stretch of that length."""
    size = rate * ms // 1000
    return np.square(sound[: len(sound) // size * size]).reshape(-1, size).mean(axis=1)


def first_within(sound: Sound, db: float, rate: int = RATE) -> float:
    """When it first comes that close to its loudest, in seconds."""
    levels = powers(sound, 5, rate)
    return float(np.argmax(levels >= levels.max() * gain(-db) ** 2)) * 0.005


def in_room(
    sound: Sound, reverb_seconds: float, echo_db: float, rng: np.random.Generator, rate: int = RATE
) -> Sound:
    """With reverberation that has `echo_db` of the direct sound's energy, and as loud in all."""
    times = np.arange(int(rate * reverb_seconds)) / rate
    response = rng.normal(size=len(times)) * 10 ** (-3 * times / reverb_seconds) * (times > 0.005)
    response *= gain(echo_db) / np.linalg.norm(response)
    response[0] = 1
    size = 1 << 17  # In overlapping blocks, which is several times quicker than all at once.
    step, spectrum = size - len(response), np.fft.rfft(response / np.linalg.norm(response), size)
    heard = np.zeros(len(sound) + size)
    for at in range(0, len(sound), step):
        heard[at : at + size] += np.fft.irfft(np.fft.rfft(sound[at : at + step], size) * spectrum)
    return heard[: len(sound)]


def gain(db: float) -> float:
    return 10 ** (db / 20)
