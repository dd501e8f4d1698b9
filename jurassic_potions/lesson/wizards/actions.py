"""A student's actions on the spot: add, pour, empty, show and cover (L8 to L10, L23, L24).

The pair's orders and the rivals' plans both end here, so the rules are the same for both sides.
"""

from collections.abc import Sequence

from jurassic_potions.engine.grid import Cell, beside
from jurassic_potions.lesson.world import cauldrons, hospital, knowledge
from jurassic_potions.lesson.world.cauldrons import Cause
from jurassic_potions.lesson.world.contest import Deed
from jurassic_potions.lesson.world.modes import mode_of
from jurassic_potions.lesson.world.state import House, Lesson, Role, Wizard
from jurassic_potions.lesson.world.tuning import Charm


def add(world: Lesson, student: Wizard, mark: str) -> None:
    _act(world, student)
    is_public = mode_of(world).note_added(student, mark)
    seen = is_public or knowledge.sees_into(world, House.GRYFFINDOR, student)
    container = world.room.container_beside(student.cell, mark)
    world.tell("added", student, seen=seen, at=student.cell, target=mark, container=container)
    added, guesses = cauldrons.fresh(world, mark), cauldrons.known_to_all(mark)
    cauldrons.put_in(world, student, added, guesses, Cause("added", student))


def pour(world: Lesson, student: Wizard, target: Wizard) -> None:
    _act(world, student)
    guesses = knowledge.guesses(world, student)
    poured = student.brew
    assert poured is not None, "nobody pours an empty cauldron"
    world.tell(
        "poured",
        student,
        at=student.cell,
        target=target.name,
        to=target.cell,
        formula=knowledge.known_formula(world, student),
        into=knowledge.known_formula(world, target),
    )
    cauldrons.empty(world, student)
    if student.house is not target.house and world.tuning.gives(target.role, Charm.SHIELDED):
        hospital.admit(world, student, "rebound")
        return
    mode_of(world).note_poured_into(target, student)
    if student.role is Role.PAIR:
        if target.role is Role.PAIR:
            target.last_shelf = student.last_shelf
        elif snape_sees(world, student):
            _scold(world, student)
    cauldrons.put_in(world, target, poured, guesses, Cause("poured", student))


def empty(world: Lesson, student: Wizard) -> None:
    """Empty a student's cauldron into the sink beside them."""
    _act(world, student)
    sink = next(cell for cell in world.room.sinks if beside(cell, student.cell))
    world.tell("emptied", student, at=student.cell, to=sink)
    cauldrons.empty(world, student)
    student.last_shelf = None


def places_to_show(world: Lesson, student: Wizard) -> Sequence[Cell]:
    if world.tuning.gives(student.role, Charm.POSTING):
        return [student.cell]
    return world.room.beside(world.named["snape"].cell)


def show(world: Lesson, student: Wizard) -> None:
    _act(world, student)
    formula = knowledge.known_formula(world, student)
    world.tell("shown", student, at=student.cell, to=world.named["snape"].cell, formula=formula)
    if not mode_of(world).hand_in(student):
        _reject(world, student)


def _reject(world: Lesson, student: Wizard) -> None:
    """Reject a potion (L24). Snape has nobody taste what he may have asked to be poisonous."""
    chemistry = world.level.chemistry
    assert student.holds is not None, "nobody shows an empty cauldron"
    is_tasted = not any(chemistry[plan.makes].poisons for plan in mode_of(world).wanted_recipes())
    if is_tasted:
        world.tell("tasted", student, at=student.cell)
    else:
        world.tell("wrong", student, at=student.cell)
    mode_of(world).penalise(student, Deed.WRONG)
    if is_tasted and chemistry[student.holds].poisons:
        hospital.admit(world, student, "poison")


def cover(world: Lesson, student: Wizard) -> int | None:
    """Get on with covering. Return the tick on which the lid will be on, or None once it is."""
    if student.covered:
        return None
    student.covering = student.covering or world.span(
        world.tuning.ticks_for(student.role, world.tuning.cover_seconds)
    )
    if world.tick < student.covering.end:
        return student.covering.end
    student.covered, student.covered_at, student.covering = True, world.tick, None
    world.tell("covered", student, at=student.cell)
    knowledge.lose_track(world, student)
    return None


def snape_sees(world: Lesson, student: Wizard) -> bool:
    return student.cell in gaze(world)


def gaze(world: Lesson) -> frozenset[Cell]:
    """Return the cells on which Snape would see one of the pair pour."""
    snape = world.named["snape"]
    if world.tuning.gives(Role.PAIR, Charm.UNSEEN):
        return frozenset()
    return world.room.gaze(snape.cell, snape.facing)


def _act(world: Lesson, student: Wizard) -> None:
    student.uncover()
    student.claims_cell = False
    student.cooldown = world.span(
        max(1, world.tuning.ticks_for(student.role, world.tuning.turn_seconds))
    )


def _scold(world: Lesson, student: Wizard) -> None:
    tuning = world.tuning
    student.scolding = world.span(round(tuning.scolding_turns * tuning.ticks_per_turn))
    world.tell("scolded", student, at=student.cell, until=student.scolding.end)
    mode_of(world).penalise(student, Deed.SCOLDING)
