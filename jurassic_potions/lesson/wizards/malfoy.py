"""Malfoy brews the target, and stops to read whenever no timer is running (L20).

In a full class Goyle may work in the same way, on potions of his own (L33).
"""

from jurassic_potions.engine.grid import distance
from jurassic_potions.lesson.chemistry.teamwork import Hint, Need
from jurassic_potions.lesson.wizards import actions, aims, rivals
from jurassic_potions.lesson.wizards.approaching import go_to_any, places_for, stand
from jurassic_potions.lesson.wizards.strolling import varied_ticks
from jurassic_potions.lesson.world.modes import mode_of
from jurassic_potions.lesson.world.state import House, Lesson, Wizard


def brew(world: Lesson, malfoy: Wizard) -> int:
    mode = mode_of(world)
    world.malfoys_progress = mode.malfoys_progress()  # before he can step out of sight
    again = work(world, malfoy)
    mode.note_malfoys_move(malfoy)
    return again


def work(world: Lesson, brewer: Wizard) -> int:
    aims.take_aim(world, brewer)
    hint = rivals.duty(world, brewer) or Hint(Need.HOLD)
    hurried = _is_against_the_clock(world, brewer)
    pace = getattr(world.tuning, brewer.role).pace * (
        1 if hurried else mode_of(world).brewing_skill(brewer).stroll
    )
    if again := rivals.make_way(world, brewer, pace):
        return again
    if not hurried and hint.do in (Need.ADD, Need.SHOW) and _is_reading(world, brewer):
        # He takes the book somewhere roomy, so as not to keep a container from the class.
        if _reads_for_long(world, brewer) and not world.room.is_roomy(brewer.cell):
            again = go_to_any(world, brewer, world.room.is_roomy, pace)
            if brewer.stepped_at == world.tick:
                return again
        return _stand_guard(world, brewer)
    brewer.reading = None
    if hint.do is Need.WAIT and brewer.cell in places_for(world, hint):
        return _stand_guard(world, brewer)
    brewer.covering = None
    return rivals.carry_out(world, brewer, hint, pace)


def _is_against_the_clock(world: Lesson, brewer: Wizard) -> bool:
    team = rivals.team_of(world, brewer)
    held = (formula for member in team for formula in rivals.could_be(world, member))
    return any(formula and world.level.chemistry[formula].after for formula in held)


def _is_reading(world: Lesson, brewer: Wizard) -> bool:
    """Get on with reading, once after each action and before the first. False when it is done."""
    if brewer.studied == brewer.ready_at:
        return False
    if brewer.reading is None:
        skill, page = mode_of(world).brewing_skill(brewer), brewer.holds or ""
        share = skill.rereading if page in brewer.pages_read else 1
        brewer.reading = world.span(varied_ticks(world, brewer, skill.reading_seconds * share))
    if world.tick >= brewer.reading.end:
        brewer.studied = brewer.ready_at
        brewer.pages_read = sorted({*brewer.pages_read, brewer.holds or ""})
    return world.tick < brewer.reading.end


def _reads_for_long(world: Lesson, brewer: Wizard) -> bool:
    """Say whether his reading outlasts a turn, and he has not settled down under his lid."""
    assert brewer.reading is not None
    is_long = brewer.reading.end - brewer.reading.start > world.tuning.ticks_per_turn
    return is_long and not (brewer.covered or brewer.covering)


def _stand_guard(world: Lesson, brewer: Wizard) -> int:
    """Stand still, and put the lid on if one of the pair comes too close."""
    brewer.wind_up = None
    wariness = mode_of(world).brewing_skill(brewer).wariness
    pair = world.present(House.GRYFFINDOR)
    threatened = any(distance(student.cell, brewer.cell) <= wariness for student in pair)
    again = stand(world, brewer)
    if brewer.reading:
        again = min(again, brewer.reading.end)
        lid = world.tuning.ticks_for(brewer.role, world.tuning.cover_seconds)
        threatened = threatened and world.tick + lid <= brewer.reading.end
    if brewer.covering or (brewer.brew and threatened):
        return actions.cover(world, brewer) or again
    return again
