"""A record as a film: one frame for each move, with the hidden cards shown."""

from typing import Any

import msgspec

from dragontable._core.errors import InvalidRecord
from dragontable._core.records import Replay
from dragontable._core.spec import Sight
from dragontable._core.state import Event
from dragontable._core.text import printable
from dragontable._games import find_game

MAX_MOVES = 10_000


class Frame(msgspec.Struct, frozen=True):
    move: tuple[int, str] | None
    events: list[Event]
    scene: Any
    seats: list[Any]
    secrets: Any


class Film(msgspec.Struct, frozen=True):
    game: str
    players: tuple[str, ...]
    rules: Any
    cards: list[Any]
    winners: tuple[int, ...]
    frames: list[Frame]


def watchable(record: object) -> Replay:
    replay = Replay(record, find_game)
    if len(replay.moves) > MAX_MOVES:
        raise InvalidRecord(f"the page shows at most {MAX_MOVES:,} moves; use `dragontable replay`")
    return replay


def film(record: object) -> Film:
    replay = watchable(record)
    state, scenery = replay.state, replay.spec.scenery

    def frame(events: list[Event]) -> Frame:
        move = (state.moves[-1][0], str(state.moves[-1][1])) if state.moves else None
        seats = [scenery.seat_scene(state, seat) for seat in range(len(state.players))]
        scene = scenery.scene(state, Sight(finished=True))
        return Frame(move, events, scene, seats, scenery.secrets(state))

    frames = [frame([]), *map(frame, replay)]
    players = tuple(map(printable, state.players))
    return Film(state.game, players, state.rules, list(state.deck), state.winners, frames)
