"""Putting ground and pieces on a level's cells, and taking them off."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple

from jurassic_potions.editor.board.formats import format_of
from jurassic_potions.editor.board.level_format import MapPiece
from jurassic_potions.editor.tables import entries_at, value_at, with_value
from jurassic_potions.engine.grid import Cell, distance, on_board, size_of, symbols
from jurassic_potions.files.maps import MOST_ACTORS
from jurassic_potions.files.toml import Table


class Brush(NamedTuple):
    """A symbol of the map, or a piece for one of the level's lists, or with neither the rubber."""

    symbol: str = ""
    list: str = ""
    kind: str = ""  # of the piece, unless that is only a cell
    most: int | None = None  # that a level can have, so that one more moves the nearest


RUBBER = Brush()


def with_symbols(table: Table, changes: Mapping[Cell, str]) -> Table:
    """Change those of some cells that are on the map."""
    format = format_of(table)
    rows = format.rows(table)
    size, changed = size_of(rows), {}
    for (x, y), symbol in changes.items():
        if on_board((x, y), size) and rows[y][x] != symbol:
            if y not in changed:
                changed[y] = list(rows[y])
            changed[y][x] = symbol
    new_rows = ["".join(changed.get(y, ())) or row for y, row in enumerate(rows)]
    return format.with_rows(table, new_rows) if changed else table


def without_pieces(table: Table, pieces: Iterable[MapPiece]) -> Table:
    for key in sorted((piece.key for piece in pieces), reverse=True):
        table = with_value(table, key, None)
    return table


def with_pieces(table: Table, entries: Iterable[tuple[str, Any, Cell]]) -> Table:
    """Put each entry for a list on a cell of the map, in place of any of that list's there."""
    format = format_of(table)
    size = size_of(format.rows(table))
    new = {(name, at): placed(entry, at) for name, entry, at in entries if on_board(at, size)}
    table = without_pieces(table, (old for old in format.pieces(table) if _spot(old) in new))
    for name in dict.fromkeys(name for name, _ in new):
        old = entries_at(table, (name,))
        added = [entry for (other, _), entry in new.items() if other == name]
        table = table | {name: old + added[: max(0, MOST_ACTORS - len(old))]}
    return table


def _spot(piece: MapPiece) -> tuple[object, Cell]:
    return piece.key[0], piece.at


def placed(entry: Any, at: Cell) -> Any:
    """Return a piece's entry with another cell."""
    return entry | {"at": list(at)} if isinstance(entry, dict) else list(at)


def kind_of(piece: MapPiece) -> str:
    return str(value_at(piece.entry, ("kind",)) or "").strip()


def paint(table: Table, cells: Collection[Cell], brush: Brush) -> Table:
    if brush == RUBBER:
        return _rub_out(table, cells)
    format = format_of(table)
    if brush.symbol:
        rows, most = format.rows(table), format.most_of(brush.symbol)
        if most is None:
            # Nobody whom a room needs is painted over, as a child would not see where they went.
            spared = {at for at in cells if format.most_of(_symbol_at(rows, at))}
            return with_symbols(table, {at: brush.symbol for at in cells if at not in spared})
        *_, cell = cells
        if format.most_of(_symbol_at(rows, cell)) or not on_board(cell, size_of(rows)):
            return table
        others = [at for at, symbol in symbols(rows) if symbol == brush.symbol]
        moved = sorted(others, key=lambda at: distance(at, cell))[: max(0, len(others) + 1 - most)]
        return with_symbols(table, dict.fromkeys(moved, format.plain) | {cell: brush.symbol})
    alike = [old for old in format.pieces(table) if (old.key[0], kind_of(old)) == brush[1:3]]
    if brush.most:
        table, cells, alike = without_pieces(table, alike), list(cells)[-1:], []
    entry, taken = {"kind": brush.kind} if brush.kind else None, {old.at for old in alike}
    return with_pieces(table, ((brush.list, entry, at) for at in cells if at not in taken))


def _symbol_at(rows: tuple[str, ...], cell: Cell) -> str:
    return rows[cell[1]][cell[0]] if on_board(cell, size_of(rows)) else ""


def _rub_out(table: Table, cells: Collection[Cell]) -> Table:
    """Take the pieces off some cells, and make the ground plain where there are none."""
    format = format_of(table)
    pieces, rows = (
        [piece for piece in format.pieces(table) if piece.at in cells],
        format.rows(table),
    )
    bare = set(cells) - {piece.at for piece in pieces}
    plain = {at: format.under(rows, at) for at in bare if on_board(at, size_of(rows))}
    return with_symbols(without_pieces(table, pieces), plain)


def brush_at(table: Table, cell: Cell) -> Brush:
    """Return the brush that paints what a cell shows."""
    format = format_of(table)
    if piece := piece_at(table, cell):
        return Brush(list=str(piece.key[0]), kind=kind_of(piece))
    return Brush(format.rows(table)[cell[1]][cell[0]])


def piece_at(table: Table, cell: Cell) -> MapPiece | None:
    return next((piece for piece in format_of(table).pieces(table)[::-1] if piece.at == cell), None)


def can_be_dragged(table: Table, cell: Cell) -> bool:
    format = format_of(table)
    is_a_place = any(at == cell and key[-1] == "at" for key, at in format.places(table))
    return bool(piece_at(table, cell) or is_a_place or format.is_a_figure(brush_at(table, cell)[0]))


def dragged(table: Table, start: Cell, end: Cell) -> Table:
    """Move the piece, figure or marked place on one cell to another, but not its ground."""
    format = format_of(table)
    rows = format.rows(table)
    if piece := piece_at(table, start):
        moved: Table = with_value(table, piece.key, placed(piece.entry, end))
        return moved
    if format.is_a_figure(symbol := _symbol_at(rows, start)):
        other = _symbol_at(rows, end)  # who changes places with it, if it is anybody
        left = other if format.is_a_figure(other) else format.under(rows, start)
        return with_symbols(table, {start: left, end: symbol})
    for key, at in format.places(table):
        if at == start and key[-1] == "at":
            table = with_value(table, key, list(end))
    return table
