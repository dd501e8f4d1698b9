"""A player's own bot, from a Python file. Nothing else that the game reads is ever run."""

import asyncio
import inspect
import linecache
import site
import sys
import sysconfig
import traceback
import types
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from attrs import frozen

from jurassic_potions.engine.bots.player import Bot, lagging
from jurassic_potions.engine.messages import say
from jurassic_potions.files.problems import BadFileError, Problem
from jurassic_potions.files.text import read_source

_GAMES_OWN = Path(__file__).parents[1]


@frozen
class BotFile:
    path: Path
    lag_seconds: float = 0

    def read(self) -> Bot:
        return lagging(read_bot(self.path), self.lag_seconds)

    def read_again(self) -> Bot:
        """Read the bot, and with it whichever of the files beside it that it imports."""
        folder = self.path.resolve().parent
        _unload(name for name in sys.modules if _is_in(folder, name))
        return self.read()


def read_bot(path: Path) -> Bot:
    source = read_source(path)
    # A traceback must show the lines that ran, whatever the file holds by then.
    linecache.cache[source.name] = (0, None, source.text.splitlines(keepends=True), source.name)
    module = sys.modules["player_bot"] = types.ModuleType("player_bot")  # dataclasses look for it
    module.__file__ = source.name
    if (folder := str(path.resolve().parent)) not in sys.path:
        sys.path.append(folder)  # so that it can import the files beside it
    try:
        exec(compile(source.text, source.name, "exec"), module.__dict__)
    except (Exception, SystemExit, asyncio.CancelledError) as error:
        raise BadFileError(blame(error, path)) from None
    play: Bot | None = getattr(module, "play", None)
    if play is None or not inspect.iscoroutinefunction(play):
        raise source.error(say("bot.no_play"))
    return play


@contextmanager
def forgetting_imports() -> Iterator[None]:
    """Unload afterwards the player's own modules that were imported, so that they start afresh."""
    before = set(sys.modules)
    try:
        yield
    finally:
        _unload(sys.modules.keys() - before)


def _unload(names: Iterable[str]) -> None:
    """Unload those of these modules that are the player's own, each with its submodules."""
    own = {name for name in list(names) if "." not in name and not _is_library(name)}
    for name in [name for name in sys.modules if name.partition(".")[0] in own]:
        del sys.modules[name]


def _places_of(name: str) -> list[Any]:
    module = sys.modules[name]
    return list(getattr(module, "__path__", None) or [getattr(module, "__file__", None)])


def _is_in(folder: Path, name: str) -> bool:
    if "." in name or name in ("__main__", _GAMES_OWN.name):
        return False
    return any(place and Path(place).parent == folder for place in _places_of(name))


def _is_library(name: str) -> bool:
    """Tell whether a module must stay loaded: libraries are slow, and may not load twice."""
    return name in sys.stdlib_module_names or any(
        place is None or _is_installed(place) for place in _places_of(name)
    )


def _is_installed(file: str) -> bool:
    homes = [sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages()]
    return any(Path(file).is_relative_to(home) for home in homes)


def blame(error: BaseException, path: Path | None) -> Problem:
    """Report a bot's error at the last line of its own file that the error passed through."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    frames = traceback.extract_tb(error.__traceback__)
    if error.__cause__:
        frames += traceback.extract_tb(error.__cause__.__traceback__)
    built_in = [frame.filename for frame in frames if "bots" in Path(frame.filename).parts]
    name = str(path) if path else built_in[-1] if built_in else "bot"
    line = next((frame.lineno for frame in reversed(frames) if frame.filename == name), None)
    what = str(error)
    if isinstance(error, SyntaxError) and error.filename == name:
        line, what = error.lineno, error.msg
    message = say("bot.raised", kind=type(error).__name__, what=what)
    return Problem(name, message, line, details=_own_traceback(frames))


def _own_traceback(frames: list[traceback.FrameSummary]) -> str:
    """Format the calls in the player's own files, and none of the game's or a library's."""
    own = [frame for frame in frames if _is_the_players(frame.filename)]
    return "".join(traceback.format_list(own))


def _is_the_players(file: str) -> bool:
    is_generated = file.startswith("<")
    return not (is_generated or _is_installed(file) or Path(file).is_relative_to(_GAMES_OWN))
