"""Every chance in one flat table, so wide that looking one up needs no check of its limits."""

import numpy as np

from dragontable._jit import inline

from ..cards import LARGEST_NUMBER
from ..odds import FACES, MAX_DICE, chance

HIGHEST_FACE = max(FACES)
BEYOND_REACH = MAX_DICE * HIGHEST_FACE + 1
# For each need there is a run of chances by the number of dice, and another with a re-roll.
DICE = 16
PER_NEED = 2 * DICE

_within_limits = np.zeros((BEYOND_REACH + 1, 2, MAX_DICE + 1))
for _need, _reroll, _dice in np.ndindex(_within_limits.shape):
    _within_limits[_need, _reroll, _dice] = _dice and chance(_dice, _need, bool(_reroll))
_needs = np.arange(-LARGEST_NUMBER, LARGEST_NUMBER + BEYOND_REACH + 1)
ODDS = _within_limits.take(_needs, 0, mode="clip").take(range(DICE), 2, mode="clip").ravel()


@inline
def help_offset(bonus: int, reroll: int, added_dice: int) -> int:
    """With this help, the chance is `ODDS[need * PER_NEED + offset + dice]`."""
    spare = LARGEST_NUMBER - min(bonus, LARGEST_NUMBER)
    return spare * PER_NEED + reroll * DICE + min(added_dice, MAX_DICE)
