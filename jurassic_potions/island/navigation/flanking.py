"""Flanking: how two catchers with the same quarry come at it from two sides."""

from jurassic_potions.engine.grid import Cell, distance
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.orders import Job
from jurassic_potions.island.dinosaurs.fleeing import Fleeing, fear_distance
from jurassic_potions.island.navigation import traffic, walking
from jurassic_potions.island.world.geometry import are_opposite, square
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.units import Dinosaur, Member, Mood

# The stages of a hunt.
APPROACHING, STALKING, CLOSING_IN, TRAIL_LOST = range(4)

_CALM = (Mood.GRAZING, Mood.DRINKING, Mood.ROAMING)


def stalk(
    world: Island, catcher: Member, job: Job, quarry: Dinosaur, pack: list[Member], longest: int
) -> int | None:
    """Have one hunter wait beyond an unaware quarry's senses, while the other goes round."""
    sense, kind = fear_distance(quarry), quarry.tuning
    could_bolt = kind.has(Fleeing) and world.difficulty_tuning.wary and kind.speed.ticks
    is_unaware = quarry.mood in _CALM and all(
        distance(hunter.cell, quarry.cell) > sense for hunter in pack
    )
    if not (could_bolt and is_unaware) or len(pack) < 2:
        job.stage = APPROACHING
        return None
    first, last = pack[0], pack[-1]
    is_first_there = catcher is first and distance(first.cell, quarry.cell) <= sense + 1
    is_too_late = any(hunter.task.stage == CLOSING_IN for hunter in pack)
    if is_too_late or not (catcher is last or is_first_there):
        return None
    # Either may be the one to work this out, as either may act first.
    if not _go_round(world, last, quarry.cell, first.cell, sense + 1, longest):
        is_near = distance(last.cell, quarry.cell) <= sense + 1
        last.task.stage = CLOSING_IN if is_near else APPROACHING
        return None
    last.task.stage = STALKING
    if catcher is last:
        return walking.advance(world, catcher)
    catcher.route.clear()
    return walking.hold(world, catcher, say("waits.stalking", partner=last.name))


def take_far_side(
    world: Island, catcher: Member, quarry: Dinosaur, pack: list[Member], extra_steps: int
) -> int | None:
    """Send the hunter behind round, unless it would lose a running quarry by that."""
    if not pack or catcher is pack[0] or quarry.mood is Mood.FLEEING:
        return None
    longest = distance(catcher.cell, quarry.cell) + extra_steps
    if _go_round(world, catcher, quarry.cell, pack[0].cell, 1, longest):
        return walking.advance(world, catcher)
    return None


def _go_round(
    world: Island, catcher: Member, centre: Cell, partner: Cell, radius: int, longest: int
) -> bool:
    """Find a short route to the side away from the partner, keeping `radius` cells off."""
    inside = square(centre, max(1, radius - 1))
    ring = (cell for cell in square(centre, radius) if distance(cell, centre) == radius)
    far = [cell for cell in ring if are_opposite(centre, cell, partner)]
    avoid = inside if radius > 1 else [cell for cell in inside if cell not in far]
    if walking.is_bound_for(catcher, far) and not any(cell in avoid for cell in catcher.route):
        return True
    if distance(catcher.cell, centre) - radius > longest:
        return False
    route = world.chart.route(catcher.kind, catcher.cell, far, avoid)
    if not route or len(route) > longest:
        return False
    if radius == 1 and any(traffic.is_staying(world, world.occupants.get(cell)) for cell in route):
        return False
    walking.take_route(catcher, route)
    return True


def make_room(world: Island, catcher: Member, pack: list[Member]) -> int | None:
    """Move a catcher on along its partner's only way to the quarry, if it stands in that."""
    for partner in pack:
        if len(partner.route) > 1 and partner.route[0] == catcher.at:
            walking.take_route(catcher, partner.route[1:])
            return walking.advance(world, catcher)
    return None
