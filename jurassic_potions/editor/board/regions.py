"""Copying, moving and mirroring parts of a map, and resizing it, with all that stands there."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from attrs import frozen

from jurassic_potions.editor.board.formats import format_of
from jurassic_potions.editor.board.level_format import Rows
from jurassic_potions.editor.board.painting import placed, with_pieces, with_symbols, without_pieces
from jurassic_potions.editor.board.shapes import CellRegion
from jurassic_potions.editor.tables import with_value
from jurassic_potions.engine.grid import Cell, on_board, size_of, symbols
from jurassic_potions.files.toml import Table

SHORTEST_SIDE = 3


@frozen
class Clip:
    """A copied region. Its pieces' cells count from its own corner."""

    game: str
    rows: Rows
    pieces: tuple[tuple[str, Any, Cell], ...]

    def mirrored(self, *, across: bool) -> "Clip":
        flip = _flip(CellRegion(0, 0, len(self.rows[0]) - 1, len(self.rows) - 1), across)
        rows = tuple(row[::-1] for row in self.rows) if across else self.rows[::-1]
        return Clip(self.game, rows, tuple((*piece[:2], flip(piece[2])) for piece in self.pieces))


def _flip(region: CellRegion, across: bool) -> Callable[[Cell], Cell]:
    if across:
        return lambda cell: (region.left + region.right - cell[0], cell[1])
    return lambda cell: (cell[0], region.top + region.bottom - cell[1])


def copy(table: Table, region: CellRegion) -> Clip:
    format, (left, top, right, bottom) = format_of(table), region
    rows = tuple(row[left : right + 1] for row in format.rows(table)[top : bottom + 1])
    pieces = (
        (str(key[0]), entry, (x - left, y - top))
        for key, (x, y), entry in format.pieces(table)
        if region.has((x, y))
    )
    return Clip(format.game, rows, tuple(pieces))


def pasted(table: Table, clip: Clip, corner: Cell) -> Table:
    """Lay a clip on the map, in place of all that is under it."""
    (left, top), (width, height) = corner, size_of(clip.rows)
    table = _bare(table, CellRegion(left, top, left + width - 1, top + height - 1))
    table = with_symbols(table, {(left + x, top + y): s for (x, y), s in symbols(clip.rows)})
    pieces = ((name, entry, (left + x, top + y)) for name, entry, (x, y) in clip.pieces)
    return with_pieces(table, pieces)


def _bare(table: Table, region: CellRegion) -> Table:
    pieces = format_of(table).pieces(table)
    return without_pieces(table, (piece for piece in pieces if region.has(piece.at)))


def cleared(table: Table, region: CellRegion) -> Table:
    return _filled_in(_bare(table, region), region)


def _filled_in(table: Table, region: CellRegion) -> Table:
    """Cover a region with the ground that is commonest round it."""
    format = format_of(table)
    rows = format.rows(table)
    around = (rows[y][x] for x, y in region.grown(1).outline() if on_board((x, y), size_of(rows)))
    grounds = Counter(symbol for symbol in around if not format.is_a_figure(symbol))
    ground = max(grounds, key=grounds.__getitem__, default=format.plain)
    return with_symbols(table, dict.fromkeys(region.cells(), ground))


def moved(table: Table, region: CellRegion, dx: int, dy: int) -> Table:
    return _carried(table, region, lambda cell: (cell[0] + dx, cell[1] + dy))


def mirrored(table: Table, region: CellRegion, *, across: bool) -> Table:
    return _carried(table, region, _flip(region, across))


def _carried(table: Table, region: CellRegion, to: Callable[[Cell], Cell]) -> Table:
    """Take a region's cells elsewhere. Its pieces keep their places in their lists."""
    format = format_of(table)
    rows = format.rows(table)
    ground = {to((x, y)): rows[y][x] for x, y in region.cells()}
    covered = (old for old in format.pieces(table) if old.at in ground and not region.has(old.at))
    table = with_symbols(_filled_in(without_pieces(table, covered), region), ground)
    return _relocated(table, lambda cell: to(cell) if region.has(cell) else cell)


def _relocated(table: Table, to: Callable[[Cell], Cell]) -> Table:
    """Move all that names a cell. Pieces that leave the map go, and places stop at its edge."""
    format = format_of(table)
    size = size_of(format.rows(table))
    for key, cell, entry in format.pieces(table)[::-1]:
        if (new := to(cell)) != cell or not on_board(new, size):
            table = with_value(table, key, placed(entry, new) if on_board(new, size) else None)
    for key, cell in format.places(table)[::-1]:
        is_dropped = isinstance(key[-1], int) and not on_board(to(cell), size)
        nearest = [max(0, min(n, side - 1)) for n, side in zip(to(cell), size, strict=True)]
        table = with_value(table, key, None if is_dropped else nearest)
    return table


def resized(table: Table, region: CellRegion) -> Table:
    """Cut the map down to a region, or grow it to one that reaches beyond its edges."""
    format = format_of(table)
    old = format.rows(table)
    rows = [
        "".join(
            old[y][x] if on_board((x, y), size_of(old)) else format.outside
            for x in range(region.left, region.right + 1)
        )
        for y in range(region.top, region.bottom + 1)
    ]
    return _relocated(
        format.with_rows(table, rows), lambda cell: (cell[0] - region.left, cell[1] - region.top)
    )
