"""The lesson's record."""

from jurassic_potions.lesson import rules, setup
from jurassic_potions.lesson.levels import scenario_checks, timing, writing
from jurassic_potions.lesson.view import unfogged
from jurassic_potions.lesson.world.level import LessonLevel
from jurassic_potions.lesson.world.modes import mode_of
from jurassic_potions.lesson.world.tuning import LessonTuning
from jurassic_potions.play.games.records import GameType


def _modes(level: LessonLevel) -> list[str]:
    prizes = level.prizes.values()
    holds = {
        "class": bool(prizes),
        "class level": bool(level.seconds),
        "own stays": bool(prizes) and all(prize.turns for prize in prizes),
    }
    return [mode for mode in holds if holds[mode]]


GAME = GameType(
    rules=rules.RULES,
    level_type=LessonLevel,
    tuning_type=LessonTuning,
    read_level=scenario_checks.read_level,
    write_level=writing.write_level,
    begin=lambda level, tuning, seed, difficulty, _: setup.begin(level, tuning, seed, difficulty),
    unfogged=unfogged.view,
    points=lambda world: mode_of(world).points(),
    modes=_modes,
    why_unfinishable=timing.reasons_too_slow,
    level_warnings=timing.prize_warnings,
)
