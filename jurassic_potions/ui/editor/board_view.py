"""The level on the game's own board, with the editor's marks over it."""

from collections.abc import Mapping, Sequence

from arcade import gl

from jurassic_potions.editor.board import shapes
from jurassic_potions.editor.board.level_format import Rows
from jurassic_potions.editor.board.shapes import CellRegion
from jurassic_potions.editor.tables import Key, value_at
from jurassic_potions.engine.grid import Cell, on_board, size_of, symbols
from jurassic_potions.files.looks import rgb_of
from jurassic_potions.ui.board.camera import Camera
from jurassic_potions.ui.board.geometry import Board, runs
from jurassic_potions.ui.board.scenery.files import colour_named
from jurassic_potions.ui.editor.kits.kit import Figure, Sticker
from jurassic_potions.ui.editor.tools import Tools, corner_of, preview_of
from jurassic_potions.ui.editor.wording import finding_text, title_of
from jurassic_potions.ui.editor.workbench import DRAWING_TOOLS, Tool, Workbench
from jurassic_potions.ui.layout import overlays
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.paint.canvas import Canvas
from jurassic_potions.ui.paint.style import Colour

_MARKS = {"goal": "icons/flag", "trigger": "icons/bell", "rival": "lesson/malfoy"}
_LEAST_CELL_FOR_A_GRID, _LEAST_MARK = 9, 28
_FAINT = 0.55
_MARGIN = 8  # for the heads of those who stand in the top row
_LIFT = 0.35  # of what a figure's height has beyond a cell's, so that its feet are in its own


