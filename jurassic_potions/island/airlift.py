"""The airlift: once the hunt is over, the ship's helicopter spares the last drives home (I35)."""

from jurassic_potions.island.abilities import cargo, hauling
from jurassic_potions.island.abilities.catching import Catching, catchers_needed
from jurassic_potions.island.abilities.fittings import Staking
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.units import State


def _at_large(world: Island) -> int:
    return sum(dinosaur.state in (State.FREE, State.HIDDEN) for dinosaur in world.dinosaurs)


def run(world: Island) -> None:
    """Lift one catch to safety, if no dinosaur is at large. Call it on each whole second."""
    if not world.level.airlift or _at_large(world):
        return
    if carrier := next((member for member in world.party if member.aboard), None):
        carrier.take_out(1)
        cargo.rescue(world, world.herd[carrier.aboard.pop()], carrier.cell, None)
        carrier.last_errand = None
        world.wake(carrier)
    elif held := world.dinosaurs_in(State.HELD):
        at = held[0].cell
        hauling.lift(world, held[0])
        cargo.rescue(world, held[0], at, None)


def could_come(world: Island) -> bool:
    """Tell whether all that is at large could be netted with no catch hauled away first."""
    free = [catcher.tuning for catcher in world.living(Catching) if not catcher.holds]
    has_nets_to_spare = world.tuning.detector.snares or any(kind.has(Staking) for kind in free)
    alone = sum(catchers_needed(kind) == 1 for kind in free)
    nets = alone + (len(free) - alone) // Catching.party_needs
    return world.level.airlift and (has_nets_to_spare or _at_large(world) <= nets)
