"""The level files of each game that has a board."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import ClassVar

from jurassic_potions.editor.board.level_format import LevelFormat, Rows, as_text
from jurassic_potions.editor.tables import value_at
from jurassic_potions.files.toml import Table
from jurassic_potions.island.levels.reading import IslandFile, ferns_in
from jurassic_potions.island.world.terrain import BRIDGE, FERNS, FLAT, OCEAN, RIVER
from jurassic_potions.lesson.levels.table import LessonFile
from jurassic_potions.lesson.world.level import CAST, FLOOR, WALL


class _IslandFormat(LevelFormat):
    game, file_type, plain, outside = "island", IslandFile, FLAT, OCEAN
    rubbed: ClassVar[Mapping[str, str]] = {OCEAN: OCEAN, BRIDGE: RIVER}
    unoffered = frozenset(["points", "lead", "brewed"])

    def rows(self, table: Table) -> Rows:
        """Read the map with its ferns, which a file may keep in a second layer."""
        rows, layer = super().rows(table), table.get("ferns")
        return _with_ferns(rows, layer) if isinstance(layer, str) else rows

    def with_rows(self, table: Table, rows: Sequence[str]) -> Table:
        text = as_text(rows)
        if "ferns" in table:
            return table | {"map": text.replace(FERNS, FLAT), "ferns": text}
        return table | {"map": text}


@lru_cache(maxsize=8)
def _with_ferns(rows: Rows, layer: str) -> Rows:
    cells = [list(row) for row in rows]
    for x, y in ferns_in(list(rows), layer):
        cells[y][x] = FERNS
    return tuple(map("".join, cells))


class _LessonFormat(LevelFormat):
    game, file_type, plain, outside = "lesson", LessonFile, FLOOR, WALL
    unoffered = frozenset(["rescued", "reveal", "mark", "give", "burst", "twist"])

    def with_rows(self, table: Table, rows: Sequence[str]) -> Table:
        """Write the rows as a text, or as a list if a text would lose bare floor at their edge."""
        as_one = table | {"map": as_text(rows)}
        return as_one if self.rows(as_one) == tuple(rows) else table | {"map": list(rows)}

    def sort(self, table: Table) -> str:
        potions = table.get("potions")
        entries = potions.values() if isinstance(potions, dict) else ()
        return "class" if any(value_at(entry, ("points",)) for entry in entries) else "lesson"

    def most_of(self, symbol: str) -> int | None:
        return len(CAST[symbol]) if symbol in CAST else None

    def is_a_figure(self, symbol: str) -> bool:
        return symbol not in (FLOOR, WALL)


FORMATS = {format.game: format for format in (_IslandFormat(), _LessonFormat())}


def format_of(table: Table) -> LevelFormat:
    return FORMATS[table["game"].strip()]
