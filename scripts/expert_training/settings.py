"""The games that the expert learns from: made-up decks, house rules, and all sorts of rivals."""

from random import Random
from typing import Any, NamedTuple

from dragontable._games.dragonwood.cards import METHODS, Deck
from dragontable._games.dragonwood.effects import EFFECTS, FORMAT_1_EFFECTS, names_for
from dragontable._games.dragonwood.kernel import obstacle
from dragontable._games.dragonwood.options import Rules, card_removal, spell_out
from dragontable._games.dragonwood.spec import SPEC

Row = dict[str, Any]
LEARNER = "learner"
BOX = SPEC.built_in_deck
KINDS = {  # Each network's presets and player counts, as often as it meets them.
    "two-standard": [("standard", 2)],
    "two-publisher": [("publisher", 2)],
    "more-players": [("standard", 4)] * 5 + [("publisher", 4), ("standard", 3), ("publisher", 3)],
}
OTHER_DECKS, HOUSE_RULES, MIXED_RIVALS = 0.35, 0.12, 0.2  # Shares of the games.
# How often each is the rival. Against one weak bot every move wins, which teaches little.
ONE_RIVAL = {LEARNER: 84, "normal": 14, "baseline": 1, "easy": 1}
MORE_RIVALS = {LEARNER: 32, "normal": 17, "baseline": 47, "easy": 4}


class Setting(NamedTuple):
    deck: Deck
    rules: Rules
    bots: list[str]


def any_setting(rng: Random, kind: str) -> Setting:
    """For the network of this kind of game."""
    preset, seats = rng.choice(KINDS[kind])
    while True:
        deck = _any_deck(rng) if rng.random() < OTHER_DECKS else BOX
        rules = _any_rules(rng, deck, preset, seats)
        if not obstacle(deck, rules, []):
            return Setting(deck, rules, _any_bots(rng, seats))


def _any_bots(rng: Random, seats: int) -> list[str]:
    often = ONE_RIVAL if seats == 2 else MORE_RIVALS
    rivals = rng.choices(list(often), list(often.values()), k=seats - 1)
    return [LEARNER, *(rivals if rng.random() < MIXED_RIVALS else rivals[:1] * (seats - 1))]


def _any_rules(rng: Random, deck: Deck, preset: str, seats: int) -> Rules:
    removal = card_removal(deck, seats)
    usual = deck is BOX or rng.random() < 0.8
    rules = {"preset": preset, "remove_cards": removal.usual if usual else min(12, removal.most)}
    if rng.random() < HOUSE_RULES:
        house = {
            "spent_cards": rng.choice(("victory-pile", "discard")),
            "enchantments_help": rng.choice(("all", "creatures")),
            "deck_passes": rng.choice((1, 3, 4, 9)),
            "remove_cards": rng.randint(0, deck.removable()),
        }
        house |= {r: rng.random() < 0.5 for r in ("dragon_spell", "last_round", "end_on_last_card")}
        rules |= dict(rng.sample(list(house.items()), rng.randint(1, 4)))
    return spell_out(rules, seats)


def _any_deck(rng: Random) -> Deck:
    """The box with some cards more or fewer, or a deck of new cards alone."""
    kept = rng.choice((0, 0, 0.5, 0.8, 1, 1))
    rows = [row for row in BOX.rows() if rng.random() < kept]
    hardness = rng.lognormvariate(0, 0.2)
    richness = 1 if kept else rng.choice((1, 1, 1, 0.6, 2, 5))
    wild = rng.choice((0.1, 0.2, 0.5))  # How far a card's numbers stray from what it is worth.
    newer = rng.random() < 0.6
    for number in range(rng.randint(1, 10) + round((1 - kept) * rng.randint(10, 28))):
        (kind,) = rng.choices(("creature", "enchantment", "event"), (11, 7, 2))
        row = {"name": f"Card {number}", "kind": kind, "count": rng.choice((1, 1, 1, 2, 2, 4))}
        if kind == "creature":
            size = rng.choice((1, 1, 2, 2, 3, 3, 3, 4, 5, 6))
            row |= _needs(rng, hardness * (1.7 + 1.9 * size), wild)
            row["points"] = min(99, round(richness * size * rng.lognormvariate(0, wild)))
        else:
            row |= _effect(rng, kind, newer) | {"count": rng.choice((1, 1, 1, 2, 3))}
            row |= _needs(rng, hardness * rng.uniform(3, 11), wild) if kind != "event" else {}
        rows.append(row)
    for number in range(rng.choice((0, 0, 1) if kept > 0.5 else (0, 1, 2, 2, 3))):
        row = {"name": f"Dragon {number}", "kind": "dragon", "count": 1}
        row["points"] = min(99, round(richness * 7 * rng.lognormvariate(0, 1.5 * wild)))
        rows.append(row | _needs(rng, hardness * rng.uniform(9, 15), wild))
    deck = Deck.from_objects(rows)
    return deck if deck.removable() >= 0 else BOX


def _needs(rng: Random, usual: float, wild: float) -> Row:
    """A stomp is a little easier, as in the box, since its sets are rarer."""
    needs = (usual * ease * rng.lognormvariate(0, 0.1 + wild / 2) for ease in (1.05, 0.88, 1.05))
    return {
        method: max(1, min(round(need), 99)) for method, need in zip(METHODS, needs, strict=True)
    }


def _effect(rng: Random, kind: str, newer: bool) -> Row:
    use = "event" if kind == "event" else rng.choice(("lasting", "lasting", "one-use"))
    effect = rng.choice(names_for(use) if newer else sorted(FORMAT_1_EFFECTS[use]))
    amount = rng.choice((2, 3, 4, 5, 8, 12) if use == "one-use" else (1, 1, 2, 2, 2, 3, 3, 5))
    row = {"effect": effect, "amount": min(amount, EFFECTS[effect].largest_amount) or None}
    return row if use == "event" else row | {"once": "yes" if use == "one-use" else "no"}
