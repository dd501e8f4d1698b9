"""Crabbe and Goyle fetch something destructive, and pour it into the pair's cauldrons (L21).

An attack goes: arm, stalk, wind up, pour or give up, and rest. The rest is the player's opening.
"""

from collections.abc import Sequence

from jurassic_potions.engine.grid import Cell, beside, distance
from jurassic_potions.engine.routes import find_route
from jurassic_potions.lesson.chemistry.planning import Do
from jurassic_potions.lesson.chemistry.teamwork import Hint, Need
from jurassic_potions.lesson.wizards import actions, rivals
from jurassic_potions.lesson.wizards.strolling import about
from jurassic_potions.lesson.wizards.walking import LOOK_AGAIN
from jurassic_potions.lesson.world.state import House, Lesson, WindUp, Wizard
from jurassic_potions.lesson.world.tuning import CronySkill


def scheme(world: Lesson, crony: Wizard) -> int:
    if again := rivals.make_way(world, crony, _pace(world)):
        return again
    if hint := rivals.duty(world, crony):
        return rivals.carry_out(world, crony, hint, world.tuning.cronies.pace)
    head_start = world.tuning.ticks_for(crony.role, _skill(world).head_start_seconds)
    if not world.tuning.cronies.attacks or world.tick < head_start:
        crony.wind_up = None
        return _keep_away(world, crony, 0)
    if crony.wind_up and crony.brew:
        return _press_on(world, crony, crony.wind_up)
    crony.wind_up = None
    if mark := _ingredient_wanted(world, crony):
        return rivals.carry_out(world, crony, Hint(Need.ADD, mark), _pace(world))
    if crony.brew and _load_is_useless(world, crony) and rivals.dumping_ground(world, crony):
        return rivals.dump(world, crony, _pace(world))
    if crony.brew and (victim := _victim(world, crony)):
        return _stalk(world, crony, victim)
    return _keep_away(world, crony, _skill(world).retreat_cells)


def _skill(world: Lesson) -> CronySkill:
    return world.tuning.cronies.on(world.difficulty)


def _pace(world: Lesson) -> float:
    return world.tuning.cronies.pace * _skill(world).effort


# Arming.


def _worth(world: Lesson, crony: Wizard, load: str | None) -> tuple[bool, int]:
    """Whether a load ruins the stage that has foiled him twice running, and how many it ruins."""
    if load is None:
        return False, 0
    analysis, ruthless = world.analysis, _skill(world).ruthless
    stubborn = len(crony.foiled_by) == 2 and crony.foiled_by[0] == crony.foiled_by[1]
    answers = stubborn and analysis.ruins(load, crony.foiled_by[0], blasts=ruthless)
    return answers, analysis.harm(load, ruthless)


def _load_worth(world: Lesson, crony: Wizard) -> tuple[bool, int]:
    return max(_worth(world, crony, load) for load in rivals.could_be(world, crony))


def _better_weapons(world: Lesson, crony: Wizard) -> dict[tuple[str, ...], tuple[bool, int]]:
    """The ingredients of each weapon within his reach that is worth more than his load."""
    in_hand = _load_worth(world, crony)
    return {
        marks: worth
        for marks, load in world.analysis.weapons(_skill(world).mixes).items()
        if (worth := _worth(world, crony, load)) > in_hand
        and all(rivals.can_reach(world, crony, world.room.serving(mark)) for mark in marks)
    }


def _ingredient_wanted(world: Lesson, crony: Wizard) -> str | None:
    """The next ingredient of the best weapon that he can make of what he holds."""
    held = tuple(it for it in rivals.could_be(world, crony) if it)
    choices = [
        (worth, -len(marks), -_walk_for(world, crony.cell, marks[len(held) :]), marks[len(held)])
        for marks, worth in _better_weapons(world, crony).items()
        if len(held) < len(marks) and marks[: len(held)] == held
    ]
    return max(choices)[-1] if choices else None


def _walk_for(world: Lesson, start: Cell, marks: Sequence[str]) -> int:
    """Roughly how many steps it takes to fetch these ingredients, one after another."""
    starts = [start, *(world.room.serving(mark)[0] for mark in marks[:-1])]
    legs = zip(starts, marks, strict=True)
    return sum(world.room.steps(cell, world.room.serving(mark)) or 0 for cell, mark in legs)


def _load_is_useless(world: Lesson, crony: Wizard) -> bool:
    answers, harm = _load_worth(world, crony)
    better = _better_weapons(world, crony).values()
    return any(not harm or its_answer > answers for its_answer, _ in better)


# Attacking.


