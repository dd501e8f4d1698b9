"""The rivals' timetables, as the pair can guess them from what they have seen (L39)."""

from collections.abc import Mapping, Sequence

from attrs import evolve, frozen

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.lesson.chemistry.planning import Plan
from jurassic_potions.lesson.chemistry.substances import SPOILED
from jurassic_potions.lesson.view.parts import Assignment, WizardView
from jurassic_potions.lesson.view.races import Prospect
from jurassic_potions.lesson.world.state import Progress
from jurassic_potions.lesson.world.timetable import Conditions, Timetable
from jurassic_potions.lesson.world.tuning import MalfoySkill


@frozen
class RivalWatch:
    conditions: Conditions
    wizards: Mapping[str, WizardView]
    difficulty: Difficulty

    def at_the_target(self, recipe: Plan, seen: Progress | None, furthest: int) -> Prospect:
        """Guess how Malfoy stands in a classic lesson, where he rereads what he has had to redo."""
        if not seen:
            return Prospect(recipe, 1, None, {})
        skill = self.conditions.tuning.classic_skill(self.difficulty)
        timetable = self._reader("malfoy", skill, is_rereading=seen.steps < furthest)
        timetable = timetable.after_steps(recipe, seen.steps)
        timetable = evolve(timetable, formed_at=seen.since, pages_read=furthest)
        malfoy = timetable.holding([SPOILED]) if seen.ruined else timetable
        return Prospect(recipe, 1, None, {"malfoy": malfoy})

    def in_a_class(self, contenders: Sequence[str], *, keen: bool) -> dict[str, Timetable]:
        """Begin the timetable of each contender who is in the room."""
        skill = self.conditions.tuning.class_skill
        return {
            name: self._reader(name, skill(name, self.difficulty, keen=keen))
            for name in contenders
            if name in self.wizards
        }

    def _reader(self, name: str, skill: MalfoySkill, *, is_rereading: bool = False) -> Timetable:
        """Begin a rival's timetable, from when he should have finished the page that he is on."""
        rival = self.wizards[name]
        timetable = self.conditions.timetable(rival, skill)
        since = rival.reading_since if self.conditions.tick else 0  # he begins with the book
        page = round(timetable.page * (skill.rereading if is_rereading else 1))
        return timetable if since is None else timetable.delayed_until(since + page)


def prospect_of(
    potion: Assignment,
    timetables: Mapping[str, Timetable],
    emptying: Sequence[str],
    last_deeds: Mapping[str, int],
    bell: int,
) -> Prospect:
    """Guess how each rival stands with a potion on the blackboard, if his jars fit it."""
    steps, rivals = {"malfoy": potion.malfoys_steps, "goyle": potion.goyles_steps}, {}
    for name, timetable in timetables.items():
        if (done := steps[name]) is None:
            continue
        begun = evolve(timetable.after_steps(potion.recipe, done), formed_at=last_deeds.get(name))
        rivals[name] = timetable.holding([SPOILED]) if name in emptying else begun
    return Prospect(potion.recipe, potion.points, min(potion.timer.end, bell), rivals)
