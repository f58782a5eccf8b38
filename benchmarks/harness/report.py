"""A benchmark's options, and its figures beside their targets."""

import argparse
import json
import math
from collections.abc import Mapping
from typing import Any


def options(description: str | None, **defaults: float) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    for name, default in defaults.items():
        flag = f"--{name.replace('_', '-')}"
        parser.add_argument(flag, type=type(default), default=default, help=f"default: {default}")
    return parser.parse_args()


def at_most(most: float) -> tuple[float, float]:
    return -math.inf, most


def at_least(least: float) -> tuple[float, float]:
    return least, math.inf


def report(
    figures: Mapping[str, Any], targets: Mapping[str, tuple[float, float]], as_json: bool
) -> int:
    """Print them, and return the exit status: 1 if a target was missed."""
    missed = [name for name, (low, high) in targets.items() if not low <= figures[name] <= high]
    if as_json:
        print(json.dumps(_rounded({**figures, "missed": missed})))
        return bool(missed)
    for name, value in _rounded(figures).items():
        note = ""
        if name in targets:
            note = f"  ({_wording(*targets[name])}: {'MISSED' if name in missed else 'met'})"
        print(f"{name:24} {json.dumps(value)}{note}")
    return bool(missed)


def _wording(low: float, high: float) -> str:
    if math.isinf(low):
        return f"at most {high}"
    return f"at least {low}" if math.isinf(high) else f"{low} to {high}"


def _rounded(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {name: _rounded(each) for name, each in value.items()}
    return round(value, 3) if isinstance(value, float) else value
