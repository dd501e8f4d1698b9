"""The moment of the catch (I14)."""

from jurassic_potions.island.world import fog
from jurassic_potions.island.world.geometry import around
from jurassic_potions.island.world.kinds import Kind, Mood, State
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.units import Dinosaur, Member


def catch_if_flanked(world: Island, dinosaur: Dinosaur) -> None:
    """Two free catchers beside a dinosaur have caught it, whoever moved last."""
    beside = world.party_by_place.near(dinosaur.cell, 1)
    catchers = [it for it in beside if it.kind is Kind.CATCHER and it.holds is None]
    if len(catchers) < 2 or dinosaur.state is not State.FREE:
        return
    dinosaur.state, dinosaur.mood = State.HELD, Mood.CORNERED
    fog.keep_track(world, dinosaur)
    for catcher in catchers[:2]:
        catcher.holds = dinosaur.name
        world.wake(catcher)
    world.tell("caught", dinosaur, at=dinosaur.cell, by=[it.name for it in catchers[:2]])


def catch_beside(world: Island, catcher: Member) -> None:
    for cell in around(catcher.cell):
        if isinstance(dinosaur := world.occupants.get(cell), Dinosaur):
            catch_if_flanked(world, dinosaur)
