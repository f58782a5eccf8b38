"""The public Python interface: a thin, stable face on the games' states."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Literal, TypeVar, overload

from ._core.bots import MOVE_LIMIT, Bot, next_move
from ._core.errors import InvalidSetting
from ._core.game import Game as Game
from ._core.options import as_integer, read_seed
from ._core.race import DEFAULT_PACE, find_pace
from ._core.records import Replay
from ._core.text import quote
from ._games import find_game
from ._games.dragonwood.view import View as DragonwoodView
from ._games.feed_my_dragon.view import View as FeedMyDragonView
from ._spec import Additions, DeckSource

V = TypeVar("V")


@overload
def new_game(
    game: Literal["dragonwood"],
    players: int | Sequence[str] = 2,
    *,
    seed: int | None = None,
    rules: Mapping[str, object] | None = None,
    deck: DeckSource = None,
    add: Additions = None,
) -> Game[DragonwoodView]: ...
@overload
def new_game(
    game: Literal["feed-my-dragon"],
    players: int | Sequence[str] = 2,
    *,
    seed: int | None = None,
    rules: Mapping[str, object] | None = None,
    deck: DeckSource = None,
    add: Additions = None,
) -> Game[FeedMyDragonView]: ...
@overload
def new_game(
    game: str,
    players: int | Sequence[str] = 2,
    *,
    seed: int | None = None,
    rules: Mapping[str, object] | None = None,
    deck: DeckSource = None,
    add: Additions = None,
) -> Game[Any]: ...
def new_game(
    game: str,
    players: int | Sequence[str] = 2,
    *,
    seed: int | None = None,
    rules: Mapping[str, object] | None = None,
    deck: DeckSource = None,
    add: Additions = None,
) -> Game[Any]:
    """Deal a game. `players` is a count or names; `deck` is a file's path, or its rows.

    `add` lists more of those, whose cards go on top of the deck.

    >>> game = new_game("dragonwood", players=3, seed=7, rules={"preset": "publisher"})
    >>> game.to_move
    [0]
    """
    spec = find_game(game)
    return Game(spec.new_state(players, rules, spec.read_deck(deck, add), read_seed(seed)))


def new_bot(game: str, name: str | None = None, *, seed: int | None = None) -> Bot[Any]:
    """One of the game's own bots, `normal` unless named. A seed makes its choices repeat."""
    spec = find_game(game)
    return spec.new_bot(spec.default_bot if name is None else name, read_seed(seed))


def replay(record: Mapping[str, Any], *, seed: int | None = None) -> Game[Any]:
    """Check and play every move of a record. `seed` is for the dice of any moves after those.

    Raises InvalidRecord, or IllegalMove with the number of the move.
    """
    return Game(Replay(record, find_game, read_seed(seed)).finish())


def play_out(
    game: Game[V],
    bots: Sequence[Bot[V]],
    *,
    max_moves: int = MOVE_LIMIT,
    pace: str = DEFAULT_PACE,
) -> Game[V]:
    """Let one bot for each seat play the game to its end, or for `max_moves` more moves.

    Races go to the quickest, as at a table with this `pace`. Returns the same game.

    >>> game = new_game("feed-my-dragon", players=4, seed=1)
    >>> play_out(game, [new_bot("feed-my-dragon", seed=seat) for seat in range(4)]).over
    True
    """
    if not isinstance(game, Game):
        raise InvalidSetting(f"play_out takes a game from new_game or replay, not {quote(game)}")
    state = game._state
    seats = len(state.players)
    _check_bots(bots, seats)
    if (limit := as_integer(max_moves)) is None or limit < 0:
        raise InvalidSetting(f"max_moves is a whole number from 0, not {quote(max_moves)}")
    timing, table_pace = find_game(state.game).timing, find_pace(pace)
    # Lots follow from the game itself, so that seeded games and bots repeat.
    lots = Random(f"{state.setup}{len(state.moves)}" if timing else 0)
    for _ in range(limit):
        if state.over:
            break
        state.play(*next_move(state, bots, timing, table_pace, [0] * seats, lots))
    return game


def _check_bots(bots: object, seats: int) -> None:
    if isinstance(bots, str) or not isinstance(bots, Sequence):
        raise InvalidSetting(f"bots is a list with one bot for each seat, not {quote(bots)}")
    if len(bots) != seats:
        raise InvalidSetting(f"{seats} seats need {seats} bots, not {len(bots)}")
    for seat, bot in enumerate(bots):
        if isinstance(bot, type) or not callable(getattr(bot, "choose", None)):
            raise InvalidSetting(
                f"bots[{seat}] must be an object with choose(view), as new_bot makes, "
                f"not {quote(bot)}"
            )
