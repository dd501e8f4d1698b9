"""A lesson with every cauldron open to view, for watching a recording."""

from attrs import evolve

from jurassic_potions.lesson.view import snapshot
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.lesson.world.state import Lesson


def view(world: Lesson) -> LessonView:
    seen = snapshot.view(world)
    wizards = {
        name: evolve(wizard, cauldron=snapshot.known_cauldron(world, world.named[name].brew))
        if wizard.house
        else wizard
        for name, wizard in seen.wizards.items()
    }
    return evolve(seen, wizards=wizards)
