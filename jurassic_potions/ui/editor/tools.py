"""What pressing, dragging and letting go on the board do, with each tool."""

from collections.abc import Callable, Generator
from functools import partial

from jurassic_potions.editor.board import painting, regions, shapes
from jurassic_potions.editor.board.painting import RUBBER, Brush
from jurassic_potions.editor.board.regions import Clip
from jurassic_potions.editor.board.shapes import CellRegion
from jurassic_potions.editor.tables import Key, entries_at
from jurassic_potions.engine.grid import Cell, size_of, symbols
from jurassic_potions.ui.editor.workbench import Picking, Tool, Workbench

# A gesture begins with a press. It is sent each cell that it is dragged to, and then None.
Gesture = Generator[None, Cell | None, None]


class Tools:
    def __init__(self, bench: Workbench, inspect: Callable[[Key], object]) -> None:
        self._bench, self._inspect = bench, inspect
        self._gesture: Gesture | None = None
        self._last = (0, 0)
        self._table = bench.table  # as the gesture last left it
        self.preview: dict[Cell, str] = {}  # the symbols that are about to be laid

    @property
    def is_drawing(self) -> bool:
        return self._gesture is not None

    def press(self, cell: Cell, *, right: bool = False) -> None:
        self.release()
        self._gesture, self._last, self._table = self._begin(cell, right), cell, self._bench.table
        self._send(None)

    def drag(self, cell: Cell) -> None:
        if cell != self._last:
            self._last = cell
            self._send(cell)

    def release(self) -> None:
        self._send(None)
        self._gesture, self.preview = None, {}

    def _send(self, cell: Cell | None) -> None:
        try:
            # An undo, say, ends a gesture that was about the level as it had been.
            if self._gesture and self._table is self._bench.table:
                self._gesture.send(cell)
                self._table = self._bench.table
                return
        except StopIteration:
            pass
        self._gesture, self.preview = None, {}

    def _begin(self, cell: Cell, right: bool) -> Gesture:
        bench, tool = self._bench, self._bench.tool
        if right and (bench.picking or bench.stamp or tool is Tool.SELECT):
            return self._click(partial(bench.choose_tool, tool))
        if bench.picking:
            return self._pick_for_a_form(bench.picking, cell)
        if bench.stamp:
            return self._click(partial(self._paste, bench.stamp, cell))
        if right or tool is Tool.RUBBER:
            return self._pencil(cell, RUBBER, 0)
        if tool is Tool.PICK:
            return self._click(partial(self._choose_brush_at, cell))
        if tool is Tool.SELECT:
            return self._select(cell)
        if self.places_one:
            is_taken = painting.can_be_dragged(bench.table, cell)
            return self._carry(cell) if is_taken else self._place(cell)
        if tool is Tool.FILL:
            return self._click(partial(self._paint, shapes.patch_round(bench.kit.rows, cell)))
        is_free = tool is Tool.PENCIL
        return self._pencil(cell, bench.brush, bench.radius) if is_free else self._shape(cell)

    @property
    def places_one(self) -> bool:
        """Tell whether the brush is for somebody or something, and not for the ground."""
        brush = self._bench.brush
        return bool(brush.list) or self._bench.format.is_a_figure(brush.symbol)

    def _click(self, action: Callable[[], object]) -> Gesture:
        action()
        yield

    def _paint(self, cells: list[Cell]) -> None:
        self._bench.change(painting.paint(self._bench.table, cells, self._bench.brush))

    def _choose_brush_at(self, cell: Cell) -> None:
        bench = self._bench
        brush = painting.brush_at(bench.table, cell)
        offered = (option.value for group in bench.kit.cast().values() for option in group)
        bench.choose_brush(next((one for one in offered if one[:3] == brush[:3]), brush))

    # Drawing.

    def _pencil(self, start: Cell, brush: Brush, radius: int) -> Gesture:
        bench, step, done = self._bench, object(), set[Cell]()
        end: Cell | None = start
        while end:
            cells = [
                at for at in shapes.thickened(shapes.line(start, end), radius) if at not in done
            ]
            done.update(cells)
            bench.change(painting.paint(bench.table, cells, brush), step)
            self.preview = dict.fromkeys(cells, brush.symbol)
            start, end = end, (yield)

    def _shape(self, start: Cell) -> Gesture:
        bench = self._bench
        end: Cell | None = start
        while end:
            if bench.tool is Tool.LINE:
                cells = shapes.thickened(shapes.line(start, end), bench.radius)
            else:
                region = CellRegion.between(start, end)
                cells = region.outline() if bench.app.ui.shift else region.cells()
            self.preview = dict.fromkeys(cells, bench.brush.symbol)
            end = yield
        self._paint(cells)

    def _place(self, start: Cell) -> Gesture:
        bench, step, before = self._bench, object(), self._bench.table
        cell: Cell | None = start
        while cell:
            bench.change(painting.paint(before, [cell], bench.brush), step)
            cell = yield

    def _carry(self, start: Cell) -> Gesture:
        """Move whatever stands on a cell. A piece that is only clicked on shows its form."""
        bench, step, before = self._bench, object(), self._bench.table
        while cell := (yield):
            bench.change(painting.dragged(before, start, cell), step)
        piece = painting.piece_at(before, start)
        if piece and bench.table is before and isinstance(piece.entry, dict):
            self._inspect(piece.key)

    # Regions.

    def _select(self, start: Cell) -> Gesture:
        bench = self._bench
        if bench.selection and bench.selection.has(start):
            yield from self._move(bench.selection, start)
        elif painting.can_be_dragged(bench.table, start) and not bench.app.ui.shift:
            bench.selection = None
            yield from self._carry(start)
        else:
            bench.selection = None
            while end := (yield):
                bench.selection = CellRegion.between(start, end)

    def _move(self, region: CellRegion, start: Cell) -> Gesture:
        bench, (width, height) = self._bench, self._bench.size
        clip, dx, dy = regions.copy(bench.table, region), 0, 0
        while cell := (yield):
            dx = max(-region.left, min(cell[0] - start[0], width - 1 - region.right))
            dy = max(-region.top, min(cell[1] - start[1], height - 1 - region.bottom))
            bench.selection = region.shifted(dx, dy)
            self.preview = preview_of(clip, (region.left + dx, region.top + dy))
        bench.change(regions.moved(bench.table, region, dx, dy))

    def _paste(self, clip: Clip, cell: Cell) -> None:
        self._bench.change(regions.pasted(self._bench.table, clip, corner_of(clip, cell)))
        self._bench.stamp = None

    # Forms.

    def _pick_for_a_form(self, picking: Picking, start: Cell) -> Gesture:
        bench, step = self._bench, object()
        if picking.what == "unit":
            if name := next((one.name for one in bench.kit.figures() if one.at == start), ""):
                bench.set(picking.key, name)
            return
        is_adding = list(start) not in entries_at(bench.table, picking.key)
        end: Cell | None = start
        while end:
            if picking.what == "cell":
                bench.set(picking.key, list(end), step)
                bench.picking = None
            else:
                old = entries_at(bench.table, picking.key)
                stroke = [list(cell) for cell in shapes.line(start, end)]
                new = [cell for cell in stroke if cell not in old]
                cells = old + new if is_adding else [cell for cell in old if cell not in stroke]
                bench.set(picking.key, cells, step)
            start, end = end, (yield)


def corner_of(clip: Clip, middle: Cell) -> Cell:
    width, height = size_of(clip.rows)
    return middle[0] - width // 2, middle[1] - height // 2


def preview_of(clip: Clip, corner: Cell) -> dict[Cell, str]:
    return {(corner[0] + x, corner[1] + y): symbol for (x, y), symbol in symbols(clip.rows)}
