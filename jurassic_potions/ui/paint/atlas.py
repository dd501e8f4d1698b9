"""One texture that holds every small picture and line of text in use."""

from collections.abc import Hashable
from typing import NamedTuple

from arcade import gl
from PIL import Image, ImageOps

_MORE_THAN_A_FRAME_SHOWS = 500


class Ink(NamedTuple):
    """The part of a picture that is not clear. Only that need be painted."""

    dx: float  # from the picture's middle to its own
    dy: float
    half_width: float
    half_height: float
    corners: tuple[float, ...]


class Region(NamedTuple):
    width: int
    height: int
    corners: tuple[float, float, float, float]  # left, top, right, bottom, as shares of the texture
    ink: Ink

    @property
    def middle(self) -> tuple[float, float, float, float]:
        left, top, right, bottom = self.corners
        return (left + right) / 2, (top + bottom) / 2, (left + right) / 2, (top + bottom) / 2


class Atlas:
    """A texture of small pictures. Timers make new text for ever, so it is cleared at times."""

    def __init__(self, context: gl.Context, side: int) -> None:
        self.side = side
        edge = gl.CLAMP_TO_EDGE
        self.texture = context.texture((side, side), wrap_x=edge, wrap_y=edge)
        self.clear()

    def clear(self) -> None:
        self.regions: dict[Hashable, Region] = {}
        self._free = [(0, 0, self.side, self.side)]  # each as x, y, width and height
        self._pixels_used = 0

    @property
    def share_used(self) -> float:
        return self._pixels_used / self.side**2

    @property
    def is_cluttered(self) -> bool:
        """Tell whether to clear it between frames, as running out in one takes a second atlas."""
        return self.share_used > 0.5 and len(self.regions) > _MORE_THAN_A_FRAME_SHOWS

    def add(self, key: Hashable, image: Image.Image) -> Region | None:
        """Add an image. Returns None if there is no room."""
        side = self.side
        if max(image.size) > side - 16:
            image = image.crop((0, 0, min(image.width, side - 16), min(image.height, side - 16)))
        padded = ImageOps.expand(image, 1)  # so that smoothing picks up nothing of a neighbour
        if not (corner := self._take_room(padded.width, -(-padded.height // 8) * 8)):
            return None
        x, y = corner
        self.texture.write(padded.convert("RGBa").tobytes(), viewport=(x, y, *padded.size))
        left, top, right, bottom = x + 1, y + 1, x + 1 + image.width, y + 1 + image.height
        corners = left / side, top / side, right / side, bottom / side
        region = self.regions[key] = Region(*image.size, corners, self._ink_of(image, left, top))
        return region

    def _ink_of(self, image: Image.Image, left: int, top: int) -> Ink:
        (width, height), (x0, y0, x1, y1) = image.size, image.getbbox() or (0, 0, 0, 0)
        # With a clear pixel all round, for the smoothing.
        x0, y0, x1, y1 = max(0, x0 - 1), max(0, y0 - 1), min(width, x1 + 1), min(height, y1 + 1)
        corners = tuple(edge / self.side for edge in (left + x0, top + y0, left + x1, top + y1))
        middle = (x0 + x1 - width) / 2, (y0 + y1 - height) / 2
        return Ink(*middle, (x1 - x0) / 2, (y1 - y0) / 2, corners)

    def _take_room(self, width: int, height: int) -> tuple[int, int] | None:
        """Take room from the least tall free rectangle, leaving one beside and one below."""
        fitting = [free for free in self._free if free[2] >= width and free[3] >= height]
        if not fitting:
            return None
        x, y, across, down = chosen = min(fitting, key=lambda free: free[3])
        self._free.remove(chosen)
        rest = (x + width, y, across - width, height), (x, y + height, across, down - height)
        self._free += [free for free in rest if min(free[2:]) >= 8]
        self._pixels_used += width * height
        return x, y
