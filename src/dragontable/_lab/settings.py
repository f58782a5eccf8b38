"""From what a user asks for to checked simulations: one, or two to compare."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, get_args

import msgspec
import numpy as np
from msgspec.structs import replace

from dragontable._core.errors import InvalidSetting
from dragontable._core.options import within
from dragontable._core.phrases import suggestion
from dragontable._core.playtime import MOST_MINUTES, USUAL_MINUTES, Ending
from dragontable._core.race import DEFAULT_PACE, HEAD_START_MS, PACES, find_pace
from dragontable._core.text import card_id, counted, quote
from dragontable._games import find_game
from dragontable._spec import DeckSource, GameSpec
from dragontable._stats.game_lab import GameLab
from dragontable._stats.simulation import Simulation
from dragontable._user_bots import Entrant, read_bots

MAX_ALLOWANCE_MS = MAX_REACTION_MS = 10_000
MAX_LIMIT = 1_000_000
MAX_SEED = 2**63 - 2
VERSUS = ("rules", "deck", "pace", "allowances")
"""What a second run may change."""


class Variant(NamedTuple):
    """How the table is set."""

    rules: Mapping[str, object] | None = None
    deck: DeckSource = None
    pace: str | None = None
    allowances: Mapping[int, int | str] | None = None
    reactions: Sequence[int] | None = None
    ending: str | None = None
    minutes: int | None = None


def lab_of(game: str) -> GameLab:
    spec = find_game(game)
    if spec.lab is None:
        raise InvalidSetting(f"the lab cannot play {spec.title}")
    return spec.lab()


def read_simulations(
    game: str,
    players: int | None,
    bots: Sequence[str | Entrant] | None,
    variant: Variant,
    versus: Mapping[str, Any] | None,
    limit: int | None,
    seed: int | None,
) -> list[Simulation]:
    spec = find_game(game)
    lab = lab_of(spec.id)
    if bots is None:
        bots = [lab.DEFAULT_BOT]
        if players is None and len(reactions := _reactions(variant.reactions)) > 1:
            players = len(reactions)
    elif variant.reactions is not None:
        raise InvalidSetting("reactions take the place of bots, so give one or the other")
    seated = _bots(spec, players, bots)
    limit = lab.LIMIT if limit is None else within("limit", limit, 1, MAX_LIMIT)
    seed = secrets.randbelow(10**9) if seed is None else within("seed", seed, 0, MAX_SEED)
    if versus is None and variant.allowances:
        versus = {"allowances": None}  # What an allowance does shows only beside a run without.
    runs = [variant] if versus is None else [variant, _changed(variant, versus)]
    # Each run has its own seed, since the test of a difference takes them to be independent.
    return seated_alike([_simulation(spec, seated, r, seed + i, limit) for i, r in enumerate(runs)])


def seated_alike(runs: Sequence[Simulation]) -> list[Simulation]:
    """Alike bots have no need to rotate, and then an allowance can stay with its seat."""
    rotate = not all(run.alike for run in runs) or not any(any(run.allowances) for run in runs)
    return [replace(run, rotate=rotate) for run in runs]


def _bots(spec: GameSpec, players: int | None, bots: Sequence[str | Entrant]) -> list[Entrant]:
    entrants = read_bots(spec, bots)
    if players is None:
        players = spec.seats[0] if len(entrants) == 1 else len(entrants)
    players = spec.read_count(players)
    if len(entrants) not in (1, players):
        raise InvalidSetting(
            f"{players} players need {players} bots, or one for all, "
            f"not {counted(len(entrants), 'bot')}"
        )
    return entrants * (players // len(entrants))


def _changed(variant: Variant, versus: object) -> Variant:
    if not isinstance(versus, Mapping):
        raise InvalidSetting(f"versus must map settings to values, not be {quote(versus)}")
    for name in versus:
        if name not in VERSUS:
            raise InvalidSetting(f"versus has no {quote(name)}{suggestion(name, VERSUS)}")
    changes = dict(versus)
    if isinstance(variant.rules, Mapping) and isinstance(changes.get("rules"), Mapping):
        changes["rules"] = {**variant.rules, **changes["rules"]}
    return variant._replace(**changes)


def _simulation(
    spec: GameSpec, bots: Sequence[Entrant], run: Variant, seed: int, limit: int
) -> Simulation:
    if spec.timing is None and (run.allowances or run.reactions is not None):
        raise InvalidSetting(f"{spec.title} has no races, so it takes no reactions or allowance")
    # Dealing once refuses a deck or a rule that cannot be dealt for so many seats.
    state = spec.new_state(seats := len(bots), run.rules, run.deck, seed)
    pace = find_pace(DEFAULT_PACE if run.pace is None else run.pace)
    allowances, helped = _allowances({} if run.allowances is None else run.allowances, seats)
    reactions = _reactions(run.reactions)
    if run.reactions is not None and len(reactions) not in (1, seats):
        raise InvalidSetting(
            f"{seats} players need {seats} reactions, or one for all, not {len(reactions)}"
        )
    ending, minutes = _ending(spec, run.ending, run.minutes)
    return Simulation(
        spec.id,
        state.deck,
        state.rules,
        tuple(bot.built_in or bot.name for bot in bots),
        seed,
        limit,
        pace,
        allowances,
        reactions=reactions * seats if len(reactions) == 1 else reactions,
        helped=helped,
        ending=ending,
        minutes=minutes,
        user_bots=tuple(dict.fromkeys(bot for bot in bots if not bot.built_in)),
    )


def _reactions(given: object) -> tuple[int, ...]:
    if isinstance(given, np.ndarray):
        given = given.tolist()
    if not isinstance(given, list | tuple | None):
        raise InvalidSetting(f"reactions is a list of milliseconds, not {quote(given)}")
    return tuple(within("a reaction in milliseconds", ms, 1, MAX_REACTION_MS) for ms in given or ())


def _allowances(given: object, seats: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Each bot's head start, and the bots that have a helping hand."""
    if not isinstance(given, Mapping):
        raise InvalidSetting(f"allowances must map seats to milliseconds, not be {quote(given)}")
    named = {str(name): ms for name, ms in HEAD_START_MS.items()}
    head_starts, helped = [0] * seats, []
    for seat, allowance in given.items():
        place, ms = within("an allowance's seat", seat, 0, seats - 1), allowance
        if isinstance(allowance, str):
            if (name := card_id(allowance)) not in named:
                hint = suggestion(allowance, named)
                raise InvalidSetting(f"unknown allowance {quote(allowance)}{hint}")
            ms = named[name]
            helped += [place] * (name == "helping-hand")
        head_starts[place] = within("an allowance in milliseconds", ms, 0, MAX_ALLOWANCE_MS)
    return tuple(head_starts), tuple(sorted(helped))


