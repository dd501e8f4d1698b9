"""Writes a generated island as a TOML level, laid out for a person to edit."""

from jurassic_potions.files.toml import inline
from jurassic_potions.island.world.level import Level
from jurassic_potions.island.world.terrain import NAMES

_HEADING = """\
game = "island"
# name = "My island"        # the file's name otherwise
# time_limit_seconds = 600  # the difficulty's otherwise"""

_UNITS = """\
# Cells are [x, y], from [0, 0] at the top left. The player shops for a party, unless you place
# a leader here, with people and machines of your choice."""


def write_island(level: Level) -> str:
    legend = "# " + "   ".join(f"{symbol} {name}" for symbol, name in NAMES.items())
    units = (f"[[unit]]\nkind = {inline(it.kind)}\nat = {inline(it.at)}" for it in level.units)
    return "\n\n".join(
        [_HEADING, "\n".join([legend, "map = '''", *level.rows, "'''"]), _UNITS, *units]
    )
