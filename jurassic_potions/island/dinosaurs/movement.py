"""What every dinosaur does, whatever its habits: it steps, tires and rests (I7, I15)."""

from collections.abc import Callable
from itertools import islice

from jurassic_potions.engine.clock import TICKS_PER_SECOND, ticks
from jurassic_potions.engine.grid import Cell, beside
from jurassic_potions.engine.routes import route_within
from jurassic_potions.island.dinosaurs import alarms, signs
from jurassic_potions.island.world import fog
from jurassic_potions.island.world.geometry import Search, around, gap_squared, square
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import LAND, OPEN_GROUND, RIVER, SYMBOLS
from jurassic_potions.island.world.traits import can_be_netted, habits_of, meet_the_party, preys_on
from jurassic_potions.island.world.units import Dinosaur, Member, Mood, State

_POISED = 6  # ticks after which it tries again
_LONGEST_SEARCH = 600  # cells
_CROWD = 3  # steps within which it looks for a way round others
_MOST_GOALS = 3  # the nearest few are all that it tries to find a way to


def is_free(world: Island, dinosaur: Dinosaur, cell: Cell) -> bool:
    return cell not in world.occupants and _would_tread_on(world, dinosaur, cell)


def can_enter(world: Island, dinosaur: Dinosaur, cell: Cell) -> bool:
    """Tell whether a cell is free, or has the dinosaur's prey on it."""
    unit = world.occupants.get(cell)
    return _would_tread_on(world, dinosaur, cell) and (unit is None or preys_on(dinosaur, unit))


def _would_tread_on(world: Island, dinosaur: Dinosaur, cell: Cell) -> bool:
    kind = dinosaur.tuning
    return world.terrain(cell) in kind.speed.ticks and not (
        cell in world.detectors and any(habit.spares_detectors for habit in habits_of(kind))
    )


def stride(world: Island, dinosaur: Dinosaur, cell: Cell, duration: int = 0) -> int:
    """Step into a cell, with all that comes of it. Returns how many ticks that takes.

    It stays where it is if somebody is there who has not had fair warning, or is not to be eaten.
    """
    duration = duration or dinosaur.tuning.speed.ticks[world.terrain(cell)]
    if isinstance(victim := world.occupants.get(cell), Member):
        if not alarms.has_had_warning(world, victim, dinosaur):
            alarms.warn(world, victim, dinosaur)
            return _POISED
        habit = next(habit for habit in habits_of(dinosaur.tuning) if habit.may_step_on(victim))
        habit.on_stepping_on(world, dinosaur, victim)
        if victim.at is not None:
            return _POISED
    world.step(dinosaur, cell, duration, seen=cell in world.visibility)
    fog.keep_track(world, dinosaur)
    signs.leave_track(world, dinosaur)
    if victim:
        fog.take_in(world, world.visibility.close(victim.name))
    if cell in world.detectors_by_place:
        world.tell("trampled", dinosaur, at=cell)
        fog.remove_detector(world, cell)
    meet_the_party(world, dinosaur)
    spring_snare(world, dinosaur)
    return duration


def net(world: Island, dinosaur: Dinosaur, by: list[str]) -> None:
    dinosaur.state, dinosaur.mood = State.HELD, Mood.CORNERED
    fog.keep_track(world, dinosaur)
    world.tell("caught", dinosaur, at=dinosaur.cell, by=by)


def spring_snare(world: Island, dinosaur: Dinosaur) -> None:
    """Net a dinosaur on open ground beside a detector that snares, which that uses up."""
    if not world.tuning.detector.snares or world.terrain(dinosaur.cell) not in OPEN_GROUND:
        return
    if any(habit.is_too_big_to_snare for habit in habits_of(dinosaur.tuning)):
        return
    if can_be_netted(world, dinosaur) and (near := world.detectors_by_place.near(dinosaur.cell, 1)):
        net(world, dinosaur, by=[])
        fog.remove_detector(world, near[0])


def noticed(world: Island, cell: Cell, radius: int) -> list[Member]:
    """List those of the party round a cell who are neither cloaked nor lurking, nearest first."""
    near = world.party_by_place.near(cell, radius)
    return [
        member
        for member in near
        if not (member.lurking or (member.doses and world.is_cloaked(member)))
    ]


def ticks_to_take(world: Island, member: Member, steps: int) -> int:
    """Count the fewest ticks before a member could stand this many steps from where it is."""
    if steps <= 0:
        return 0
    # A step takes its cell as it begins.
    return max(0, member.busy_until - world.tick) + (steps - 1) * member.tuning.speed.quickest


def set_mood(world: Island, dinosaur: Dinosaur, mood: Mood, seconds: float = 0) -> None:
    dinosaur.mood, dinosaur.mood_until = mood, world.tick + ticks(seconds)
    dinosaur.goal = None
    dinosaur.route.clear()


