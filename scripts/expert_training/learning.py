"""The value network once more, on many positions at a time, and how its weights are moved."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from dragontable._games.dragonwood.kernel.value_network import CARD, REACH, WEIGHTS

WARM_UP, NEW_AXES = 50, 40  # In steps.
DECAY, AVERAGING = 0.005, 0.02
TINY = 1e-12  # Added to gradients, or a dead unit's would turn denormal, which is slow.

Floats = NDArray[np.float32]
Weights = Any  # One record of WEIGHTS.


def as_record(flat: Floats) -> Weights:
    return flat.view(WEIGHTS)[0]


def first_weights(rng: np.random.Generator) -> Floats:
    flat = np.zeros(WEIGHTS.itemsize // 4, np.float32)
    for name in WEIGHTS.names:
        if (part := as_record(flat)[name]).ndim == 2:
            part[:] = rng.normal(0, 0.5 / len(part) ** 0.5, part.shape)
    return flat


def gradient(w: Weights, features: Any, targets: Floats) -> tuple[Floats, Floats]:
    """The chances, and the gradient of their cross-entropy."""
    setting, own, present = features["setting"], features["own"], features["present"]
    cards, reaches = features["cards"].reshape(-1, CARD), features["reaches"].reshape(-1, REACH)
    per_card = np.maximum(cards @ w["card"] + reaches @ w["reach"] + w["card_bias"], 0)
    per_card = per_card.reshape(*present.shape, -1) * present[:, :, None]
    landscape = np.einsum("bpu->bu", per_card)
    first = setting @ w["setting"] + own @ w["own"] + landscape @ w["landscape"] + w["first_bias"]
    first = np.maximum(first, 0)
    second = np.maximum(first @ w["second"] + w["second_bias"], 0)
    chances = 0.5 + 0.5 * np.tanh((second @ w["output"] + w["output_bias"]) / 2)

    flat = np.zeros(WEIGHTS.itemsize // 4, np.float32)
    slope = as_record(flat)

    def back(errors: Floats, bias: str, **inputs: Floats) -> None:
        slope[bias] = np.ones(len(errors), np.float32) @ errors
        for name, values in inputs.items():
            slope[name] = values.T @ errors

    errors = (chances - targets[:, None]) / len(targets)
    back(errors, "output_bias", output=second)
    errors = errors * w["output"].T * (second > 0)
    back(errors, "second_bias", second=first)
    errors = errors @ w["second"].T * (first > 0)
    back(errors, "first_bias", setting=setting, own=own, landscape=landscape)
    errors = (errors @ w["landscape"].T)[:, None] * (per_card > 0)
    back(errors.reshape(len(cards), -1), "card_bias", card=cards, reach=reaches)
    return chances[:, 0], flat


class Optimiser:
    """SOAP: Adam along the axes of each layer's gradients, since many features go together.

    It also keeps an `average` of the recent weights, which plays better than the latest.
    """

    def __init__(self, weights: Floats) -> None:
        self.weights, self.average, self._steps = weights, weights.copy(), 0
        self._layers = [_Layer(layer) for layer in _layers(weights)]

    def step(self, slope: Floats, rate: float) -> None:
        self._steps += 1
        for layer, part in zip(self._layers, _layers(slope), strict=True):
            layer.step(part, rate * min(1, self._steps / WARM_UP), self._steps)
        self.average += AVERAGING * (self.weights - self.average)


def _layers(flat: Floats) -> list[Floats]:
    """Each layer's weights and, after them, its bias, as one matrix."""
    layers, start = [], 0
    for name, (kind, offset) in WEIGHTS.fields.items():
        if name.endswith("bias"):
            stop = (offset + kind.itemsize) // 4
            layers.append(flat[start:stop].reshape(-1, *kind.shape))
            start = stop
    return layers


class _Layer:
    def __init__(self, weights: Floats) -> None:
        self._weights = weights
        self._momentum, self._scale = np.zeros_like(weights), np.zeros_like(weights)
        self._spreads = [np.zeros((size, size)) for size in weights.shape]

    def step(self, slope: Floats, rate: float, steps: int) -> None:
        slope = slope + TINY
        for spread, part in zip(self._spreads, (slope, slope.T), strict=True):
            spread[:] += 0.01 * (part @ part.T - spread)
        if steps < 10 or steps % NEW_AXES == 0:
            self._axes = [np.linalg.eigh(each)[1].astype(np.float32) for each in self._spreads]
        rows, columns = self._axes
        self._momentum += 0.1 * (slope - self._momentum)
        self._scale += max(0.01, 1 / steps) * ((rows.T @ slope @ columns) ** 2 - self._scale)
        change = rows.T @ self._momentum @ columns / (np.sqrt(self._scale) + 1e-7)
        self._weights -= rate * (rows @ change @ columns.T + DECAY * self._weights)
