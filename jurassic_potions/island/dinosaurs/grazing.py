"""How a dinosaur steps, and what it does when nothing disturbs it (I15, I16)."""

from jurassic_potions.engine.clock import TICKS_PER_SECOND, ticks
from jurassic_potions.engine.grid import Cell, beside
from jurassic_potions.island.abilities.catch import catch_if_flanked
from jurassic_potions.island.world import fog
from jurassic_potions.island.world.geometry import Search, around, gap_squared, within
from jurassic_potions.island.world.kinds import Kind, Mood
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import FOREST, OPEN_GROUND, RIVER
from jurassic_potions.island.world.units import Dinosaur, Member

_STROLL_PACE = 0.5  # a stroll has a pause after each step, which brings it down to this share
_LONG_STAY = 0.25  # share of the longest stay in the forest, after which it has had enough
_TRIES = 6  # cells that a dinosaur considers for its next stroll


def is_free(world: Island, dinosaur: Dinosaur, cell: Cell) -> bool:
    passable = world.terrain(cell) in world.tuning.step_ticks(dinosaur.kind)
    return passable and cell not in world.occupants


def can_enter(world: Island, dinosaur: Dinosaur, cell: Cell) -> bool:
    """A free cell, or for a tyrannosaur one with a person on it."""
    unit = world.occupants.get(cell)
    is_prey = dinosaur.kind is Kind.TYRANNOSAUR and isinstance(unit, Member) and not unit.is_machine
    return (unit is None or is_prey) and world.terrain(cell) in world.tuning.step_ticks(
        dinosaur.kind
    )


def stride(world: Island, dinosaur: Dinosaur, cell: Cell) -> int:
    """Step into a cell, with all that comes of it. Returns how many ticks that takes."""
    duration = world.tuning.step_ticks(dinosaur.kind)[world.terrain(cell)]
    if isinstance(person := world.occupants.get(cell), Member):
        _eat(world, dinosaur, person)
    world.step(dinosaur, cell, duration, seen=cell in world.visibility)
    fog.keep_track(world, dinosaur)
    if person:
        fog.take_in(world, world.visibility.close(person.name))
    if cell in world.detectors_by_place:
        world.tell("trampled", dinosaur, at=cell)
        fog.remove_detector(world, cell)
    catch_if_flanked(world, dinosaur)
    return duration


def _eat(world: Island, dinosaur: Dinosaur, person: Member) -> None:
    world.tell("eaten", person, at=person.cell, by=dinosaur.name)
    world.party_by_place.remove(person.cell)
    world.remove(person)
    person.detectors, person.detour = 0, None
    rest(world, dinosaur, world.tuning.tyrannosaur.meal_seconds)


def set_mood(world: Island, dinosaur: Dinosaur, mood: Mood, seconds: float = 0) -> None:
    dinosaur.mood, dinosaur.mood_until = mood, world.tick + ticks(seconds)
    dinosaur.goal = None
    dinosaur.route.clear()


def rest(world: Island, dinosaur: Dinosaur, seconds: float) -> None:
    set_mood(world, dinosaur, Mood.RESTING, seconds)
    dinosaur.tiredness = 0


def tire(dinosaur: Dinosaur, duration: int, seconds_to_exhaust: float) -> None:
    """Spend some breath, or with a negative duration get some back."""
    spent = duration / max(1.0, seconds_to_exhaust * TICKS_PER_SECOND)
    dinosaur.tiredness = min(1.0, max(0.0, dinosaur.tiredness + spent))


def leave_forest(world: Island, dinosaur: Dinosaur) -> int | None:
    """None hides for ever: after a while it walks out, to a spot away from what it fears."""
    if world.terrain(dinosaur.cell) != FOREST:
        dinosaur.in_forest_since = None
        return None
    if dinosaur.in_forest_since is None:
        dinosaur.in_forest_since = world.tick
    habits, stay = world.tuning.dinosaur(dinosaur.kind), world.tick - dinosaur.in_forest_since
    if stay >= _LONG_STAY * ticks(habits.forest_seconds):
        # Or else it could dodge in and out at the forest's edge for as long as it was hunted.
        dinosaur.shuns_forest_until = world.tick + ticks(habits.open_seconds)
    if stay < ticks(habits.forest_seconds):
        return None
    route = dinosaur.route
    leads_out = (
        route and world.terrain(route[-1]) in OPEN_GROUND and beside(dinosaur.cell, route[0])
    )
    if not (leads_out and is_free(world, dinosaur, route[0])):
        set_mood(world, dinosaur, Mood.ROAMING)
        route += _way_into_the_open(world, dinosaur)
    if not route:
        dinosaur.in_forest_since = world.tick
        return None
    dinosaur.afraid_until = 0
    return world.tick + stride(world, dinosaur, route.pop(0))