def _victim(world: Lesson, crony: Wizard) -> Wizard | None:
    """Whoever may be brewing. If both may, he leaves the other crony the one that suits him."""

    def steps(attacker: Wizard, victim: Wizard) -> int:
        return world.room.steps(attacker.cell, [victim.cell]) or 0

    suspects = [
        it
        for it in world.present(House.GRYFFINDOR)
        if it.last_shelf and rivals.can_reach(world, crony, [it.cell])
    ]
    team = rivals.brewers(world)
    mates = [it for it in world.present(House.SLYTHERIN) if it is not crony and it not in team]

    def trouble(victim: Wizard) -> tuple[bool, int]:
        taken = any(it.wind_up and it.wind_up.target == victim.name for it in mates)
        return taken, steps(crony, victim) - sum(steps(it, victim) for it in mates)

    return min(suspects, key=trouble, default=None)


def _stalk(world: Lesson, crony: Wizard, victim: Wizard) -> int:
    places: Sequence[Cell] = world.room.beside(victim.cell)
    resting, retreat = world.tick < crony.resting_until, _skill(world).retreat_cells
    if resting and distance(crony.cell, victim.cell) <= retreat:
        return _keep_away(world, crony, retreat)
    steps = world.room.steps(crony.cell, [victim.cell]) or 0
    if not resting and steps <= world.tuning.cronies.wind_up_cells:
        rivals.wind_up(world, crony, victim)
    elif _skill(world).ambushes and world.tick <= victim.arrives_at:
        places = _crossing(world, crony, victim) or places
    return rivals.go(world, crony, places, _pace(world))


def _crossing(world: Lesson, crony: Wizard, victim: Wizard) -> list[Cell]:
    """The first cell on the victim's likely way that he can get to in time, or else the last."""
    way = find_route(world.room.costs, victim.cell, _next_stop(world, victim)) or []
    in_time = (
        cell for n, cell in enumerate(way) if (world.room.steps(crony.cell, [cell]) or 0) <= n
    )
    return [next(in_time, way[-1])] if way else []


def _next_stop(world: Lesson, victim: Wizard) -> Sequence[Cell]:
    """Where the recipe sends a student after the container that it was last seen by."""
    for brew in world.analysis.plan.brews():
        marks = [step.added for step in brew.steps if step.do is Do.ADD]
        if victim.last_shelf in marks[:-1]:
            return world.room.serving(marks[marks.index(victim.last_shelf) + 1])
    return ()


def _press_on(world: Lesson, crony: Wizard, wind_up: WindUp) -> int:
    victim = world.named[wind_up.target]
    patience = world.tuning.ticks_for(crony.role, _skill(world).patience_seconds)
    if victim.at is None or world.tick > wind_up.end + patience:
        return _give_up(world, crony)
    if not beside(crony.cell, victim.cell):
        return rivals.go(world, crony, world.room.beside(victim.cell), _pace(world))
    crony.route.clear()
    if world.tick < (ready_at := max(wind_up.end, crony.ready_at)):
        return min(ready_at, world.tick + LOOK_AGAIN)
    if victim.covered:
        return world.tick + LOOK_AGAIN
    if not _would_ruin(world, crony, victim):
        _learn(world, crony, victim)
        return _give_up(world, crony)
    crony.foiled_by.clear()
    _rest(world, crony)
    actions.pour(world, crony, victim)
    return world.tick + 1


def _would_ruin(world: Lesson, crony: Wizard, victim: Wizard) -> bool:
    if rivals.might_explode(world, crony, victim) and not _may_explode(world, crony, victim):
        return False
    loads, held = rivals.could_be(world, crony), rivals.could_be(world, victim)
    return any(a and b and world.analysis.ruins(a, b, blasts=True) for a in loads for b in held)


def _may_explode(world: Lesson, crony: Wizard, victim: Wizard) -> bool:
    """Even a ruthless crony will not put Malfoy in hospital."""
    malfoy = world.named["malfoy"].at
    radii = (it.explodes or 0 for it in world.level.chemistry.substances.values())
    return _skill(world).ruthless and not (malfoy and distance(malfoy, victim.cell) <= max(radii))


def _learn(world: Lesson, crony: Wizard, victim: Wizard) -> None:
    """He has looked in, and seen nothing that his load would ruin."""
    if stages := [it for it in rivals.could_be(world, victim) if it in world.analysis.stages]:
        crony.foiled_by = [*crony.foiled_by[-1:], str(stages[0])]
    else:
        victim.last_shelf = world.room.shelves.get(victim.cell)


def _give_up(world: Lesson, crony: Wizard) -> int:
    world.tell("gave_up", crony, at=crony.cell)
    _rest(world, crony)
    return world.tick + 1


def _rest(world: Lesson, crony: Wizard) -> None:
    crony.wind_up = None
    crony.resting_until = world.tick + about(world, crony, _skill(world).rest_seconds)


def _keep_away(world: Lesson, crony: Wizard, cells: int) -> int:
    pair = [it.cell for it in world.present(House.GRYFFINDOR)]

    def is_clear(cell: Cell) -> bool:
        return all(distance(cell, it) >= cells for it in pair)

    return rivals.go_to_any(world, crony, is_clear, _pace(world))
