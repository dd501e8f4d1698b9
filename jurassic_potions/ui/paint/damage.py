"""Finds the parts of a frame that differ from the last.

On software OpenGL the cost of a frame is its pixels, and most of them stay as they were. Each tile
of the screen gets a fingerprint of the quads that touch it, and is repainted only if that changes.
"""

import numpy as np

from jurassic_potions.ui.paint.quads import Batch, Numbers

_TILE = 32
_SALTS = np.random.default_rng(0).integers(2**64, size=13, dtype=np.uint64) | np.uint64(1)


class Damage:
    def __init__(self, size: tuple[int, int]) -> None:
        self._tiles = np.array([-(-side // _TILE) for side in size * 2])  # across, down, twice
        self._prints = np.zeros(self._tiles[1::-1], np.uint64)
        self._touched = np.ones(self._prints.shape, bool)

    def touch(self, left: int, top: int, right: int, bottom: int) -> None:
        """For a texture that has changed under a quad that has not."""
        rows = slice(max(0, top // _TILE), max(0, bottom // _TILE + 1))
        self._touched[rows, max(0, left // _TILE) : max(0, right // _TILE + 1)] = True

    def parts(self, batches: list[Batch]) -> Numbers:
        """The rectangles to repaint: runs of changed tiles."""
        prints = self._fingerprints(batches)
        changed = (prints != self._prints) | self._touched
        self._prints, self._touched[:] = prints, False
        rows, edges = np.diff(changed, prepend=False, append=False).nonzero()
        runs = np.column_stack([edges[::2], rows[::2], edges[1::2], rows[::2] + 1])
        return np.array(runs * _TILE, np.float32)

    def _fingerprints(self, batches: list[Batch]) -> np.ndarray:
        marks = np.concatenate([_marks(batch) for batch in batches])
        bounds = np.concatenate([batch.bounds for batch in batches])
        bounds[:, 2:] += _TILE - 1
        left, top, right, bottom = np.clip(bounds // _TILE, 0, self._tiles).astype(np.intp).T
        # Adding at two corners and taking away at two, then summing, adds to a whole rectangle.
        corners = np.zeros(self._tiles[1::-1] + 1, np.uint64)
        places = (
            np.concatenate([top, bottom, top, bottom]),
            np.concatenate([left, right, right, left]),
        )
        np.add.at(corners, places, np.concatenate([marks, marks, -marks, -marks]))
        return corners.cumsum(0).cumsum(1)[:-1, :-1]


def _marks(batch: Batch) -> np.ndarray:
    mixed = batch.quads.view(np.uint32).astype(np.uint64) @ _SALTS + np.uint64(id(batch.texture))
    # Squaring stops two quads from cancelling out when they trade some of their numbers.
    marks: np.ndarray = (mixed ^ mixed >> np.uint64(29)) * mixed
    return marks
