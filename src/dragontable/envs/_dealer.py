"""An environment's settings, and the episodes that they give."""

from collections.abc import Mapping
from copy import copy
from dataclasses import replace
from numbers import Real
from random import Random
from typing import cast

from msgspec.structs import asdict

from dragontable._core.errors import InvalidSetting
from dragontable._core.options import as_integer
from dragontable._core.text import quote
from dragontable._spec import Additions, DeckSource, GameSpec
from dragontable._user_bots import Entrant, Lineup

from ._episode import RENDER_MODES, Episode
from ._policy import PolicyBot


class Dealer:
    """Checks an environment's settings once, and deals its episodes."""

    def __init__(
        self,
        kind: type[Episode],
        players: object,
        rules: object,
        deck: DeckSource,
        add: Additions,
        point_reward: object,
        max_moves: object,
        render_mode: str | None,
    ) -> None:
        spec = kind.spec
        seats = spec.read_count(players)
        if (limit := as_integer(max_moves)) is None or limit < 1:
            raise InvalidSetting(f"max_moves is a whole number from 1, not {quote(max_moves)}")
        if render_mode not in (None, *RENDER_MODES):
            raise InvalidSetting(f"render_mode is ansi, human or None, not {quote(render_mode)}")
        if (
            isinstance(point_reward, bool)
            or not isinstance(point_reward, Real)
            or not -1e6 <= cast("float", point_reward) <= 1e6
        ):
            raise InvalidSetting(
                f"point_reward is a number, such as 0.02, not {quote(point_reward)}"
            )
        self.render_mode, self.point_reward = render_mode, float(point_reward)
        self._deck = spec.read_deck(deck, add)
        self.layout = kind.layout_for(tuple(self._deck))
        self.players = [f"player_{seat}" for seat in range(seats)]
        self._rules = asdict(spec.read_rules(rules, seats, self._deck))
        self._kind = kind
        self._max_moves = limit
        self.settings: dict[str, object] = {}
        """What else the game's episodes take."""
        if self._deck is not spec.built_in_deck:  # It may be too small for these seats or rules.
            spec.new_state(self.players, self._rules, self._deck, seed=0)

    @property
    def spec(self) -> GameSpec:
        """Not kept, since it holds modules, which can be neither copied nor pickled."""
        return self._kind.spec

    def deal(self, seed: int, bots: Mapping[int, Entrant | str]) -> Episode:
        """The deal of `new_game` with this seed. The bots are seeded from it too."""
        spec, luck = self.spec, Random(f"episode {seed}")
        state = spec.new_state(self.players, self._rules, self._deck, seed)
        seated = {seat: _seated(bot) for seat, bot in bots.items()}
        lineup = Lineup(spec, state, seated, {seat: luck.getrandbits(64) for seat in bots})
        episode = self._kind(state, self.layout, lineup, luck, **self.settings)
        episode.start(self._max_moves)
        return episode


def _seated(bot: Entrant | str) -> Entrant:
    """A policy bot is copied, but not its policy, so that no other table draws its reactions."""
    if isinstance(bot, str):
        return Entrant(bot, bot)
    return replace(bot, found=copy(bot.found)) if isinstance(bot.found, PolicyBot) else bot


def read_seed(seed: object) -> int:
    if (number := as_integer(seed)) is None or not 0 <= number < 2**128:
        raise InvalidSetting(f"a seed is a whole number from 0, not {quote(seed)}")
    return number
