"""Sets a lesson out as its level says."""

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.grid import DIRECTIONS
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.lesson.wizards import aims
from jurassic_potions.lesson.world import blackboard
from jurassic_potions.lesson.world.contest import Contest
from jurassic_potions.lesson.world.level import Level
from jurassic_potions.lesson.world.state import PARTS, Lesson, Progress, Role, Wizard
from jurassic_potions.lesson.world.tuning import LessonTuning

NORTH = DIRECTIONS[0]


def begin(level: Level, tuning: LessonTuning, seed: int, difficulty: Difficulty) -> Lesson:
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
    bell = blackboard.bell(level, tuning)
    contest = Contest(bell=bell, chance=Chance.of(seed, "blackboard")) if level.prizes else None
    world = Lesson(
        seed=seed,
        difficulty=difficulty,
        level=level,
        tuning=tuning,
        wizards=wizards,
        malfoys_progress=None if contest else Progress(0, 0),
        contest=contest,
    )
    if contest:
        blackboard.fill(world, contest)
        # The player should see their choices while the game is still paused (L35).
        for name in world.contenders if level.is_for_keeps else ():
            aims.take_aim(world, contest, world.named[name])
    return world
