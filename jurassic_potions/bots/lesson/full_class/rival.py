"""A guess at what each rival is making, and how soon, from the jars that he was seen to use."""

from collections.abc import Iterator
from typing import NamedTuple

from jurassic_potions import LessonView
from jurassic_potions.bots.lesson.full_class.timetable import TripTimer
from jurassic_potions.bots.lesson.moves import steps
from jurassic_potions.bots.totals import add_up

KEENNESS = 3  # the higher, the surer it is that he is after what pays best


class Threat(NamedTuple):
    rival: str
    potion: str
    done: int  # steps
    chance: float  # that this is the potion that he is after
    shown_at: int  # the tick, if it is
    stake: float  # the share of it that he has worked for so far


def threats(view: LessonView, timetable: TripTimer) -> list[Threat]:
    rivals = (name for name in view.contenders if name in view.wizards)
    return [threat for rival in rivals for threat in _threats_from(view, timetable, rival)]


def _threats_from(view: LessonView, timetable: TripTimer, rival: str) -> Iterator[Threat]:
    """List what a rival may be making. He is taken to prefer the best pay for the time left."""
    seen = [
        (posting, posting.malfoys_steps if rival == "malfoy" else posting.goyles_steps)
        for posting in view.blackboard
    ]
    his = [
        (posting, done, _ticks_for(view, timetable, rival, posting.formula, done))
        for posting, done in seen
        if done is not None
    ]
    appeals = [(posting.points / needs) ** KEENNESS for posting, _, needs in his]
    for (posting, done, needs), appeal in zip(his, appeals, strict=True):
        stake = done / (len(posting.recipe.steps) + 1)
        yield Threat(
            rival, posting.formula, done, appeal / add_up(appeals), view.tick + needs, stake
        )


def _ticks_for(view: LessonView, timetable: TripTimer, rival: str, potion: str, done: int) -> int:
    tuning, him = view.tuning, view.wizards[rival]
    skill = tuning.class_skill(rival, view.difficulty, keen=view.rivals_are_keen)
    step = tuning.ticks_per_step(
        view.speed, getattr(tuning, him.role).pace * skill.stroll, him.role
    )
    page, turn = tuning.ticks_for(him.role, skill.reading_seconds), view.ticks_per_turn
    here, ticks = him.at, -page // 2
    for stage in view.recipe_for(potion).steps[done:]:
        if stage.do == "add":
            walk, here = timetable.nearest(here, str(stage.added))
            ticks += max(turn, page + walk * step)
        else:
            ticks += (stage.turns or 1) * turn
    return max(1, ticks + page + steps(view, here, view.wizards["snape"].at) * step)
