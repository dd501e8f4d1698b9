"""The behaviour that Malfoy, Crabbe and Goyle share: brewing as a team, and dumping brews.

Like the player, they go only by `knowledge` and by what is in plain view (L22). Each function that
takes a pace does one atomic thing, and returns when to go on.
"""

from collections.abc import Collection, Sequence

from jurassic_potions.engine.grid import Cell, beside, distance
from jurassic_potions.lesson.chemistry.teamwork import Hint, Need, share_out
from jurassic_potions.lesson.wizards import actions, duties
from jurassic_potions.lesson.wizards.approaching import (
    can_reach,
    get_ready,
    go,
    go_to_any,
    has_a_sink,
    places_for,
    stand,
)
from jurassic_potions.lesson.world import knowledge
from jurassic_potions.lesson.world.modes import mode_of
from jurassic_potions.lesson.world.state import House, Lesson, Role, WindUp, Wizard

ELBOW_ROOM = 3  # cells. Any nearer, and two who stand about could stop up an aisle's mouth.


def could_be(world: Lesson, wizard: Wizard) -> Sequence[str | None]:
    """List what the rivals take a cauldron to hold. It must be theirs, or open beside them."""
    return knowledge.could_be(world, House.SLYTHERIN, wizard)


def brewers(world: Lesson) -> list[Wizard]:
    """List Malfoy and the helpers that he needs: Goyle first, unless he has his own brew."""
    malfoy = world.named["malfoy"]
    team = [malfoy] if malfoy.at else []
    hands = mode_of(world).plan_of("malfoy").hands
    for crony in reversed(world.sides[House.SLYTHERIN]):
        needed = 0 < len(team) < hands and crony.name not in mode_of(world).contenders()
        if needed and crony.at and can_reach(world, malfoy, [crony.at]):
            team.append(crony)
    return team


def team_of(world: Lesson, rival: Wizard) -> list[Wizard]:
    """List those whose brew this rival may have a part in, with whoever will show it first."""
    works_alone = rival.role is Role.CRONY and rival.name in mode_of(world).contenders()
    return [rival] if works_alone else brewers(world)


def duty(world: Lesson, rival: Wizard) -> Hint | None:
    """Return what the potion needs of this rival next, if anything."""
    team = team_of(world, rival)
    if rival not in team:
        return None
    chief, *helpers = team
    holdings = {member.name: could_be(world, member) for member in team}
    hints = share_out(world.analysis, holdings, mode_of(world).plan_of(chief.name))
    for helper in helpers:
        # A helper never hands in (L21), so the potion goes to Malfoy's cauldron first.
        if hints.get(helper.name) == Hint(Need.SHOW):
            hints[helper.name] = Hint(Need.HOLD if chief.brew else Need.POUR, chief.name)
            hints[chief.name] = Hint(Need.DUMP) if chief.brew else Hint(Need.HOLD, helper.name)
    return hints.get(rival.name)


def carry_out(world: Lesson, rival: Wizard, hint: Hint, pace: float) -> int:
    if hint.do in (Need.DUMP, Need.UNKNOWN):
        return dump(world, rival, pace)
    rival.wind_up = None
    places = places_for(world, hint)
    if hint.do is Need.HOLD and rival.covered:
        # Only a step takes the lid off (L9), and a brew is on its way.
        return go(world, rival, [place for place in places if place != rival.at], pace)
    alone = hint.beside and not beside(rival.cell, world.named[hint.beside].cell)
    if hint.do in (Need.WAIT, Need.HOLD) or alone:
        return go(world, rival, places, pace)
    if hint.do is Need.POUR:
        return _pour(world, rival, world.named[str(hint.target)], pace)
    if again := _get_ready(world, rival, places, pace):
        return again
    if hint.do is Need.ADD:
        actions.add(world, rival, str(hint.target))
    else:
        actions.show(world, rival)
    return world.tick + 1


