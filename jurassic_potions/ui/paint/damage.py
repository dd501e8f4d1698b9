"""The search for the parts of a frame that differ from the last.

On software OpenGL the cost of a frame is its pixels, and most of them stay as they were. Each tile
of the screen gets a fingerprint of the quads that touch it, and is repainted only if that changes.
"""

import random

import numpy as np

from jurassic_potions.ui.paint.drawing import Drawing, Edges, Numbers

_TILE = 16
_ROUNDING_OUTWARDS = np.array([0, 0, _TILE - 1, _TILE - 1])
_SALTS = np.frombuffer(random.Random(0).randbytes(13 * 8), np.uint64) | np.uint64(1)


class Damage:
    def __init__(self, size: tuple[int, int]) -> None:
        self._tiles = np.array([-(-side // _TILE) for side in size * 2])  # across, down, twice
        self._prints = np.zeros(self._tiles[1::-1], np.uint64)
        self._touched = np.ones(self._prints.shape, bool)
        # A texture is known by its id, which no other can take while this holds it.
        self._last: Drawing | None = None

    def touch(self, edges: Edges) -> None:
        """Mark an area whose texture has changed under a quad that has not."""
        self._touched[_tiles_meeting(edges)] = True

    def scroll(self, within: Edges, dx: int, dy: int) -> Edges | None:
        """Reckon with the last frame's pixels being moved. Returns where those that are kept go."""
        left, top, right, bottom = within
        kept = left + max(0, dx), top + max(0, dy), right + min(0, dx), bottom + min(0, dy)
        if self._last is None or kept[0] >= kept[2] or kept[1] >= kept[3]:
            return None
        inside = _tiles_inside(kept)
        touched = self._touched[inside].copy()
        self.touch(within)
        self._touched[inside] = touched
        self._prints[inside] = self._fingerprints(self._last.moved(dx, dy))[inside]
        return kept

    def parts(self, drawing: Drawing) -> Numbers:
        """Return the rectangles to repaint."""
        prints = self._fingerprints(drawing)
        changed = (prints != self._prints) | self._touched
        self._last, self._prints, self._touched[:] = drawing, prints, False
        return np.array(_rectangles(changed) * _TILE, np.float32)

    def _fingerprints(self, drawing: Drawing) -> np.ndarray:
        marks = _marks(drawing)
        tiles = (drawing.bounds.astype(np.intp) + _ROUNDING_OUTWARDS) // _TILE
        left, top, right, bottom = np.minimum(np.maximum(tiles, 0), self._tiles).T
        # Adding at two corners and taking away at two, then summing, adds to a whole rectangle.
        corners = np.zeros(self._tiles[1::-1] + 1, np.uint64)
        top, bottom = top * corners.shape[1], bottom * corners.shape[1]
        places = np.concatenate([top + left, bottom + right, top + right, bottom + left])
        np.add.at(corners.ravel(), places, np.concatenate([marks, marks, -marks, -marks]))
        return corners.cumsum(0).cumsum(1)[:-1, :-1]


def _rectangles(tiles: np.ndarray) -> np.ndarray:
    """Cover the true tiles with few rectangles, as each one cuts up the quads under it."""
    rows, edges = np.diff(tiles, prepend=False, append=False).nonzero()
    runs = np.column_stack([edges[::2], rows[::2], edges[1::2], rows[::2] + 1])
    runs = runs[np.lexsort((runs[:, 2], runs[:, 0]))]
    # A run that lies just under its like is joined to it.
    joins = np.zeros(len(runs) + 1, bool)
    joins[1:-1] = (runs[1:, :3] == runs[:-1, (0, 3, 2)]).all(axis=1)
    rectangles = runs[~joins[:-1]]
    rectangles[:, 3] = runs[~joins[1:], 3]
    return rectangles


def _marks(drawing: Drawing) -> np.ndarray:
    textures = np.array([id(batch.texture) for batch in drawing.batches], np.uint64)
    mixed = drawing.quads.view(np.uint32).astype(np.uint64) @ _SALTS
    mixed += textures[drawing.batch_numbers]
    # Squaring stops two quads from cancelling out when they trade some of their numbers.
    marks: np.ndarray = (mixed ^ mixed >> np.uint64(29)) * mixed
    return marks


def _tiles_meeting(edges: Edges) -> tuple[slice, slice]:
    left, top, right, bottom = edges
    return _tiles_inside((left - _TILE + 1, top - _TILE + 1, right + _TILE - 1, bottom + _TILE - 1))


def _tiles_inside(edges: Edges) -> tuple[slice, slice]:
    left, top, right, bottom = (max(0, edge) for edge in edges)
    return slice(-(-top // _TILE), bottom // _TILE), slice(-(-left // _TILE), right // _TILE)
