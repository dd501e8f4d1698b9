"""Sets a lesson out as its level says."""

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.grid import DIRECTIONS
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.lesson.wizards import aims
from jurassic_potions.lesson.world.level import LessonLevel
from jurassic_potions.lesson.world.modes import mode_of
from jurassic_potions.lesson.world.state import PARTS, Lesson, Role, Wizard
from jurassic_potions.lesson.world.tuning import LessonTuning

NORTH = DIRECTIONS[0]


def begin(level: LessonLevel, tuning: LessonTuning, seed: int, difficulty: Difficulty) -> Lesson:
    wizards = []
    for number, (name, (x, y)) in enumerate(level.starts().items()):
        role, house = PARTS[level.rows[y][x]]
        wizard = Wizard(
            name=name,
            number=number,
            chance=Chance.of(seed, name),
            yours=role is Role.PAIR,
            at=(x, y),
            role=role,
            house=house,
            facing=NORTH if role is Role.SNAPE else None,
        )
        wizards.append(wizard)
    world = Lesson(seed=seed, difficulty=difficulty, level=level, tuning=tuning, wizards=wizards)
    mode = mode_of(world)
    mode.begin()
    if mode.aims_at_the_start:
        for name in mode.contenders():
            aims.take_aim(world, world.named[name])
    return world
