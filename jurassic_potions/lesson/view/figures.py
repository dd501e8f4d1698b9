"""The main numbers of each group of wizards, as the help lists them."""

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.lesson.world.state import Role
from jurassic_potions.lesson.world.tuning import LessonTuning


def figures(
    tuning: LessonTuning, level_speed: int, difficulty: Difficulty, who: Role
) -> list[Message]:
    def taking(seconds: float) -> float:
        return round(seconds / tuning.speed.of(who), 2)

    def walks(pace: float) -> Message:
        speed = round(tuning.cells_a_second(level_speed, pace * tuning.speed.of(who)), 2)
        return say("lesson.figure.walks", speed=speed) if pace else say("lesson.figure.stands")

    match who:
        case Role.PAIR:
            return [
                walks(tuning.pair.pace),
                say("lesson.figure.acts", seconds=taking(tuning.turn_seconds)),
                say("lesson.figure.covers", seconds=taking(tuning.cover_seconds)),
            ]
        case Role.MALFOY:
            malfoy = tuning.malfoy.on(difficulty)
            return [
                walks(tuning.malfoy.pace * malfoy.stroll),
                say("lesson.figure.reads", seconds=taking(malfoy.reading_seconds)),
            ]
        case Role.CRONY:
            crony = tuning.cronies.on(difficulty)
            return [
                walks(tuning.cronies.pace * crony.effort),
                say("lesson.figure.winds_up", seconds=taking(crony.wind_up_seconds)),
                say("lesson.figure.rests", seconds=taking(crony.rest_seconds)),
            ]
        case Role.SNAPE:
            scolding = round(tuning.scolding_turns * tuning.turn_seconds, 2)
            return [walks(tuning.snape.pace), say("lesson.figure.scolds", seconds=scolding)]
        case Role.STUDENT:
            return [walks(tuning.students.pace)]
