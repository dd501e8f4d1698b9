"""Checks that each side is quick enough, as tuned, for timed steps (L8, L13) and prizes."""

import math
from collections.abc import Iterator

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.schema import Mistake
from jurassic_potions.lesson.chemistry.planning import Do, Plan, plan_for
from jurassic_potions.lesson.levels.effort import Effort
from jurassic_potions.lesson.world.level import LessonLevel
from jurassic_potions.lesson.world.modes import mode_type
from jurassic_potions.lesson.world.room import room_of
from jurassic_potions.lesson.world.state import Role
from jurassic_potions.lesson.world.tuning import LessonTuning

_BREWERS = {Role.PAIR: "harry", Role.MALFOY: "malfoy"}


def reasons_too_slow(level: LessonLevel, tuning: LessonTuning) -> Iterator[Message]:
    """Say why the pair or Malfoy cannot finish. Wizards in the way would only slow them more."""
    for role in _BREWERS:
        if not getattr(tuning, role).pace:
            yield say(f"too_slow.{role}.still")
        elif role is Role.PAIR and level.prizes:
            yield from (why for _, why in prize_warnings(level, tuning))
        elif late := _late(level, tuning, role, *level.wanted_potions):
            yield say(f"too_slow.{role}.late", potion=late)


def prize_warnings(level: LessonLevel, tuning: LessonTuning) -> Iterator[Mistake]:
    """Warn of the prizes that the pair cannot be sure of, even with the room to themselves."""
    if not (level.prizes and tuning.pair.pace):
        return
    turn = tuning.ticks_per_turn
    slowest = Effort(
        room_of(level.rows),
        level.starts()[_BREWERS[Role.PAIR]],
        step=tuning.ticks_per_step(level.speed, tuning.pair.pace, Role.PAIR) / turn,
        action=tuning.ticks_for(Role.PAIR, tuning.turn_seconds) / turn,
        summarise=max,
    )
    for formula, prize in level.prizes.items():
        needed = math.ceil(slowest.turns(plan_for(level.chemistry, formula)))
        turns = mode_type(level).turns_up(level, tuning, prize)
        if late := _late(level, tuning, Role.PAIR, formula):
            yield "potions", say("level.prize_reacts", name=prize.name, potion=late)
        elif needed > turns:
            yield (
                "potions",
                say("level.prize_too_slow", name=prize.name, needed=needed, turns=turns),
            )


def _late(level: LessonLevel, tuning: LessonTuning, role: Role, *potions: str) -> str | None:
    """Describe a brew on the way to these potions that reacts too soon, if one does."""
    start = level.starts()[_BREWERS[role]]
    brews = (brew for potion in potions for brew in plan_for(level.chemistry, potion).brews())
    missed = next(filter(None, (_missed(level, tuning, role, start, brew) for brew in brews)), None)
    return level.chemistry[missed].description if missed else None


def _missed(
    level: LessonLevel, tuning: LessonTuning, role: Role, here: Cell, plan: Plan
) -> str | None:
    """Find the first stage of a brew that reacts before its brewer can take the next step."""
    room = room_of(level.rows)
    step_ticks = tuning.ticks_per_step(level.speed, getattr(tuning, role).pace, role)
    cooldown = tuning.ticks_for(role, tuning.turn_seconds)
    held, turns = None, 0  # since the last action
    for step in plan.steps:
        turns += step.turns or 0
        if step.do is Do.ADD:
            there = min(
                room.serving(step.added),
                key=lambda cell: room.steps(here, [cell]) or 0,
                default=here,
            )
            walk = (room.steps(here, [there]) or 0) * step_ticks
            if step.turns and max(walk, cooldown) >= turns * tuning.ticks_per_turn:
                return held
            here = there
        held, turns = step.makes, turns if step.do is Do.WAIT else 0
    lasts = level.chemistry[plan.makes].after  # and then it must be poured, or shown
    is_late = lasts and lasts > 1 and cooldown >= (turns + lasts) * tuning.ticks_per_turn
    return held if is_late else None
