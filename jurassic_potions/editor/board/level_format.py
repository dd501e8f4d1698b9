"""What the editor must know of a game's level files."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from jurassic_potions.editor.slots import Form, Slot, is_cell
from jurassic_potions.editor.tables import Key, entries_at, value_at
from jurassic_potions.engine.grid import Cell
from jurassic_potions.files.maps import LONGEST_SIDE, rows_in_toml
from jurassic_potions.files.text import Source
from jurassic_potions.files.toml import Table

Rows = tuple[str, ...]


class MapPiece(NamedTuple):
    """An entry of a list of things that stand on the map, such as a unit or a detector."""

    key: Key
    at: Cell
    entry: Any


class LevelFormat:
    game: str
    file_type: type
    plain: str  # the symbol of open ground
    outside: str  # and the one round the edge
    unoffered: frozenset[str]  # the keys of goals and triggers that are for the other game

    def rows(self, table: Table) -> Rows:
        """Read the map. One that is ragged or missing is filled out, so that it can be shown."""
        written = table.get("map")
        if isinstance(written, list):
            written = tuple(map(str, written))
        return _rectangle(written if isinstance(written, str | tuple) else "", self.outside)

    def with_rows(self, table: Table, rows: Sequence[str]) -> Table:
        raise NotImplementedError

    def under(self, rows: Rows, cell: Cell) -> str:
        """Return the symbol that is left where a cell's own is rubbed out or picked up."""
        raise NotImplementedError

    def sort(self, table: Table) -> str:
        """Name the sort of level, as the templates do."""
        return self.game

    def most_of(self, symbol: str) -> int | None:
        """Say how many of a symbol a map must have, if that is fixed."""
        return None

    def is_a_figure(self, symbol: str) -> bool:
        """Tell whether a symbol is somebody or something that can be picked up."""
        return False

    def root(self, table: Table) -> Slot:
        return Slot.of((), self.file_type, table)

    @cached_property
    def piece_lists(self) -> list[str]:
        """Name the lists whose entries each have one cell."""
        lists = (slot.child(0) for slot in self.root({}).children() if slot.form is Form.LIST)
        return [slot.name for slot in lists if Form.CELL in (slot.form, slot.child("at").form)]

    def pieces(self, table: Table) -> list[MapPiece]:
        return [
            MapPiece((name, index), (at[0], at[1]), entry)
            for name in self.piece_lists
            for index, entry in enumerate(entries_at(table, (name,)))
            if is_cell(at := value_at(entry, ("at",)) or entry)
        ]

    def places(self, table: Table) -> list[tuple[Key, Cell]]:
        """List the cells that the level names, but for those of its pieces."""
        others = {key: value for key, value in table.items() if key not in self.piece_lists}
        return list(self.root(others).cells())


def as_text(rows: Sequence[str]) -> str:
    return "".join(f"{row}\n" for row in rows)


@lru_cache(maxsize=8)
def _rectangle(written: str | Rows, filling: str) -> Rows:
    if isinstance(written, str):
        written = tuple(row.text for row in rows_in_toml(Source("", ""), written))
    width = min(max([1, *map(len, written)]), LONGEST_SIDE)

    return tuple(row[:width].ljust(width, filling) for row in written[:LONGEST_SIDE] or [""])