def dump(world: Lesson, rival: Wizard, pace: float) -> int:
    """Empty the cauldron into a sink, or into another in which it is seen not to explode (L10)."""
    if has_a_sink(world, rival) and not _has_a_short_cut(world, rival):
        rival.wind_up = None
        if again := get_ready(world, rival, world.room.by_a_sink, pace):
            return again
        rival.shunned.clear()
        actions.empty(world, rival)
        return world.tick + 1
    target = dumping_ground(world, rival)
    if target is None:
        rival.shunned.clear()
        rival.wind_up = None
        return stand(world, rival)
    if not rival.is_attacking(target):
        rival.wind_up = None
    if beside(target.cell, rival.cell):
        if might_explode(world, rival, target):
            rival.shunned.append(target.name)
            return world.tick + 1
        if target.yours and world.tick < (rival.wind_up or wind_up(world, rival, target)).end:
            return stand(world, rival)
    return _pour(world, rival, target, pace)


def _has_a_short_cut(world: Lesson, rival: Wizard) -> bool:
    """Say whether a bystander's cauldron is nearer than any sink, for one who would use it."""
    target = dumping_ground(world, rival) if mode_of(world).dumps_on_others() else None
    if target is None or target.role is not Role.STUDENT:
        return False
    walks = (world.room.beside(target.cell), world.room.by_a_sink)
    to_him, to_a_sink = (world.room.steps(rival.cell, places) or 0 for places in walks)
    return to_him < to_a_sink


def dumping_ground(world: Lesson, rival: Wizard) -> Wizard | None:
    """Pick the nearest ordinary student; else an idle crony; for a brewer, even the pair."""
    team = [*brewers(world), *(world.named[name] for name in mode_of(world).contenders())]
    roles = [Role.STUDENT, Role.CRONY, Role.PAIR]

    def will_do(other: Wizard) -> bool:
        if other is rival or other in team or other.covered or other.name in rival.shunned:
            return False
        # Two cronies who could fill each other's empty cauldrons would do nothing else.
        fair = (
            rival in team or other.role is Role.STUDENT or (other.role is Role.CRONY and other.brew)
        )
        return bool(fair) and can_reach(world, rival, [other.cell])

    others = [other for other in world.wizards if other.at and other.role in roles]
    others.sort(key=lambda other: (roles.index(other.role), distance(other.cell, rival.cell)))
    return next(filter(will_do, others), None)


def might_explode(world: Lesson, rival: Wizard, target: Wizard) -> bool:
    chemistry = world.level.chemistry
    return any(
        load and chemistry[chemistry.mix(held, load)].explodes is not None
        for held in could_be(world, target)
        for load in could_be(world, rival)
    )


def wind_up(world: Lesson, rival: Wizard, victim: Wizard) -> WindUp:
    """Give fair warning of a pour into the cauldron of one of the pair (L21)."""
    span = world.span(
        world.tuning.ticks_for(rival.role, mode_of(world).crony_skill().wind_up_seconds)
    )
    rival.wind_up = WindUp(victim.name, span.start, span.end)
    alarm = duties.has_anything_to_lose(world, victim)
    world.tell("winding_up", rival, at=rival.cell, target=victim.name, until=span.end, alarm=alarm)
    return rival.wind_up


def _pour(world: Lesson, rival: Wizard, target: Wizard, pace: float) -> int:
    if again := _get_ready(world, rival, world.room.beside(target.cell), pace):
        return again
    if target.covered:
        return stand(world, rival)
    rival.shunned.clear()
    rival.wind_up = None
    actions.pour(world, rival, target)
    return world.tick + 1


def make_way(world: Lesson, rival: Wizard, pace: float) -> int | None:
    """Back off when blocked for long, as the blocker may be trying to get out."""
    patience = world.tuning.ticks_for(rival.role, world.tuning.stand_off_seconds)
    if rival.blocked_since and world.tick > rival.blocked_since + patience:
        rival.blocked_since = rival.wind_up = None
        rival.making_way_until = world.tick + patience
    if world.tick < rival.making_way_until:
        return keep_away(world, rival, ELBOW_ROOM, pace)
    return None


def keep_away(world: Lesson, rival: Wizard, cells: int, pace: float) -> int:
    """Make for somewhere at least this far from each of the pair."""
    pair = [student.cell for student in world.present(House.GRYFFINDOR)]

    def is_clear(cell: Cell) -> bool:
        return all(distance(cell, taken) >= cells for taken in pair)

    return go_to_any(world, rival, is_clear, pace)


def _get_ready(world: Lesson, rival: Wizard, places: Collection[Cell], pace: float) -> int | None:
    if not can_reach(world, rival, places):
        return stand(world, rival)
    return get_ready(world, rival, places, pace)
