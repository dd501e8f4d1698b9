"""The lesson's numbers. `data/tuning.toml` gives their values, and says what each one means."""

from typing import Annotated, TypeVar

from attrs import frozen

from jurassic_potions.engine.clock import step_ticks, ticks
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.schema import Between
from jurassic_potions.files.tuning import Seconds, Share

T = TypeVar("T")

Cells = Annotated[int, Between(1, 200)]

# One step a day. Any slower, and a step's end would be too large a number for a save.
_SLOWEST = 1 / 86_400


@frozen
class Pair:
    pace: Share


@frozen
class Strollers:
    """Snape, or the ordinary students."""

    pace: Share
    longest_run: Cells
    pause_seconds: Seconds


@frozen
class MalfoySkill:
    stroll: Share
    reading_seconds: Seconds
    rereading: Share
    wariness: Annotated[int, Between(0, 200)]


@frozen
class Malfoy:
    pace: Share
    easy: MalfoySkill
    normal: MalfoySkill
    hard: MalfoySkill

    def on(self, difficulty: Difficulty) -> MalfoySkill:
        return _choose(difficulty, self.easy, self.normal, self.hard)


@frozen
class CronySkill:
    effort: Share
    head_start_seconds: Seconds
    wind_up_seconds: Seconds
    patience_seconds: Seconds
    rest_seconds: Seconds
    retreat_cells: Cells
    ambushes: bool
    mixes: bool
    ruthless: bool


@frozen
class Cronies:
    pace: Share
    attacks: bool
    wind_up_cells: Cells
    easy: CronySkill
    normal: CronySkill
    hard: CronySkill

    def on(self, difficulty: Difficulty) -> CronySkill:
        return _choose(difficulty, self.easy, self.normal, self.hard)


@frozen
class LessonTuning:
    turn_seconds: Annotated[float, Between(0.05, 600)]
    scolding_turns: Annotated[float, Between(0, 1000)]
    cover_seconds: Seconds
    stand_off_seconds: Seconds
    wait_seconds: Seconds
    glance_seconds: Seconds
    variety: Share
    pair: Pair
    malfoy: Malfoy
    cronies: Cronies
    snape: Strollers
    students: Strollers

    @property
    def ticks_per_turn(self) -> int:
        return ticks(self.turn_seconds)

    def cells_a_second(self, level_speed: int, pace: float) -> float:
        """L4."""
        return level_speed * pace / self.turn_seconds

    def ticks_per_step(self, level_speed: int, pace: float = 1) -> int:
        return step_ticks(max(_SLOWEST, self.cells_a_second(level_speed, pace)))


def _choose(difficulty: Difficulty, easy: T, normal: T, hard: T) -> T:
    return {Difficulty.EASY: easy, Difficulty.NORMAL: normal, Difficulty.HARD: hard}[difficulty]


def figures(
    tuning: LessonTuning, level_speed: int, difficulty: Difficulty, who: str
) -> list[Message]:
    """The main numbers of `pair`, `malfoy`, `cronies`, `snape` or `students`, for the help."""

    def walks(pace: float) -> Message:
        speed = round(tuning.cells_a_second(level_speed, pace), 2)
        return say("lesson.figure.walks", speed=speed) if pace else say("lesson.figure.stands")

    match who:
        case "pair":
            return [
                walks(tuning.pair.pace),
                say("lesson.figure.acts", seconds=tuning.turn_seconds),
                say("lesson.figure.covers", seconds=tuning.cover_seconds),
            ]
        case "malfoy":
            malfoy = tuning.malfoy.on(difficulty)
            return [
                walks(tuning.malfoy.pace * malfoy.stroll),
                say("lesson.figure.reads", seconds=malfoy.reading_seconds),
            ]
        case "cronies":
            crony = tuning.cronies.on(difficulty)
            return [
                walks(tuning.cronies.pace * crony.effort),
                say("lesson.figure.winds_up", seconds=crony.wind_up_seconds),
                say("lesson.figure.rests", seconds=crony.rest_seconds),
            ]
        case "snape":
            scolding = round(tuning.scolding_turns * tuning.turn_seconds, 2)
            return [walks(tuning.snape.pace), say("lesson.figure.scolds", seconds=scolding)]
        case "students":
            return [walks(tuning.students.pace)]
    raise ValueError(f"the lesson has no group called {who!r}")
