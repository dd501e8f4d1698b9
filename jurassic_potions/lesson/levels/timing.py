"""Whether each side is quick enough, as tuned, for a level's timed steps (L8, L13)."""

from collections.abc import Iterator

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.lesson.chemistry.planning import Do, Plan, plan_for
from jurassic_potions.lesson.world.level import Level
from jurassic_potions.lesson.world.room import room_of
from jurassic_potions.lesson.world.state import Role
from jurassic_potions.lesson.world.tuning import LessonTuning


def doubts(level: Level, tuning: LessonTuning) -> Iterator[Message]:
    """Why the pair or Malfoy cannot finish. Other wizards in the way would only slow them more."""
    for role, name in ((Role.PAIR, "harry"), (Role.MALFOY, "malfoy")):
        if not getattr(tuning, role).pace:
            yield say(f"too_slow.{role}.still")
            continue
        brews = plan_for(level.chemistry).brews()
        start = level.starts()[name]
        if late := next(
            filter(None, (_missed(level, tuning, role, start, it) for it in brews)), None
        ):
            yield say(f"too_slow.{role}.late", potion=level.chemistry[late].description)


def _missed(level: Level, tuning: LessonTuning, role: Role, here: Cell, plan: Plan) -> str | None:
    """The first stage of a brew that reacts before its brewer can take the next step."""
    room = room_of(level.rows)
    step_ticks = tuning.ticks_per_step(level.speed, getattr(tuning, role).pace, role)
    cooldown = tuning.ticks_for(role, tuning.turn_seconds)
    held, turns = None, 0  # since the last action
    for step in plan.steps:
        turns += step.turns or 0
        if step.do is Do.ADD:
            there = min(
                room.serving(step.added), key=lambda it: room.steps(here, [it]) or 0, default=here
            )
            walk = (room.steps(here, [there]) or 0) * step_ticks
            if step.turns and max(walk, cooldown) >= turns * tuning.ticks_per_turn:
                return held
            here = there
        held, turns = step.makes, turns if step.do is Do.WAIT else 0
    lasts = level.chemistry[plan.makes].after  # and then it must be poured, or shown
    is_late = lasts and lasts > 1 and cooldown >= (turns + lasts) * tuning.ticks_per_turn
    return held if is_late else None
