"""The island's ground under its fog, in one pass: unknown, remembered and watched (I5)."""

import numpy as np
from arcade import gl

from jurassic_potions.engine.routes import costs_of
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.world.terrain import OCEAN, SYMBOLS
from jurassic_potions.ui.board.geometry import Board
from jurassic_potions.ui.paint import bitmaps
from jurassic_potions.ui.paint.atlas import texture_of
from jurassic_potions.ui.paint.canvas import Canvas

_SHADER = """
#version 330
uniform sampler2D ground, mask, cloud;
uniform vec2 clouds_across;
in vec2 uv;
out vec4 pixel;
void main() {
    vec3 land = texture(ground, uv).rgb;
    float billow = texture(cloud, uv * clouds_across).r;
    // The mask has one pixel for each cell. The clouds push its edges about, to hide the grid.
    vec2 sight = texture(mask, uv).rg + (billow - 0.9) * 0.9;
    vec2 clear = smoothstep(vec2(0.22, 0.2), vec2(0.72, 0.8), sight);
    vec3 dusk = mix(land, vec3(dot(land, vec3(0.3, 0.55, 0.15))), 0.38) * vec3(0.66, 0.7, 0.8);
    vec3 fog = vec3(0.8, 0.83, 0.9) * billow * billow;
    pixel = vec4(mix(fog, mix(dusk, land, clear.y), clear.x), 1.0);
}
"""
_CELLS_A_CLOUD = 9
_LIFT_SECONDS = 0.35


class Fog:
    def __init__(self, canvas: Canvas, size: tuple[int, int]) -> None:
        context, edge = canvas.context, gl.CLAMP_TO_EDGE
        self._program = canvas.quads.shading(_SHADER)
        self._program["mask"], self._program["cloud"] = 1, 2
        self._program["clouds_across"] = size[0] / _CELLS_A_CLOUD, size[1] / _CELLS_A_CLOUD
        self._cloud = texture_of(context, bitmaps.render_svg("island/cloud", 512))
        self._cloud.filter = gl.NEAREST, gl.NEAREST  # it is soft already, and this is cheaper
        self._mask = context.texture(size, wrap_x=edge, wrap_y=edge)
        self._wanted = np.zeros((size[1], size[0], 4), np.float32)
        self._shown: np.ndarray | None = None
        self._basis: tuple[object, object] = (None, None)
        self._drawn_at = 0.0
        self.is_moving = False

    def jump(self) -> None:
        """Show the next view at once, so that going back leaves nothing of the future to see."""
        self._shown = None

    def draw(
        self, canvas: Canvas, board: Board, ground: gl.Texture2D, view: IslandView, now: float
    ) -> None:
        if view.rows is not self._basis[0] or view.watched is not self._basis[1]:
            self._basis, self.is_moving = (view.rows, view.watched), True
            self._aim_for(view)
        if self._shown is None:
            self._shown, self.is_moving = self._wanted.copy(), True
            canvas.touch(board.box)
        if self.is_moving:
            step = min(now - self._drawn_at, 0.1) / _LIFT_SECONDS
            self._shown += np.clip(gap := self._wanted - self._shown, -step, step)
            self._mask.write((self._shown * 255).astype(np.uint8).tobytes())
            self.is_moving = bool(np.abs(gap).max() > step)
            for y, x in np.argwhere(gap.any(axis=2)).tolist():
                canvas.touch(board.cells(x - 0.5, y - 0.5, 2, 2))
        self._drawn_at = now
        self._mask.use(1)
        self._cloud.use(2)
        canvas.texture(ground, board.box, self._program)

    def _aim_for(self, view: IslandView) -> None:
        known, watched = self._wanted[..., 0], self._wanted[..., 1]
        known[:] = costs_of(view.rows, dict.fromkeys(SYMBOLS, 1)).T
        watched[:] = costs_of(view.rows, {OCEAN: 1}).T  # nothing hides at sea, so it stays bright
        if view.watched:
            xs, ys = zip(*view.watched, strict=True)
            watched[ys, xs] = 1
