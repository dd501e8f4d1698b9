"""What Malfoy seems to be making, and how soon, from the jars that he has been seen to use."""

from typing import NamedTuple

from jurassic_potions import LessonView
from jurassic_potions.bots.lesson.full_class.timetable import Timetable
from jurassic_potions.bots.lesson.moves import steps


class Threat(NamedTuple):
    chance: float  # that this is the potion that he is after
    shown_at: int  # the tick, if it is
    stake: float  # the share of its points that he has worked for so far


def threats(view: LessonView, timetable: Timetable) -> dict[str, Threat]:
    """By formula. He is taken to prefer what pays best for the time that it still needs."""
    if "malfoy" not in view.wizards:
        return {}
    his = [it for it in view.blackboard if it.malfoys_steps is not None]
    needs = {
        it.formula: _ticks_for(view, timetable, it.formula, it.malfoys_steps or 0) for it in his
    }
    appeal = {it.formula: (it.points / needs[it.formula]) ** 3 for it in his}
    return {
        it.formula: Threat(
            appeal[it.formula] / sum(appeal.values()),
            view.tick + needs[it.formula],
            (it.malfoys_steps or 0) / (len(it.recipe.steps) + 1),
        )
        for it in his
    }


def _ticks_for(view: LessonView, timetable: Timetable, potion: str, done: int) -> int:
    tuning, malfoy = view.tuning, view.wizards["malfoy"]
    skill, _ = tuning.skills(view.difficulty, in_a_class=True)
    step = tuning.ticks_per_step(view.speed, tuning.malfoy.pace * skill.stroll, "malfoy")
    page, turn = tuning.ticks_for("malfoy", skill.reading_seconds), view.ticks_per_turn
    here, ticks = malfoy.at, -page // 2
    for it in view.recipe_for(potion).steps[done:]:
        if it.do == "add":
            walk, here = timetable.nearest(here, str(it.added))
            ticks += max(turn, page + walk * step)
        else:
            ticks += (it.turns or 1) * turn
    return max(1, ticks + page + steps(view, here, view.wizards["snape"].at) * step)
