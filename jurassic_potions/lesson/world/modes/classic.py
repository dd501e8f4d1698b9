"""The classic lesson: the first to show the target wins (L23, L25)."""

from jurassic_potions.engine.messages import say
from jurassic_potions.engine.world import Ending, Outcome
from jurassic_potions.lesson.chemistry.planning import Plan
from jurassic_potions.lesson.world import progress
from jurassic_potions.lesson.world.modes.base import Mode
from jurassic_potions.lesson.world.state import Progress, Role, Wizard
from jurassic_potions.lesson.world.tuning import CronySkill, MalfoySkill


class ClassicMode(Mode):
    def begin(self) -> None:
        self.world.malfoys_progress = Progress(0, 0)

    def judge(self) -> Ending | None:
        named, winner = self.world.named, self.world.winner
        if winner is not None:  # L23
            if named[winner].yours:
                return Ending(Outcome.WON, say("ending.potion_shown", who=winner))
            return Ending(Outcome.LOST, say("ending.malfoy_first"))
        if named["harry"].at is named["hermione"].at is named["malfoy"].at is None:  # L25
            return Ending(Outcome.DRAW, say("ending.all_in_hospital"))
        return None

    def wanted_recipes(self) -> list[Plan]:
        return [self.world.analysis.plan]

    def hand_in(self, student: Wizard) -> bool:
        if student.holds != self.world.level.chemistry.target:
            return False
        self.world.winner = self.world.winner or student.name
        return True

    def brewing_skill(self, contender: Wizard) -> MalfoySkill:
        return self.world.tuning.malfoy.on(self.world.difficulty)

    def crony_skill(self) -> CronySkill:
        return self.world.tuning.crony_skill(self.world.difficulty, in_a_class=False)

    def seems_to_brew(self, student: Wizard) -> bool:
        return student.last_shelf is not None

    def malfoys_progress(self) -> Progress | None:
        return progress.estimate(self.world)

    def note_poured_into(self, owner: Wizard, pourer: Wizard) -> None:
        progress.note_poured_into(self.world, owner, pourer)

    def note_emptied(self, owner: Wizard) -> None:
        if owner.role is Role.MALFOY:
            self.world.malfoys_progress = Progress(0, self.world.tick)

    def note_malfoys_move(self, malfoy: Wizard) -> None:
        progress.note_move(self.world, malfoy)
