"""Malfoy's choice of a potion from the blackboard, and Goyle's if he brews too (L33)."""

from jurassic_potions.lesson.chemistry.planning import Do, Plan
from jurassic_potions.lesson.wizards import rivals
from jurassic_potions.lesson.world.contest import Posting
from jurassic_potions.lesson.world.modes import mode_of
from jurassic_potions.lesson.world.modes.full_class import ClassMode
from jurassic_potions.lesson.world.state import House, Lesson, Role, Wizard


def take_aim(world: Lesson, brewer: Wizard) -> None:
    """Choose a rival's potion. He keeps to one while it is up and his brew is on the way to it."""
    if not isinstance(mode := mode_of(world), ClassMode):
        return  # there is no blackboard to choose from
    contest = mode.contest
    aim = contest.aims.get(brewer.name)
    is_under_way = aim and contest.posting_of(aim) and _stage(world, brewer, aim) is not None
    if aim and is_under_way and _has_the_jars(world, brewer, aim):
        return
    if contest.board:
        best = max(contest.board, key=lambda posting: _appeal(mode, brewer, posting))
        contest.aims[brewer.name] = best.formula


def _stage(world: Lesson, brewer: Wizard, formula: str) -> int | None:
    held, *others = rivals.could_be(world, brewer)
    return None if others else world.analysis.plan_for(formula).stage(held)


def _has_the_jars(world: Lesson, brewer: Wizard, formula: str) -> bool:
    """Say whether he can get to the jars that he still needs, in a room that triggers change."""
    if not world.level.terrain_to_come:
        return True
    left = world.analysis.plan_for(formula).steps[_stage(world, brewer, formula) or 0 :]
    second_brews = [brew for step in left if step.brew for brew in step.brew.brews()]
    steps = [*left, *(step for brew in second_brews for step in brew.steps)]
    jars = (world.room.serving(step.added) for step in steps if step.do is Do.ADD)
    return all(rivals.can_reach(world, brewer, places) for places in jars)


def _appeal(mode: ClassMode, brewer: Wizard, posting: Posting) -> tuple[bool, bool, bool, float]:
    """Rank a potion: he has the means, it is his to take, there is time; then its pay a tick."""
    world, contest = mode.world, mode.contest
    plan, stage = world.analysis.plan_for(posting.formula), _stage(world, brewer, posting.formula)
    needs = _ticks_for(world, brewer, plan, stage)
    mates = [mate for mate in world.present(House.SLYTHERIN) if mate is not brewer]
    helpers = [mate for mate in mates if mate.name not in mode.contenders()]
    has_hands = plan.hands <= (1 + len(helpers) if brewer.role is Role.MALFOY else 1)
    is_free = all(
        contest.aims.get(mate.name) != posting.formula for mate in mates if mate not in helpers
    )
    is_in_time = world.tick + needs < min(posting.end, contest.bell)
    has_means = has_hands and _has_the_jars(world, brewer, posting.formula)
    return has_means, is_free, is_in_time, mode.worth(posting.formula) / needs


def _ticks_for(world: Lesson, brewer: Wizard, plan: Plan, stage: int | None) -> int:
    """Estimate a plan's ticks: a page and a walk for each deed, the sink and Snape included."""
    tuning, room, skill = world.tuning, world.room, mode_of(world).brewing_skill(brewer)
    pace = getattr(tuning, brewer.role).pace * skill.stroll
    step = tuning.ticks_per_step(world.level.speed, pace, brewer.role)
    page = tuning.ticks_for(brewer.role, skill.reading_seconds)
    turn = tuning.ticks_for(brewer.role, tuning.turn_seconds)
    left = plan.steps[stage or 0 :]
    stops = [room.by_a_sink] if stage is None else []
    stops += [room.serving(todo.added) for todo in left if todo.do is Do.ADD]
    stops += [(world.named["snape"].cell,)]
    here, ticks = brewer.cell, 0
    for places in stops:
        ticks += max(turn, page + (room.steps(here, places) or 0) * step)
        here = places[0] if places else here
    waits = sum(todo.turns or 0 for todo in left if todo.do is Do.WAIT)
    second_brews = sum(todo.brew is not None for todo in left)
    return max(1, ticks + (waits + second_brews) * tuning.ticks_per_turn)
