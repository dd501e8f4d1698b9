"""What new things start as: a level, a goal, a trigger, or the value of a key."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from attrs import frozen

from jurassic_potions.editor.board.formats import FORMATS
from jurassic_potions.editor.document import Document
from jurassic_potions.editor.rewriting import rewritten
from jurassic_potions.editor.slots import Form, Slot
from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.messages import say
from jurassic_potions.files import content
from jurassic_potions.files.problems import BadFileError, file_error
from jurassic_potions.play.games import GAMES, game_of
from jurassic_potions.play.opening import OpenLevel, open_as


@frozen
class _BotSettings:
    games: int
    longest_seconds: float
    par_factor: float
    par_step: int


@frozen
class ScriptPattern:
    """A goal or a trigger to start from."""

    icon: str
    table: dict[str, Any]
    levels: tuple[str, ...] = ()  # the sorts of level that it suits, if not all


@frozen
class EditorSettings:
    """`data/editor/settings.toml`, which explains the keys."""

    notches: tuple[float, ...]
    events: dict[str, tuple[str, ...]]
    bot: _BotSettings
    colours: dict[str, str]
    starts: dict[str, float]
    goal: dict[str, ScriptPattern]
    trigger: dict[str, ScriptPattern]


def settings() -> EditorSettings:
    return content.load("editor/settings.toml", EditorSettings)


def new_level(sort: str, name: str) -> Document:
    """Make a small level that can be played as it is: an `island`, a `lesson` or a `class`."""
    template = Document(content.read(f"editor/{sort}.toml").text)
    return Document(rewritten(template.text(), template.table | {"name": name}))


def copy_of(level: Any) -> Document:
    """Make a document, which has no file yet, of a level that may never have had one."""
    if (game := game_of(level)) not in FORMATS:
        raise file_error(game, say("editor.file.has_no_board"))
    return Document(GAMES[game].write_level(level) + "\n")


def open_level_file(path: Path) -> Document:
    """Open a TOML level, mistakes and all, or a copy of any other. Raises `BadFileError`."""
    try:
        document = Document.open(path)
    except BadFileError:
        document = None
    if not document or str(document.table.get("game")).strip() not in FORMATS:
        return copy_of(open_as(OpenLevel, "level", path).level)
    return document


def completed(slot: Slot, cell: Cell, text_for: Callable[[Slot], str]) -> Any:
    """Make a new key's value, or fill in a pattern's. Each of its cells is the one given."""
    match slot.form:
        case Form.CELL:
            return list(cell)
        case Form.LIST:
            return [
                completed(entry, cell, text_for) for entry in slot.children() or [slot.child(0)]
            ]
        case Form.RECORD:
            return {
                part.name: completed(part, cell, text_for)
                for part in slot.children()
                if part.is_required
                or part.value is not None
                or (part.name == "at" and not slot.value)
            }
        case Form.NUMBER:
            return slot.value or starting_number(slot)
    return slot.value or (text_for(slot) if slot.form is Form.TEXT else not slot.default)


def starting_number(slot: Slot) -> float:
    number, limits = settings().starts.get(slot.name, 1), slot.type.limits
    return tidy(max(limits.least, min(number, limits.most)) if limits else number)


def tidy(number: float) -> float:
    return int(number) if number == int(number) else number
