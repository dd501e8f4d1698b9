"""Malfoy's choice of a potion from the blackboard, and Goyle's if he brews too (L33)."""

from collections.abc import Iterator

from jurassic_potions.lesson.chemistry.planning import Plan
from jurassic_potions.lesson.chemistry.substances import SPOILED
from jurassic_potions.lesson.wizards import rivals
from jurassic_potions.lesson.world.contest import Posting
from jurassic_potions.lesson.world.modes import mode_of
from jurassic_potions.lesson.world.modes.full_class import ClassMode
from jurassic_potions.lesson.world.state import House, Lesson, Role, Wizard
from jurassic_potions.lesson.world.timetable import Conditions, steps_after


def take_aim(world: Lesson, brewer: Wizard) -> None:
    """Choose a rival's potion, unless he has one and no reason to think again."""
    if not isinstance(mode := mode_of(world), ClassMode):
        return  # there is no blackboard to choose from
    contest = mode.contest
    if contest.board and not _keeps_to_his_aim(mode, brewer):
        best = max(contest.board, key=lambda posting: _appeal(mode, brewer, posting))
        contest.aims[brewer.name] = best.formula


def _keeps_to_his_aim(mode: ClassMode, brewer: Wizard) -> bool:
    world, aim = mode.world, mode.contest.aims.get(brewer.name)
    if not aim:
        return False
    has_just_acted = brewer.cooldown is not None and world.tick == brewer.cooldown.start + 1
    if has_just_acted and mode.skill().watches_races:
        return False
    plan = world.analysis.plan_for(aim)
    held, *others = rivals.could_be(world, brewer)
    if others or plan.stage(held) is None or plan.hands > 1 + len(_helpers(mode, brewer)):
        return False
    if not mode.contest.posting_of(aim):
        return mode.skill().stubborn and held not in (None, aim)
    # A trigger may have taken a jar away.
    return not world.level.terrain_to_come or _shown_at(mode, brewer, plan) is not None


def _appeal(mode: ClassMode, brewer: Wizard, posting: Posting) -> tuple[float, ...]:
    """Rank a potion: he has the means, it is his to take, he will be in time; then his liking."""
    world, contest, skill = mode.world, mode.contest, mode.skill()
    plan = world.analysis.plan_for(posting.formula)
    if (shown_at := _shown_at(mode, brewer, plan)) is None:
        return (False,)
    mates = (name for name in mode.contenders() if name != brewer.name and world.named[name].at)
    is_shared = posting.formula in map(contest.aims.get, mates)
    is_free = not (mode.first_takes_all and skill.confers and is_shared)
    is_watched = mode.first_takes_all and skill.watches_races
    ours = min(_pairs_times(mode, plan), default=None) if is_watched else None
    is_in_time = shown_at < min(posting.end, contest.bell, ours or contest.bell)
    appeal = skill.appeal(mode.worth_to(brewer, posting.formula), shown_at - world.tick)
    spite = skill.spite if ours and is_in_time else 0
    return True, is_free, is_in_time or not skill.weighs_time, appeal * (1 + spite), -shown_at


def _helpers(mode: ClassMode, brewer: Wizard) -> list[Wizard]:
    """List those who would make a second brew for a rival. Only Malfoy has any."""
    mates = mode.world.present(House.SLYTHERIN) if brewer.role is Role.MALFOY else []
    return [mate for mate in mates if mate.name not in mode.contenders()]


def _shown_at(mode: ClassMode, brewer: Wizard, plan: Plan) -> int | None:
    world, conditions = mode.world, Conditions.of(mode.world)
    mates = _helpers(mode, brewer)
    helpers = [conditions.timetable(mate).holding(rivals.could_be(world, mate)) for mate in mates]
    if plan.hands > 1 + len(helpers):
        return None
    timetable = conditions.timetable(brewer, mode.brewing_skill(brewer))
    timetable = timetable.holding(rivals.could_be(world, brewer))
    return timetable.delayed_until(world.tick + timetable.page).shown_at(plan, *helpers[-1:])


def _pairs_times(mode: ClassMode, plan: Plan) -> Iterator[int]:
    """Yield when each of the pair could show a potion, if it is the dearest that their jars fit."""
    world, conditions = mode.world, Conditions.of(mode.world)
    pair = world.present(House.GRYFFINDOR)
    for student in pair:
        jars = mode.jars_seen(student)
        fitting = [other for other in mode.wanted_recipes() if steps_after(other, jars)]
        if plan is not max(fitting, key=lambda other: mode.worth(other.makes), default=None):
            continue
        helpers = [
            conditions.timetable(mate).holding([SPOILED if mode.jars_seen(mate) else None])
            for mate in pair
            if mate is not student
        ]
        timetable = conditions.timetable(student).after_steps(plan, steps_after(plan, jars) or 0)
        if shown_at := timetable.shown_at(plan, *helpers):
            yield shown_at