def _way_into_the_open(world: Island, dinosaur: Dinosaur) -> list[Cell]:
    sense = world.tuning.dinosaur(dinosaur.kind).machine_sense
    search = Search([dinosaur.cell], lambda cell: is_free(world, dinosaur, cell))
    nearest = None
    for cell in search:
        if world.terrain(cell) in OPEN_GROUND:
            if not any(it.is_machine for it in world.party_by_place.near(cell, sense + 1)):
                return search.route_to(cell)
            nearest = nearest or cell
    return search.route_to(nearest) if nearest else []


def roam(world: Island, dinosaur: Dinosaur) -> int:
    """Graze or drink, then stroll to another spot. Returns when there is more to do."""
    if dinosaur.mood in (Mood.GRAZING, Mood.DRINKING):
        if world.tick < dinosaur.mood_until:
            return dinosaur.mood_until
        set_mood(world, dinosaur, Mood.ROAMING)
        _set_out(world, dinosaur)
    elif dinosaur.mood is Mood.ROAMING and world.tick < dinosaur.mood_until:
        return dinosaur.mood_until
    if (cell := _next_step(world, dinosaur)) is None:
        return _settle(world, dinosaur)
    duration = stride(world, dinosaur, cell)
    if dinosaur.mood is Mood.ROAMING:
        dinosaur.mood_until = world.tick + round(duration / _STROLL_PACE)
    return dinosaur.mood_until


def _settle(world: Island, dinosaur: Dinosaur) -> int:
    habits = world.tuning.dinosaur(dinosaur.kind)
    mood = Mood.DRINKING if _is_a_bank(world, dinosaur.cell) else Mood.GRAZING
    set_mood(world, dinosaur, mood, habits.graze_seconds * dinosaur.chance.between(0.4, 1.6))
    return dinosaur.mood_until


def _set_out(world: Island, dinosaur: Dinosaur) -> None:
    """One that has been driven or lured off its own ground makes its way back."""
    here, haunt, reach = dinosaur.cell, dinosaur.haunt, world.tuning.dinosaur(dinosaur.kind).roam
    if within(here, haunt, reach + 1):
        dinosaur.goal = _next_spot(world, dinosaur)
    elif not (way_back := world.true_chart.route(dinosaur.kind, here, [haunt])):
        dinosaur.haunt = here
    elif can_enter(world, dinosaur, way_back[0]):
        dinosaur.route += way_back
    elif free := [cell for cell in around(here) if is_free(world, dinosaur, cell)]:
        dinosaur.goal = dinosaur.chance.pick(free)  # or it might hold a bridge for ever


def _next_step(world: Island, dinosaur: Dinosaur) -> Cell | None:
    if dinosaur.route:
        cell = dinosaur.route.pop(0)
        return cell if beside(dinosaur.cell, cell) and can_enter(world, dinosaur, cell) else None
    return dinosaur.goal and _step_towards(world, dinosaur, dinosaur.goal)


def _is_a_bank(world: Island, cell: Cell) -> bool:
    return any(world.terrain(it) == RIVER for it in around(cell))


def _next_spot(world: Island, dinosaur: Dinosaur) -> Cell | None:
    """Open ground near its haunt, by the water for choice. Now and then, the shade of a forest."""
    habits, chance = world.tuning.dinosaur(dinosaur.kind), dinosaur.chance
    wants_shade = world.tick >= dinosaur.shuns_forest_until and chance.happens(habits.forest_liking)
    ground = OPEN_GROUND + (FOREST if wants_shade else "")
    (x, y), reach = dinosaur.haunt, habits.roam
    tried = [
        (x - reach + chance.below(2 * reach + 1), y - reach + chance.below(2 * reach + 1))
        for _ in range(_TRIES)
    ]
    spots = [it for it in tried if world.terrain(it) in ground and within(it, (x, y), reach)]
    if dinosaur.chance.happens(0.3):  # it is thirsty
        spots.sort(key=lambda it: not _is_a_bank(world, it))
    return spots[0] if spots else None


def _step_towards(world: Island, dinosaur: Dinosaur, goal: Cell) -> Cell | None:
    """A stroll is not planned: it ends where no step leads nearer."""
    gap = gap_squared(dinosaur.cell, goal)
    into_shade = FOREST in (world.terrain(goal), world.terrain(dinosaur.cell))
    nearer = sorted((gap_squared(it, goal), it) for it in around(dinosaur.cell))
    for new_gap, cell in nearer:
        if new_gap >= gap:
            break
        if can_enter(world, dinosaur, cell) and (into_shade or world.terrain(cell) != FOREST):
            return cell
    return None
