"""Malfoy's progress in a classic lesson, as a careful player could work it out (L7).

It goes by where he has stood, by pours and splashes, and by looks into his cauldron, and never by
what he holds unseen. So it can be wrong.
"""

from jurassic_potions.lesson.chemistry.planning import Do
from jurassic_potions.lesson.world import knowledge
from jurassic_potions.lesson.world.state import House, Lesson, Progress, Role, Wizard


def estimate(world: Lesson) -> Progress | None:
    """Bring what was last noted up to date with what is in view now."""
    malfoy, noted = world.named["malfoy"], world.malfoys_progress
    if malfoy.at is None:
        return None
    if knowledge.sees_into(world, House.GRYFFINDOR, malfoy):
        return _from_a_look(world, malfoy, noted)
    return _after_any_wait(world, noted) if noted and not noted.ruined else noted


def note_move(world: Lesson, malfoy: Wizard) -> None:
    """Note Malfoy's progress after his move, when it shows whether he has stopped to read."""
    noted = estimate(world)
    if noted and not noted.ruined and not knowledge.sees_into(world, House.GRYFFINDOR, malfoy):
        noted = _after_any_jar(world, malfoy, noted)
    world.malfoys_progress = noted
    world.malfoys_furthest = max(world.malfoys_furthest, noted.steps if noted else 0)


def note_poured_into(world: Lesson, owner: Wizard, pourer: Wizard) -> None:
    """Count what a helper pours for Malfoy as the second brew that his next step needs."""
    if owner.role is Role.MALFOY and pourer.role is Role.CRONY and (noted := estimate(world)):
        upcoming = world.analysis.plan.steps[noted.steps :]
        if upcoming and upcoming[0].do is Do.POUR:
            world.malfoys_progress = Progress(noted.steps + 1, world.tick)


def _from_a_look(world: Lesson, malfoy: Wizard, noted: Progress | None) -> Progress:
    could_be = knowledge.could_be(world, House.GRYFFINDOR, malfoy)
    stages = [stage for stage in map(world.analysis.plan.stage, could_be) if stage is not None]
    if noted and noted.ruined and len(stages) < len(could_be):
        return noted
    if not stages:
        is_a_second_brew = any(held in world.analysis.stages for held in could_be)
        return Progress(0, world.tick, ruined=not is_a_second_brew)
    if noted and not noted.ruined and noted.steps in stages:
        return _after_any_wait(world, noted) if noted.steps + 1 in stages else noted
    return Progress(min(stages), world.tick)


def _after_any_jar(world: Lesson, malfoy: Wizard, noted: Progress) -> Progress:
    for done, step in enumerate(world.analysis.plan.steps[noted.steps :], noted.steps + 1):
        if step.do is Do.ADD:
            has_arrived = world.tick >= malfoy.arrives_at and malfoy.reading is None
            at_its_jar = has_arrived and malfoy.cell in world.room.serving(step.added)
            return Progress(done, world.tick) if at_its_jar else noted
        if step.do is Do.WAIT:
            break
    return noted


def _after_any_wait(world: Lesson, noted: Progress) -> Progress:
    for step in world.analysis.plan.steps[noted.steps :][:1]:
        over = noted.since + (step.turns or 0) * world.tuning.ticks_per_turn
        if step.do is Do.WAIT and world.tick >= over:
            return Progress(noted.steps + 1, over)
    return noted
