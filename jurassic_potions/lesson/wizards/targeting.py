"""Crabbe's and Goyle's choice of a victim, and of a place to wait for them (L21).

They cannot see into a cauldron from afar, so they go by the container that each of the pair was
last seen by, and by the recipe (L22).
"""

from collections.abc import Sequence

from jurassic_potions.engine.grid import Cell, distance
from jurassic_potions.engine.routes import find_route
from jurassic_potions.lesson.chemistry.planning import Do, Plan
from jurassic_potions.lesson.wizards import rivals
from jurassic_potions.lesson.wizards.approaching import can_reach
from jurassic_potions.lesson.world.modes import mode_of
from jurassic_potions.lesson.world.state import House, Lesson, Wizard


def victim(world: Lesson, crony: Wizard) -> Wizard | None:
    """Choose whoever may be brewing. If both may, leave the other crony the one that suits him."""

    def steps(attacker: Wizard, student: Wizard) -> int:
        return world.room.steps(attacker.cell, [student.cell]) or 0

    mode = mode_of(world)
    suspects = [
        student
        for student in world.present(House.GRYFFINDOR)
        if mode.seems_to_brew(student) and can_reach(world, crony, [student.cell])
    ]
    mates = [mate for mate in attackers(world) if mate is not crony]

    def trouble(student: Wizard) -> tuple[bool, bool, int, int]:
        taken = any(mate.is_attacking(student) for mate in mates)
        walk = steps(crony, student) - sum(steps(mate, student) for mate in mates)
        return not is_in_a_pincer(world, student), taken, -len(mode.jars_seen(student)), walk

    return min(suspects, key=trouble, default=None)


def is_in_a_pincer(world: Lesson, student: Wizard) -> bool:
    """Say whether both cronies go for a student, who alone seems to have every ingredient."""
    finishing = [
        other for other in world.present(House.GRYFFINDOR) if _seems_finished(world, other)
    ]
    return (
        mode_of(world).crony_skill().pincers
        and finishing == [student]
        and len(attackers(world)) > 1
    )


def ambush(world: Lesson, crony: Wizard, student: Wizard, pace: float) -> Sequence[Cell]:
    """Find where to cut off a student on the move: nowhere, if he should just go up to them.

    It is the first cell on their likely way that he can get to in time, or else the last.
    """
    is_on_their_heels = distance(crony.cell, student.cell) <= 2
    if (
        not mode_of(world).crony_skill().ambushes
        or is_on_their_heels
        or world.tick > student.arrives_at
    ):
        return ()
    tuning, speed = world.tuning, world.level.speed
    his_step = tuning.ticks_per_step(speed, pace, crony.role)
    their_step = tuning.ticks_per_step(speed, tuning.pair.pace, student.role)
    way = find_route(world.room.costs, student.cell, _next_stop(world, student)) or []
    for n, cell in enumerate(way):
        walk = (world.room.steps(crony.cell, [cell]) or 0) * his_step
        if walk <= n * their_step:
            return [cell]
    return way[-1:]


def attackers(world: Lesson) -> list[Wizard]:
    """Return the cronies who have no part in any potion."""
    team = rivals.brewers(world)
    return [
        crony
        for crony in world.present(House.SLYTHERIN)
        if crony not in team and crony.name not in mode_of(world).contenders()
    ]


def _marks(brew: Plan) -> list[str | None]:
    return [step.added for step in brew.steps if step.do is Do.ADD]


def _seems_finished(world: Lesson, student: Wizard) -> bool:
    return any(student.last_shelf == _marks(plan)[-1] for plan in mode_of(world).wanted_recipes())


def _next_stop(world: Lesson, student: Wizard) -> Sequence[Cell]:
    """Find where the recipe sends a student after the container that it was last seen by."""
    for brew in (brew for plan in mode_of(world).wanted_recipes() for brew in plan.brews()):
        if student.last_shelf in (marks := _marks(brew))[:-1]:
            return world.room.serving(marks[marks.index(student.last_shelf) + 1])
    if _seems_finished(world, student):
        return world.room.beside(world.named["snape"].cell)
    return ()
