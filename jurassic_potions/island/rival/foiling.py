"""What makes the rival lose his catch, and what takes him out of the game (I36)."""

from jurassic_potions.engine.clock import TICKS_PER_SECOND, ticks
from jurassic_potions.engine.grid import distance
from jurassic_potions.island.dinosaurs.movement import set_mood
from jurassic_potions.island.rival import boat
from jurassic_potions.island.world.geometry import gap_squared, within
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.units import (
    HANDS_FULL,
    Dinosaur,
    Member,
    Mood,
    Poacher,
    RivalStage,
    State,
)

_NETS = 2  # that it takes to hold him


def catch_of(world: Island, poacher: Poacher) -> Dinosaur | None:
    """Return the dinosaur that is on his rope, if one still is."""
    quarry = world.herd.get(poacher.quarry or "")
    is_roped = quarry and quarry.state is State.FREE and quarry.mood is Mood.ROPED
    return quarry if is_roped and poacher.stage in HANDS_FULL else None


def is_foiled(world: Island, poacher: Poacher) -> bool:
    """Let the party's doings take effect on him, while he is ashore. Returns whether any has."""
    near = world.party_by_place.near(poacher.cell, 2 * world.tuning.rival.close_cells + 1)
    chasers = [
        member for member in near if member.is_chasing and member.stalled_until <= world.tick
    ]
    if poacher.stage is not RivalStage.STALKING and _is_netted(world, poacher, chasers):
        return True
    if poacher.stage is not RivalStage.ASLEEP and _falls_asleep(world, poacher):
        return True
    if poacher.stage not in HANDS_FULL:
        return False
    catch = catch_of(world, poacher)
    if not catch or distance(catch.cell, poacher.cell) > 1:  # lava or a squeeze may have moved it
        give_up(world, poacher, "robbed")
        return True
    return _is_scared_off(world, poacher, chasers)


def give_up(world: Island, poacher: Poacher, how: str, by: str | None = None) -> None:
    _lose_catch(world, poacher, how, by)
    boat.go_aboard(world, poacher, world.tuning.rival.sulk_seconds)


def _lose_catch(world: Island, poacher: Poacher, how: str, by: str | None = None) -> None:
    _drop_rope(world, poacher)
    poacher.foiled += 1
    at = poacher.cell if world.is_seen(poacher) else poacher.last_seen or poacher.beach
    world.tell("rival_foiled", poacher, at=at, how=how, by=by)


def _drop_rope(world: Island, poacher: Poacher) -> None:
    if catch := catch_of(world, poacher):
        set_mood(world, catch, Mood.TANGLED, world.tuning.rival.tangled_seconds)
        world.wake(catch)
    poacher.quarry = None


def _is_scared_off(world: Island, poacher: Poacher, chasers: list[Member]) -> bool:
    """Have him fly from a person, whom he jinxes as he goes. Each one scares him only once."""
    tuning = world.tuning.rival
    for person in (member for member in chasers if not member.is_machine):
        is_close = distance(person.cell, poacher.cell) <= tuning.close_cells
        if is_close and person.name not in poacher.faced:
            poacher.faced.append(person.name)
            person.stall(world.tick + ticks(tuning.jinx_seconds))
            give_up(world, poacher, "scared", person.name)
            return True
    return False


def _falls_asleep(world: Island, poacher: Poacher) -> bool:
    for cloud in world.clouds:
        potion = world.tuning.potions[cloud.potion]
        if potion.sleeps and within(poacher.cell, cloud.at, potion.radius):
            if poacher.stage in HANDS_FULL:
                _lose_catch(world, poacher, "drugged")
            poacher.doses = []
            seconds = (cloud.until - world.tick) / TICKS_PER_SECOND
            boat.enter(world, poacher, RivalStage.ASLEEP, seconds)
            return True
    return False


def _is_netted(world: Island, poacher: Poacher, chasers: list[Member]) -> bool:
    """Have two catchers who chase him bundle him off. His cages open, and his bottles are won."""
    machines = (member for member in chasers if member.is_machine)
    beside = (catcher for catcher in machines if distance(catcher.cell, poacher.cell) <= 1)
    catchers = [catcher for catcher in beside if not catcher.holds][:_NETS]
    if len(catchers) < _NETS:
        return False
    for catcher in catchers:
        catcher.stall(world.tick + ticks(world.tuning.rival.bundling_seconds))
    _drop_rope(world, poacher)
    while poacher.caged and boat.set_free(world, poacher):
        poacher.foiled += 1
    for name in poacher.caged:  # the shore has no room for them
        world.herd[name].state = State.POACHED
    people = (member for member in world.living() if not member.is_machine)
    if person := min(people, key=lambda one: gap_squared(one.cell, poacher.cell), default=None):
        person.potions += poacher.potions
    bottles, by = len(poacher.potions), person.name if person else None
    world.tell("rival_netted", poacher, at=poacher.cell, bottles=bottles, target=by)
    world.remove(poacher)
    poacher.caged, poacher.potions, poacher.doses, poacher.last_seen = [], [], [], None
    boat.enter(world, poacher, RivalStage.NETTED)
    return True
