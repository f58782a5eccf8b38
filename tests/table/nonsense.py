"""Seeded bad messages: real commands with some of their fields replaced, and plain rubbish."""

import json
from functools import cache
from typing import get_args

import msgspec

from dragontable._table import commands

VALUES = [
    *(0, 0, 0, 1, 1, 2, 3, 7, -1, 2**31, 2**63, -(2**63), 10**400, 1e308, -1e308, 0.5),
    *(float("nan"), float("inf"), True, False, None, [], {}, [[]], "", " ", "\x00", "\ud800"),
    *("flip", "demand", "claim", "easy", "wow", "head-start", "reload", "keep", "swap 9", "r1"),
    *("swap \u00b2", "swap \u0663", "strike", "spell x r1 r2 r3", "steal \u0301", "x" * 900),
    *(["r1", "r1"], ["ladybug"], ["\ud800"], ["r1"] * 17, ["lucky-mushroom"], [""]),
    *({"pace": "quick"}, {"pace": 3}, {"first": 10**30}, {"first": None}, {"minutes": 0}),
    *({"ending": "timed"}, {"preset": "publisher"}, {"remove_cards": 10**30}, {"\x1b": 1}),
    *({"sandwiches": "out"}, {"deck_passes": 1e308}, {"deck_passes": "\u0663"}),
]
KINDS = get_args(commands.AnyCommand)


def nonsense(rng, game=None):
    """A message as bytes. Given the `game`, it often comes close to a real move."""
    kind = rng.choice(KINDS)
    message = {"type": kind.__struct_config__.tag}
    likely = {"seat": rng.randrange(3), "reaction_ms": 300, "request": 1, "name": "Zed", "id": 1}
    if game:
        likely |= {"round": game["round"], "at": game["at"], "cue": (game["race"] or {}).get("cue")}
    for field in msgspec.structs.fields(kind):
        if field.name in likely and rng.random() < 0.85:
            message[field.name] = likely[field.name]
        elif field.required or rng.random() < 0.6:
            fitting = _fitting(field.type)
            message[field.name] = rng.choice(fitting if rng.random() < 0.8 else VALUES)
    text = json.dumps(message).encode()
    if rng.random() < 0.05:
        cut = rng.randrange(len(text))
        return rng.choice([text[:cut], text[:cut] + b"\xff" + text[cut:], b"[" * 2000, b"null"])
    return text


@cache
def _fitting(kind):
    return [value for value in VALUES if _fits(value, kind)]


def _fits(value, kind):
    try:
        msgspec.convert(value, kind)
    except (msgspec.ValidationError, UnicodeError, OverflowError):
        return False
    return True
