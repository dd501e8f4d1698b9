"""Writing any island level as TOML that reads back the same, laid out for a person to edit."""

from jurassic_potions.island.world.level import IslandLevel, Shape
from jurassic_potions.island.world.terrain import NAMES
from jurassic_potions.scenario.writing import document, sections, without_defaults

# What a maker may want to add, for a level that lacks the key.
_HINTS = {
    "name": """# name = "My island"        # the file's name otherwise""",
    "time_limit_seconds": "# time_limit_seconds = 600  # the difficulty's otherwise",
}
_UNITS = """\
# Cells are [x, y], from [0, 0] at the top left. The player shops for a party, unless you place
# a leader here, with people and machines of your choice."""


def write_level(level: IslandLevel) -> str:
    table = without_defaults(level)
    for key in ("survey", "score"):  # in a file, the shape gives their default
        table.pop(key, None)
        if getattr(level, key) != (level.shape is not Shape.CLASSIC):
            table[key] = getattr(level, key)
    legend = "# " + "   ".join(f"{symbol} {name}" for symbol, name in NAMES.items())
    board = "\n".join([legend, "map = '''", *table.pop("rows"), "'''"])
    units = sections("unit", table.pop("units"))
    hints = [hint for key, hint in _HINTS.items() if key not in table]
    return document("island", table, hints, [board, _UNITS, *units])
