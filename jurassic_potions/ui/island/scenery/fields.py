"""The map as smooth fields, whose contours are its coasts, banks, woods and hills.

A field is a blur of some terrain's cells, pushed about by noise so that no grid shows. The push is
well under half a cell, so the middle of every cell still shows its own terrain. Only the sea, which
is known from the start, has any effect further than two cells away.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from jurassic_potions.island.world.terrain import (
    BASE,
    BRIDGE,
    FERNS,
    FOREST,
    OCEAN,
    RIVER,
    ROAD,
    ROCK,
)
from jurassic_potions.ui.island.scenery.covers import FLOOD, LAVA, MOLTEN
from jurassic_potions.ui.island.scenery.sampling import SAMPLES, Field, MapPart
from jurassic_potions.ui.paint.box import Point

EDGE = 0.5  # the level of a field at the edge of what it stands for

_FRESH_WATER = RIVER + BRIDGE + FLOOD
_PEN = (1.35, 0.55)  # half the width and height of the ground that the pen needs, in cells


class Fields(NamedTuple):
    """The map's fields, indexed [y, x]. A foot is a shape moved south, seen as a slope's face."""

    sea: Field
    depth: Field
    channel: Field
    shore: Field
    turf: Field
    turf_foot: Field
    hills: Field
    hills_foot: Field
    ferns: Field
    wood: Field
    rock: Field
    rock_foot: Field
    yard: Field
    flood: Field
    lava: Field
    heat: Field
    embers: Field


def fields_of(rows: Sequence[str], xs: range, ys: range, pen: Point) -> Fields:
    """Make the fields of some cells, from corner to corner. `pen` is in cells, as units are."""
    part = MapPart(rows, xs, ys)
    inland = 1 - part.blur(part.cells(OCEAN), 1.1)
    spit, ragged = _spit(part, pen), part.noise(0.55, 1)
    steepness = np.clip(0.5 + part.noise(2, 6), 0, 1)
    whole = (
        *_water(part, spit),
        *_land(part, spit, inland, steepness),
        *_hills(part, inland, steepness),
        part.blur(part.cells(FERNS), 0.6) + 0.09 * ragged,
        _wood(part) + 0.07 * ragged,
        *_rock(part),
        _yard(part) + 0.09 * ragged,
        *_covers(part, ragged),
    )
    return Fields(*(field[SAMPLES:-SAMPLES, SAMPLES:-SAMPLES] for field in whole))


def _water(part: MapPart, spit: Field) -> tuple[Field, Field, Field]:
    """Return the sea, its depth, and the rivers' channels."""
    sea, offing = part.cells(OCEAN), part.offing()
    # The narrow blur keeps a strait darker than a river, as nobody can swim it.
    salt = part.pushed(np.maximum(part.blur(sea, 0.85), 0.85 * part.blur(sea, 0.4)), 0.45)
    depth = np.minimum(part.blur(sea, 1.6), 1.1 - 0.8 * spit) + 0.025 * part.noise(1.1, 7)
    channel = part.pushed(part.blur(part.cells(_FRESH_WATER), 0.6), 1.2)
    return (
        np.maximum(np.minimum(salt, 1 - spit), offing),
        depth + (1.05 - depth) * offing,
        channel + 0.04 * part.noise(0.9, 8),
    )


def _land(
    part: MapPart, spit: Field, inland: Field, steepness: Field
) -> tuple[Field, Field, Field]:
    """Return the shore, the turf, and the turf's foot."""
    sea, river = part.cells(OCEAN), part.cells(_FRESH_WATER)
    coastal = np.clip(4 * (0.9 - inland), 0, 1)
    wet = part.blur(sea + river, 0.4)
    water = np.maximum(part.blur(sea, 0.85) + part.blur(river, 0.6), 0.72 * wet)
    dry = np.maximum(1 - water, 0.76 * (1 - wet))
    dry = np.minimum(np.hypot(dry, spit), 1)  # the two run together where they come close
    # Rivers are drawn narrow, to have room to wind. A coast is calmer, and has beaches.
    winding = part.pushed(dry, 1 - 0.55 * coastal)
    beach = coastal * np.clip(0.6 + 0.7 * part.noise(2.2, 2), 0, 1)
    seaward = np.clip(2.4 * (0.7 - inland), 0, 1) * np.clip(4 * winding, 0, 1)
    shore = winding + 0.06 * (1 - coastal) + 0.2 * beach * seaward
    # The banks wind less than the water does, which leaves a shoal inside each bend.
    banks = np.minimum(part.pushed(dry, 0.4) + 0.08, winding + 0.05)
    turf = banks - 0.1 * coastal - 0.16 * beach + 0.2 * spit * inland
    # Away from the pen, the middle of a wet cell is always wet, and that of a dry one dry.
    most = 1.2 - 0.88 * wet + spit
    shore = np.clip(shore, 0.62 * (1 - wet), most) * np.minimum(1, 10 * (1 - part.offing()))
    turf = np.minimum(turf, most) + 0.02 * part.noise(0.55, 11)
    return shore, turf, part.lowered(turf, 0.12 + 0.2 * coastal * steepness)


def _hills(part: MapPart, inland: Field, steepness: Field) -> tuple[Field, Field]:
    """Return the hills and their foot. They are only for the eye: the rules have no heights."""
    hills = EDGE + 0.3 * part.noise(3.4, 3) + 0.07 * part.noise(1.3, 4) + 0.5 * (inland - 0.95)
    return hills, part.lowered(hills, 0.45 * steepness)


def _wood(part: MapPart) -> Field:
    """Return the forest's floor, which goes on under a road that is cut through it."""
    wood = part.mass(part.cells(FOREST)) + 0.6 * part.blur(part.cells(ROAD), 0.6)
    return part.lowered(wood, 0.15)


def _rock(part: MapPart) -> tuple[Field, Field]:
    cells = part.cells(ROCK)
    rock = part.mass(cells) + 0.06 * part.noise(0.3, 5)
    rock = np.minimum(rock, 0.3 + part.blur(cells, 0.4))  # so that a gap in it stays open
    return rock, part.lowered(rock, 0.2)


def _yard(part: MapPart) -> Field:
    return part.lowered(0.2 + 1.25 * part.blur(part.cells(BASE), 0.6), 0.2)


def _covers(part: MapPart, ragged: Field) -> tuple[Field, Field, Field, Field]:
    """Return flood water, lava, the part of that which is molten, and the cracks in the rest."""
    if not part.cells(FLOOD + LAVA).any():
        return (np.zeros_like(ragged),) * 4
    lava = part.mass(part.cells(LAVA)) + 0.06 * ragged
    heat = part.mass(part.cells(MOLTEN)) * (1 + 0.16 * ragged)
    embers = np.minimum(lava, 0.5 + part.noise(0.45, 12))
    return part.blur(part.cells(FLOOD), 0.6) * (1 + 0.25 * ragged), lava, heat, embers


def _spit(part: MapPart, pen: Point) -> Field:
    """Return the land that the pen stands on, which is a rounded box."""
    x, y = np.abs(part.x - pen[0] - 0.5), np.abs(part.y - pen[1] - 0.62)
    x, y = np.maximum(x - _PEN[0] + 0.5, 0), np.maximum(y - _PEN[1] + 0.5, 0)
    land: Field = np.maximum(1.08 - 0.8 * np.hypot(x[None, :], y[:, None]), 0)
    return land
