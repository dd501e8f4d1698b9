"""An expedition with the fog taken away, for watching a recording."""

from functools import lru_cache

from attrs import evolve

from jurassic_potions.engine.grid import Cell, symbols
from jurassic_potions.island.view import snapshot
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.world.state import Island


def view(world: Island) -> IslandView:
    rows, cells = _whole_board(tuple(world.rows))
    dinosaurs = {
        dinosaur.name: snapshot.dinosaur_view(world, dinosaur, cells)
        for dinosaur in world.dinosaurs
        if dinosaur.at is not None
    }
    return evolve(
        snapshot.view(world),
        rows=rows,
        watched=cells,
        dinosaurs=dinosaurs,
        marks={},
        signs=(),
        filmers=snapshot.filmer_views(world, cells),
        rival=snapshot.rival_in(world, is_unfogged=True),
        finds=tuple(snapshot.find_views(world, rows)),
    )


@lru_cache(maxsize=1)  # the window repaints when these are other objects than before
def _whole_board(rows: tuple[str, ...]) -> tuple[tuple[str, ...], frozenset[Cell]]:
    return rows, frozenset(cell for cell, _ in symbols(rows))
