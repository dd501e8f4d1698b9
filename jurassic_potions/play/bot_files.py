"""A player's own bot, from a Python file. Nothing else that the game reads is ever run."""

import asyncio
import inspect
import site
import sys
import sysconfig
import traceback
import types
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from jurassic_potions.engine.bots.player import Bot
from jurassic_potions.engine.messages import say
from jurassic_potions.files.problems import BadFileError, Problem
from jurassic_potions.files.text import read_source


def read_bot(path: Path) -> Bot:
    source = read_source(path)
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
        new = sys.modules.keys() - before
        own = {name for name in new if "." not in name and not _is_library(name)}
        for name in new:
            if name.partition(".")[0] in own:
                del sys.modules[name]


def _is_library(name: str) -> bool:
    """Tell whether a module must stay loaded: libraries are slow, and may not load twice."""
    module = sys.modules[name]
    places = getattr(module, "__path__", None) or [getattr(module, "__file__", None)]
    homes = [sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages()]
    return name in sys.stdlib_module_names or any(
        place is None or Path(place).is_relative_to(home) for place in places for home in homes
    )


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
    return Problem(name, say("bot.raised", kind=type(error).__name__, what=what), line)
