"""The changes that a twist makes to the look of the map, worked out from the player's view."""

import re
from collections.abc import Mapping

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.grid import Cell, symbols
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.world.level import TwistKind
from jurassic_potions.island.world.terrain import (
    BRIDGE,
    FERNS,
    FLAT,
    OCEAN,
    OPEN_GROUND,
    RIVER,
    ROCK,
    UNKNOWN,
)
from jurassic_potions.island.world.twist_state import Phase
from jurassic_potions.ui.island.scenery.covers import COOLED, FLOODED, FLOODED_BRIDGE, MOLTEN

_NOT_WATER = re.compile(f"[^{OCEAN}{RIVER}]")
_COOLING_TICKS = ticks(12)  # from the first cell of lava to the last
_DUSK_TICKS = ticks(2)
_DUSK_STEPS = 6  # each repaints the whole board


class PaintedMap:
    """The map as its scenery is painted, where ferns, flood water and lava have symbols."""

    def __init__(self) -> None:
        self.rows: tuple[str, ...] = ()
        self.waters: tuple[str, ...] = ()  # with all else as flat, so that it seldom changes
        self.molten: tuple[Cell, ...] = ()
        self.threatened: tuple[Cell, ...] = ()
        self._covers: dict[Cell, str] = {}
        self._basis: object = None

    def follow(self, view: IslandView) -> None:
        """Catch up with a view. `rows` stays the same object until there is a change to paint."""
        basis = view.rows, view.twist, _cooled(view)
        if basis == self._basis:
            return
        self._basis = basis
        self._covers = _lava(view) | _flood(view)
        self.molten = tuple(cell for cell, cover in self._covers.items() if cover == MOLTEN)
        self.threatened = _threatened(view)
        rows = _covered(view.rows, dict.fromkeys(view.ferns, FERNS) | self._covers)
        self.rows = self.rows if rows == self.rows else rows
        self.waters = tuple(_NOT_WATER.sub(FLAT, row) for row in rows)

    def word_for(self, cell: Cell) -> str | None:
        """Return the code of the words for what covers a cell."""
        return _COVER_WORDS.get(self._covers.get(cell, ""))


_COVER_WORDS = {
    FLOODED: "cover.flood",
    FLOODED_BRIDGE: "cover.flooded_bridge",
    MOLTEN: "cover.molten",
    COOLED: "cover.cooled",
}


def _covered(rows: tuple[str, ...], covers: Mapping[Cell, str]) -> tuple[str, ...]:
    painted = [row.replace(UNKNOWN, FLAT) for row in rows]  # as most of it proves to be
    for (x, y), symbol in covers.items():
        painted[y] = painted[y][:x] + symbol + painted[y][x + 1 :]
    return tuple(painted)


def _cooled(view: IslandView) -> int:
    """Return how many of the lava's cells have had time to cool."""
    twist = view.twist
    if not (twist and twist.kind is TwistKind.LAVA and twist.phase is Phase.OVER):
        return 0
    return len(twist.cells) * min(view.tick - twist.ends_at, _COOLING_TICKS) // _COOLING_TICKS


def _lava(view: IslandView) -> dict[Cell, str]:
    twist, cooled = view.twist, _cooled(view)
    if not (twist and twist.kind is TwistKind.LAVA and twist.phase is not Phase.COMING):
        return {}
    return {
        cell: COOLED if n < cooled else MOLTEN
        for n, cell in enumerate(twist.cells)
        if view.terrain(cell) == ROCK
    }


def _flood(view: IslandView) -> dict[Cell, str]:
    twist = view.twist
    if not (twist and twist.kind is TwistKind.FLOOD and twist.phase is Phase.UNDER_WAY):
        return {}
    covers = dict.fromkeys(twist.cells, FLOODED) | dict.fromkeys(
        twist.drowned_bridges, FLOODED_BRIDGE
    )
    return {cell: cover for cell, cover in covers.items() if view.terrain(cell) == RIVER}


def _threatened(view: IslandView) -> tuple[Cell, ...]:
    """List the cells at risk: once a twist has begun, those under cloud or that lava may reach."""
    twist = view.twist
    if twist is None or twist.phase is Phase.OVER or twist.kind is TwistKind.NIGHTFALL:
        return ()
    if twist.phase is Phase.COMING:
        bridges = (
            [cell for cell, symbol in symbols(view.rows) if symbol == BRIDGE]
            if twist.kind is TwistKind.FLOOD
            else []
        )
        return tuple(dict.fromkeys((*twist.cells, *bridges)))
    in_doubt = {TwistKind.FLOOD: UNKNOWN, TwistKind.LAVA: UNKNOWN + OPEN_GROUND}.get(twist.kind, "")
    return tuple(cell for cell in twist.cells if view.terrain(cell) in in_doubt)


def darkness(view: IslandView, *, still: bool) -> float:
    """Return 0 by day and 1 at night."""
    twist = view.twist
    if twist is None or twist.kind is not TwistKind.NIGHTFALL:
        return 0
    if still or twist.phase is Phase.UNDER_WAY:
        return float(twist.phase is Phase.UNDER_WAY)
    gap = twist.begins_at - view.tick if twist.phase is Phase.COMING else view.tick - twist.ends_at
    return max(0, min(1, 1 - gap * _DUSK_STEPS // _DUSK_TICKS / _DUSK_STEPS))
