"""A drawing: textured rectangles, back to front, in batches that share a texture.

A quad is 13 numbers: its centre, half its size, its turn in radians, the four edges of its part of
the texture, and a tint with its opacity. Places are in pixels from the top left.
"""

import struct
from typing import NamedTuple

import numpy as np
from arcade import gl
from numpy.typing import NDArray

Numbers = NDArray[np.float32]
Edges = tuple[int, int, int, int]  # left, top, right and bottom, in pixels

_QUAD = struct.Struct("13f")
_EVERYWHERE = (-(2**20), -(2**20), 2**20, 2**20)

pack_quad = _QUAD.pack


class Batch(NamedTuple):
    texture: gl.Texture2D
    program: gl.Program


class Drawing(NamedTuple):
    batches: list[Batch]
    # These have a row for each quad that can be seen.
    quads: Numbers
    bounds: Numbers  # its edges, as far as its clip lets it reach
    batch_numbers: NDArray[np.intp]

    def moved(self, dx: int, dy: int) -> "Drawing":
        quads = self.quads.copy()
        quads[:, :2] += dx, dy
        return self._replace(quads=quads, bounds=self.bounds + np.array([dx, dy] * 2, np.float32))


class DrawingBuilder:
    """A list of packed quads. numpy sees them once, as each call to it costs as much as a quad."""

    def __init__(self) -> None:
        self._packed = bytearray()
        self.add = self._packed.extend
        self._batches: list[Batch] = []
        self._clips: list[Edges] = []
        self._ends = [0]

    @property
    def size(self) -> int:
        return len(self._packed)

    def packed_since(self, size: int) -> bytes:
        return bytes(self._packed[size:])

    def end_batch(self, batch: Batch, clip: Edges | None) -> None:
        """Say how to draw the quads that have been added since the last call."""
        if (end := len(self._packed) // _QUAD.size) > self._ends[-1]:
            self._batches.append(batch)
            self._clips.append(clip or _EVERYWHERE)
            self._ends.append(end)

    def build(self) -> Drawing:
        quads = np.frombuffer(bytes(self._packed), np.float32).reshape(-1, 13)
        numbers = np.arange(len(self._batches)).repeat(np.diff(self._ends))
        clips = np.array(self._clips, np.float32).reshape(-1, 4)[numbers].T
        x, y, across, down, turn = quads[:, :5].T
        across, down, cos, sin = abs(across), abs(down), abs(np.cos(turn)), abs(np.sin(turn))
        dx, dy = across * cos + down * sin, down * cos + across * sin
        starts = np.maximum(np.floor([x - dx, y - dy]), clips[:2])
        ends = np.minimum(np.ceil([x + dx, y + dy]), clips[2:])
        shown = (starts < ends).all(axis=0) & (across * down > 0)
        bounds = np.concatenate([starts, ends]).T
        return Drawing(self._batches, quads[shown], bounds[shown], numbers[shown])
