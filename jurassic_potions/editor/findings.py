"""What `check` says of a level that is being edited, and the cells that it is about."""

from pathlib import Path
from typing import Any

from attrs import frozen

from jurassic_potions.editor.board.formats import format_of
from jurassic_potions.editor.document import Document
from jurassic_potions.editor.tables import Key, parse_key
from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.messages import Message
from jurassic_potions.files.problems import BadFileError, Problem
from jurassic_potions.files.text import Source
from jurassic_potions.files.toml import Table
from jurassic_potions.play.opening import OpenLevel, read_level
from jurassic_potions.play.tuning import layers
from jurassic_potions.play.tuning.layers import TuningLayer


@frozen
class Finding:
    message: Message
    is_warning: bool
    key: Key
    cell: Cell | None


@frozen
class CheckResult:
    table: Table  # that was checked
    opened: OpenLevel | None  # unless it has an error
    findings: tuple[Finding, ...]


def check(document: Document, players: TuningLayer, packs: TuningLayer) -> CheckResult:
    """Check a level as it stands, over its pack's tuning and under the player's."""
    table = document.table
    # A problem gives a cell as a line and a column, so the text that it looks in is the map alone.
    source = _source(document, f"map\n{table.get('map')}")
    try:
        opened = read_level(source, table, players, packs)
    except BadFileError as error:
        return CheckResult(
            table, None, tuple(_finding(table, problem) for problem in error.problems)
        )
    return CheckResult(
        table, opened, tuple(_finding(table, problem) for problem in opened.warnings)
    )


def tuning_of(document: Document, players: TuningLayer, packs: TuningLayer) -> Any:
    """Make a level's tuning, whatever is wrong with the rest of it. Raises `BadFileError`."""
    own = document.table.get("tuning")
    layer = layers.layer_in(_source(document, ""), own if isinstance(own, dict) else {}, "tuning")
    return layers.tuning_for(format_of(document.table).game, packs, layer, players)


def _source(document: Document, text: str) -> Source:
    return Source(str(document.path or Path(document.folder, "level.toml")), text)


def _finding(table: Table, problem: Problem) -> Finding:
    key = parse_key(problem.key or "")
    cell = _cell_named_in(problem.message)
    if not cell and problem.line and problem.column:
        cell = problem.column - 1, problem.line - 2
    if not cell and any(isinstance(part, int) for part in key):
        cell = next((at for _, at in format_of(table).root(table).at(key[:2]).cells()), None)
    return Finding(problem.message, problem.warning, key, cell)


def _cell_named_in(message: Message) -> Cell | None:
    x, y = message.args.get("x"), message.args.get("y")
    if isinstance(x, int) and isinstance(y, int):
        return x, y
    inner = (_cell_named_in(part) for part in message.args.values() if isinstance(part, Message))
    return next(filter(None, inner), None)