def _ending(spec: GameSpec, given: object, minutes: object) -> tuple[Ending, int]:
    """Minutes alone ask for a timed game."""
    if given is None:
        given = "rules" if minutes is None else "timed"
    endings: tuple[Ending, ...] = get_args(Ending)
    ending = next((e for e in endings if isinstance(given, str) and e == card_id(given)), None)
    if ending is None:
        raise InvalidSetting(f"unknown ending {quote(given)}{suggestion(given, endings)}")
    if ending != "rules" and "ending" not in spec.settings:
        raise InvalidSetting(f"{spec.title} ends only by its rules, so it takes no other ending")
    if minutes is None:
        return ending, USUAL_MINUTES
    if ending != "timed":
        raise InvalidSetting(f"minutes are for the ending timed, not for {ending}")
    return ending, within("minutes", minutes, 1, MOST_MINUTES)


def settings_of(simulation: Simulation) -> dict[str, Any]:
    """Every rule and every setting that its game has, as plain data."""
    spec = find_game(simulation.game)
    settings = {
        "rules": msgspec.to_builtins(simulation.rules),
        "pace": next(name for name, pace in PACES.items() if pace == simulation.pace),
    }
    if spec.timing is not None:
        settings["allowances"] = list(simulation.allowances)
        settings["helping_hands"] = list(simulation.helped)
        settings["reactions"] = list(simulation.reactions) or None
    if "ending" in spec.settings:
        settings["ending"] = simulation.ending
        settings["minutes"] = simulation.minutes if simulation.ending == "timed" else None
    return settings
