"""Malfoy brews the target, and stops to read whenever no timer is running (L20)."""

from jurassic_potions.engine.grid import distance
from jurassic_potions.lesson.chemistry.teamwork import Hint, Need
from jurassic_potions.lesson.wizards import actions, aims, rivals
from jurassic_potions.lesson.wizards.strolling import about
from jurassic_potions.lesson.world import progress
from jurassic_potions.lesson.world.state import House, Lesson, Wizard


def brew(world: Lesson, malfoy: Wizard) -> int:
    world.malfoys_progress = progress.reckon(world)  # before he can step out of sight
    again = _work(world, malfoy)
    progress.note(world, malfoy)
    return again


def _work(world: Lesson, malfoy: Wizard) -> int:
    if world.contest:
        aims.take_aim(world, world.contest, malfoy)
    tuning = world.tuning.malfoy
    hint = rivals.duty(world, malfoy) or Hint(Need.HOLD)
    hurried = _is_against_the_clock(world)
    pace = tuning.pace * (1 if hurried else world.malfoy_skill.stroll)
    if again := rivals.make_way(world, malfoy, pace):
        return again
    if not hurried and hint.do in (Need.ADD, Need.SHOW) and _is_reading(world, malfoy):
        # He takes the book somewhere roomy, so as not to keep a container from the class.
        if not world.room.is_roomy(malfoy.cell) and not (malfoy.covered or malfoy.covering):
            again = rivals.go_to_any(world, malfoy, world.room.is_roomy, pace)
            if malfoy.stepped_at == world.tick:
                return again
        return _stand_guard(world, malfoy)
    malfoy.reading = None
    if hint.do is Need.WAIT and malfoy.cell in rivals.places_for(world, hint):
        return _stand_guard(world, malfoy)
    malfoy.covering = None
    return rivals.carry_out(world, malfoy, hint, pace)


def _is_against_the_clock(world: Lesson) -> bool:
    held = (it for brewer in rivals.brewers(world) for it in rivals.could_be(world, brewer))
    return any(it and world.level.chemistry[it].after for it in held)


def _is_reading(world: Lesson, malfoy: Wizard) -> bool:
    """He opens the book once after each thing that he does, and once before the first."""
    if malfoy.studied == malfoy.ready_at:
        return False
    if malfoy.reading is None:
        skill, page = world.malfoy_skill, malfoy.holds or ""
        share = skill.rereading if page in malfoy.pages_read else 1
        malfoy.reading = world.span(about(world, malfoy, skill.reading_seconds * share))
    if world.tick >= malfoy.reading.end:
        malfoy.studied = malfoy.ready_at
        malfoy.pages_read = sorted({*malfoy.pages_read, malfoy.holds or ""})
    return world.tick < malfoy.reading.end


def _stand_guard(world: Lesson, malfoy: Wizard) -> int:
    """Stand still, and put the lid on if one of the pair comes too close."""
    malfoy.wind_up = None
    wariness = world.malfoy_skill.wariness
    pair = world.present(House.GRYFFINDOR)
    threatened = any(distance(it.cell, malfoy.cell) <= wariness for it in pair)
    again = rivals.stand(world, malfoy)
    if malfoy.covering or (malfoy.brew and threatened):
        return actions.cover(world, malfoy) or again
    return again
