"""An observation of Dragonwood as one row of small numbers for each legal action.

One network then scores every row, so what it learns of one card or target holds for them all.
Only the agent's observation and the printed cards go in.
"""

from functools import lru_cache

import gymnasium
import numpy as np

import dragontable as dt
from dragontable.envs import dragonwood_v0

Observation = dict[str, np.ndarray]

ROWS, COLUMNS = 20, 48  # No step has more legal actions than ROWS.
BUNNY, BOLT, POTION, AIM, ROLL, RELOAD = 60, 61, 62, 63, 83, 84  # The actions below 60 are cards.
KINDS = np.eye(7)[[0] * BUNNY + [1, 2, 3] + [4] * (ROLL - AIM) + [5, 6]].tolist()
METHODS = np.eye(4).tolist()  # Strike, stomp, scream and spell.
MEAN_DIE, SPELL_DICE, SPELL_NEED = 2.5, 2, 6

PARTS = dragonwood_v0.env().observation_parts
CARDS = list(dt.new_game("dragonwood").view(0).cards.values())
LASTING = np.array(  # What each card adds to each method, for the rest of the game.
    [
        [card.amount * (card.effect in ("bonus", effect) and not card.once) for card in CARDS]
        for effect in ("strike-bonus", "stomp-bonus", "scream-bonus")
    ]
)
ENCHANTMENTS = LASTING[:, [card.kind == "enchantment" for card in CARDS]]
PRIZES = [
    [card.points / 3, card.once, card.effect == "reroll", LASTING[:, n].sum() / 3]
    for n, card in enumerate(CARDS)
]


@lru_cache(maxsize=1024)
def set_sizes(hand: tuple[int, ...]) -> dict[int, tuple[int, ...]]:
    """The most dice that each card can be part of, by method."""
    numbers, colours = [card // 5 for card in hand], [card % 5 for card in hand]
    sizes = {}
    for card, number, colour in zip(hand, numbers, colours, strict=True):
        low = high = number
        while low - 1 in numbers:
            low -= 1
        while high + 1 in numbers:
            high += 1
        sizes[card] = high - low + 1, numbers.count(number), colours.count(colour), SPELL_DICE
    return sizes


def describe(observation: Observation) -> np.ndarray:
    """A row for each legal action, in their order: the table, the action, and its attack."""
    seen = observation["observation"]
    part = {name: seen[place] for name, place in PARTS.items()}
    chosen = part["chosen"].nonzero()[0].tolist()
    sizes = set_sizes(tuple(part["hand"].nonzero()[0].tolist()))
    largest = [max(method) for method in zip((0, 0, 0, 0), *sizes.values(), strict=True)]
    held = part["enchantments"][: ENCHANTMENTS.shape[1]]
    bonuses = (ENCHANTMENTS @ held).tolist()
    targets = part["targets"].reshape(5, -1).argmax(1).tolist()
    numbers = part["target_numbers"].reshape(5, 4).tolist()
    dice = sum(action < AIM and action != BOLT for action in chosen)
    aimed = chosen[-1] if chosen and chosen[-1] >= AIM else None

    def attack(aim: int | None) -> list[float]:
        if aim is None:
            return [0] * 12
        slot, method = divmod(aim - AIM, 4)
        need = SPELL_NEED if method == 3 else numbers[slot][1 + method] - bonuses[method]
        need -= 4 * (BOLT in chosen)
        margins = [(MEAN_DIE * count - need) / 3 for count in (dice, largest[method])]
        return [*PRIZES[targets[slot]], *METHODS[method], need / 5, dice / 2, *margins]

    def card(action: int) -> list[float]:
        if action >= BUNNY:
            return [0] * 4
        aimed_size = 0 if aimed is None else sizes[action][(aimed - AIM) % 4]
        return [(size - 2) / 2 for size in (*sizes[action][:3], aimed_size)]

    scores, creatures, hands = (part[n].tolist() for n in ("scores", "creatures", "hand_sizes"))
    to_draw = int(part["deck_sizes"][0])
    table = [
        1,  # Marks the row as a legal action's.
        *part["phase"][:3].tolist(),
        *held[-4:].tolist(),  # The Lucky Mushroom and the one-use cards.
        *[bonus / 3 for bonus in bonuses],
        *[(size - 2) / 2 for size in largest[:3]],
        *[(size - 4) / 3 for size in hands[:2]],
        (scores[0] - scores[1]) / 8,
        (creatures[0] - creatures[1]) / 3,
        to_draw / 30,
        part["passes_left"][0] - 1.0,
        *sorted(points / 4 for points, *_ in numbers),
    ]
    rows = [
        table + KINDS[action] + card(action) + attack(action if AIM <= action < ROLL else aimed)
        for action in observation["action_mask"].nonzero()[0].tolist()
    ]
    return np.array(rows, np.float32).reshape(-1, COLUMNS)


class ActionRows(gymnasium.Wrapper):
    """Observations are those rows, then rows of zeros, and an action is the number of a row."""

    def __init__(self, env: gymnasium.Env) -> None:
        super().__init__(env)
        self.observation_space = gymnasium.spaces.Box(-np.inf, np.inf, (ROWS, COLUMNS))
        self.action_space = gymnasium.spaces.Discrete(ROWS)

    def reset(self, **settings: object) -> tuple[np.ndarray, dict]:
        observation, info = self.env.reset(**settings)
        return self.rows(observation), info

    def step(self, action: int) -> tuple:
        observation, *outcome = self.env.step(self.legal[action])
        return self.rows(observation), *outcome

    def action_masks(self) -> np.ndarray:
        return np.arange(ROWS) < len(self.legal)

    def rows(self, observation: Observation) -> np.ndarray:
        self.legal = observation["action_mask"].nonzero()[0]
        rows = np.zeros((ROWS, COLUMNS), np.float32)
        rows[: len(self.legal)] = describe(observation)
        return rows


def make_env() -> ActionRows:
    """A win is worth twenty points, and the agent sits first or second at random."""
    return ActionRows(dragonwood_v0.gym_env(bots="baseline", seat=None, point_reward=0.05))
