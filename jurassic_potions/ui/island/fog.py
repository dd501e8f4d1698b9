"""The island's ground under its fog, in one pass: unknown, remembered and watched (I5)."""

from collections.abc import Sequence
from string import Template

import numpy as np
from arcade import gl

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.routes import costs_of
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.world.terrain import OCEAN, SYMBOLS
from jurassic_potions.ui.board.geometry import Board
from jurassic_potions.ui.island.scenery import cloud
from jurassic_potions.ui.island.scenery.landscapes import LandscapeStyle
from jurassic_potions.ui.paint.canvas import Canvas

# The mask has one pixel for each cell. The cloud's billows push its edges about, to hide the grid.
_SHADER = Template("""
#version 330
uniform sampler2D ground, mask, cloud;
uniform vec2 clouds_across;
uniform float sharpness, darkness;
in vec2 uv;
out vec4 pixel;
void main() {
    vec3 land = texture(ground, uv).rgb;
    vec4 sky = texture(cloud, uv * clouds_across);
    vec4 sight = texture(mask, uv);
    // Here, to the north and to the south: is it cloud?
    vec3 cover = sky.rgb * 0.6 + 0.14 - sight.rgb;
    cover = clamp(cover * sharpness + 0.5, 0.0, 1.0);
    float lit = smoothstep(0.2, 0.5, sight.a - 0.1 * sky.r);
    float lamp = smoothstep(0.6, 0.85, sight.a - 0.15 * (1.0 - sky.r));
    vec3 by_night = land * mix($night, $lamplight, lamp);
    land = mix(mix(land * $dusk + $dusk_haze, land, lit), by_night, darkness);
    land *= mix(vec3(1.0), $cloud_shadow, cover.g);
    float tone = mix(1.0, sky.a, cover.g) * mix(0.45, 1.0, cover.b);
    vec3 fog = mix($cloud_dark, $cloud, min(2.0 * tone, 1.0));
    fog = mix(fog, $cloud_light, max(2.0 * tone - 1.0, 0.0));
    fog *= mix(vec3(1.0), $night, darkness);
    pixel = vec4(mix(land, fog, cover.r), 1.0);
}
""")
_LIFT_SECONDS = 0.35
_STEP_SECONDS = 0.025  # every other frame is smooth enough for so soft an edge
_SEA_AT_NIGHT = 0.6  # as good as watched by day, and yet in no lamplight


class Fog:
    def __init__(self, canvas: Canvas, size: tuple[int, int], landscape: LandscapeStyle) -> None:
        context, edge = canvas.context, gl.CLAMP_TO_EDGE
        colours = {name: landscape.in_shader(name) for name in landscape.colours}
        self._program = canvas.quads.shading(_SHADER.substitute(colours))
        self._program["mask"], self._program["cloud"] = 1, 2
        self._program["clouds_across"] = size[0] / cloud.CELLS[0], size[1] / cloud.CELLS[1]
        self._far_cloud, self._near_cloud = (
            context.texture(image.size, data=image.tobytes()) for image in cloud.far_and_near()
        )
        self._mask = context.texture(size, wrap_x=edge, wrap_y=edge)
        self._wanted = np.zeros((size[1], size[0], 4), np.float32)
        self._shown: np.ndarray | None = None
        self._basis: object = None
        self._glowing: Sequence[Cell] = ()
        self._darkness = 0.0
        self._drawn_at = 0.0
        self.is_moving = False

    def jump(self) -> None:
        """Show the next view at once, so that going back leaves nothing of the future to see."""
        self._shown = None

    def light(self, canvas: Canvas, board: Board, darkness: float, glowing: Sequence[Cell]) -> None:
        """Set the darkness, which is 1 at night, and the cells that glow though unwatched."""
        if darkness != self._darkness:
            canvas.touch(board.box)
        self._program["darkness"] = self._darkness = darkness
        self._glowing = glowing

    def draw(
        self, canvas: Canvas, board: Board, ground: gl.Texture2D, view: IslandView, now: float
    ) -> None:
        basis = view.rows, view.watched, self._glowing, self._darkness > 0
        if basis != self._basis:
            self._basis, self.is_moving = basis, True
            self._aim_for(view)
        if self._shown is None:
            self._shown, self.is_moving, self._drawn_at = self._wanted.copy(), True, now - 1
            canvas.touch(board.box)
        if not self.is_moving:
            self._drawn_at = now
        elif now - self._drawn_at >= _STEP_SECONDS:
            step = min(now - self._drawn_at, 0.1) / _LIFT_SECONDS
            self._shown += np.clip(gap := self._wanted - self._shown, -step, step)
            self._mask.write((self._shown * 255).astype(np.uint8).tobytes())
            self.is_moving = bool(np.abs(gap).max() > step)
            for y, x in np.argwhere(gap.any(axis=2)).tolist():
                canvas.touch(board.cells(x - 0.5, y - 0.5, 2, 2))
            self._drawn_at = now
        self._mask.use(1)
        is_far = board.pixels * cloud.CELLS[0] <= 1.2 * self._far_cloud.width
        (self._far_cloud if is_far else self._near_cloud).use(2)
        self._program["sharpness"] = 0.55 * board.pixels
        canvas.texture(ground, board.box, self._program)

    def _aim_for(self, view: IslandView) -> None:
        known = costs_of(view.rows, dict.fromkeys(SYMBOLS, 1)).T
        padded = np.pad(known, ((1, 1), (0, 0)), "edge")
        self._wanted[..., 0] = known
        self._wanted[..., 1] = known + cloud.SHADOW * (padded[:-2] - known)
        self._wanted[..., 2] = known + cloud.UNDERSIDE * (padded[2:] - known)
        watched = self._wanted[..., 3]
        watched[:] = 0
        if bright := (*view.watched, *self._glowing):
            xs, ys = zip(*bright, strict=True)
            watched[ys, xs] = 1
        sea = costs_of(view.rows, {OCEAN: 1}).T > 0  # nothing hides there, so it stays bright
        watched[sea] = _SEA_AT_NIGHT if self._darkness else 1
