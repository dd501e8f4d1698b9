"""A long, bent tableland of rock, cut by winding floors with loops and side valleys."""

from jurassic_potions.island.generators.sketch import Point, TerrainSketch, heading
from jurassic_potions.island.world.terrain import FLAT, FOREST, ROCK

_SPINES = (
    ((-0.8, 0.55), (-0.35, 0.05), (0.35, -0.05), (0.8, -0.55)),
    ((-0.78, 0.55), (-0.38, -0.35), (0.38, -0.35), (0.78, 0.55)),
    ((-0.85, 0.4), (-0.38, -0.4), (0.38, 0.4), (0.85, -0.4)),
    ((-0.75, 0.6), (-0.5, -0.35), (0.2, -0.35), (0.85, 0.05)),
)


def draw(sketch: TerrainSketch, divided: bool) -> None:
    stops = [sketch.spot(*place, stray=0.08) for place in sketch.chance.pick(_SPINES)]
    spine = sketch.meander(*stops, bend=0.08)
    sketch.raise_land(2.3 * sketch.rough(3.5) - sketch.away(spine), 0.63)
    sketch.paint(sketch.land, ROCK)

    def beside(along: float, aside: float) -> Point:
        """Find a point so far along the spine, and so many cells to one side of it."""
        at = int(along * (len(spine) - 1))
        dx, dy = heading(spine[max(0, at - 5)], spine[min(len(spine) - 1, at + 5)])
        return spine[at][0] - dy * aside * sketch.scale, spine[at][1] + dx * aside * sketch.scale

    # The main floor swings from wall to wall, with a basin at each bend.
    side = sketch.chance.pick((4.6, -4.6))
    bends = [
        beside(along + sketch.chance.between(-0.03, 0.03), side if number % 2 else -side)
        for number, along in enumerate((0.04, 0.26, 0.5, 0.74, 0.96))
    ]
    floors = sketch.meander(*bends, bend=0.25)
    for first in sketch.chance.pick(((0, 2), (0, 2), (1,), (0, 1), (1, 2))):
        rim = beside(0.26 + 0.24 * first, 1.2 * (side if first % 2 else -side))
        floors += sketch.meander(bends[first], rim, bends[first + 2], bend=0.15)
    for bend, along in ((0, 0.0), (4, 1.0)):
        floors += sketch.meander(bends[bend], beside(along, side))
    sketch.paint(sketch.away(floors) < 1.1 + 0.25 * sketch.rough(5), FLAT)
    sketch.paint(sketch.away(bends) < 2.9 * sketch.scale + 1.2 * sketch.rough(3.5), FLAT)

    if divided:
        along = sketch.chance.pick((0.18, 0.37, 0.63, 0.82))
        spring = beside(along, 0)
        for aside in (1, -1):
            sketch.stream(spring, heading(spring, beside(along, aside)))
    sketch.cover(FOREST, 0.05, sketch.rough(5) - sketch.away(bends) / 5, over=ROCK)
