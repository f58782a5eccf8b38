"""What Dragonwood's board says."""

from collections.abc import Mapping, Sequence

import msgspec

from dragontable._core.text import counted, listing
from dragontable._games.dragonwood.adventurers import spoken
from dragontable._games.dragonwood.cards import Card
from dragontable._games.dragonwood.prospects import Prospect
from dragontable._games.dragonwood.scene import Scene

VERBS = {"strike": "Strike", "stomp": "Stomp on", "scream": "Scream at", "spell": "Cast a spell on"}
NO_SET = "Pick a row, one number or one colour, for six dice at most. 0 starts again."
GUIDE = (
    (
        "",
        "Capture creatures for points. On your turn, reload or attack: strike with numbers in a "
        "row, stomp with one number, or scream with one colour. Each card rolls a die "
        "(1 2 2 3 3 4), and a miss costs one card. Enchantments help later attacks.",
    ),
    ("Arrows", "Aim at a card and a method. Your best cards for it light up"),
    ("1 to 9", "Pick your own cards instead; 0 goes back to the best"),
    ("U", "Use a one-use Enchantment on this attack, or put it back"),
    ("Enter", "Attack; or discard or pass the marked card"),
    ("R", "Reload: draw a card"),
    ("H", "A hint, lined up to play, with its reason in the log"),
)


class Hint(msgspec.Struct, frozen=True):
    move: str
    chance: float | None = None
    reason: str = ""


def supplies(scene: Scene, passes: int) -> str:
    if scene.turns_left is None:
        stage = f"pass {min(scene.passes + 1, passes)} of {passes}"
    else:
        stage = f"last round: {counted(scene.turns_left, 'turn')}"
    return (
        f"Adventurers {scene.adventurer_deck}, {stage} · Dragonwood {scene.dragonwood_deck}"
        f" · {counted(scene.dragons_left, 'dragon')} left"
    )


def describe(prospect: Prospect, cards: Mapping[str, Card]) -> str:
    played = [spoken(card) for card in prospect.cards]
    if len(played) > (1 if prospect.boosts else 3):
        played = [counted(len(played), "card")]
    played += [cards[boost].name for boost in prospect.boosts]
    return f"{VERBS[prospect.method]} {cards[prospect.target].name} with {listing(played)}?"


def duty(scene: Scene, seat: int, names: Sequence[str]) -> str:
    if scene.phase == "pass":
        return f"Pass a card to {names[seat - 1]}."
    why = {"wound": " as a wound", "hand-limit": " to get down to nine"}.get(scene.reason or "", "")
    return f"Discard {counted(scene.owed[seat], 'card')}{why}."
