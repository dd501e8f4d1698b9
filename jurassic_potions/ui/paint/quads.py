"""The OpenGL that draws a drawing's quads, only within the parts of a picture asked for."""

from itertools import pairwise

import numpy as np
from arcade import gl
from numpy.typing import NDArray

from jurassic_potions.ui.paint.drawing import Drawing, Numbers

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

    def draw(self, drawing: Drawing, layer: gl.Framebuffer, parts: Numbers) -> None:
        """Draw within `parts`, which are rectangles, as bounds are, that do not overlap."""
        context = self._context
        context.enable(context.BLEND)
        context.blend_func = context.ONE, context.ONE_MINUS_SRC_ALPHA
        vertices, batch_numbers = _cut_to(drawing, parts)
        ends = batch_numbers.searchsorted(range(len(drawing.batches) + 1)).tolist()
        with layer.activate():
            for program in {batch.program for batch in drawing.batches}:
                program["size"] = layer.size
            for (texture, program), (first, end) in zip(
                drawing.batches, pairwise(ends), strict=True
            ):
                for start in range(first, end, _MOST_AT_ONCE):
                    some = vertices[start : min(end, start + _MOST_AT_ONCE)]
                    texture.use(0)
                    self._vertices.orphan(some.nbytes)  # or the write would wait for the last draw
                    self._vertices.write(some.tobytes())
                    self._geometry.render(program, vertices=len(some) * 6)


def _cut_to(drawing: Drawing, parts: Numbers) -> tuple[Numbers, NDArray[np.intp]]:
    """Return four vertices for each place where a quad meets a part, and that quad's batch."""
    left, top, right, bottom = drawing.bounds.T.copy()[:, :, None]
    starts_x, starts_y, ends_x, ends_y = parts.T.copy()
    meet = (left < ends_x) & (right > starts_x) & (top < ends_y) & (bottom > starts_y)
    quad, part = np.divmod(np.flatnonzero(meet), len(parts))
    cut, limits = drawing.bounds[quad], parts[part]
    cut[:, :2] = np.maximum(cut[:, :2], limits[:, :2])
    cut[:, 2:] = np.minimum(cut[:, 2:], limits[:, 2:])
    vertices = np.empty((len(quad), 4, 15), np.float32)
    vertices[..., :2] = cut[:, ((0, 1), (2, 1), (2, 3), (0, 3))]
    vertices[..., 2:] = drawing.quads[quad, None]
    return vertices, drawing.batch_numbers[quad]
