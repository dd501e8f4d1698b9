"""What a survey tells of a find: what it is, and roughly where (I32)."""

from attrs import frozen

from jurassic_potions.engine.grid import Cell, size_of
from jurassic_potions.island.world.finds import RUMOUR_RADIUS, Find, Finder, FindKey, find_kinds
from jurassic_potions.island.world.level import IslandLevel
from jurassic_potions.island.world.terrain import NAMES


@frozen(kw_only=True)
class Rumour:
    kind: FindKey
    at: Cell
    radius: int  # the steps from `at` within which the find lies
    ground: str  # the name of its terrain

    @property
    def finder(self) -> Finder:
        return find_kinds()[self.kind].finder


@frozen(kw_only=True)
class FindView(Rumour):
    """A find. Once its cell is on the chart, its `radius` is 0."""

    taken: bool


def rumour_of(level: IslandLevel, find: Find) -> Rumour:
    """Name the square that a find is in. The squares tile the map, so one tells no more."""
    side = 2 * RUMOUR_RADIUS + 1
    x, y = (
        min(along // side * side + RUMOUR_RADIUS, length - 1)
        for along, length in zip(find.at, size_of(level.rows), strict=True)
    )
    ground = NAMES[level.rows[find.at[1]][find.at[0]]]
    return Rumour(kind=find.kind, at=(x, y), radius=RUMOUR_RADIUS, ground=ground)
