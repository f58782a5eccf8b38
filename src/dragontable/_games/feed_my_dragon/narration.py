"""Events in plain words."""

from collections.abc import Sequence

from dragontable._core.state import Event, GameOver
from dragontable._core.text import counted, listing

from . import events
from .cards import Deck


def narrate(event: Event, players: Sequence[str], deck: Deck) -> str:
    match event:
        case events.DirectionChosen(seat, direction):
            return f"{players[seat]} chooses to play to the {direction}."
        case events.Flipped(seat, card):
            return f"{players[seat]} flips {deck[card].name}."
        case events.DragonLost(seat, card):
            return f"Too slow! {players[seat]} loses {deck[card].name}."
        case events.Demanded(seat, feeder, appetite, turned):
            turn = " The play turns round." if turned else ""
            owes = f"{players[feeder]} owes {counted(appetite, 'card')}."
            return f'{players[seat]} shouts "Feed my Dragon!"{turn} {owes}'
        case events.DragonFed(_, card):
            return f"{deck[card].name} is fed."
        case events.Collected(seat, count):
            return f"{players[seat]} collects {counted(count, 'card')}."
        case events.Claimed(seat, filling, count):
            return (
                f'{players[seat]} slams: "{deck[filling].name} Sandwich!" and wins {count} cards.'
            )
        case events.Swapped(seat, other):
            return f"{players[seat]} swaps piles with {players[other]}."
        case events.Kept(seat):
            return f"{players[seat]} keeps their own pile."
        case events.Shown(seat, cards):
            return f"{players[seat]} shows {listing([deck[card].name for card in cards])}."
        case events.Stole(seat, card, victim, tinned):
            tin = f" The tin gets {counted(len(tinned), 'card')}." if tinned else ""
            return f"{players[seat]} steals {deck[card].name} from {players[victim]}.{tin}"
        case events.WentOut(seat):
            return f"{players[seat]} is out."
        case events.CameBack(seat, count):
            return f"{players[seat]} is back in, with {counted(count, 'card')}."
        case GameOver(winners):
            return f"{players[winners[0]]} wins!"
    return ""
