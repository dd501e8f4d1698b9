"""The interface between a lesson and its mode."""

# ruff: noqa: B027 (a mode need not answer every hook)

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence

from jurassic_potions.engine.messages import Message
from jurassic_potions.engine.world import Ending
from jurassic_potions.lesson.chemistry.planning import Plan
from jurassic_potions.lesson.chemistry.substances import Chemistry
from jurassic_potions.lesson.world.contest import Deed
from jurassic_potions.lesson.world.level import LessonLevel, Prize
from jurassic_potions.lesson.world.state import Lesson, Progress, Role, WindUp, Wizard
from jurassic_potions.lesson.world.tuning import CronySkill, LessonTuning, MalfoySkill
from jurassic_potions.scenario.conditions import When


class Mode(ABC):
    """The rules that differ from one kind of lesson to another. Its state is all in the world."""

    def __init__(self, world: Lesson) -> None:
        self.world = world

    @abstractmethod
    def begin(self) -> None:
        """Add the mode's own state to a new world."""

    def run_timers(self) -> None:
        pass

    def points(self) -> int | None:
        """Count the pair's points, if the mode has any."""
        return None

    def hospital_ticks(self) -> int | None:
        """Return the length of a stay in hospital, or None if it is for good."""
        return None

    loss_at_the_end = "race_lost"  # the kind of loss that a brew still in hand is (L41)

    # The usual ends, as `ScenarioHooks` asks for them.

    def defeat(self) -> Ending | None:
        return None

    @abstractmethod
    def usual_win(self) -> When | None: ...

    @abstractmethod
    def why_won(self) -> Message: ...

    @abstractmethod
    def out_of_time(self) -> Ending | None: ...

    # The most that a goal can ask for.

    impossible_events: tuple[str, ...] = ()

    @staticmethod
    @abstractmethod
    def highest_measures(level: LessonLevel) -> dict[str, float]:
        """Map each measure that the mode keeps to the most that it can reach."""

    @staticmethod
    def longest_seconds(level: LessonLevel, tuning: LessonTuning) -> float:
        return math.inf

    # What Snape wants.

    @abstractmethod
    def wanted_recipes(self) -> list[Plan]:
        """List the recipes of all that Snape would take now."""

    @staticmethod
    def turns_up(level: LessonLevel, tuning: LessonTuning, prize: Prize) -> int:
        """Return how long a prize stays on the blackboard."""
        return prize.turns or tuning.full_class.potion_turns

    @abstractmethod
    def hand_in(self, student: Wizard) -> bool:
        """Give Snape a student's potion. Return False, and do nothing, if he does not want it."""

    def is_off_the_blackboard(self, could_be: Sequence[str | None]) -> bool:
        """Say whether there is a blackboard, and none of these is on it."""
        return False

    def was_taken(self, formula: str) -> bool:
        """Say whether a potion last came down because somebody showed it."""
        return False

    def penalise(self, student: Wizard, deed: Deed) -> None:
        pass

    # How the rivals play.

    aims_at_the_start = False  # the contenders choose their potions before the first tick

    def contenders(self) -> tuple[str, ...]:
        """Name the rivals who brew to show Snape (L20, L33)."""
        return ("malfoy",)

    def plan_of(self, contender: str) -> Plan:
        return self.world.analysis.plan

    @abstractmethod
    def brewing_skill(self, contender: Wizard) -> MalfoySkill: ...

    @abstractmethod
    def crony_skill(self) -> CronySkill: ...

    def dumps_on_others(self) -> bool:
        """Say whether a rival would use a bystander's cauldron, though there is a sink (L33)."""
        return False

    def gives_up_at(self, wind_up: WindUp) -> int:
        """Return the last tick on which a crony goes on with an attack (L21)."""
        patience = self.crony_skill().patience_seconds
        return wind_up.end + self.world.tuning.ticks_for(Role.CRONY, patience)

    @abstractmethod
    def seems_to_brew(self, student: Wizard) -> bool:
        """Say whether the cronies take one of the pair to be worth attacking."""

    # What each side has seen. The rules call a `note_` method as the thing happens.

    def recipe_book(self) -> Chemistry:
        return self.world.analysis.chemistry

    def malfoys_progress(self) -> Progress | None:
        return None

    @abstractmethod
    def seems_to_hold(self, contender: Wizard) -> list[str]:
        """List all that the pair think a rival's cauldron may hold, now or before he shows it."""

    def jars_seen(self, student: Wizard) -> Sequence[str]:
        """List the marks that everyone has seen go into a student's brew."""
        return ()

    def note_added(self, student: Wizard, mark: str) -> bool:
        """Record an ingredient that goes in. Return whether the whole room sees which it is."""
        return False

    def note_poured_into(self, owner: Wizard, pourer: Wizard) -> None:
        pass

    @abstractmethod
    def note_emptied(self, owner: Wizard) -> None:
        """Record that a cauldron has been poured out or has splashed, which everyone sees."""

    def note_seen_spoiled(self, owner: Wizard) -> None:
        pass

    def note_went_off(self, owner: Wizard, formula: str) -> None:
        pass

    def note_malfoys_move(self, malfoy: Wizard) -> None:
        pass
