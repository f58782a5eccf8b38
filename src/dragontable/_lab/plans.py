"""What one use of the lab will play: a run, two to compare, or a sweep."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice, product
from math import prod
from typing import Any, NamedTuple

from dragontable._core.decks import Deck
from dragontable._core.errors import DragonTableError, InvalidSetting
from dragontable._core.phrases import suggestion
from dragontable._core.text import card_id, printable, quote
from dragontable._games import find_game
from dragontable._spec import GameSpec
from dragontable._stats.simulation import Simulation
from dragontable._user_bots import Entrant

from .settings import Variant, read_simulations, seated_alike, settings_of

MAX_SWEEP = 200


class Plan(NamedTuple):
    simulations: list[Simulation]
    swept: Sequence[dict[str, Any]] = ()
    """In a sweep, each run's value for each name."""
    tests_allowance: bool = False
    """Whether the second run is there only to show what the first one's allowance does."""


class Swept(NamedTuple):
    """A setting: a rule's name, `players`, `pace`, `allowance.SEAT` or `CARD-ID.COLUMN`."""

    name: str
    seat: int | None = None
    card: str = ""
    column: str = ""

    @classmethod
    def named(cls, given: str) -> "Swept":
        first, dot, last = (part.strip().lower() for part in given.rpartition("."))
        if not dot:
            return cls(last.replace("-", "_"))
        if first == "allowance" and last.isdecimal() and len(last) < 10:
            return cls(f"allowance.{int(last)}", int(last))
        return cls(f"{card_id(first)}.{last}", None, card_id(first), last)


def read_plan(
    game: str,
    players: int | None,
    bots: Sequence[str | Entrant] | None,
    variant: Variant,
    versus: Mapping[str, Any] | None,
    sweep: Mapping[str, Iterable[Any]] | None,
    limit: int | None,
    seed: int | None,
) -> Plan:
    if sweep is None:
        runs = read_simulations(game, players, bots, variant, versus, limit, seed)
        return Plan(runs, tests_allowance=versus is None and len(runs) == 2)
    if versus is not None:
        raise InvalidSetting("a sweep compares its own runs, so it takes no versus")
    spec = find_game(game)
    deck = spec.read_deck(variant.deck)
    axes = _axes(spec, deck, sweep)
    runs, swept = [], []
    for values in product(*axes.values()):
        point = dict(zip(axes, values, strict=True))
        try:
            seats = point.get(Swept("players"), players)
            varied = _varied(spec, variant, deck, point)
            run, *_ = read_simulations(game, seats, bots, varied, None, limit, seed)
        except DragonTableError as error:
            raise InvalidSetting(
                f"with {spelled({k.name: v for k, v in point.items()})}: {error}"
            ) from None
        seed = run.seed  # So each run is the one that its settings give without a sweep.
        runs.append(run)
        swept.append({setting.name: _as_read(setting, v, run) for setting, v in point.items()})
    return Plan(seated_alike(runs), swept)


def spelled(point: Mapping[str, Any]) -> str:
    return ", ".join(f"{name}={value_text(value)}" for name, value in point.items())


def value_text(value: object) -> str:
    if isinstance(value, str):
        return printable(value[:60])
    return "empty" if value is None else quote(value).lower()


def _axes(spec: GameSpec, deck: Deck[Any], sweep: object) -> dict[Swept, list[Any]]:
    if not isinstance(sweep, Mapping) or not sweep or not all(isinstance(n, str) for n in sweep):
        raise InvalidSetting(f"sweep must map names to lists of values, not be {quote(sweep)}")
    axes: dict[Swept, list[Any]] = {}
    for name, values in sweep.items():
        _check(spec, deck, setting := Swept.named(name))
        if setting in axes:
            raise InvalidSetting(f"{setting.name} is swept twice: give all its values in one list")
        listed = isinstance(values, Iterable) and not isinstance(values, str | Mapping)
        axes[setting] = list(islice(values, MAX_SWEEP + 1)) if listed else []
        if not axes[setting]:
            raise InvalidSetting(
                f"the sweep of {setting.name} needs a list of values, not {quote(values)}"
            )
    if prod(map(len, axes.values())) > MAX_SWEEP:
        raise InvalidSetting(
            f"a sweep has at most {MAX_SWEEP} runs, one for each mix of its values"
        )
    return axes


def _check(spec: GameSpec, deck: Deck[Any], setting: Swept) -> None:
    names = [option.name for option in spec.options(deck)] + ["players", "pace"]
    columns = [column for column in deck.columns if column != "name"]
    name, seat, card, column = setting
    if seat is not None or name in names:
        return
    if not card or (card not in deck.cards and column not in columns):
        hint = suggestion(name, [*names, *["allowance.SEAT"] * bool(spec.timing), "CARD-ID.COLUMN"])
        raise InvalidSetting(f"cannot sweep {quote(name)}{hint}")
    if card not in deck.cards:
        raise InvalidSetting(f"the deck has no card {quote(card)}{suggestion(card, deck.cards)}")
    if column not in columns:
        raise InvalidSetting(f"cannot sweep a card's {quote(column)}{suggestion(column, columns)}")


def _varied(
    spec: GameSpec, variant: Variant, deck: Deck[Any], point: Mapping[Swept, Any]
) -> Variant:
    rows = _rows_by_id(deck)
    changed: dict[str, dict[str, Any]] = {}
    for (name, seat, card, column), value in point.items():
        if card:
            changed[card] = changed.get(card, rows[card]) | {column: value}
        elif seat is not None:
            variant = variant._replace(allowances=_with(variant.allowances, seat, value))
        elif name == "pace":
            variant = variant._replace(pace=value)
        elif name != "players":
            variant = variant._replace(rules=_with(variant.rules, name, value))
    if not changed:
        return variant._replace(deck=deck)
    if deck.added:  # It must stay a deck with additions, which has its own default rules.
        return variant._replace(deck=spec.read_deck(deck, [list(changed.values())]))
    return variant._replace(deck=list((rows | changed).values()))


def _with(given: Any, key: object, value: object) -> Any:
    """What is no mapping stays as it is, to be refused in its own words."""
    return {**(given or {}), key: value} if isinstance(given, Mapping | None) else given


def _rows_by_id(deck: Deck[Any]) -> dict[str, dict[str, Any]]:
    return dict(zip(deck.cards, deck.rows(), strict=True))


def _as_read(setting: Swept, given: object, run: Simulation) -> object:
    """The value as the run has it, so that "ON" is true and "9" is a number."""
    if setting.card:
        return _rows_by_id(run.deck)[setting.card][setting.column]
    if setting.seat is not None:
        return card_id(given) if isinstance(given, str) else run.allowances[setting.seat]
    settings = settings_of(run)
    return {**settings["rules"], "pace": settings["pace"], "players": run.seats}[setting.name]
