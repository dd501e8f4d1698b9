"""Any twist brings out the dinosaurs that have lain hidden until then (I25)."""

from jurassic_potions.island.dinosaurs.movement import is_free
from jurassic_potions.island.world import fog
from jurassic_potions.island.world.geometry import around
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.traits import meet_the_party
from jurassic_potions.island.world.units import State


def is_awaited(world: Island) -> bool:
    """Whether the party has nothing to hunt until the twist, which then comes early."""
    states = {it.state for it in world.dinosaurs}
    return State.HIDDEN in states and State.FREE not in states


def rouse(world: Island) -> None:
    """Its cry gives its place away, so that nobody has to search the island again."""
    for it in world.dinosaurs:
        if it.state is State.HIDDEN:
            cells = (cell for cell in (it.haunt, *around(it.haunt)) if is_free(world, it, cell))
            if cell := next(cells, None):
                it.state = State.FREE
                world.place(it, cell)
                world.tell("roused", it, at=cell)
                fog.give_away(world, it)
                fog.keep_track(world, it)
                meet_the_party(world, it)
                world.wake(it)
