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


def among_charms(strong, landscape, moves=(), dice=()):
    """Ann's last turn, with 20 of 40 one-use cards. Only the `strong` one fells the Giant."""
    charm = {"kind": "enchantment", "once": "yes", "effect": "bonus"}
    rows = [
        {"name": f"Charm {n:02}", "amount": 30 if n == strong else 1} | charm for n in range(40)
    ]
    rows += [{"name": "Giant", "kind": "creature", "points": 9}]
    deck = [{"count": 1, "strike": 30, "stomp": 30, "scream": 30} | row for row in rows]
    held = [[f"charm-{n:02}" for n in range(20)], []]
    end = {"adventurer_deck": [], "dragonwood_deck": [], "passes": 2, "enchantments": held}
    return typed("r1", landscape, moves, dice, **end) | {"deck": [*deck, TOO_MAGICAL[0]]}


def played(game_id, bots, seed, **options):
    game = dt.new_game(game_id, len(bots), seed=seed, **options)
    return dt.play_out(game, [dt.new_bot(game_id, bot, seed=seed) for bot in bots])


def moments(found, key):
    return next(section["moments"] for section in found["sections"] if section["key"] == key)


def figures(found):
    return {figure["key"]: figure["values"] for figure in found["figures"]}
