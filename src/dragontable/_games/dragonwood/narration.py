"""Events in plain words."""

from collections.abc import Iterable, Sequence

from dragontable._core.state import Event, GameOver
from dragontable._core.text import counted, listing

from . import events
from .adventurers import spoken
from .cards import Deck

_VERBS = {
    "strike": "strikes",
    "stomp": "stomps on",
    "scream": "screams at",
    "spell": "casts the Dragon Spell on",
}
_REASONS = {"wound": " as a wound", "hand-limit": " to get down to nine", "event": ""}
_EFFECTS = {
    "all-draw": "Everybody draws.",
    "all-discard": "Everybody discards a card.",
    "all-pass": "Everybody passes a card to the right.",
    "sink-enchantments": "Enchantments in the Landscape sink.",
}
_ENDINGS = {
    "dragons": "The last dragon has fallen.",
    "deck-passes": "The Adventurer deck has run its course.",
    "empty-landscape": "The Landscape is empty.",
    "last-card": "The last Dragonwood card has been turned up.",
}


def narrate(event: Event, players: Sequence[str], deck: Deck) -> str:
    match event:
        case events.Drew(seat, count, ladybugs):
            luck = f", thanks to {counted(ladybugs, 'Lucky Ladybug')}" if ladybugs else ""
            return f"{players[seat]} draws {counted(count, 'card')}{luck}."
        case events.Received(seat, cards):
            return f"{players[seat]} gets {_spoken(cards)}."
        case events.Reshuffled():
            return "The discards are shuffled into a new Adventurer deck."
        case events.DeckPassed(passes):
            return f"The Adventurer deck has run out (pass {passes})."
        case events.Attempted():
            return _attempt(event, players[event.seat], deck)
        case events.Discarded(seat, card, reason):
            return f"{players[seat]} discards {spoken(card)}{_REASONS[reason]}."
        case events.ChoseCard(seat):
            return f"{players[seat]} chooses a card to pass."
        case events.Gave(seat, card, to):
            return f"{players[seat]} passes {spoken(card)} to {players[to]}."
        case events.Revealed(card) if deck[card].kind == "event":
            return f"{deck[card].name}! {_EFFECTS[deck[card].effect]}"
        case events.Revealed(card):
            return f"{deck[card].name} comes into the Landscape."
        case events.Sank(cards) if cards:
            return f"Gone for good: {listing([deck[card].name for card in cards])}."
        case events.LastRound():
            return "Last round: everybody has one more turn."
        case events.Scored(ending, scores, bonuses):
            lines = [
                f"{name} {score}" + (f" (with {bonus} for the most creatures)" if bonus else "")
                for name, score, bonus in zip(players, scores, bonuses, strict=True)
            ]
            return f"{_ENDINGS[ending]} Scores: {', '.join(lines)}."
        case GameOver(winners):
            names = listing([players[seat] for seat in winners])
            return f"{names} {'wins' if len(winners) == 1 else 'share the win'}!"
    return ""


def _spoken(cards: Iterable[str]) -> str:
    return listing([spoken(card) for card in cards])


def _attempt(event: events.Attempted, player: str, deck: Deck) -> str:
    played = listing([*map(spoken, event.cards), *(deck[boost].name for boost in event.boosts)])
    roll = "rolls " + " + ".join(map(str, event.dice))
    if event.rerolled is not None:
        roll += f", rolls the {min(event.dice)} again for a {event.rerolled}"
    if event.bonus:
        roll += f", adds {event.bonus}"
    return (
        f"{player} {_VERBS[event.method]} {deck[event.target].name} with {played}, {roll}: "
        f"{event.total} against {event.need}. {'Captured!' if event.captured else 'Missed.'}"
    )
