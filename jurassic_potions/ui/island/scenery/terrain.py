"""The painting of the sea, land and rivers, in flat coats that are sharp at any size."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from jurassic_potions.ui.island.scenery.fields import EDGE, Fields, fields_of
from jurassic_potions.ui.island.scenery.landscapes import LandscapeStyle
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.paint.canvas import Canvas


class Coat(NamedTuple):
    """A colour of the landscape, laid wherever a field is above a level."""

    colour: str
    field: str
    level: float = EDGE
    opacity: float = 1


# The turf lies on the lowland, which begins as river from edge to edge.
_LOWLAND = (
    Coat("channel", "channel", 0.62),
    Coat("shallows", "sea", 0.63),
    Coat("shelf", "depth", 0.76),
    Coat("deep", "depth", 0.88),
    Coat("ocean", "depth", 0.955),
    Coat("silt", "flood", 0.1, 0.3),
    Coat("silt", "flood", 0.3, 0.4),
    Coat("silt", "flood", 0.72, 0.35),
    Coat("foam", "shore", 0.24, 0.18),
    Coat("foam", "shore", 0.455, 0.9),
    Coat("wet_sand", "shore"),
    Coat("sand", "shore", 0.56),
    Coat("shadow", "turf_foot", 0.44, 0.25),
    Coat("earth", "turf_foot"),
    Coat("verge", "turf", 0.475),
)
# And it begins as the lowest grass.
_TURF = (
    Coat("shadow", "hills_foot", 0.3, 0.12),
    Coat("grass", "hills", 0.3),
    Coat("shadow", "hills_foot", 0.52, 0.16),
    Coat("high_grass", "hills", 0.52),
    Coat("shadow", "hills_foot", 0.7, 0.16),
    Coat("hilltop", "hills", 0.7),
    Coat("fern_floor", "ferns", 0.42, 0.75),
    Coat("shadow", "wood", 0.3, 0.16),
    Coat("forest_floor", "wood", 0.46),
    Coat("wet_sand", "yard", 0.42),
    Coat("sand", "yard", 0.46),
    Coat("shadow", "rock_foot", 0.36, 0.2),
    Coat("cliff", "rock_foot"),
    Coat("scree", "rock"),
)
# Lava lies over both.
_LAVA = (
    Coat("crust", "lava", 0.26, 0.25),
    Coat("crust", "lava", 0.4),
    Coat("ember", "embers", 0.5),
    Coat("crust", "embers", 0.62),
    Coat("ember", "heat", 0.46),
    Coat("lava", "heat", 0.56),
    Coat("hot_lava", "heat", 0.8),
)

_PICTURES = math.ceil(len(Fields._fields) / 4)
_SHADER = """
#version 330
uniform sampler2D fields;  // pictures, one below another, of four fields each
in vec2 uv;
out vec4 pixel;
float above(float field, float level) {{
    return clamp((field - level) / max(fwidth(field), 1e-6) + 0.5, 0.0, 1.0);
}}
void main() {{
    vec4 read[{pictures}];
    for (int n = 0; n < {pictures}; n++) read[n] = texture(fields, uv + vec2(0, n / {pictures}.0));
    vec3 lowland = {lowland};
    vec3 turf = {turf};
    vec3 ground = mix(lowland, turf, {is_turf});
    pixel = vec4({covered}, 1.0);
}}
"""


class Terrain:
    def __init__(self, canvas: Canvas, pen: Point, landscape: LandscapeStyle) -> None:
        self.pen = pen
        self._program = canvas.quads.shading(
            _SHADER.format(
                pictures=_PICTURES,
                lowland=_coated(landscape, landscape.in_shader("river"), _LOWLAND),
                turf=_coated(landscape, landscape.in_shader("low_grass"), _TURF),
                is_turf=_above("turf", EDGE + 0.02),
                covered=_coated(landscape, "ground", _LAVA),
            )
        )

    def paint(self, canvas: Canvas, box: Box, rows: Sequence[str], xs: range, ys: range) -> None:
        """Fill the box with these cells."""
        fields = np.array(fields_of(rows, xs, ys, self.pen), np.float32)
        _, height, width = fields.shape
        fields.resize((4 * _PICTURES, height, width), refcheck=False)
        pictures = fields.reshape(_PICTURES, 4, height, width).transpose(0, 2, 3, 1)
        size = width, _PICTURES * height
        texture = canvas.context.texture(size, dtype="f4", data=pictures.tobytes())
        dx, dy = 0.5 / size[0], 0.5 / size[1]  # the box's edges go through the outer samples
        canvas.texture(texture, box, self._program, part=(dx, dy, 1 - dx, 1 / _PICTURES - dy))


def _coated(landscape: LandscapeStyle, code: str, coats: Sequence[Coat]) -> str:
    """Return what a colour comes to under the coats, both in the shader's language."""
    for coat in coats:
        cover = f"{_above(coat.field, coat.level)} * {coat.opacity:f}"
        code = f"mix({code}, {landscape.in_shader(coat.colour)}, {cover})"
    return code


def _above(field: str, level: float) -> str:
    picture, channel = divmod(Fields._fields.index(field), 4)
    return f"above(read[{picture}][{channel}], {level})"
