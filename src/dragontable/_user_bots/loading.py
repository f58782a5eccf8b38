"""From `module:Class` to a class, and from that to a bot."""

import inspect
import os
import sys
import sysconfig
import traceback
from contextlib import suppress
from functools import partial
from importlib import import_module, invalidate_caches
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from types import ModuleType
from typing import Any, cast

from dragontable._core.bots import Bot
from dragontable._core.errors import InvalidSetting
from dragontable._core.phrases import suggestion
from dragontable._core.text import printable, quote

_LONGEST_ERROR = 300


def load(source: Any) -> Any:
    """A bot, or a class of them, from itself or from `module:Class`."""
    found: Any = _find(source) if isinstance(source, str) else source
    name = quote(source if isinstance(source, str) else name_of(source))
    if not callable(getattr(_without_arguments(found), "choose", None)):
        raise InvalidSetting(f"bot {name} needs a method choose(view)")
    if _is_class(found):
        try:
            inspect.signature(found).bind(**_arguments(found, 0))
        except TypeError as error:
            raise InvalidSetting(f"bot {name} may need no argument but seed: {error}") from None
    return found


def make(found: Any, seed: int) -> Bot[Any]:
    """The bot for one game. A class gives a new one, and an object plays every game itself."""
    if _is_class(found):
        found = found(**_arguments(found, seed))
    elif hasattr(found, "reseed"):
        found.reseed(seed)
    return cast("Bot[Any]", found)


def name_of(bot: object) -> str:
    bot = _without_arguments(bot)
    if isinstance(bot, type):
        return bot.__name__
    name = getattr(bot, "name", None)
    return name if isinstance(name, str) and name.strip() else type(bot).__name__


def _without_arguments(bot: object) -> object:
    return bot.func if isinstance(bot, partial) else bot


def _is_class(bot: object) -> bool:
    return isinstance(_without_arguments(bot), type)


def _arguments(kind: Any, seed: int) -> dict[str, int]:
    return {"seed": seed} if "seed" in inspect.signature(kind).parameters else {}


def _find(name: str) -> object:
    module_name, _, class_name = name.rpartition(":")
    try:
        members = vars(_import(module_name))
    except (Exception, SystemExit) as error:
        raise InvalidSetting(
            f"bot {quote(name)} cannot be imported: {describe_error(error)}"
        ) from error
    if class_name not in members:
        bots = [key for key, kind in members.items() if hasattr(kind, "choose")]
        hint = suggestion(class_name, bots)
        raise InvalidSetting(f"{quote(module_name)} has no class {quote(class_name)}{hint}")
    return members[class_name]


def _import(given: str) -> ModuleType:
    """A path means that very file, even if another module has its name."""
    folder, name = os.path.split(given.removesuffix(".py"))
    if (place := os.path.abspath(folder)) not in sys.path:
        sys.path.append(place)
    if name not in sys.modules:
        invalidate_caches()
    file = os.path.join(place, f"{name}.py")
    if given == name or not (folder or os.path.isfile(file)):
        return import_module(name)
    if os.path.isfile(package := os.path.join(place, name, "__init__.py")):
        file = package
    if "." not in name and getattr(find_spec(name), "origin", "") == file:
        return import_module(name)
    if file not in sys.modules:
        spec = spec_from_file_location(file, file)
        assert spec and spec.loader
        sys.modules[file] = module = module_from_spec(spec)  # Dataclasses look for it there.
        try:
            spec.loader.exec_module(module)
        except BaseException:
            del sys.modules[file]
            raise
    return sys.modules[file]


def describe_error(error: BaseException) -> str:
    """An error in a user's code, in one line, with the last place in it that is theirs."""
    package = os.path.dirname(os.path.dirname(__file__)) + os.sep
    libraries = (package, sysconfig.get_path("stdlib"), sysconfig.get_path("purelib"), "<frozen")
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not frame.filename.startswith(libraries)]
    place = (
        f" ({os.path.basename(theirs[-1].filename)}, line {theirs[-1].lineno})" if theirs else ""
    )
    said = ""
    with suppress(Exception):  # Its __str__ is the user's code too.
        said = " ".join(str(error)[:_LONGEST_ERROR].split())
    return printable(f"{type(error).__name__}{': ' * bool(said)}{said}{place}")
