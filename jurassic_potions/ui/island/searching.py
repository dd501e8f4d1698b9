"""The search of a rumour's square, which is one plain move after another."""

from typing import NamedTuple

from jurassic_potions.engine.grid import Cell, distance
from jurassic_potions.engine.orders import Order
from jurassic_potions.island.rumours import FindView
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.world.geometry import gap_squared, square
from jurassic_potions.island.world.terrain import UNKNOWN


class Search(NamedTuple):
    find: FindView  # as it was known when the search began
    afterwards: tuple[Order, ...]  # what the searcher goes back to


def next_stop(view: IslandView, name: str, find: FindView, near: Cell) -> Cell | None:
    """Choose where a searcher goes: to the find if it is charted, or else to ground that is not."""
    if find.radius and find in view.finds:
        cells = [cell for cell in square(find.at, find.radius) if view.terrain(cell) == UNKNOWN]
    else:
        alike = (other for other in view.finds if other.kind == find.kind and not other.taken)
        cells = [other.at for other in alike if distance(other.at, find.at) <= find.radius]
    cells.sort(key=lambda cell: gap_squared(cell, near))
    return next((cell for cell in cells if view.nearest_reachable(name, cell) == cell), None)
