"""Chances, cards and moves, in words that a child can read."""

from collections.abc import Iterable, Sequence

from dragontable._core.text import counted, listing, printable

from ..adventurers import COLOURS, NUMBER, spoken
from ..cards import Card, Method
from ..moves import Attack, Discard, Move, Pass, Spell
from ..view import View

VERBS = {"strike": "strike", "stomp": "stomp on", "scream": "scream at"}


def name(card: Card) -> str:
    return printable(card.name)


def how_often(chance: float) -> str:
    """
    >>> [how_often(chance) for chance in (1, 0.99, 13 / 36, 0.1, 0.01)]
    ['every time', 'nearly every time', '4 times in 10', '1 time in 10', 'hardly ever']
    """
    if chance in (0, 1):
        return "every time" if chance else "never"
    tenths = round(10 * chance)
    if tenths in (0, 10):
        return "nearly every time" if tenths else "hardly ever"
    return f"{counted(tenths, 'time')} in 10"


def percent(chance: float) -> str:
    """Only what is certain is called 0% or 100%.

    >>> percent(0.999), percent(1), percent(0.001)
    ('99%', '100%', '1%')
    """
    return f"{chance if chance in (0, 1) else min(max(chance, 0.01), 0.99):.0%}"


def any_of(cards: Sequence[str], method: Method) -> str:
    """
    >>> any_of(["r8", "b8", "g11"], "strike"), any_of(["o1", "r8"], "scream")
    ('an 8 or an 11', 'an orange or red card')
    """
    if method == "scream":
        wanted = {COLOURS[card[0]] for card in cards}
        if len(unwanted := set(COLOURS.values()) - wanted) <= 1:
            return f"any colour but {unwanted.pop()}" if unwanted else "any card"
        colours = listing(sorted(wanted), "or")
        return f"{'an' if colours.startswith('o') else 'a'} {colours} card"
    numbers = sorted({NUMBER[card] for card in cards})
    return listing([f"{'an' if n in (8, 11) else 'a'} {n}" for n in numbers], "or")


def a_set(method: Method, cards: Sequence[str]) -> str:
    """
    >>> a_set("strike", ["r3", "b4"]), a_set("stomp", ["b3", "r3"]), a_set("scream", ["r1", "r3"])
    ('row of 2', 'two 3s', '2 red cards')
    """
    if method == "strike":
        return f"row of {len(cards)}"
    if method == "stomp":
        return f"{('two', 'three', 'four', 'five')[len(cards) - 2]} {NUMBER[cards[0]]}s"
    return f"{len(cards)} {COLOURS[cards[0][0]]} cards"


def power(enchantment: Card) -> str:
    """What an Enchantment does, to follow "it"."""
    amount = enchantment.amount
    match enchantment.effect:
        case "reroll":
            return "lets you roll a die again"
        case "extra-die":
            return "gives you an extra die once"
        case "wild-card":
            return "can be any card once"
        case "bonus":
            return f"adds {amount} to {'one attack' if enchantment.once else 'your attacks'}"
    return f"adds {amount} to your {enchantment.effect.removesuffix('-bonus')}s"


def names(view: View, cards: Iterable[str]) -> str:
    return listing([name(view.cards[card]) for card in cards])


def doing(view: View, move: Move) -> str:
    """A move, to follow "chose to"."""
    match move:
        case Attack(method, target, cards, boosts):
            played = listing([*map(spoken, cards), *(name(view.cards[b]) for b in boosts)])
            return f"{VERBS[method]} {name(view.cards[target])} with {played}"
        case Spell(target, cards):
            played = listing([*map(spoken, cards)])
            return f"cast the Dragon Spell on {name(view.cards[target])} with {played}"
        case Discard(card):
            return f"discard {spoken(card)}"
        case Pass(card):
            return f"pass {spoken(card)}"
    return "reload"
