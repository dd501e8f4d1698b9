"""A long, bent tableland of rock, cut by winding floors with loops and side valleys."""

from jurassic_potions.island.generators.sketch import Point, Sketch, length
from jurassic_potions.island.world.terrain import FLAT, FOREST, ROCK

_SPINES = (
    ((-0.82, 0.45), (-0.35, -0.05), (0.35, 0.05), (0.82, -0.45)),
    ((-0.8, 0.45), (-0.35, -0.3), (0.35, -0.3), (0.8, 0.45)),
    ((-0.85, 0.25), (-0.35, -0.32), (0.35, 0.32), (0.85, -0.25)),
)


def draw(sketch: Sketch, divided: bool) -> None:
    stops = [sketch.spot(*it, stray=0.08) for it in sketch.chance.pick(_SPINES)]
    spine = sketch.meander(*stops, bend=0.08)
    sketch.raise_land(1.3 * sketch.rough(3.5) + sketch.rough(8) - sketch.away(spine), 0.58)
    sketch.paint(sketch.land, ROCK)

    def beside(along: float, aside: float) -> Point:
        """A point so far along the spine, and so many cells to one side of it."""
        at = int(along * (len(spine) - 1))
        (x, y), (x2, y2) = spine[max(0, at - 5)], spine[min(len(spine) - 1, at + 5)]
        reach = aside * sketch.scale / length(x2 - x, y2 - y)
        return spine[at][0] - (y2 - y) * reach, spine[at][1] + (x2 - x) * reach

    # The main floor swings from wall to wall, with a basin at each bend.
    bends = [
        beside(
            number / 5 + sketch.chance.between(0, 0.04) * (number < 5), 3.8 if number % 2 else -3.8
        )
        for number in range(6)
    ]
    floors = sketch.meander(*bends, bend=0.2)
    for number in (sketch.chance.below(2), 2 + sketch.chance.below(2)):
        floors += sketch.meander(bends[number], bends[number + 2], bend=0.12)
    for along in (0.0, 1.0, sketch.chance.between(0.3, 0.7)):
        floors += sketch.meander(beside(along, 0), beside(along, sketch.chance.pick((6, -6))))
    sketch.paint(sketch.away(floors) < 1.15 + 0.35 * sketch.rough(5), FLAT)
    sketch.paint(sketch.away(bends) < 2.9 * sketch.scale + sketch.rough(4), FLAT)

    if divided:
        along = sketch.chance.pick((0.3, 0.5, 0.7))
        (x, y), (x2, y2) = beside(along, 0), beside(along, 1 / sketch.scale)
        for side in (1, -1):
            sketch.stream((x, y), (side * (x2 - x), side * (y2 - y)))
    sketch.cover(FOREST, 0.08, sketch.rough(5) - 0.4 * sketch.where(FLAT), over=FLAT + ROCK)
