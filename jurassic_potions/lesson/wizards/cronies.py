"""Crabbe and Goyle fetch something destructive, and pour it into the pair's cauldrons (L21).

An attack goes: arm, stalk, wind up, pour or give up, and rest. The rest is the player's opening.
A feint skips it, but is followed by a whole new wind-up.
"""

from jurassic_potions.engine.grid import beside, distance
from jurassic_potions.lesson.chemistry.teamwork import Hint, Need
from jurassic_potions.lesson.wizards import actions, arming, malfoy, rivals, targeting
from jurassic_potions.lesson.wizards.approaching import go, has_a_sink
from jurassic_potions.lesson.wizards.strolling import varied_ticks
from jurassic_potions.lesson.wizards.walking import LOOK_AGAIN
from jurassic_potions.lesson.world.modes import mode_of
from jurassic_potions.lesson.world.state import Lesson, Ploy, WindUp, Wizard


def scheme(world: Lesson, crony: Wizard) -> int:
    if crony.name in mode_of(world).contenders():
        crony.ploy = None
        return malfoy.work(world, crony)
    crony.reading = None
    if again := _see_to_other_things(world, crony):
        crony.ploy = None
        return again
    if crony.wind_up:
        return _press_on(world, crony, crony.wind_up)
    if crony.brew and (victim := targeting.victim(world, crony)):
        return _stalk(world, crony, victim)
    crony.ploy = None
    cells = max(mode_of(world).crony_skill().retreat_cells, rivals.ELBOW_ROOM)
    return rivals.keep_away(world, crony, cells, _pace(world))


def _see_to_other_things(world: Lesson, crony: Wizard) -> int | None:
    """Do what comes before an attack. Return when to go on, or None if he is free for one."""
    if again := rivals.make_way(world, crony, _pace(world)):
        return again
    if hint := rivals.duty(world, crony):
        return rivals.carry_out(world, crony, hint, world.tuning.cronies.pace)
    head_start = world.tuning.ticks_for(crony.role, mode_of(world).crony_skill().head_start_seconds)
    if not world.tuning.cronies.attacks or world.tick < head_start:
        crony.wind_up = None
        return rivals.keep_away(world, crony, 0, _pace(world))
    if crony.wind_up and crony.brew:
        return None
    crony.wind_up = None
    if mark := arming.ingredient_wanted(world, crony):
        return rivals.carry_out(world, crony, Hint(Need.ADD, mark), _pace(world))
    is_useless = crony.brew and arming.load_is_useless(world, crony)
    if is_useless and (has_a_sink(world, crony) or rivals.dumping_ground(world, crony)):
        return rivals.dump(world, crony, _pace(world))
    return None


def _pace(world: Lesson) -> float:
    return world.tuning.cronies.pace * mode_of(world).crony_skill().effort


def _stalk(world: Lesson, crony: Wizard, victim: Wizard) -> int:
    resting, retreat = world.tick < crony.resting_until, mode_of(world).crony_skill().retreat_cells
    if resting and crony.ploy is not Ploy.FEINT and distance(crony.cell, victim.cell) <= retreat:
        crony.ploy = None
        return rivals.keep_away(world, crony, retreat, _pace(world))
    steps = world.room.steps(crony.cell, [victim.cell]) or 0
    if not resting and steps <= world.tuning.cronies.wind_up_cells:
        rivals.wind_up(world, crony, victim)
    return _close_in(world, crony, victim)


def _close_in(world: Lesson, crony: Wizard, victim: Wizard) -> int:
    ambush = targeting.ambush(world, crony, victim, _pace(world))
    if crony.ploy is not Ploy.FEINT:
        pincer = targeting.is_in_a_pincer(world, victim)
        crony.ploy = Ploy.PINCER if pincer else Ploy.AMBUSH if ambush else None
    return go(world, crony, ambush or world.room.beside(victim.cell), _pace(world))


def _press_on(world: Lesson, crony: Wizard, wind_up: WindUp) -> int:
    victim = world.named[wind_up.target]
    if victim.at is None:
        return _give_up(world, crony)
    if world.tick > mode_of(world).gives_up_at(wind_up):
        return _break_off(world, crony, victim)
    if not beside(crony.cell, victim.cell):
        return _close_in(world, crony, victim)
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
    if rivals.might_explode(world, crony, victim) and not _may_explode(world, victim):
        return False
    loads, held = rivals.could_be(world, crony), rivals.could_be(world, victim)
    return any(a and b and world.analysis.ruins(a, b, blasts=True) for a in loads for b in held)


def _may_explode(world: Lesson, victim: Wizard) -> bool:
    """Say whether a crony would risk a blast. Even a ruthless one spares Malfoy."""
    chief = world.named["malfoy"].at
    radii = (substance.explodes or 0 for substance in world.level.chemistry.substances.values())
    would_catch_him = chief and distance(chief, victim.cell) <= max(radii)
    return mode_of(world).crony_skill().ruthless and not would_catch_him


def _learn(world: Lesson, crony: Wizard, victim: Wizard) -> None:
    """Remember that a crony looked in, and saw nothing that his load would ruin."""
    if stages := [held for held in rivals.could_be(world, victim) if held in world.analysis.stages]:
        crony.foiled_by = [*crony.foiled_by[-1:], str(stages[0])]
    else:
        victim.last_shelf = world.room.shelves.get(victim.cell)


def _give_up(world: Lesson, crony: Wizard) -> int:
    foiled = crony.wind_up is not None and world.named[crony.wind_up.target].covered
    world.tell("gave_up", crony, at=crony.cell, foiled=foiled)
    _rest(world, crony)
    return world.tick + 1


def _break_off(world: Lesson, crony: Wizard, victim: Wizard) -> int:
    """End an attack. Two on one victim end together, or by turns they could pin them for ever."""
    mates = [mate for mate in targeting.attackers(world) if mate is not crony and victim.covered]
    gang = [crony, *(mate for mate in mates if mate.is_attacking(victim))]
    may_feint = victim.covered and all(member.ploy is not Ploy.FEINT for member in gang)
    feints = may_feint and crony.chance.happens(mode_of(world).crony_skill().feints)
    for member in gang:
        (_feint if feints else _give_up)(world, member)
    return world.tick + 1


def _feint(world: Lesson, crony: Wizard) -> int:
    """Lower the cauldron only to get the victim's lid off, and come again with no rest."""
    world.tell("feinted", crony, at=crony.cell)
    crony.wind_up, crony.ploy = None, Ploy.FEINT
    crony.resting_until = world.tick + varied_ticks(
        world, crony, world.tuning.cronies.feint_seconds
    )
    return world.tick + 1


def _rest(world: Lesson, crony: Wizard) -> None:
    crony.wind_up = crony.ploy = None
    crony.resting_until = world.tick + varied_ticks(
        world, crony, mode_of(world).crony_skill().rest_seconds
    )
