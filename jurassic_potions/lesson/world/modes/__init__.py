"""The modes of a lesson. Each says how it is scored and ends, and only this file picks one."""

from jurassic_potions.lesson.world.level import LessonLevel
from jurassic_potions.lesson.world.modes.base import Mode
from jurassic_potions.lesson.world.modes.classic import ClassicMode
from jurassic_potions.lesson.world.modes.for_keeps import ForKeepsMode
from jurassic_potions.lesson.world.modes.full_class import ClassMode
from jurassic_potions.lesson.world.state import Lesson


def mode_type(level: LessonLevel) -> type[Mode]:
    if not level.prizes:
        return ClassicMode
    return ForKeepsMode if level.is_for_keeps else ClassMode


def mode_of(world: Lesson) -> Mode:
    return mode_type(world.level)(world)
