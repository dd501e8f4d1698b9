"""The cells on which each kind of twist changes the plan for a wild island."""

from collections.abc import Callable

import numpy as np

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.routes import UNREACHABLE, Costs, find_route
from jurassic_potions.island.generators.layout import Layout
from jurassic_potions.island.generators.masks import best, by_side, grown, reachable, steps_over
from jurassic_potions.island.generators.settings import settings
from jurassic_potions.island.levels.reachability import Mask, cells_of, neighbours_in
from jurassic_potions.island.world.geometry import Search, summed_nearby
from jurassic_potions.island.world.level import TwistKind
from jurassic_potions.island.world.terrain import BRIDGE, FLAT, OPEN_GROUND, RIVER, ROCK

_FLOW_REACHES = (1.3, 1.9, 2.6, 3.3)  # cells from the middle of a pass
_LONG_DETOUR = 16  # steps, beyond which a smaller flow is the better
_PASSES_TRIED = 16
_FLOODED_PLACES = 3


def twist_cells(kind: TwistKind, layout: Layout, grounds: list[Cell]) -> list[Cell] | None:
    """Choose a twist's cells, or None if it does not suit. The herd is caught on `grounds`."""
    return (_CELLS[kind](layout, grounds) or None) if kind in _CELLS else []


def _ways(layout: Layout, grounds: list[Cell]) -> Mask:
    """Find the cells of the shortest ways from the base to the dinosaurs."""
    costs = layout.ground.astype(np.int32)
    routes = (find_route(costs, layout.base, [ground]) or [] for ground in grounds[:20])
    return layout.sketch.mask_of(cell for route in routes for cell in route)


def _exposed(layout: Layout, grounds: list[Cell]) -> Mask:
    """Find the open ground that a twist may cover: none by the base, and no dinosaur's own."""
    sketch = layout.sketch
    spared = grown(sketch.mask_of([layout.base]), settings().twist.safe_cells)
    return layout.ground & sketch.where(OPEN_GROUND) & ~spared & ~grown(sketch.mask_of(grounds))


def _delay(layout: Layout, grounds: list[Cell], steps: Costs) -> int:
    """Find the longest detour to any dinosaur, from the `steps` with some cells closed."""
    return max(steps.item(ground) - layout.steps.item(ground) for ground in grounds)


def _landings(layout: Layout, grounds: list[Cell]) -> list[Cell]:
    """Find beaches far from the base and a short walk from the herd, a few cells apart."""
    sketch = layout.sketch
    beaches = sketch.coast() & sketch.where(FLAT) & _exposed(layout, grounds)
    beaches &= 2 * layout.steps.astype(np.int64) >= layout.steps.max(where=layout.ground, initial=0)
    liking = sketch.rough(5) - abs(sketch.away(grounds) - 6) / 2
    cells: list[Cell] = []
    while len(cells) < settings().twist.filmers:
        if not beaches.any():
            return []
        cells.append(best(liking - (sketch.away(cells) / 2 if cells else 0), beaches))
        beaches &= sketch.gaps(cells[-1]) > 4
    return cells


def _low_ground(layout: Layout, grounds: list[Cell]) -> list[Cell]:
    """Find banks, fords and old bridges on the ways to the herd, which all have a way round."""
    sketch = layout.sketch
    water, exposed = sketch.where(RIVER + BRIDGE), _exposed(layout, grounds)
    low = exposed & (grown(water) | (grown(water, 2) & (sketch.rough(4) > 0)))
    wetness = summed_nearby(water, 2)
    places = _ways(layout, grounds) & grown(low) & grown(water)
    flooded, count = sketch.nowhere(), 0
    while places.any() and count < _FLOODED_PLACES:
        reach = sketch.away([best(wetness, places)]) + sketch.rough(4)
        more = _with_nooks(layout.ground, flooded | (low & (reach < 4)))
        is_harmless = not (more & ~(exposed & grown(water, 2))).any() and not _cuts_off(
            layout, more
        )
        if is_harmless:
            flooded, count = more, count + 1
        places &= reach > (6 if is_harmless else 2.5)
    delay = _delay(layout, grounds, steps_over(layout.ground & ~flooded, layout.base))
    return cells_of(flooded) if delay >= settings().twist.flood_detour_steps else []


def _cuts_off(layout: Layout, closed: Mask) -> bool:
    """Tell whether closing some cells strands any ground, with the earthworks done or without."""
    left = (ground & ~closed for ground in (layout.home, layout.ground))
    return any((ground & ~reachable(ground, layout.base)).any() for ground in left)


def _lava_flow(layout: Layout, grounds: list[Cell]) -> list[Cell]:
    """Find the pass whose closing costs the longest detour, from the rock outwards."""
    sketch, exposed = layout.sketch, _exposed(layout, grounds)
    rock = sketch.where(ROCK)
    narrows = _ways(layout, grounds) & exposed & grown(rock, 2)
    room = summed_nearby(layout.ground, 2) + sketch.rough(3)
    ragged = 0.6 * sketch.rough(2.5)
    flows = []
    for _ in range(_PASSES_TRIED):
        if not narrows.any():
            break
        centre = best(-room, narrows)
        narrows &= sketch.gaps(centre) > 2
        spread = sketch.away([centre]) + ragged
        for reach in _FLOW_REACHES:
            flow = _with_nooks(layout.ground, exposed & (spread < reach))
            steps = steps_over(layout.ground & ~flow, layout.base)
            if (flow & ~exposed).any() or (steps[layout.ground & ~flow] == UNREACHABLE).any():
                continue
            delay = _delay(layout, grounds, steps)
            if delay >= settings().twist.detour_steps and (flow & by_side(rock)).any():
                flows.append((min(delay, _LONG_DETOUR) - flow.sum() / 2, flow))
                break
    if not flows:
        return []
    flow = max(flows, key=lambda scored: scored[0])[1]
    vent = best(summed_nearby(rock, 4), flow & by_side(rock))
    cells = [vent, *Search([vent], flow.item)]
    return cells if len(cells) == flow.sum() else []


def _with_nooks(ground: Mask, closed: Mask) -> Mask:
    """Add to some closed cells the blind alleys that closing them would leave."""
    while (
        nooks := ground & ~closed & grown(closed) & (neighbours_in(ground & ~closed) <= 1)
    ).any():
        closed = closed | nooks
    return closed


_CELLS: dict[TwistKind, Callable[[Layout, list[Cell]], list[Cell]]] = {
    TwistKind.FILM_CREW: _landings,
    TwistKind.FLOOD: _low_ground,
    TwistKind.LAVA: _lava_flow,
}
