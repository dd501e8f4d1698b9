"""Writes a generated island as a TOML level, laid out for a person to edit."""

from jurassic_potions.files.toml import inline
from jurassic_potions.island.world.level import Level, Placing, Twist
from jurassic_potions.island.world.terrain import NAMES

_HEADING = """\
game = "island"
# name = "My island"        # the file's name otherwise"""

_NO_LIMIT = "# time_limit_seconds = 600  # the difficulty's otherwise"

_UNITS = """\
# Cells are [x, y], from [0, 0] at the top left. The player shops for a party, unless you place
# a leader here, with people and machines of your choice."""

_CELLS_A_LINE = 8


def write_island(level: Level) -> str:
    notes = {
        "shape": level.shape.value if level.is_wild else None,
        "par_seconds": level.par_seconds,
        "time_limit_seconds": level.time_limit_seconds,
        "potions": level.potions,
    }
    heading = [_HEADING, *(f"{key} = {inline(it)}" for key, it in notes.items() if it)]
    heading += [] if level.time_limit_seconds else [_NO_LIMIT]
    legend = "# " + "   ".join(f"{symbol} {name}" for symbol, name in NAMES.items())
    units = map(_unit_table, level.units)
    twist = [_twist_table(level.twist)] if level.twist else []
    board = "\n".join([legend, "map = '''", *level.rows, "'''"])
    return "\n\n".join(["\n".join(heading), board, _UNITS, *units, *twist])


def _unit_table(unit: Placing) -> str:
    lines = ["[[unit]]", f"kind = {inline(unit.kind)}", f"at = {inline(unit.at)}"]
    return "\n".join([*lines, "hidden = true"] if unit.hidden else lines)


def _twist_table(twist: Twist) -> str:
    lines = ["[twist]", f"kind = {inline(twist.kind.value)}", f"at_seconds = {twist.at_seconds}"]
    if cells := [f"{inline(it)}," for it in twist.cells]:
        starts = range(0, len(cells), _CELLS_A_LINE)
        lines += [
            "cells = [",
            *("    " + " ".join(cells[n : n + _CELLS_A_LINE]) for n in starts),
            "]",
        ]
    return "\n".join(lines)