def stand(world: Island, dinosaur: Dinosaur) -> int:
    """Return when to look round next, while it stands out its mood."""
    next_look = world.tick + ticks(dinosaur.tuning.notice_seconds)
    return min(dinosaur.mood_until, next_look) if world.tick < dinosaur.mood_until else next_look


def is_still(world: Island, dinosaur: Dinosaur, mood: Mood) -> bool:
    """Tell whether a dinosaur is in a mood whose time has not run out."""
    return dinosaur.mood is mood and world.tick < dinosaur.mood_until


def follow_route(world: Island, dinosaur: Dinosaur) -> int | None:
    """Take the next step of its route and return when to go on, or drop a route that is barred."""
    route = dinosaur.route
    if route and beside(dinosaur.cell, route[0]) and is_free(world, dinosaur, route[0]):
        return world.tick + stride(world, dinosaur, route.pop(0))
    route.clear()
    return None


def way_past(world: Island, dinosaur: Dinosaur, goals: list[Cell]) -> list[Cell] | None:
    """Find a route round whoever is in the way or, if they shut it in, straight over them."""
    question = dinosaur.kind, dinosaur.cell, goals
    others = [cell for cell in square(dinosaur.cell, _CROWD) if cell in world.occupants]
    others.remove(dinosaur.cell)
    return world.true_chart.route(*question, others) or world.true_chart.route(*question)


def bound_along(world: Island, dinosaur: Dinosaur, pace: float = 1) -> int | None:
    """Go to the next free cell of its route, over any that are taken. Returns when to go on."""
    route, ticks_for, duration = dinosaur.route, dinosaur.tuning.speed.ticks, 0
    while route and (terrain := world.terrain(cell := route.pop(0))) in ticks_for:
        duration += round(ticks_for[terrain] / pace)
        if is_free(world, dinosaur, cell):
            return world.tick + stride(world, dinosaur, cell, duration)
    route.clear()
    return None


def bolt_home(world: Island, dinosaur: Dinosaur) -> None:
    set_mood(world, dinosaur, Mood.BOLTING)
    dinosaur.route = way_past(world, dinosaur, [dinosaur.haunt]) or []
    world.wake(dinosaur)


def way_to(
    world: Island, dinosaur: Dinosaur, is_wanted: Callable[[Cell], bool], through: str = LAND
) -> list[Cell]:
    """Find a route to the nearest free cell that is wanted. Empty if none is a short walk off."""

    def is_open(cell: Cell) -> bool:
        return is_free(world, dinosaur, cell) and (
            world.terrain(cell) in through or is_wanted(cell)
        )

    search = Search([dinosaur.cell], is_open)
    cell = next(filter(is_wanted, islice(search, _LONGEST_SEARCH)), None)
    return search.route_to(cell) if cell else []


def step_up_to(
    world: Island, dinosaur: Dinosaur, cell: Cell, sense: int, ground: str = SYMBOLS
) -> Cell | None:
    """Find the first step of a short way to stand beside a cell, on one of some terrains."""
    sides = [side for side in around(cell) if world.terrain(side) in ground]
    sides.sort(key=lambda side: gap_squared(side, dinosaur.cell))
    route = route_to_nearest(world, dinosaur, sides, sense)
    return route[0] if route else None


def rest(world: Island, dinosaur: Dinosaur, seconds: float) -> None:
    set_mood(world, dinosaur, Mood.RESTING, seconds)
    dinosaur.tiredness = 0


def tire(dinosaur: Dinosaur, duration: int, seconds_to_exhaust: float) -> None:
    """Spend some breath, or with a negative duration get some back."""
    spent = duration / max(1.0, seconds_to_exhaust * TICKS_PER_SECOND)
    dinosaur.tiredness = min(1.0, max(0.0, dinosaur.tiredness + spent))


def is_by_water(world: Island, cell: Cell) -> bool:
    return any(world.terrain(side) == RIVER for side in around(cell))


def route_to_nearest(
    world: Island, dinosaur: Dinosaur, goals: list[Cell], sense: int
) -> list[Cell] | None:
    """Find a route to the nearest goal in reach, searching only as far as the dinosaur scents."""
    goals = [cell for cell in goals if can_enter(world, dinosaur, cell)][:_MOST_GOALS]
    if not goals:
        return None
    here, costs = dinosaur.cell, world.true_chart.costs(dinosaur.kind)
    taken = [cell for cell in around(here) if cell in world.occupants]
    barred = [cell for cell in taken if not can_enter(world, dinosaur, cell)]
    routes = (route_within(costs, here, [goal], sense + 1, barred) for goal in goals)
    return next(filter(None, routes), None)
