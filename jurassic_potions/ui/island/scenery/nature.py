"""The things that grow or lie in a cell: trees, peaks, flowers and waves."""

from collections.abc import Iterator

from jurassic_potions.island.world.terrain import FLAT, FOREST, OCEAN, RIVER, ROCK
from jurassic_potions.ui.board.scenery.pieces import Piece
from jurassic_potions.ui.island.scenery.cells import SIDES, STEPS, WAYS, WET, IslandLayer, MapCell

# Sizes are in cells. Each is rendered anew, so there are few.
_TALL_TREE, _TREE, _BUSH = 1.75, 1.3, 0.8
_PEAK, _CRAG, _BOULDER, _STONES = 2.6, 1.7, 1.3, 0.8
_STAGGER = 0.17
_LEAF_TINTS = ((1, 1, 1), (1, 1, 1), (0.92, 0.96, 0.98), (0.84, 0.91, 0.96), (1, 0.97, 0.86))


def sea(spot: MapCell) -> Iterator[Piece]:
    if spot.one_in(9, "swell") and len(spot.towards(OCEAN)) == len(STEPS):
        yield spot.piece(IslandLayer.LYING, "swell", 1, spot.nudge("swell at", 0.3))


def river(spot: MapCell) -> Iterator[Piece]:
    """Yield lilies, but only in a pool, as a narrow river winds about within its cells."""
    if len(spot.towards(RIVER)) > 5 and spot.one_in(3, "lilies"):
        yield spot.piece(IslandLayer.LYING, "lilies", 0.8, spot.nudge("lilies at", 0.1))


def meadow(spot: MapCell) -> Iterator[Piece]:
    """Yield plants that are all low and pale, so that open ground looks open."""
    if banks := spot.towards(RIVER, SIDES):
        if spot.one_in(3, "reeds") and not spot.towards(OCEAN + WAYS):
            name = spot.pick("reed", spot.landscape.waterside)
            (x, y), along = banks[0], spot.nudge("reed at", 0.35)[0]
            yield spot.standing(name, 0.8, (0.34 * x + along * y, 0.1 + 0.3 * y + along * x))
    elif not spot.towards(WET) and spot.one_in(spot.pick_locally("lush", (2, 3, 7)), "meadow"):
        plants = spot.pick_locally("plants", spot.landscape.meadows)
        offset = spot.nudge("plant at", 0.3)
        yield spot.piece(IslandLayer.LYING, spot.pick("plant", plants), 0.9, offset)


def ferns(spot: MapCell) -> Iterator[Piece]:
    """Yield a tuft or two, with no trunk and no shadow, so that nobody takes them for forest."""
    tint, spread = spot.landscape.colour("fern"), 0.1 if spot.towards(WET, SIDES) else 0.24
    for side in spot.pick("tufts", ((-1, 1), (-0.4,), (0.4,))):
        dx, dy = spot.nudge(f"fern {side} at", 0.14)
        name = spot.pick(f"fern {side}", ("fern-tuft-1", "fern-tuft-2"))
        yield spot.standing(name, _BUSH, (dx + side * spread, dy + 0.15 + side * spread), tint)


def forest(spot: MapCell) -> Iterator[Piece]:
    look = spot.landscape
    by_the_sea = spot.towards(OCEAN) and not spot.one_in(3, "palm")
    trees = look.shore_trees if by_the_sea else spot.pick_locally("wood", look.woods)
    # Trees stand back from roads and water, and a tall one only where it hides more forest.
    clear = spot.towards(WAYS + WET, SIDES)
    is_tall = spot.terrain((0, -1)) == FOREST and not clear and not spot.one_in(3, "tall")
    dx, dy = spot.nudge("tree at", 0.08 if clear else 0.2)
    dx += (0 if clear else 0.12 * (-1) ** spot.y) - 0.1 * sum(x for x, _ in clear)
    foot = dx, dy + (0.36 if is_tall else 0.42)
    tint = spot.pick("leaves", _LEAF_TINTS)
    yield spot.standing(spot.pick("tree", trees), _TALL_TREE if is_tall else _TREE, foot, tint)
    if not clear or spot.one_in(2, "bush"):
        foot = dx + (0.42 if dx < 0 else -0.42), spot.pick("bush at", (0.05, 0.3, 0.48))
        yield spot.standing(spot.pick("undergrowth", look.undergrowth), _BUSH, foot, tint)


def rock(spot: MapCell) -> Iterator[Piece]:
    """Yield rocks. A tall one rises into the cells behind it, so those must be rock too."""
    look = spot.landscape
    dx, dy = spot.nudge("rock at", 0.16)
    peak_dx = dx  # a peak has no room to be staggered
    if look.rugged:
        dx += _STAGGER * (-1) ** spot.y
    behind = spot.towards(ROCK, ((0, -1), (-1, 0), (1, 0), (-1, -1), (1, -1)))
    is_bare = spot.pick("bare", range(100)) < 100 * look.bare_rock
    is_high = spot.one_in(4, "high") if look.rugged else (spot.x + 2 * spot.y) % 4 == 0
    if len(behind) == 5 and is_high:
        yield spot.standing(spot.pick("peak", look.peaks), _PEAK, (peak_dx, 0.75))
    elif is_bare and len(spot.towards(ROCK)) == len(STEPS):
        return
    elif (0, -1) in behind and not spot.one_in(3, "low"):
        yield spot.standing(spot.pick("crag", look.crags), _CRAG, (dx, dy + 0.26))
    else:
        yield spot.standing(spot.pick("boulder", look.boulders), _BOULDER, (dx, dy / 2 + 0.3))
    if spot.towards(FLAT, SIDES) and spot.one_in(2, "stones"):
        foot = 0.35 if dx < 0 else -0.35, 0.46
        yield spot.standing(spot.pick("stone", look.stones), _STONES, foot)


def flood(spot: MapCell) -> Iterator[Piece]:
    if name := spot.pick("flotsam", ("drowned-grass", "drowned-grass", "driftwood", "")):
        yield spot.piece(IslandLayer.LYING, name, 0.9, spot.nudge("flotsam at", 0.12))


def flooded_bridge(spot: MapCell) -> Iterator[Piece]:
    yield spot.piece(IslandLayer.LYING, "drowned-bridge", 0.9)


def molten_lava(spot: MapCell) -> Iterator[Piece]:
    turn = spot.pick("clinker", range(0, 360, 40))
    yield spot.piece(IslandLayer.LYING, "clinker", 0.9, spot.nudge("clinker at", 0.12), turn)


def cooled_lava(spot: MapCell) -> Iterator[Piece]:
    """Yield boulders, so that cooled lava looks as hard to cross as other rock."""
    dx, dy = spot.nudge("cinder at", 0.2)
    yield spot.standing(spot.pick("cinder", ("cinder-1", "cinder-2")), _STONES, (dx, dy + 0.2))
