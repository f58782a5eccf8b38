"""Small positions and whole games for the coach to look at."""

import dragontable as dt

# More one-use cards than the kernel has bits for.
TOO_MAGICAL = [
    {"name": "Imp", "kind": "creature", "count": 20, "points": 2},
    {"name": "Spark", "kind": "enchantment", "count": 17, "effect": "extra-die", "once": "yes"},
]
TOO_MAGICAL = [{"strike": 5, "stomp": 4, "scream": 5, **row} for row in TOO_MAGICAL]


def typed(hand, landscape, moves=(), dice=(), rules=None, other="", **setup):
    """A Dragonwood record as somebody would type it, with Ann to move."""
    setup = {
        "hands": [hand.split(), other.split()],
        "landscape": landscape.split(),
        "adventurer_deck": ["p12", "o12", "g12", "b12"],
        "dragonwood_deck": ["angry-ogre", "gooey-glob", "orange-dragon"],
        **setup,
    }
    return {
        "format": 1,
        "game": "dragonwood",
        "players": ["Ann", "Bo"],
        "rules": rules or {},
        "setup": setup,
        "moves": [list(move) for move in moves],
        "chance": {"dice": list(dice)},
    }


def played(game_id, bots, seed, **options):
    game = dt.new_game(game_id, len(bots), seed=seed, **options)
    return dt.play_out(game, [dt.new_bot(game_id, bot, seed=seed) for bot in bots])


def moments(found, key):
    return next(section["moments"] for section in found["sections"] if section["key"] == key)


def figures(found):
    return {figure["key"]: figure["values"] for figure in found["figures"]}
