"""Textured rectangles, drawn many at a time, and only within the parts of a picture asked for.

A quad is 13 numbers: its centre, half its size, its turn in radians, the four edges of its part of
the texture, and a tint with its opacity. Places are in pixels from the top left.
"""

from typing import NamedTuple

import numpy as np
from arcade import gl
from numpy.typing import NDArray

Numbers = NDArray[np.float32]
Edges = tuple[int, int, int, int]  # left, top, right and bottom, in pixels

_VERTEX_SHADER = """
#version 330
uniform vec2 size;
in vec2 corner;  // of the upright rectangle to be filled, which need not be the quad's own
in vec4 place;
in float turn;
in vec4 source;
in vec4 tint;
out vec2 uv;
out vec2 from_centre;
flat out vec2 half_size;
flat out vec4 colour;
void main() {
    gl_Position = vec4(corner / size * 2.0 - 1.0, 0.0, 1.0);
    from_centre = mat2(cos(turn), -sin(turn), sin(turn), cos(turn)) * (corner - place.xy);
    uv = mix(source.xy, source.zw, from_centre / place.zw * 0.5 + 0.5);
    half_size = abs(place.zw);
    colour = vec4(tint.rgb * tint.a, tint.a);
}
"""
_FRAGMENT_SHADER = """
#version 330
uniform sampler2D picture;
in vec2 uv;
in vec2 from_centre;
flat in vec2 half_size;
flat in vec4 colour;
out vec4 pixel;
void main() {
    vec2 covered = clamp(half_size - abs(from_centre) + 0.5, 0.0, 1.0);
    pixel = texture(picture, uv) * colour * (covered.x * covered.y);
}
"""
_ATTRIBUTES = {"corner": 2, "place": 4, "turn": 1, "source": 4, "tint": 4}
_MOST_AT_ONCE = 4096


class Batch(NamedTuple):
    texture: gl.Texture2D
    program: gl.Program
    quads: Numbers
    bounds: Numbers  # each quad's left, top, right and bottom

    @classmethod
    def of(
        cls, texture: gl.Texture2D, program: gl.Program, numbers: list[float], clip: Edges | None
    ) -> "Batch":
        quads = np.array(numbers, np.float32).reshape(-1, 13)
        quads = quads[(quads[:, 2] != 0) & (quads[:, 3] != 0)]
        centre, half, turn = quads[:, :2], np.abs(quads[:, 2:4]), quads[:, 4:5]
        reach = half * np.abs(np.cos(turn)) + half[:, ::-1] * np.abs(np.sin(turn))
        bounds = np.hstack([np.floor(centre - reach), np.ceil(centre + reach)])
        if clip:
            bounds = bounds.clip(clip[:2] * 2, clip[2:] * 2).astype(np.float32)
            shown = (bounds[:, :2] < bounds[:, 2:]).all(axis=1)
            quads, bounds = quads[shown], bounds[shown]
        return cls(texture, program, quads, bounds)


class Quads:
    def __init__(self, context: gl.Context) -> None:
        self._context = context
        self.program = self.shading(_FRAGMENT_SHADER)
        self._vertices = context.buffer(reserve=_MOST_AT_ONCE * 4 * 15 * 4, usage="stream")
        triangles = np.add.outer(np.arange(_MOST_AT_ONCE) * 4, (0, 1, 2, 0, 2, 3)).astype(np.uint32)
        formats = " ".join(f"{count}f" for count in _ATTRIBUTES.values())
        layout = gl.BufferDescription(self._vertices, formats, list(_ATTRIBUTES))
        self._geometry = context.geometry([layout], context.buffer(data=triangles.tobytes()))

    def shading(self, fragment_shader: str) -> gl.Program:
        return self._context.program(vertex_shader=_VERTEX_SHADER, fragment_shader=fragment_shader)

    def draw(self, batches: list[Batch], layer: gl.Framebuffer, parts: Numbers) -> None:
        """`parts` are rectangles, as bounds are, that do not overlap."""
        context = self._context
        context.enable(context.BLEND)
        context.blend_func = context.ONE, context.ONE_MINUS_SRC_ALPHA
        with layer.activate():
            for batch in batches:
                batch.program["size"] = layer.size
                batch.texture.use(0)
                vertices = _cut_to(batch, parts)
                for start in range(0, len(vertices), _MOST_AT_ONCE):
                    some = vertices[start : start + _MOST_AT_ONCE]
                    self._vertices.orphan(some.nbytes)  # or the write would wait for the last draw
                    self._vertices.write(some.tobytes())
                    self._geometry.render(batch.program, vertices=len(some) * 6)


def _cut_to(batch: Batch, parts: Numbers) -> Numbers:
    """Four vertices for each place where a quad meets a part, in the quads' order."""
    left, top, right, bottom = batch.bounds.T[:, :, None]
    meet = (
        (left < parts[:, 2]) & (right > parts[:, 0]) & (top < parts[:, 3]) & (bottom > parts[:, 1])
    )
    quad, part = meet.nonzero()
    cut = np.clip(batch.bounds[quad], parts[part][:, (0, 1, 0, 1)], parts[part][:, (2, 3, 2, 3)])
    vertices = np.empty((len(quad), 4, 15), np.float32)
    vertices[..., :2] = cut[:, ((0, 1), (2, 1), (2, 3), (0, 3))]
    vertices[..., 2:] = batch.quads[quad, None]
    return vertices
