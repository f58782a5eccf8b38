"""A whole recorded game in plain words."""

from collections.abc import Iterator

from .records import Replay
from .text import counted, listing, printable

LONGEST_NAME = 60


def tell(replay: Replay) -> Iterator[str]:
    """One line for the table, one for each move, and one if the game is unfinished."""
    state, spec = replay.state, replay.spec
    players = [printable(name[:LONGEST_NAME]) for name in state.players]
    yield f"{spec.title}, played by {listing(players)}."
    for number, events in enumerate(replay, 1):
        told = filter(None, (spec.narrate(event, players, state.deck) for event in events))
        seat, move = state.moves[-1]
        yield f"{number:4}. {' '.join(told) or f'{players[seat]}: {move}.'}"
    if not state.over:
        waiting = listing([players[seat] for seat in state.to_move()], "or")
        yield f"The record stops after {counted(len(state.moves), 'move')}, with {waiting} to move."
