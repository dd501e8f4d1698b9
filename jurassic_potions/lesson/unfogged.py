"""A lesson with every cauldron open to view, for watching a recording."""

from attrs import evolve

from jurassic_potions.lesson import viewing
from jurassic_potions.lesson.state import Lesson, Wizard
from jurassic_potions.lesson.view import Cauldron, LessonView


def view(world: Lesson) -> LessonView:
    seen = viewing.view(world)
    wizards = {
        name: evolve(it, cauldron=_inside(world, world.named[name])) if it.house else it
        for name, it in seen.wizards.items()
    }
    return evolve(seen, wizards=wizards)


def _inside(world: Lesson, wizard: Wizard) -> Cauldron:
    if (brew := wizard.brew) is None:
        return Cauldron()
    description = world.level.chemistry[brew.formula].description
    return Cauldron(description, brew.formula, (brew.formula,), brew.timer)
