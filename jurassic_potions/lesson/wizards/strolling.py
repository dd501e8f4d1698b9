"""The strolls of Snape and the ordinary students: short runs and pauses (L16, L19)."""

from attrs import evolve

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.clock import NEVER
from jurassic_potions.engine.grid import Cell, beside
from jurassic_potions.lesson.wizards import walking
from jurassic_potions.lesson.world.state import Lesson, Role, Wizard
from jurassic_potions.lesson.world.tuning import Strollers


def stroll(world: Lesson, wizard: Wizard) -> int:
    habits = world.tuning.snape if wizard.role is Role.SNAPE else world.tuning.students
    if not habits.pace:
        return NEVER
    if wizard.route and _can_step(world, wizard, wizard.route[0]):
        step_ticks = world.tuning.ticks_per_step(world.level.speed, habits.pace, wizard.role)
        return walking.step(world, wizard, wizard.route.pop(0), step_ticks)
    # Snape stops after every run, so that he can be reached wherever he is.
    if world.room.is_roomy(wizard.cell) or wizard.role is Role.SNAPE:
        wizard.route.clear()
        if wizard.resting_until <= wizard.arrives_at:
            wizard.resting_until = (
                world.tick + 1 + varied_ticks(world, wizard, habits.pause_seconds)
            )
        if world.tick < wizard.resting_until:
            return wizard.resting_until
    wizard.route = _next_route(world, wizard, habits, wizard.chance)
    return stroll(world, wizard) if wizard.route else world.tick + world.tuning.ticks_per_turn


def _next_route(world: Lesson, wizard: Wizard, habits: Strollers, chance: Chance) -> list[Cell]:
    way_out = walking.way_to_any(world, wizard, world.room.is_roomy)
    return way_out or _run(world, wizard, habits, chance)


def foresee(world: Lesson, snape: Wizard) -> tuple[list[Cell], int]:
    """Work out where Snape walks next, and when, from a copy of his luck.

    The route is empty at the end of a walk, when he has still to decide how long to stand.
    """
    habits = world.tuning.snape
    if snape.route or snape.resting_until <= snape.arrives_at or not habits.pace:
        return snape.route if habits.pace else [], snape.arrives_at
    return _next_route(world, snape, habits, evolve(snape.chance)), snape.resting_until


def varied_ticks(world: Lesson, wizard: Wizard, seconds: float) -> int:
    """Turn roughly so many seconds into ticks, so that nobody keeps time like a clock."""
    return world.tuning.ticks_for(wizard.role, wizard.chance.vary(seconds, world.tuning.variety))


def _can_step(world: Lesson, wizard: Wizard, to: Cell) -> bool:
    return to not in world.occupants and beside(to, wizard.cell)


def _run(world: Lesson, wizard: Wizard, habits: Strollers, chance: Chance) -> list[Cell]:
    """Choose a few steps in a straight line, in any direction that is open."""
    keep_to_roomy = world.room.is_roomy(wizard.cell)
    is_open = world.room.is_roomy if keep_to_roomy else world.room.floor.__contains__
    firsts = [cell for cell in world.room.beside(wizard.cell) if cell not in world.occupants]
    if not (firsts := [cell for cell in firsts if is_open(cell)] or firsts):
        return []
    run = [chance.pick(firsts)]
    dx, dy = run[0][0] - wizard.cell[0], run[0][1] - wizard.cell[1]
    for _ in range(chance.below(habits.longest_run)):
        if not is_open(onward := (run[-1][0] + dx, run[-1][1] + dy)):
            break
        run.append(onward)
    return run
