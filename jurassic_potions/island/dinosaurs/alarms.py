"""Fair warning: nobody is eaten who has not been told of that predator in good time (I15)."""

import math

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.grid import Cell, distance
from jurassic_potions.engine.routes import route_within
from jurassic_potions.island.world.chart import Passable
from jurassic_potions.island.world.geometry import COMPASS, bearing
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.units import Dinosaur, Member


def has_had_warning(world: Island, person: Member, predator: Dinosaur) -> bool:
    least, most = ticks(world.tuning.warning_seconds), _warning_lasts(world)
    return any(least <= world.tick - tick <= most for tick in person.alarms.get(predator.name, ()))


def warn(world: Island, person: Member, predator: Dinosaur) -> None:
    """Raise the alarm, unless that has just been done."""
    if _is_news(world, person, predator):
        earlier = person.alarms.get(predator.name, ())
        in_force = [
            warned_at for warned_at in earlier if world.tick - warned_at <= _warning_lasts(world)
        ]
        person.alarms[predator.name] = [*in_force, world.tick]
        direction = bearing(person.cell, predator.cell)
        world.tell("danger", person, at=person.cell, dinosaur=predator.name, direction=direction)


def warn_on_sight(world: Island, person: Member, predator: Dinosaur) -> None:
    """Raise the alarm, if the predator is known to have a short way to the person."""
    if _is_news(world, person, predator):
        costs = world.chart.costs(predator.kind, Passable.KNOWN)
        if route_within(costs, predator.cell, [person.cell], world.tuning.danger_distance + 1):
            warn(world, person, predator)


def hear(world: Island, person: Member, predator: Dinosaur, *, roar: bool) -> None:
    """Let a person hear an unseen predator coming. All that is learnt is from which side."""
    direction = bearing(person.cell, predator.cell)
    if roar:
        world.tell("heard_roar", person, at=person.cell, direction=direction)
    guess = _just_out_of_sight(person, COMPASS[direction])
    chart, reach = world.chart, 2 * distance(person.cell, guess)
    if not route_within(chart.costs(predator.kind), person.cell, [guess], reach):
        guess = chart.nearest_reachable(predator.kind, person.cell, guess, Passable.OPEN)
    predator.heard_near, predator.heard_at = guess, world.tick


def _just_out_of_sight(person: Member, step: Cell) -> Cell:
    (x, y), cells = person.cell, (person.tuning.sight + 1) / math.hypot(*step)
    return x + round(step[0] * cells), y + round(step[1] * cells)


def _warning_lasts(world: Island) -> int:
    """Return the ticks that a warning lasts: never too few for a predator to use."""
    return ticks(max(world.tuning.warning_lasts_seconds, 2 * world.tuning.warning_seconds + 1))


def _is_news(world: Island, person: Member, predator: Dinosaur) -> bool:
    earlier = person.alarms.get(predator.name)
    quiet = min(ticks(world.tuning.alert_seconds), _warning_lasts(world))
    return not earlier or world.tick - earlier[-1] >= max(1, quiet)
