"""The editor's screen: the board, with its tools at the left and its pages at the right."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from jurassic_potions.editor import own_kinds
from jurassic_potions.editor.board.regions import Clip
from jurassic_potions.editor.document import Document
from jurassic_potions.engine.grid import Cell, on_board
from jurassic_potions.files.pictures.originals import SUFFIXES
from jurassic_potions.ui.board.geometry import clamped
from jurassic_potions.ui.board.panels.elements import Line, Tile
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.editor.board_view import BoardView
from jurassic_potions.ui.editor.level_saver import LevelSaver
from jurassic_potions.ui.editor.panel.kinds import take_picture
from jurassic_potions.ui.editor.panel.side_panel import EditorPanel
from jurassic_potions.ui.editor.toolbars import Toolbars
from jurassic_potions.ui.editor.tools import Tools
from jurassic_potions.ui.editor.trials import PLAY_KEY
from jurassic_potions.ui.editor.wording import finding_text
from jurassic_potions.ui.editor.workbench import Workbench
from jurassic_potions.ui.game import bars
from jurassic_potions.ui.layout import Button, Element, Gap, Icon, Paragraph, Row, Text, show
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import ARROWS, MenuScreen
from jurassic_potions.ui.shell.text import shortened

_PANEL_WIDTH, _TOOLS_WIDTH, _STRIP_HEIGHT = 336, 68, 44
_LONGEST_TITLE, _LONGEST_FINDING = 30, 200
_CELL_WIDTH = 150
_PRESSING_KEYS = ("enter", "space")


class EditorScreen(MenuScreen):
    zooms = True

    def __init__(
        self, app: App, document: Document, draft: Path | None, clipboard: dict[str, Clip]
    ) -> None:
        super().__init__(app)
        app.put_up_sign("editor.opening")  # the first frame has all the scenery to paint
        self.bench = bench = Workbench(app, document)
        self.panel = EditorPanel(bench, show_cell=lambda cell: self.view.camera.centre_on(cell))
        self._tools = Tools(bench, self.panel.inspect)
        self.view = BoardView(bench, self._tools)
        self._toolbars = Toolbars(bench, self._tools, clipboard)
        self._saver = LevelSaver(bench, draft)
        self._panel_box = Box(0, 0, 0, 0)
        self.names: Mapping[str, str] = bench.kit.names()

    def uncovered(self) -> None:
        self.app.speaker.ambience(None)
        self.release((0, 0))

    def update(self, seconds: float) -> None:
        is_drawing = self._tools.is_drawing
        if not is_drawing:
            self._saver.update()
        self.bench.check_if_due(is_drawing=is_drawing)
        self.panel.trials.update()
        self.app.dirty |= self.view.ground.is_behind and not self.panel.covers_the_board

    def take_file(self, path: Path) -> bool:
        """Take a picture for the level's own kind that is in hand."""
        bench, kind = self.bench, self.bench.brush.kind
        if path.suffix.lower() not in SUFFIXES:
            return False
        if own_kinds.is_own(bench.table, kind):
            take_picture(bench, kind, path)
        else:
            self.app.notify(self.app.words("editor.kind.whose_picture"))
        return True

    def leave(self) -> None:
        self._saver.write_draft()
        self.panel.trials.stop()
        self.view.ground.release()
        self.app.ui.cursor = None

    # Keys.

    def back(self) -> None:
        bench = self.bench
        if len(bench.pages) > 1 and (not bench.picking or bench.picking.what == "unit"):
            bench.close_page()
        elif bench.picking or bench.stamp or bench.selection:
            bench.choose_tool(bench.tool)
        else:
            self._saver.ask_before(self.app.pop)

    def key(self, press: Press) -> None:
        ui, bench, camera = self.app.ui, self.bench, self.view.camera
        is_on_the_board = not (ui.focus or self.panel.covers_the_board)
        if press.key in ARROWS and is_on_the_board:
            self._move_cursor(ARROWS[press.key])
            return
        if press.key in _PRESSING_KEYS and is_on_the_board and ui.cursor:
            self._tools.press(ui.cursor)
            return
        actions: dict[str, Action | None] = {
            "ctrl+z": bench.redo if press.shift else bench.undo,
            "ctrl+y": bench.redo,
            "ctrl+s": self._saver.save,
            PLAY_KEY: partial(self.panel.trials.play, by_way_of_the_shop=press.shift),
            "f6": self.panel.ask_the_bot,
            self.app.keymap.key_for("zoom_in"): partial(self._zoom, 1),
            self.app.keymap.key_for("zoom_out"): partial(self._zoom, -1),
            self.app.keymap.key_for("whole_board"): camera.show_all,
        }
        if not self.panel.covers_the_board:
            actions |= self._toolbars.keys()
        if action := actions.get(f"ctrl+{press.key}" if press.ctrl else press.key):
            self._tools.release()
            action()
        elif press.key == "escape" and ui.focus:
            ui.focus = None  # which gives the arrows back to the board
        else:
            super().key(press)

    def key_up(self, key: str) -> None:
        if key in _PRESSING_KEYS:
            self._tools.release()

    def _move_cursor(self, step: Cell) -> None:
        ui, size = self.app.ui, self.bench.size
        x, y = self._cell_in_hand() or (size[0] // 2, size[1] // 2)
        ui.cursor = clamped((x + step[0], y + step[1]), size)
        self.view.camera.keep_in_view(ui.cursor)
        self._tools.drag(ui.cursor)

    # The pointer.

    def _cell_in_hand(self) -> Cell | None:
        """Return the cell that the keyboard's cursor or the pointer is on."""
        ui = self.app.ui
        if self.panel.covers_the_board:
            return None
        is_free = ui.pointer and not ui.spot_at(ui.pointer)
        cell = ui.cursor or (
            self.view.board.cell_at(ui.pointer) if ui.pointer and is_free else None
        )
        return cell if cell and on_board(cell, self.bench.size) else None

    def press(self, point: Point, *, right: bool) -> None:
        if cell := self._cell_in_hand():
            self._tools.press(cell, right=right)

    def grab(self, point: Point) -> None:
        self.view.camera.grab(point)

    def drag(self, point: Point) -> None:
        if self.view.camera.grabbed:
            self.view.camera.drag(point)
        else:
            self._tools.drag(self.view.board.nearest_cell(point))

    def release(self, point: Point) -> None:
        self.view.camera.let_go()
        self._tools.release()

    def scroll(self, pages: int) -> None:
        pointer = self.app.ui.pointer
        if pointer and self._panel_box.contains(pointer):
            self.bench.pages[-1].paging.turn(pages)
        elif self.panel.covers_the_board:
            self.panel.recipe_chart.paging.turn(pages)
        else:
            self._zoom(-pages)

    def _zoom(self, steps: int) -> None:
        board, cell = self.view.board, self._cell_in_hand()
        self.view.camera.zoom(steps, board.point(cell) if cell else board.room.centre)

    # Drawing.

    def draw(self, ui: Interface) -> None:
        if (names := self.bench.kit.names()) != self.names:
            self.names = names
            self.app.choose_words()
        top, bottom, room = bars.draw_bars(ui)
        self._panel_box, room = room.cut_right(_PANEL_WIDTH * ui.density.sizes)
        self.panel.draw(ui, self._panel_box)
        document = self.bench.document
        basis = document.title(ui.words.language), document.path, document.is_modified
        steps = document.can_undo, document.can_redo
        show(ui, self.bench.cache.get("top", (basis, steps), self._top_bar), top)
        if self.panel.covers_the_board:
            self.panel.recipe_chart.draw(ui, room)
        else:
            self._draw_board(ui, room)
        cell = self._cell_in_hand()
        self._bottom_bar(cell).draw(ui, bottom)
        if cell and ui.listening:
            self.view.draw_note(ui, cell)

    def _draw_board(self, ui: Interface, room: Box) -> None:
        tools, room = room.cut_left(_TOOLS_WIDTH * ui.density.sizes)
        strip, room = room.cut_top(_STRIP_HEIGHT * ui.density.sizes)
        for bar in (tools, strip):
            ui.fill(bar, style.DARK_WOOD)
        show(
            ui,
            self.bench.cache.get("tools", self.bench.tool, self._toolbars.tools),
            tools.inset(Gap.TIGHT),
        )
        self._toolbars.strip().draw(ui, strip.inset(Gap.TIGHT, 2))
        self.view.draw(ui, room, self._cell_in_hand())

    def _top_bar(self) -> Element:
        bench, document, words = self.bench, self.bench.document, self.app.words

        def button(name: str, icon: str, key: str, action: Action | None) -> Button:
            hint = f"{words(f'editor.action.{name}')} ({key})"
            return Button(name, "", action, icon, hint, small=True)

        def labelled(name: str, icon: str, key: str, action: Action) -> Button:
            label = words(f"editor.action.{name}")
            hint = f"{label} ({key})\n{words(f'editor.how.{name}')}"
            return Button(name, label, action, icon, hint, primary=name == "play", small=True)

        title = words.phrase(document.title(words.language)) or words("editor.untitled")
        state = "unsaved" if document.is_modified else "saved" if document.path else "new"
        parts = [
            button("back", "back", "Esc", partial(self._saver.ask_before, self.app.pop)),
            labelled("save", "save", "Ctrl+S", self._saver.save),
            button("undo", "undo", "Ctrl+Z", bench.undo if document.can_undo else None),
            button("redo", "redo", "Ctrl+Y", bench.redo if document.can_redo else None),
            Line(shortened(title, _LONGEST_TITLE), style.HEADING, style.CREAM, "centre", grow=1),
            Text(words(f"editor.state.{state}"), style.SMALL, style.TAN, "centre", width=90),
            labelled("ask_the_bot", "bot", "F6", self.panel.ask_the_bot),
            labelled("play", "play", "F5", self.panel.trials.play),
        ]
        return Row(parts, Gap.TIGHT)

    def _bottom_bar(self, cell: Cell | None) -> Element:
        words, found = self.app.words, self.bench.verdict.findings
        icon, text, colour = "tick", words("editor.no_findings"), style.CREAM
        if found:
            icon, colour = "warning", style.GOLD if found[0].is_warning else style.PALE_RED
            text = shortened(finding_text(words, found[0]), _LONGEST_FINDING)
        if len(found) > 1:
            text += "  " + words("editor.more_findings", n=len(found) - 1)
        news = Row([Icon(icon), Paragraph(text, style.SMALL_STRONG, colour, grow=1)])
        where = f"[{cell[0]}, {cell[1]}]   " if cell else ""
        size = "{} × {}".format(*self.bench.size)
        return Row(
            [
                Tile(news, "findings", partial(self.panel.turn_to, "check"), grow=1),
                Line(where + size, style.SMALL_STRONG, style.TAN, "right", width=_CELL_WIDTH),
            ]
        )
