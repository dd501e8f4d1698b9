"""The classic lesson: the first to show the target wins (L23, L25)."""

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.world import Ending, Outcome
from jurassic_potions.lesson.chemistry.planning import Plan
from jurassic_potions.lesson.world import event_kinds, progress
from jurassic_potions.lesson.world.level import PAIR_NAMES, LessonLevel
from jurassic_potions.lesson.world.modes.base import Mode
from jurassic_potions.lesson.world.state import House, Progress, Role, Wizard
from jurassic_potions.lesson.world.tuning import CronySkill, MalfoySkill
from jurassic_potions.scenario.conditions import When


class ClassicMode(Mode):
    impossible_events = event_kinds.ONLY_IN_A_CLASS

    def begin(self) -> None:
        self.world.malfoys_progress = Progress(0, 0)

    def defeat(self) -> Ending | None:
        named, winner = self.world.named, self.world.winner
        if winner is not None:  # L23
            return None if named[winner].yours else Ending(Outcome.LOST, say("ending.malfoy_first"))
        if named["harry"].at is named["hermione"].at is named["malfoy"].at is None:  # L25
            return Ending(Outcome.DRAW, say("ending.all_in_hospital"))
        return None

    def usual_win(self) -> When | None:
        return When(brewed=1) if self.world.winner else None

    def why_won(self) -> Message:
        return say("ending.potion_shown", who=str(self.world.winner))

    def out_of_time(self) -> Ending | None:
        """End a lesson that goals have kept going, once neither side can bring it to an end."""
        if self.world.winner and not self.world.present(House.GRYFFINDOR):
            return Ending(Outcome.LOST, say("ending.goals_unmet"))
        return None

    @staticmethod
    def highest_measures(level: LessonLevel) -> dict[str, float]:
        return {"brewed": 1, "lost": len(PAIR_NAMES)}

    def wanted_recipes(self) -> list[Plan]:
        return [self.world.analysis.plan]

    def hand_in(self, student: Wizard) -> bool:
        if student.holds != self.world.level.chemistry.target:
            return False
        self.world.winner = self.world.winner or student.name
        if self.world.required:  # the lesson may go on, and they would show it again and again
            student.brew = student.last_shelf = None
            self.note_emptied(student)
        return True

    def brewing_skill(self, contender: Wizard) -> MalfoySkill:
        return self.world.tuning.classic_skill(self.world.difficulty)

    def crony_skill(self) -> CronySkill:
        return self.world.tuning.crony_skill(self.world.difficulty, in_a_class=False)

    def seems_to_brew(self, student: Wizard) -> bool:
        return student.last_shelf is not None

    def malfoys_progress(self) -> Progress | None:
        return progress.estimate(self.world)

    def seems_to_hold(self, contender: Wizard) -> list[str]:
        seen = self.malfoys_progress()
        if not seen or seen.ruined or not seen.steps:
            return []
        return [step.makes for step in self.world.analysis.plan.steps[seen.steps - 1 :]]

    def note_poured_into(self, owner: Wizard, pourer: Wizard) -> None:
        progress.note_poured_into(self.world, owner, pourer)

    def note_emptied(self, owner: Wizard) -> None:
        if owner.role is Role.MALFOY:
            self.world.malfoys_progress = Progress(0, self.world.tick)

    def note_malfoys_move(self, malfoy: Wizard) -> None:
        progress.note_move(self.world, malfoy)