class BoardView:
    def __init__(self, bench: Workbench, tools: Tools) -> None:
        self._bench, self._tools, self._kit = bench, tools, bench.kit
        self._basis: object = None
        self._reach_basis: object = None
        self._figures: list[Figure] = []
        self._places: list[tuple[Key, Cell]] = []
        self._out_of_reach: list[Box] = []
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._made_for = self._kit.look, self._bench.size
        self.camera, self.ground = Camera(self._bench.size), self._kit.new_ground()
        self.ground.stand_in = self._paint_flat
        self._rows: Rows = self._kit.scenery_rows()
        self._settled = self._rows

    def _paint_flat(self, ui: Canvas, box: Box, rows: Sequence[str], xs: range, ys: range) -> None:
        """Fill a box with some cells, each in the colour of its symbol."""
        cells = "".join(row[xs.start : xs.stop] for row in rows[ys.start : ys.stop])
        colours = {one: rgb_of(self._kit.colours.get(one, "white")) for one in set(cells)}
        pixels = b"".join(bytes((*colours[symbol], 255)) for symbol in cells)
        sharp = gl.NEAREST, gl.NEAREST
        ui.texture(ui.context.texture((len(xs), len(ys)), data=pixels, filter=sharp), box)

    @property
    def board(self) -> Board:
        return self.camera.board

    def follow(self) -> None:
        """Keep up with the level. What is slow to work out waits for the end of a stroke."""
        bench, kit = self._bench, self._kit
        if self._made_for != (kit.look, bench.size):
            self.ground.release()
            self._start_afresh()
        if (basis := (bench.table, id(kit.tuning), kit.words)) != self._basis:
            self._basis, self._places = basis, bench.format.places(bench.table)
            self._figures = sorted(kit.figures(), key=lambda figure: figure.at[1])
            if (rows := kit.scenery_rows()) != self._rows:
                self._rows = rows
        self.ground.is_patient = self._tools.is_drawing and bench.tool is not Tool.FILL
        if self._settled is not self._rows and not self._tools.is_drawing:
            old, self._settled = self._settled, self._rows
            if changed := [(x, y) for (x, y), new in symbols(self._rows) if old[y][x] != new]:
                kit.settle(self.ground, changed)

    def draw(self, ui: Interface, room: Box, cell: Cell | None) -> None:
        """Draw the board. `cell` is the one that the pointer or the keyboard is on."""
        self.follow()
        self.camera.fit(room.inset(_MARGIN), ui.scale)
        bench, board = self._bench, self.board
        for margin in room.outside(board.box):
            ui.fill(margin, self._kit.backdrop)
        with ui.clipped_to(room):
            ui.texture(self.ground.texture(ui, board, self._rows), board.box)
            self._kit.draw_fixtures(ui, board)
            self._draw_grid(ui)
            self._draw_reach(ui)
            self._draw_symbols(ui, self._tools.preview)
            for figure in self._figures:
                self._draw_figure(ui, figure)
            self._draw_places(ui)
            self._draw_findings(ui)
            if bench.selection:
                self._outline(ui, bench.selection, style.GOLD)
            if cell and ui.listening and on_board(cell, bench.size):
                self._draw_pointer(ui, cell)

    def _box_of(self, region: CellRegion) -> Box:
        return self.board.cells(region.left, region.top, *region.size)

    def _outline(self, ui: Interface, region: CellRegion, colour: Colour) -> None:
        ui.outline(self._box_of(region).inset(-3), 5, style.INK)
        ui.outline(self._box_of(region).inset(-2), 3, colour)

    def _draw_grid(self, ui: Interface) -> None:
        board, (x, y, w, h) = self.board, self.board.box
        if self._bench.shows_grid and board.cell >= _LEAST_CELL_FOR_A_GRID:
            thin = 1 / ui.scale
            for n in range(1, board.size[0]):
                ui.fill(Box(x + n * board.cell, y, thin, h), style.NIGHT, 0.16)
            for n in range(1, board.size[1]):
                ui.fill(Box(x, y + n * board.cell, w, thin), style.NIGHT, 0.16)
        ui.outline(board.box, 1, style.CREAM, 0.35)

    def _draw_reach(self, ui: Interface) -> None:
        bench = self._bench
        if not bench.shows_reach:
            return
        if (basis := (self._basis, bench.brush)) != self._reach_basis:
            self._reach_basis, mask = basis, self._kit.reach(bench.brush)
            rows = [] if mask is None else mask.T.tolist()
            cells = {
                (x, y): "" for y, row in enumerate(rows) for x, can in enumerate(row) if not can
            }
            self._out_of_reach = [run for run, _ in runs(cells)]
        for run in self._out_of_reach:
            ui.fill(self.board.cells(*run), style.NIGHT, 0.6)

    def _draw_symbols(self, ui: Interface, cells: Mapping[Cell, str]) -> None:
        size = self._bench.size
        for run, symbol in runs({at: cells[at] for at in cells if on_board(at, size)}):
            colour = colour_named(self._kit.colours.get(symbol, "white"))
            ui.fill(self.board.cells(*run), colour, 0.8 if symbol else 0.3)

    def _draw_figure(self, ui: Interface, figure: Figure) -> None:
        board = self.board
        if board.room.inset(-board.cell).contains(board.point(figure.at)):
            centre = board.point(figure.at, 0, -0.08 - _LIFT * (figure.size - 1))
            figure.sticker.draw(
                ui, centre, board.cell * figure.size, _FAINT if figure.is_faint else 1
            )

    def _draw_places(self, ui: Interface) -> None:
        """Mark the cells that goals, triggers and the like name, and those of the open one most."""
        bench, board = self._bench, self.board
        focus = bench.pages[-1].key[:2]
        for key, at in self._places:
            is_open = bool(focus) and key[: len(focus)] == focus
            holder = value_at(bench.table, key[:-1])
            if isinstance(key[-1], int):
                ui.fill(board.cells(*at).inset(1), style.AMBER, 0.65 if is_open else 0.35)
                continue
            if is_open:
                within = holder.get("within")
                area = CellRegion(*at, *at).grown(within if type(within) is int else 0)
                ui.fill(self._box_of(area), style.GOLD, 0.25)
                self._outline(ui, area, style.GOLD)
            if "spawn" in key:
                sticker = self._kit.sticker_of(str(holder.get("kind")))
                self._draw_figure(ui, Figure(at, sticker, 1.4, "", is_faint=True))
            sticker = Sticker(_MARKS.get(str(key[0]), "icons/pin"))
            shift, size = (0.6, 0.6) if "spawn" in key else (0.1, 1)
            sticker.draw(ui, board.point(at, shift, -shift), max(_LEAST_MARK, board.cell) * size)
            if isinstance(number := key[1], int):
                ui.tag(str(number + 1), board.point(at, 0.4, 0.35), style.TAG, style.CREAM)

    def _draw_findings(self, ui: Interface) -> None:
        board = self.board
        for finding in self._bench.verdict.findings:
            if cell := finding.cell:
                colour = style.AMBER if finding.is_warning else style.RED
                self._outline(ui, CellRegion(*cell, *cell), colour)
                side = max(_LEAST_MARK, board.cell) * 0.6
                ui.picture("icons/warning", board.point(cell, 0.55, -0.55), side)

    def _draw_pointer(self, ui: Interface, cell: Cell) -> None:
        bench, tools = self._bench, self._tools
        if clip := bench.stamp:
            left, top = corner = corner_of(clip, cell)
            self._draw_symbols(ui, preview_of(clip, corner))
            for _, entry, (x, y) in clip.pieces:
                sticker = self._kit.sticker_of(str(value_at(entry, ("kind",))))
                self._draw_figure(ui, Figure((left + x, top + y), sticker, 1.3, "", is_faint=True))
            width, height = size_of(clip.rows)
            self._outline(ui, CellRegion(left, top, left + width - 1, top + height - 1), style.GOLD)
            return
        if bench.tool in DRAWING_TOOLS and not (bench.picking or tools.is_drawing):
            if not tools.places_one:
                radius = bench.radius if bench.tool in (Tool.PENCIL, Tool.LINE) else 0
                dab = shapes.thickened([cell], radius)
                self._draw_symbols(ui, dict.fromkeys(dab, bench.brush.symbol))
            elif in_hand := bench.sticker_in_hand:
                self._draw_figure(ui, Figure(cell, in_hand, 1.2, "", is_faint=True))
        self._outline(ui, CellRegion(*cell, *cell), style.CREAM)

    def draw_note(self, ui: Interface, cell: Cell) -> None:
        """Say who is on a cell, what names it, and what is wrong there."""
        bench = self._bench
        lines = [figure.label for figure in self._figures if figure.at == cell]
        lines += dict.fromkeys(title_of(ui.words, key) for key, at in self._places if at == cell)
        wrong = [finding for finding in bench.verdict.findings if finding.cell == cell]
        lines += (overlays.WARNING + finding_text(ui.words, finding) for finding in wrong[:3])
        if lines and not (self._tools.is_drawing or bench.stamp):
            overlays.tooltip(ui, self.board.cells(*cell).inset(-8), "\n".join(lines))
