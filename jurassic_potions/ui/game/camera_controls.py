"""The controls that move the camera: the wheel, the edges and the keys."""

from jurassic_potions.ui.board.scene import AnyScene
from jurassic_potions.ui.layout import Button, Column, Gap, Row
from jurassic_potions.ui.layout.interface import Action, Interface

_BOARD_EDGE, _WINDOW_EDGE = 16, 2  # layout units
_EDGE_AFTER_SECONDS = 0.2  # so that the pointer may cross an edge on its way to a button
_EDGE_SPEED = 800  # layout units a second
_LONGEST_FRAME_SECONDS = 0.05


class CameraControls:
    def __init__(self, scene: AnyScene) -> None:
        self._scene, self._camera, self._app = scene, scene.camera, scene.app
        self._at_edge_since: float | None = None

    @property
    def actions(self) -> dict[str | None, Action]:
        """Return the camera's actions, by the names of their keys."""
        return {
            "zoom_in": lambda: self.zoom(1),
            "zoom_out": lambda: self.zoom(-1),
            "whole_board": self._camera.show_all,
            "latest_alert": self._scene.go_to_latest_alert,
        }

    def zoom(self, steps: int) -> None:
        """Zoom towards the keyboard's cursor, or the pointer, or else whoever is selected."""
        ui, scene, board = self._app.ui, self._scene, self._camera.board
        points = [board.point(ui.cursor) if ui.cursor else ui.pointer]
        points += [board.point(scene.middle_of(scene.figures()[name])) for name in scene.selected]
        in_view = (point for point in points if point and board.room.contains(point))
        self._camera.zoom(steps, next(in_view, board.room.centre))

    def update(self, seconds: float) -> None:
        app, before = self._app, self._camera.board
        dx, dy = self._push()
        if not (dx or dy):
            self._at_edge_since = None
        elif self._at_edge_since is None:
            self._at_edge_since = app.now
        elif app.now - self._at_edge_since >= _EDGE_AFTER_SECONDS:
            step = _EDGE_SPEED * min(seconds, _LONGEST_FRAME_SECONDS)
            self._camera.pan(dx * step, dy * step)
            app.dirty |= self._camera.board != before

    def _push(self) -> tuple[int, int]:
        """Return which way the pointer pushes the board's edge or, past a panel, the window's."""
        ui, board = self._app.ui, self._camera.board
        pointer = ui.pointer
        is_busy = self._camera.grabbed or ui.cursor or ui.spot_at(pointer)
        if is_busy or not (pointer and board.is_zoomed):
            return 0, 0
        on_board = board.room.contains(pointer)
        calm = board.room.inset(_BOARD_EDGE) if on_board else ui.whole.inset(_WINDOW_EDGE)
        x, y = pointer
        return (x > calm.right) - (x < calm.x), (y > calm.bottom) - (y < calm.y)

    def draw(self, ui: Interface) -> None:
        """Draw the button that zooms out, for a player who does not know its key."""
        board = self._camera.board
        if board.is_zoomed:
            label = f"{ui.words('view.whole')} ({self._app.keymap.label_for('whole_board')})"
            show_all, hint = self._camera.show_all, ui.words("view.how_to_pan")
            button = Button("whole_board", label, show_all, "map", hint, small=True)
            Column([Row([button])]).draw(ui, board.room.inset(_BOARD_EDGE + Gap.TIGHT))
