"""The film crew twist: each filmer chases one dinosaur after another for a shot (I25)."""

from itertools import islice

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.clock import NEVER, TICKS_PER_SECOND, ticks
from jurassic_potions.engine.grid import Cell, distance
from jurassic_potions.engine.routes import costs_of, find_route, without
from jurassic_potions.island.dinosaurs.movement import is_free, set_mood
from jurassic_potions.island.world import fog
from jurassic_potions.island.world.geometry import Search, around, gap_squared
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import FLAT, OPEN_GROUND
from jurassic_potions.island.world.traits import habits_of, preys_on
from jurassic_potions.island.world.twist_state import Phase, StartedTwist
from jurassic_potions.island.world.units import (
    FILM_CREW,
    UNDER_A_POTION,
    Dinosaur,
    Filmer,
    Mood,
    State,
)

_PAUSE = TICKS_PER_SECOND  # after which one that has nothing to do looks again
_PLANNED = 3  # steps after which it looks where its quarry has got to
_LONGEST_SEARCH = 400  # cells that a dinosaur considers for a new haunt
_ROOM = 5  # open cells round a haunt, for a hunt


def admit_filmers(world: Island, twist: StartedTwist) -> None:
    """Add a filmer for each of the twist's cells. Each waits off the board until it can land."""
    for _ in twist.cells:
        name = world.next_name(FILM_CREW)
        filmer = Filmer(
            name=name,
            number=world.next_number(),
            chance=Chance.of(world.seed, name),
            twist=world.twists.index(twist),
        )
        world.filmers.append(filmer)
        world.admit(filmer)


def wake_filmers(world: Island, twist: StartedTwist) -> None:
    """Wake the filmers, so that they leave."""
    for filmer in world.filmers:
        world.wake(filmer)


def behave(world: Island, filmer: Filmer) -> int:
    if world.twists[filmer.twist].phase is Phase.UNDER_WAY:
        return _chase(world, filmer) if filmer.at else _land(world, filmer)
    if filmer.at:
        world.remove(filmer)
    filmer.has_left = True
    return NEVER


def _land(world: Island, filmer: Filmer) -> int:
    crew = [other for other in world.filmers if other.twist == filmer.twist]
    beach = world.twists[filmer.twist].cells[crew.index(filmer)]
    is_open = world.tuning.twists.can_filmer_stand_on(world.terrain(beach))
    if beach in world.occupants or not is_open:
        return world.tick + _PAUSE
    world.place(filmer, beach)
    return world.tick + 1


def _chase(world: Island, filmer: Filmer) -> int:
    tuning, quarry = world.tuning.twists, world.herd.get(filmer.quarry or "")
    if not quarry or quarry.state is not State.FREE:
        quarry = _choose_quarry(world, filmer)
    if not quarry:
        return world.tick + _PAUSE
    if distance(filmer.cell, quarry.cell) <= tuning.shot_cells:
        _scatter(world, quarry, filmer)
        _be_done_with(filmer, quarry)
        filmer.busy_until = world.tick + max(1, ticks(tuning.shot_seconds))
        return filmer.busy_until
    if not filmer.route or filmer.route[0] in world.occupants:
        filmer.route = _way_to(world, filmer, quarry)[:_PLANNED]
    if not filmer.route:
        _be_done_with(filmer, quarry)
        return world.tick + _PAUSE
    cell = filmer.route.pop(0)
    if not (duration := tuning.filmer_speed.ticks.get(world.terrain(cell))):
        filmer.route.clear()  # the tuning has changed
        return world.tick + 1
    world.step(filmer, cell, duration, seen=cell in world.visibility)
    return filmer.busy_until


def _be_done_with(filmer: Filmer, quarry: Dinosaur) -> None:
    filmer.filmed.append(quarry.name)
    filmer.quarry = None
    filmer.route.clear()


def _choose_quarry(world: Island, filmer: Filmer) -> Dinosaur | None:
    """Choose the nearest dinosaur that this filmer has not filmed, and no other is after."""
    crew = (other for other in world.filmers if other.twist == filmer.twist)
    taken = [*filmer.filmed, *(other.quarry for other in crew if other is not filmer)]
    free = [dinosaur for dinosaur in world.dinosaurs_in(State.FREE) if dinosaur.name not in taken]
    quarry = min(free, key=lambda dinosaur: gap_squared(dinosaur.cell, filmer.cell), default=None)
    filmer.quarry = quarry.name if quarry else None
    return quarry


def _way_to(world: Island, filmer: Filmer, quarry: Dinosaur) -> list[Cell]:
    costs = costs_of(world.rows, world.tuning.twists.filmer_speed.ticks)
    return find_route(without(costs, list(world.occupants)), filmer.cell, around(quarry.cell)) or []


def _scatter(world: Island, dinosaur: Dinosaur, filmer: Filmer) -> None:
    """Drive a dinosaur to a new haunt that joins its old one, so the same machines reach it."""
    world.tell("scattered", dinosaur, seen=dinosaur.watched, at=dinosaur.cell)
    if not dinosaur.watched:  # the flash of the camera is seen from afar
        fog.give_away(world, dinosaur)
    if dinosaur.mood in UNDER_A_POTION:
        return
    reach, old = world.tuning.twists.scatter_cells, dinosaur.haunt
    same_ground = Search([old], lambda cell: world.terrain(cell) in OPEN_GROUND)
    near = (cell for cell in islice(same_ground, _LONGEST_SEARCH) if distance(cell, old) <= reach)
    homes = [cell for cell in near if _would_do(world, dinosaur, cell)]
    if not homes:
        return
    haunt = max(homes, key=lambda home: dinosaur.chance.vary(gap_squared(home, filmer.cell), 0.3))
    if route := world.true_chart.route(dinosaur.kind, dinosaur.cell, [haunt], [filmer.cell]):
        set_mood(world, dinosaur, Mood.STAMPEDING)
        dinosaur.haunt, dinosaur.route = haunt, route
        world.wake(dinosaur)


def _would_do(world: Island, dinosaur: Dinosaur, cell: Cell) -> bool:
    """Tell whether a cell suits a new haunt. No predator moves nearer the leader's base."""
    room = sum(world.terrain(side) in OPEN_GROUND for side in around(cell))
    habits, base = habits_of(dinosaur.tuning), world.base[0]
    is_predator = preys_on(dinosaur, world.leader)
    return (
        world.terrain(cell) == FLAT
        and room >= _ROOM
        and is_free(world, dinosaur, cell)
        and not (is_predator and distance(cell, base) < distance(dinosaur.haunt, base))
        and all(habit.would_live_at(world, cell) for habit in habits)
    )
