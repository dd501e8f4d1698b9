"""The lesson's numbers. `data/tuning.toml` gives their values, and says what each one means."""

from enum import StrEnum, auto
from functools import cached_property
from typing import Annotated, Generic, TypeVar

from attrs import evolve, frozen

from jurassic_potions.engine.clock import step_ticks, ticks
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.schema import Between, Sparse, not_offered
from jurassic_potions.files.tuning import CommonRules, Multiplier, Seconds, Share, from_next_game

T = TypeVar("T")

Pace = Annotated[float, Between(0, 10)]  # times the level's speed
Points = Annotated[int, Between(0, 10_000)]
Cells = Annotated[int, Between(1, 200)]

# One step a day. Any slower, and a step's end would be too large a number for a save.
_SLOWEST = 1 / 86_400


@frozen
class LessonSpeeds:
    """The lesson's keys of the table [speed]."""

    pair: Multiplier
    rivals: Multiplier
    snape: Multiplier
    students: Multiplier

    def of(self, role: str) -> float:
        """Return the multiplier for `pair`, `malfoy`, `cronies`, `snape` or `students`."""
        times: float = getattr(self, "rivals" if role in ("malfoy", "cronies") else role)
        return times


class Charm(StrEnum):
    """The abilities that a voyage's gear gives the pair."""

    FORESIGHT = auto()  # they see where Snape will walk and look next
    SHIELDED = auto()  # a rival's pour rebounds on him
    UNSEEN = auto()  # Snape never sees them pour
    POSTING = auto()  # they hand a potion in from anywhere


@frozen
class Pair(Sparse):
    pace: Pace
    abilities: tuple[Charm, ...] = ()


@frozen
class Strollers:
    """Snape, or the ordinary students."""

    pace: Pace
    longest_run: Cells
    pause_seconds: Seconds


class _ByDifficulty(Generic[T]):
    """A table that holds one more for each difficulty."""

    def on(self, difficulty: Difficulty) -> T:
        skill: T = getattr(self, difficulty)
        return skill


@frozen
class MalfoySkill:
    stroll: Share
    reading_seconds: Seconds
    rereading: Share
    wariness: Annotated[int, Between(0, 200)]


@frozen
class Malfoy(_ByDifficulty[MalfoySkill]):
    pace: Pace
    easy: MalfoySkill
    normal: MalfoySkill
    hard: MalfoySkill


@frozen
class CronySkill:
    effort: Share
    head_start_seconds: Seconds
    wind_up_seconds: Seconds
    patience_seconds: Seconds
    rest_seconds: Seconds
    retreat_cells: Cells
    ambushes: bool
    feints: Share
    pincers: bool
    mixes: bool
    ruthless: bool


@frozen
class Cronies(_ByDifficulty[CronySkill]):
    pace: Pace
    attacks: bool
    wind_up_cells: Cells
    feint_seconds: Seconds
    easy: CronySkill
    normal: CronySkill
    hard: CronySkill


@frozen
class ClassSkill:
    """The rivals' ways in a class. A key replaces Malfoy's or the cronies' of the same name."""

    stroll: Share
    reading_seconds: Seconds
    goyle_brews: bool
    goyle_reading_seconds: Seconds
    keen_reading: Share
    confers: bool
    weighs_points: bool
    weighs_time: bool
    stubborn: bool
    watches_races: bool
    spite: Annotated[float, Between(0, 100)]
    dumps_on_others: bool
    patience_seconds: Seconds
    rest_seconds: Seconds
    feints: Share
    goyle_brews_in_hold: bool | None = None

    def appeal(self, points: float, ticks_needed: int) -> float:
        """Rate a potion as the rivals do."""
        worth = points if self.weighs_points else 1
        return worth / max(1, ticks_needed) if self.weighs_time else worth


@frozen(kw_only=True)
class FullClass(_ByDifficulty[ClassSkill]):
    minutes: Annotated[float, Between(0.01, 6000)] = from_next_game()
    potions_up: Annotated[int, Between(1, 4)] = from_next_game()
    potion_turns: Annotated[int, Between(1, 10_000)]
    last_seconds: Seconds
    last_worth: Multiplier
    wrong_points: Points
    scolding_points: Points
    hospital_seconds: Seconds
    alarm_points: Points
    warning_seconds: Seconds
    chase_seconds: Seconds
    tempting_jars: Annotated[int, Between(1, 100)]
    easy: ClassSkill
    normal: ClassSkill
    hard: ClassSkill


@frozen(kw_only=True)
class LessonTuning:
    speed: LessonSpeeds = not_offered()
    rules: CommonRules = not_offered()
    turn_seconds: Annotated[float, Between(0.05, 600)]
    scolding_turns: Annotated[float, Between(0, 1000)]
    cover_seconds: Seconds
    stand_off_seconds: Seconds
    wait_seconds: Seconds
    glance_seconds: Seconds
    remark_seconds: Seconds
    variety: Share
    pair: Pair
    malfoy: Malfoy
    cronies: Cronies
    snape: Strollers
    students: Strollers
    full_class: FullClass

    @cached_property
    def ticks_per_turn(self) -> int:
        return ticks(self.turn_seconds)

    def gives(self, role: str, charm: Charm) -> bool:
        """Say whether wizards of a role have one of the pair's abilities."""
        return role == "pair" and charm in self.pair.abilities

    def crony_skill(self, difficulty: Difficulty, *, in_a_class: bool) -> CronySkill:
        return self._class_cronies[difficulty] if in_a_class else self.cronies.on(difficulty)

    @cached_property
    def _class_cronies(self) -> dict[Difficulty, CronySkill]:
        instead = {difficulty: self.full_class.on(difficulty) for difficulty in Difficulty}
        return {
            difficulty: evolve(
                self.cronies.on(difficulty),
                wind_up_seconds=self.cronies.on(difficulty).wind_up_seconds
                + self.full_class.warning_seconds,
                patience_seconds=skill.patience_seconds,
                rest_seconds=skill.rest_seconds,
                feints=skill.feints,
            )
            for difficulty, skill in instead.items()
        }

    def classic_skill(self, difficulty: Difficulty) -> MalfoySkill:
        """Return Malfoy's skill. His reading is that lesson's clock, so `time` stretches it."""
        skill = self.malfoy.on(difficulty)
        return evolve(skill, reading_seconds=skill.reading_seconds * self.rules.time)

    def class_skill(self, who: str, difficulty: Difficulty, *, keen: bool) -> MalfoySkill:
        """Return Malfoy's skill in a full class, or Goyle's where he brews for the blackboard."""
        skill = self.full_class.on(difficulty)
        share = skill.keen_reading if keen else 1
        if who == "malfoy":
            wariness = self.malfoy.on(difficulty).wariness
            return MalfoySkill(skill.stroll, skill.reading_seconds * share, 1, wariness)
        return MalfoySkill(skill.stroll, skill.goyle_reading_seconds * share, 1, wariness=0)

    def ticks_for(self, role: str, seconds: float) -> int:
        """Return the ticks that something takes a wizard, at the speed of its group."""
        return ticks(seconds / self.speed.of(role))

    def cells_a_second(self, level_speed: int, pace: float) -> float:
        """Turn a level's speed and a wizard's pace into cells a second (L4)."""
        return level_speed * pace / self.turn_seconds

    def ticks_per_step(self, level_speed: int, pace: float = 1, role: str | None = None) -> int:
        pace *= self.speed.of(role) if role else 1
        return step_ticks(max(_SLOWEST, self.cells_a_second(level_speed, pace)))
