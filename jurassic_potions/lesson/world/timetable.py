"""Estimates when a potion would be shown, from the walks, the cooldowns and any reading.

The rivals choose by these estimates, and the player is shown them. Each side puts in only what it
knows (L22). Lids and crowds are left out.
"""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from attrs import evolve, frozen

from jurassic_potions.engine.clock import LAST_TICK
from jurassic_potions.engine.grid import Cell
from jurassic_potions.lesson.chemistry.planning import Do, Plan, Step
from jurassic_potions.lesson.chemistry.substances import Chemistry
from jurassic_potions.lesson.world.room import Room
from jurassic_potions.lesson.world.state import Lesson, Role, Span
from jurassic_potions.lesson.world.tuning import Charm, LessonTuning, MalfoySkill


class Brewer(Protocol):
    """The part of a wizard, or of the view of one, that says when they can next do something."""

    @property
    def at(self) -> Cell | None: ...
    @property
    def role(self) -> Role: ...
    @property
    def arrives_at(self) -> int: ...
    @property
    def scolding(self) -> Span | None: ...
    @property
    def cooldown(self) -> Span | None: ...


class WorkEnd(NamedTuple):
    """The place and time at which some work leaves a student."""

    at: Cell
    free_at: int  # the tick from which they can walk on
    ready_at: int  # and act again


@frozen(kw_only=True)
class Conditions:
    """All that every student's timetable has in common, on one tick."""

    room: Room
    chemistry: Chemistry
    tuning: LessonTuning
    speed: int
    tick: int
    snape: Cell

    @classmethod
    def of(cls, world: Lesson) -> "Conditions":
        return cls(
            room=world.room,
            chemistry=world.level.chemistry,
            tuning=world.tuning,
            speed=world.level.speed,
            tick=world.tick,
            snape=world.named["snape"].cell,
        )

    def timetable(self, student: Brewer, skill: MalfoySkill | None = None) -> "Timetable":
        """Begin the timetable of one with an empty cauldron. A rival who reads has a `skill`."""
        assert student.at is not None, "nobody in hospital has one"
        tuning, role = self.tuning, student.role
        pace = getattr(tuning, role).pace * (skill.stroll if skill else 1)
        held_until = student.scolding.end if student.scolding else 0
        ready_at = student.cooldown.end if student.cooldown else 0
        return Timetable(
            conditions=self,
            start=WorkEnd(student.at, max(self.tick, student.arrives_at, held_until), ready_at),
            step=tuning.ticks_per_step(self.speed, pace, role),
            turn=tuning.ticks_for(role, tuning.turn_seconds),
            page=tuning.ticks_for(role, skill.reading_seconds) if skill else 0,
            rereading=skill.rereading if skill else 1,
            posts=tuning.gives(role, Charm.POSTING),
        )


