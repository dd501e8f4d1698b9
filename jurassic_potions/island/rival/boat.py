"""The rival's boat: his landing, his cages and his sailing (I36)."""

from collections.abc import Sequence

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.grid import distance
from jurassic_potions.island.dinosaurs.movement import bolt_home, is_free
from jurassic_potions.island.world import fog
from jurassic_potions.island.world.geometry import Search
from jurassic_potions.island.world.level import Rival
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import LAND
from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.island.world.units import RIVAL, Dinosaur, Poacher, RivalStage, State


def new_poacher(
    rival: Rival, won: Sequence[str], tuning: IslandTuning, seed: int, number: int
) -> Poacher:
    """Make the rival, with the level's bottles and those that he has `won` elsewhere."""
    potions = sorted(key for key in (*rival.potions, *won) if key in tuning.potions)
    return Poacher(
        name=RIVAL,
        number=number,
        chance=Chance.of(seed, RIVAL),
        beach=rival.at,
        until=ticks(rival.at_seconds),
        cages=rival.cages or min(1 + len(set(potions)), tuning.rival.most_cages),
        potions=potions,
    )


def enter(world: Island, poacher: Poacher, stage: RivalStage, seconds: float = 0) -> None:
    poacher.stage, poacher.until = stage, world.tick + ticks(seconds)
    poacher.route.clear()


def go_aboard(world: Island, poacher: Poacher, sulk_seconds: float = 0) -> None:
    """Have him fly back to his boat. There he looks for a quarry, at once if he has Far Sight."""
    if poacher.at:
        world.remove(poacher)
    poacher.quarry, poacher.last_seen, poacher.doses = None, None, []
    if len(poacher.caged) >= poacher.cages:
        weigh_anchor(world, poacher)
        return
    sees_far = any(world.tuning.potions[key].sight for key in poacher.potions)
    tracking = 0 if sees_far else world.tuning.rival.tracking_seconds
    enter(world, poacher, RivalStage.ABOARD, tracking + sulk_seconds)


def cage(world: Island, poacher: Poacher, dinosaur: Dinosaur) -> None:
    world.remove(dinosaur)
    dinosaur.state, dinosaur.watched = State.CAGED, False
    dinosaur.last_seen, dinosaur.signs, dinosaur.tracks = poacher.beach, [], []
    poacher.caged.append(dinosaur.name)
    world.tell("caged", dinosaur, at=poacher.beach)
    go_aboard(world, poacher)


def weigh_anchor(world: Island, poacher: Poacher) -> None:
    """Begin to leave. With anything in his cages he gives the party time to answer."""
    if not poacher.caged:
        sail(world, poacher)
        return
    enter(world, poacher, RivalStage.LEAVING, world.tuning.rival.sailing_seconds)
    world.tell("rival_leaving", poacher, at=poacher.beach, heads=len(poacher.caged))


def sail(world: Island, poacher: Poacher) -> None:
    for name in poacher.caged:
        world.herd[name].state = State.POACHED
        world.tell("poached", world.herd[name], at=poacher.beach)
    world.tell("rival_left", poacher, at=poacher.beach, heads=len(poacher.caged))
    poacher.caged = []
    enter(world, poacher, RivalStage.GONE)


def smash(world: Island, poacher: Poacher) -> None:
    """Let a machine by the boat get on with breaking a full cage. Call it on each whole second."""
    machines = (member for member in world.living() if member.is_machine)
    is_at_work = any(distance(machine.cell, poacher.beach) <= 1 for machine in machines)
    poacher.smashing = poacher.smashing + 1 if is_at_work and poacher.caged else 0
    if poacher.smashing <= world.tuning.rival.smashing_seconds:
        return
    if dinosaur := set_free(world, poacher):
        poacher.smashing, poacher.cages = 0, poacher.cages - 1
        poacher.foiled += 1
        world.tell("cage_smashed", dinosaur, at=dinosaur.cell)
        if poacher.stage is RivalStage.LEAVING and not poacher.caged:
            sail(world, poacher)


def set_free(world: Island, poacher: Poacher) -> Dinosaur | None:
    """Let the last catch out of its cage, to bolt for home. None if there is no room ashore."""
    dinosaur = world.herd[poacher.caged[-1]]
    shore = Search([poacher.beach], lambda cell: world.terrain(cell) in LAND)
    if not (cell := next((cell for cell in shore if is_free(world, dinosaur, cell)), None)):
        return None
    poacher.caged.pop()
    dinosaur.state = State.FREE
    world.place(dinosaur, cell)
    fog.give_away(world, dinosaur)
    bolt_home(world, dinosaur)
    fog.keep_track(world, dinosaur)
    return dinosaur
