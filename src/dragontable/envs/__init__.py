"""Both games as PettingZoo and Gymnasium environments: `dragonwood_v0` and `feed_my_dragon_v0`."""

from dragontable._core.errors import DragonTableError

try:
    import gymnasium
    import pettingzoo  # type: ignore[import-untyped]  # noqa: F401
except ModuleNotFoundError as error:

    class _MissingExtra(DragonTableError, ModuleNotFoundError):
        """A package that the environments need is not installed."""

    raise _MissingExtra(
        f"the environments need {error.name}, which comes with the extra 'rl'. "
        'In Dragon Table\'s folder, run: pip install ".[rl]"',
        name=error.name,
    ) from None

from . import dragonwood_v0, feed_my_dragon_v0

__all__ = ["dragonwood_v0", "feed_my_dragon_v0"]

gymnasium.register("dragontable/Dragonwood-v0", f"{dragonwood_v0.__name__}:gym_env")
gymnasium.register("dragontable/FeedMyDragon-v0", f"{feed_my_dragon_v0.__name__}:gym_env")
