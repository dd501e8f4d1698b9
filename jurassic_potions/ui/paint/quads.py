"""Textured rectangles, gathered up and drawn together.

A draw call for each thing would take ten times a frame's budget on software OpenGL.
"""

import numpy as np
from arcade import gl

_VERTEX_SHADER = """
#version 330
uniform vec4 projection;  // scale, then shift
in vec2 position;
in vec2 source;
in vec4 tint;
out vec2 uv;
flat out vec4 colour;
void main() {
    gl_Position = vec4(position * projection.xy + projection.zw, 0.0, 1.0);
    uv = source;
    colour = vec4(tint.rgb * tint.a, tint.a);
}
"""
_FRAGMENT_SHADER = """
#version 330
uniform sampler2D picture;
in vec2 uv;
flat in vec4 colour;
out vec4 pixel;
void main() { pixel = textureLod(picture, uv, 0.0) * colour; }
"""
# A quad is: its centre, half its size, its turn in radians, four texture edges, and a tint.
_NUMBERS = 13
_BATCH = 4096
_ACROSS, _DOWN = np.array([[-1, 1, 1, -1], [-1, -1, 1, 1]], np.float32)


class Quads:
    def __init__(self, context: gl.Context) -> None:
        self.waiting: list[float] = []
        self._context = context
        self.program = self.shading(_FRAGMENT_SHADER)
        self._vertices = context.buffer(reserve=_BATCH * 4 * 8 * 4, usage="stream")
        triangles = np.add.outer(np.arange(_BATCH) * 4, (0, 1, 2, 0, 2, 3)).astype(np.uint32)
        layout = gl.BufferDescription(self._vertices, "2f 2f 4f", ["position", "source", "tint"])
        self._geometry = context.geometry([layout], context.buffer(data=triangles.tobytes()))
        self._projection = (1.0, 1.0, 0.0, 0.0)

    def shading(self, fragment_shader: str) -> gl.Program:
        return self._context.program(vertex_shader=_VERTEX_SHADER, fragment_shader=fragment_shader)

    def aim(self, width: int, height: int, *, on_screen: bool) -> None:
        """Count pixels from the top left. A texture's first row is its top; the screen's is not."""
        up = -1 if on_screen else 1
        self._projection = (2 / width, up * 2 / height, -1, -up)

    def draw(
        self, texture: gl.Texture2D, program: gl.Program | None = None, *, opaque: bool = False
    ) -> None:
        """Draw what is waiting."""
        if not self.waiting:
            return
        quads = np.array(self.waiting, np.float32).reshape(-1, _NUMBERS)
        self.waiting.clear()
        program = program or self.program
        program["projection"] = self._projection
        texture.use(0)
        context = self._context
        (context.disable if opaque else context.enable)(context.BLEND)
        context.blend_func = context.ONE, context.ONE_MINUS_SRC_ALPHA
        for start in range(0, len(quads), _BATCH):
            batch = quads[start : start + _BATCH]
            self._vertices.write(_corners(batch).tobytes())
            self._geometry.render(program, mode=context.TRIANGLES, vertices=len(batch) * 6)


def _corners(quads: np.ndarray) -> np.ndarray:
    dx, dy = quads[:, 2:3] * _ACROSS, quads[:, 3:4] * _DOWN
    cos, sin = np.cos(quads[:, 4:5]), np.sin(quads[:, 4:5])
    corners = np.empty((len(quads), 4, 8), np.float32)
    corners[..., 0] = quads[:, 0:1] + dx * cos - dy * sin
    corners[..., 1] = quads[:, 1:2] + dx * sin + dy * cos
    corners[..., 2] = quads[:, (5, 7, 7, 5)]
    corners[..., 3] = quads[:, (6, 6, 8, 8)]
    corners[..., 4:] = quads[:, None, 9:]
    return corners
