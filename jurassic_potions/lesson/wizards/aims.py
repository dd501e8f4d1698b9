"""Which potion on the blackboard Malfoy goes for (L33)."""

from jurassic_potions.lesson.chemistry.planning import Do, Plan
from jurassic_potions.lesson.wizards import rivals
from jurassic_potions.lesson.world import blackboard
from jurassic_potions.lesson.world.contest import Contest, Posting
from jurassic_potions.lesson.world.state import House, Lesson, Wizard


def take_aim(world: Lesson, contest: Contest, malfoy: Wizard) -> None:
    """He keeps to his potion while it is up and his brew is on the way to it."""
    aim = contest.malfoys_aim
    if aim and contest.posting_of(aim) and _stage(world, malfoy, aim) is not None:
        return
    best = max(contest.board, key=lambda it: _appeal(world, contest, malfoy, it), default=None)
    contest.malfoys_aim = best.formula if best else None


def _stage(world: Lesson, malfoy: Wizard, formula: str) -> int | None:
    held, *others = rivals.could_be(world, malfoy)
    return None if others else world.analysis.plan_for(formula).stage(held)


def _appeal(
    world: Lesson, contest: Contest, malfoy: Wizard, posting: Posting
) -> tuple[bool, float]:
    """Whether he could finish it in time, and what it would then pay for each tick."""
    plan, stage = world.analysis.plan_for(posting.formula), _stage(world, malfoy, posting.formula)
    needs = _ticks_for(world, malfoy, plan, stage)
    has_hands = plan.hands <= len(world.present(House.SLYTHERIN))
    is_in_time = world.tick + needs < min(posting.end, contest.bell)
    return has_hands and is_in_time, blackboard.worth(world, contest, posting.formula) / needs


def _ticks_for(world: Lesson, malfoy: Wizard, plan: Plan, stage: int | None) -> int:
    """Roughly: a page and a turn for each thing to do, the sink and Snape included."""
    tuning, left = world.tuning, plan.steps[stage or 0 :]
    each = tuning.ticks_for(malfoy.role, world.malfoy_skill.reading_seconds + tuning.turn_seconds)
    deeds = sum(step.do is not Do.WAIT for step in left) + 1 + (stage is None)
    waits = sum(step.turns or 0 for step in left if step.do is Do.WAIT)
    return max(1, deeds * each + waits * tuning.ticks_per_turn)
