"""The mouse, and the keyboard's cursor, on the board of a game being played."""

import math
from functools import partial
from typing import Any

from jurassic_potions.engine.grid import Cell
from jurassic_potions.ui.board import effects
from jurassic_potions.ui.board.commander import Commander, Target
from jurassic_potions.ui.board.geometry import clamped
from jurassic_potions.ui.board.scene import AnyScene, Part
from jurassic_potions.ui.layout import overlays
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.shell.menu_screen import ARROWS

CURSOR_KEYS = {f"cursor_{arrow}": step for arrow, step in ARROWS.items()}
_DRAG_STARTS = 7  # layout units, so that a shaky click is still a click
_REPEAT_AFTER, _REPEAT_EVERY = 0.25, 0.05  # seconds


class Pointing:
    def __init__(self, scene: AnyScene, commander: Commander[Any]) -> None:
        self._scene, self._commander, self._app = scene, commander, scene.app
        self._pressed_at: Point | None = None  # a place on the board, which may pan meanwhile
        self._dragged_to: Point | None = None  # a point on the screen
        # No note is shown there, as it would only hide what happens next.
        self._last_order_at: Point | None = None
        self._held: tuple[str, float] | None = None  # a cursor key, and when it next repeats

    def press(self, point: Point, *, right: bool) -> None:
        commander, target = self._commander, self._scene.target_at(point)
        if right and commander.aiming:
            commander.aiming = None
        elif target and (right or commander.aiming):
            self.act_on(target)
        elif target:
            self._pressed_at = self._scene.board.place_of(point)
            if target.name:
                commander.pick(target.name)

    def drag(self, point: Point) -> None:
        if self._pressed_at and self._scene.box_selects:
            moved = math.dist(self._scene.board.point(self._pressed_at), point)
            if self._dragged_to or moved > _DRAG_STARTS:
                self._dragged_to = point

    @property
    def _box(self) -> Box | None:
        board = self._scene.board
        if self._pressed_at and self._dragged_to:
            return Box.between(board.point(self._pressed_at), board.room.nearest(self._dragged_to))
        return None

    def release(self) -> None:
        scene, commander = self._scene, self._commander
        if self._box:
            box = self._box.inset(-scene.board.cell * 0.3)
            places = {name: scene.middle_of(unit) for name, unit in commander.units().items()}
            inside = [name for name, at in places.items() if box.contains(scene.board.point(at))]
            commander.select([*commander.selected, *inside] if self._app.ui.shift else inside)
        self._pressed_at = self._dragged_to = None

    def act_on(self, target: Target) -> None:
        intent = self._commander.intent(target)
        if intent and intent.orders:
            self._scene.animate(0.4, effects.ping(target.cell, style.CREAM, size=0.6))
        self._commander.carry_out(intent)
        self._last_order_at = self._app.ui.cursor or self._app.ui.pointer

    # The keyboard's cursor.

    def hold(self, action: str) -> None:
        self._held = action, self._app.now + _REPEAT_AFTER
        self._move_cursor(CURSOR_KEYS[action])

    def let_go(self, action: str | None = None) -> None:
        if self._held and action in (None, self._held[0]):
            self._held = None

    def update(self) -> None:
        if self._held and self._app.now >= self._held[1]:
            self._held = self._held[0], self._app.now + _REPEAT_EVERY
            self._move_cursor(CURSOR_KEYS[self._held[0]])

    def _move_cursor(self, step: Cell) -> None:
        ui, commander = self._app.ui, self._commander
        units = commander.units()
        x, y = ui.cursor or next((units[name].at for name in commander.selected), (0, 0))
        ui.cursor = clamped((x + step[0], y + step[1]), self._scene.board.size)
        self._scene.camera.keep_in_view(ui.cursor)
        self._app.dirty = True

    def draw(self, ui: Interface, target: Target | None, note_at: Box | None) -> None:
        scene, commander = self._scene, self._commander
        with ui.clipped_to(scene.board.room):
            if self._box:
                ui.fill(self._box, style.CREAM, 0.15)
                ui.outline(self._box, 2, style.CREAM)
                return
            if target is None or note_at is None:
                return
            width, colour = (3, style.GOLD) if ui.cursor else (1.5, style.CREAM)
            ui.outline(scene.board.cells(*target.cell), width, colour, 0.85)
            if self._last_order_at == (ui.cursor or ui.pointer) and not commander.aiming:
                return
            about, intent = scene.draw_seldom(
                ui,
                Part.INTENT,
                (target, ui.shift),
                lambda: (scene.describe(target).splitlines(), commander.intent(target)),
            )
            basis = target, ui.shift, note_at
            if intent:
                preview = partial(scene.draw_preview, ui, intent)
                about = [intent.text, *scene.draw_seldom(ui, Part.PREVIEW, basis, preview), *about]
        if text := "\n".join(about):
            note = partial(overlays.tooltip, ui, note_at, text, intent.icon if intent else None)
            scene.draw_seldom(ui, Part.NOTE, (basis, text), note)