@frozen(kw_only=True)
class Timetable:
    conditions: Conditions
    start: WorkEnd
    # The ticks of a step, of a cooldown, and of the reading before an untimed deed.
    step: int
    turn: int
    page: int
    rereading: float  # the share of a page that it takes a second time
    posts: bool = False  # they hand in with no walk
    pages_read: int = 0
    could_be: Sequence[str | None] = (None,)  # what is in the cauldron
    formed_at: int | None = None  # the tick from which its timer has run, if that is known

    def holding(self, could_be: Sequence[str | None], timer: Span | None = None) -> "Timetable":
        return evolve(self, could_be=could_be, formed_at=timer.start if timer else None)

    def after_steps(self, plan: Plan, done: int) -> "Timetable":
        return self.holding([plan.steps[done - 1].makes if done else None])

    def delayed_until(self, tick: int) -> "Timetable":
        return evolve(self, start=self.start._replace(free_at=max(tick, self.start.free_at)))

    def after_showing(self, tick: int) -> "Timetable":
        """Return the timetable of one who hands their present brew in on this tick."""
        return evolve(self, start=WorkEnd(self.conditions.snape, tick, tick + self.turn)).holding(
            [None]
        )

    def stage(self, plan: Plan) -> int | None:
        """Count the steps that are done. None if the cauldron must be emptied first."""
        return plan.stage(self.could_be[0]) if len(self.could_be) == 1 else None

    def needs_help(self, plan: Plan) -> bool:
        return any(step.brew for step in plan.steps[self.stage(plan) or 0 :])

    def shown_at(self, plan: Plan, helper: "Timetable | None" = None) -> int | None:
        """Return the tick on which Snape would have the potion, or None if it cannot be made."""
        stop = self._brewed(plan, helper)
        places = (stop.at,) if self.posts else self.conditions.room.beside(self.conditions.snape)
        tick = self._act(stop, places).free_at
        return tick if tick < LAST_TICK else None

    def _brewed(self, plan: Plan, helper: "Timetable | None") -> WorkEnd:
        stage, room = self.stage(plan), self.conditions.room
        stop = self._emptied() if stage is None else self.start
        formed_at = self.formed_at if stage and self.formed_at is not None else stop.free_at
        for done, step in enumerate(plan.steps[stage or 0 :], (stage or 0) + 1):
            if step.do is Do.WAIT:
                formed_at += (step.turns or 0) * self.conditions.tuning.ticks_per_turn
                stop = stop._replace(ready_at=max(stop.ready_at, formed_at))
            elif step.do is Do.ADD:
                stop = self._act(stop, room.serving(step.added))
                formed_at = stop.free_at
            else:
                helper = helper._after_pouring(step, stop) if helper else None
                formed_at = helper.start.free_at if helper else LAST_TICK
                stop = stop._replace(free_at=formed_at)
            if self.page and not self.conditions.chemistry[step.makes].after:
                page = round(self.page * (self.rereading if done < self.pages_read else 1))
                stop = stop._replace(free_at=max(stop.free_at, formed_at) + page)
        return stop

    def _after_pouring(self, step: Step, taker: WorkEnd) -> "Timetable":
        assert step.brew is not None
        # The taker comes to meet him, and lends a hand with a second brew that takes two.
        made = self._brewed(step.brew, self.holding([None]) if step.brew.hands > 1 else None)
        walk = self.conditions.room.nearest(made.at, self.conditions.room.beside(taker.at))
        walk_ends = made.free_at + (walk[0] * self.step if walk else LAST_TICK)
        meeting = (walk_ends + max(made.free_at, taker.free_at)) // 2
        tick = max(meeting, made.ready_at, taker.free_at)
        return evolve(self, start=WorkEnd(taker.at, tick, tick + self.turn)).holding([None])

    def _emptied(self) -> WorkEnd:
        room, start = self.conditions.room, self.start
        if room.nearest(start.at, room.by_a_sink):
            stop = self._act(start, room.by_a_sink)
        else:  # somebody's cauldron will be about a turn's walk away
            stop = self._act(start._replace(free_at=start.free_at + self.turn), (start.at,))
        return stop._replace(free_at=stop.free_at + round(self.page * self.rereading))

    def _act(self, stop: WorkEnd, places: tuple[Cell, ...]) -> WorkEnd:
        steps, cell = self.conditions.room.nearest(stop.at, places) or (LAST_TICK, stop.at)
        acts_at = max(stop.free_at + steps * self.step, stop.ready_at)
        return WorkEnd(cell, acts_at, acts_at + self.turn)


def steps_after(plan: Plan, jars: Sequence[str]) -> int | None:
    """Count a plan's steps up to the last of these jars, if they are how it begins."""
    adds = [(n, step.added) for n, step in enumerate(plan.steps, 1) if step.do is Do.ADD]
    if [mark for _, mark in adds[: len(jars)]] != list(jars):
        return None
    return adds[len(jars) - 1][0] if jars else 0
