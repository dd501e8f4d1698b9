"""Detectors that are traps, by their keys `snares` and `throws`."""

from jurassic_potions.engine.grid import Cell, distance
from jurassic_potions.island.abilities import potions
from jurassic_potions.island.abilities.catching import Catching
from jurassic_potions.island.dinosaurs.movement import spring_snare
from jurassic_potions.island.world.geometry import gap_squared
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import OPEN_GROUND
from jurassic_potions.island.world.units import UNDER_A_POTION, Dinosaur, State


def run(world: Island) -> None:
    """Let the detectors act on dinosaurs that stand still too. Call it on each whole second."""
    if world.tuning.detector.snares:
        for dinosaur in world.dinosaurs_in(State.FREE):
            spring_snare(world, dinosaur)
    if world.tuning.detector.throws:
        for detector in world.detectors:
            _throw_from(world, detector)


def _throw_from(world: Island, detector: Cell) -> None:
    """Throw at a dinosaur that a free catcher is near, unless a cloud is still up in range."""
    tuning = world.tuning.detector
    clouds = (cloud for cloud in world.clouds if cloud.potion in tuning.throws)
    if any(distance(cloud.at, detector) <= tuning.throw_cells for cloud in clouds):
        return
    for target in _targets_of(world, detector):
        seconds = {
            key: potion.seconds_on(target.tuning)
            for key, potion in world.tuning.potions.items()
            if key in tuning.throws
        }
        if any(seconds.values()):
            key = max(seconds, key=seconds.__getitem__)
            world.tell("lobbed", None, at=target.cell, potion=key, detector=detector)
            potions.burst(world, key, target.cell)
            return


def _targets_of(world: Island, detector: Cell) -> list[Dinosaur]:
    tuning = world.tuning.detector
    catchers = [catcher.cell for catcher in world.living(Catching) if not world.is_stuck(catcher)]
    targets = (
        dinosaur
        for dinosaur in world.dinosaurs_in(State.FREE)
        if dinosaur.watched and dinosaur.mood not in UNDER_A_POTION
        if distance(dinosaur.cell, detector) <= tuning.throw_cells
        if world.terrain(dinosaur.cell) in OPEN_GROUND
        if any(distance(dinosaur.cell, catcher) <= tuning.catcher_cells for catcher in catchers)
    )
    return sorted(targets, key=lambda dinosaur: gap_squared(dinosaur.cell, detector))
