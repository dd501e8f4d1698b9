"""Rousing the dinosaurs that lie hidden until the twist (I25)."""

from jurassic_potions.island.dinosaurs.movement import is_free
from jurassic_potions.island.world import fog
from jurassic_potions.island.world.geometry import around
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.traits import meet_the_party
from jurassic_potions.island.world.twist_state import Phase
from jurassic_potions.island.world.units import State


def is_due(world: Island) -> bool:
    """Tell whether the level's own twist has begun, or any twist if it has none of its own."""
    begun = (twist for twist in world.twists if twist.phase in (Phase.UNDER_WAY, Phase.OVER))
    return any(twist.is_own or not world.level.twist for twist in begun)


def rouse(world: Island) -> None:
    """Bring out each hidden dinosaur, and mark it, so that nobody has to search again."""
    for dinosaur in world.dinosaurs_in(State.HIDDEN):
        places = (dinosaur.haunt, *around(dinosaur.haunt))
        if cell := next((cell for cell in places if is_free(world, dinosaur, cell)), None):
            dinosaur.state = State.FREE
            world.place(dinosaur, cell)
            world.tell("roused", dinosaur, at=cell)
            fog.give_away(world, dinosaur)
            fog.keep_track(world, dinosaur)
            meet_the_party(world, dinosaur)
            world.wake(dinosaur)
