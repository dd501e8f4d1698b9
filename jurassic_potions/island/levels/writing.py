"""Writing any island level as TOML that reads back the same, laid out for a person to edit."""

from jurassic_potions.island.world.level import WILD_KEYS, IslandLevel, Shape
from jurassic_potions.island.world.terrain import FERNS, NAMES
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
    for key in WILD_KEYS:  # in a file, the shape gives their default
        table.pop(key, None)
        if getattr(level, key) != (level.shape is not Shape.CLASSIC):
            table[key] = getattr(level, key)
    legend = "# " + "   ".join(f"{symbol} {name}" for symbol, name in NAMES.items())
    board = "\n".join([legend, "map = '''", *table.pop("rows"), "'''"])
    if table.pop("ferns", None):
        board += "\n\n" + _fern_layer(level)
    units = sections("unit", table.pop("units"))
    hints = [hint for key, hint in _HINTS.items() if key not in table]
    return document("island", table, hints, [board, _UNITS, *units])


def _fern_layer(level: IslandLevel) -> str:
    """Write the ferns apart, so that the map is the terrain alone, as reports and views have it."""
    rows = [list(row) for row in level.rows]
    for x, y in level.ferns:
        rows[y][x] = FERNS
    note = (
        f"# The map again, with {FERNS} for tall ferns on flat ground. Nothing else is read here."
    )
    return "\n".join([note, "ferns = '''", *map("".join, rows), "'''"])
