"""Fit the network that hears a shout, and save it with the page.

It needs `pip install --group tune`, Node, Chromium, and Debian's espeak-ng, flite, festival and
festvox-czech-ph. Then `benchmarks/shouts.py --tuning 1` says how good it is.
"""

import argparse
import json
import sys
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

ROOT = Path(__file__).parents[1]
sys.path[:0] = [str(ROOT)]
from benchmarks.harness.sounds import game_sounds  # noqa: E402
from benchmarks.harness.voices import FITTING  # noqa: E402
from scripts.shout_tuning.rooms import FRAMES, Room, inputs  # noqa: E402
from scripts.shout_tuning.speech import lowered, made_up_voices, speeches  # noqa: E402

FILE = ROOT / "src/dragontable/web/js/voice/shout-weights.js"
FEATURES, UNITS = 40, 40
AGES = 0.02 * np.arange(1, 26)
"""In seconds, as in shout-network.js. The last stands for any older shout too."""
STEPS_IN_ONE = 32
"""A weight is saved as a whole number of steps."""
BANDS, LEVELS = 15, 19
"""The inputs begin with this many bands, and this many levels in all."""
MADE_UP_VOICES = 100
BATCH, CLIP, SETTLING = 48, 130, 30


class Network(nn.Module):
    """shout-network.js does the same sums. It scores "no shout", then each of `AGES`."""

    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.features = nn.Linear(2 * inputs, FEATURES)
        self.memory = nn.LSTM(FEATURES, UNITS, batch_first=True)
        self.scores = nn.Linear(UNITS, 1 + len(AGES))

    def forward(self, frames: Tensor) -> Tensor:
        changes = frames - torch.cat([frames[:, :1], frames[:, :-1]], 1)
        features = self.features(torch.cat([frames, 2 * changes], 2)).relu()
        return self.scores(self.memory(features)[0])

    def layers(self) -> dict[str, Tensor]:
        """A row for each output, with its bias last."""
        memory = self.memory
        gates = torch.cat([memory.weight_ih_l0, memory.weight_hh_l0], 1)
        parts = {
            "FEATURES": (self.features.weight, self.features.bias),
            "GATES": (gates, memory.bias_ih_l0 + memory.bias_hh_l0),
            "SCORES": (self.scores.weight, self.scores.bias),
        }
        return {name: torch.column_stack(part) for name, part in parts.items()}


def answers(shouts: list[tuple[float, float]]) -> np.ndarray:
    """Each frame's right answer, times how much it matters."""
    times = (1 + np.arange(FRAMES)) / 100
    right = np.zeros((FRAMES, 1 + len(AGES)), np.float32)
    right[:, 0] = 1
    for start, end in shouts:
        right[(times > start) & (times < end + 0.25)] = 0
        during = (times > start + 0.02) & (times < max(end, start + 0.2))
        ages = np.minimum(times[during] - start, AGES[-1])[:, None]
        near = np.exp(-(((ages - AGES) / 0.015) ** 2) / 2)
        # Most shouts are reported in their first 0.3 s.
        right[during, 1:] = near / near.sum(1, keepdims=True) * np.where(ages < 0.3, 1, 0.2)
    return right


def batch(frames: Tensor, right: Tensor, rng: np.random.Generator) -> tuple[Tensor, Tensor]:
    """Random clips, each as through another microphone after another check. Most hold a start."""
    rooms = rng.integers(len(frames), size=3 * BATCH)[:, None]
    times = rng.integers(FRAMES - CLIP, size=3 * BATCH)[:, None] + np.arange(CLIP)
    starts = (right[rooms, times[:, 2 * SETTLING : -20], 2] > 0.3).any(1).numpy()
    chosen = np.argsort(rng.random(len(rooms)) - 0.6 * starts)[:BATCH]
    clips = frames[rooms[chosen], times[chosen]]
    bands = clips[..., :BANDS]
    # Leaning each band towards a neighbour stands in for a longer or shorter throat.
    lean = torch.rand(BATCH, 1, 1) - 0.5
    bands += lean * torch.gradient(bands, dim=2)[0] + 0.1 * torch.randn(BATCH, 1, BANDS)
    clips[..., :LEVELS] += 0.1 * torch.randn(BATCH, 1, 1)
    return clips, right[rooms[chosen], times[chosen]]


def fit(frames: Tensor, right: Tensor, steps: int, rng: np.random.Generator) -> Network:
    network = Network(frames.shape[2])
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.012, steps, pct_start=0.1)
    for _ in range(steps):
        clips, wanted = batch(frames, right, rng)
        loss = -(network(clips).log_softmax(2) * wanted)[:, SETTLING:].sum(2).mean()
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 0.3)
        optimiser.step()
        schedule.step()
    return network


def save(network: Network) -> None:
    lines = [
        "// Written by scripts/tune_shouts.py.",
        f"export const STEPS_IN_ONE = {STEPS_IN_ONE};",
    ]
    for name, weights in network.layers().items():
        rows = (weights * STEPS_IN_ONE).round().int().tolist()
        table = "".join(f"{json.dumps(row, separators=(',', ':'))},\n" for row in rows)
        lines += ["// biome-ignore format: a row a line", f"export const {name} = [\n{table}];"]
    FILE.write_text("\n".join(lines) + "\n")


def examples(hundreds: int) -> tuple[Tensor, Tensor]:
    """Each room's frames, and their right answers."""
    rng = np.random.default_rng(0)
    with made_up_voices(MADE_UP_VOICES, rng) as made_up:
        said = speeches(FITTING + made_up, rng)
    game = [lowered(sound) for sound in game_sounds().values()]
    frames, right = [], []
    for hundred in range(hundreds):
        rooms = [Room(said, game, np.random.default_rng([hundred, n])) for n in range(100)]
        frames.append(inputs(rooms))
        right += [answers(room.shouts) for room in rooms]
    return torch.from_numpy(np.concatenate(frames)), torch.from_numpy(np.array(right))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hundreds", type=int, default=24, help="of rooms")
    parser.add_argument("--steps", type=int, default=26_000)
    args = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    save(fit(*examples(args.hundreds), args.steps, np.random.default_rng(0)))


if __name__ == "__main__":
    main()
