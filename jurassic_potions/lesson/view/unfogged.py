"""A lesson with every cauldron open to view, for watching a recording."""

from attrs import evolve

from jurassic_potions.lesson.view import snapshot
from jurassic_potions.lesson.view.lesson_view import Cauldron, LessonView
from jurassic_potions.lesson.world.state import Lesson, Wizard


def view(world: Lesson) -> LessonView:
    seen = snapshot.view(world)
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
