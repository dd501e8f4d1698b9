"""The level files of each game that has a board."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, repeat

from jurassic_potions.editor.board.level_format import LevelFormat, Rows, as_text
from jurassic_potions.editor.tables import value_at
from jurassic_potions.engine.grid import Cell, on_board, size_of
from jurassic_potions.files.maps import LONGEST_SIDE
from jurassic_potions.files.toml import Table
from jurassic_potions.island.levels.reading import IslandFile, ferns_in
from jurassic_potions.island.world.terrain import BRIDGE, FERNS, FLAT, OCEAN, RIVER
from jurassic_potions.lesson.levels.table import LessonFile
from jurassic_potions.lesson.world.level import CAST, FLOOR, WALKABLE, WALL


class _IslandFormat(LevelFormat):
    game, file_type, plain, outside = "island", IslandFile, FLAT, OCEAN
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

    def under(self, rows: Rows, cell: Cell) -> str:
        return {OCEAN: OCEAN, BRIDGE: RIVER}.get(rows[cell[1]][cell[0]], FLAT)


@lru_cache(maxsize=8)
def _with_ferns(rows: Rows, layer: str) -> Rows:
    return tuple(map(_row_with_ferns, rows, chain(layer.split(), repeat(""))))


@lru_cache(maxsize=LONGEST_SIDE * 2)
def _row_with_ferns(row: str, layer: str) -> str:
    ferns = {x for x, _ in ferns_in([row], layer)}
    return "".join(FERNS if x in ferns else symbol for x, symbol in enumerate(row))


class _LessonFormat(LevelFormat):
    game, file_type, plain, outside = "lesson", LessonFile, FLOOR, WALL
    unoffered = frozenset(["rescued", "reveal", "mark", "give", "burst", "twist"])

    def with_rows(self, table: Table, rows: Sequence[str]) -> Table:
        """Write the rows as a text, or as a list if a text would lose bare floor at their edge."""
        as_one = table | {"map": as_text(rows)}
        return as_one if self.rows(as_one) == tuple(rows) else table | {"map": list(rows)}

    def under(self, rows: Rows, cell: Cell) -> str:
        """Leave no hole where a jar or a sink was set in a wall."""
        x, y = cell
        size, sides = size_of(rows), (((x - 1, y), (x + 1, y)), ((x, y - 1), (x, y + 1)))
        is_in_a_wall = any(
            all(not on_board(near, size) or rows[near[1]][near[0]] == WALL for near in pair)
            for pair in sides
        )
        return WALL if is_in_a_wall and rows[y][x] not in WALKABLE + WALL else FLOOR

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
