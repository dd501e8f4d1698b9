"""Estimates when a brew would be ready, from the walks between jars and the cooldowns."""

from functools import cache, partial
from typing import NamedTuple

from jurassic_potions import LessonView
from jurassic_potions.bots.lesson.moves import FAR, could_hold, steps
from jurassic_potions.bots.measures import Cell

SINK = "~"


class Trip(NamedTuple):
    """The place and time at which some work leaves a student."""

    at: Cell
    free_at: int  # the tick from which it can walk on
    ready_at: int  # and act again


class TripTimer:
    def __init__(self, view: LessonView) -> None:
        self._first_view = view  # for the room and the recipes
        self.rows = view.rows  # it holds for this room only
        self.nearest = cache(self._nearest)
        self.steps = cache(partial(steps, view))
        self.stage = cache(self._stage)
        self.second_brew = cache(self._second_brew)

    def _stage(self, potion: str, held: tuple[str, ...]) -> int | None:
        """Count the steps done in a cauldron that could hold these. None if it must be emptied."""
        if len(held) > 1:
            return None
        return self._first_view.recipe_for(potion).stage(held[0] if held else None)

    def _second_brew(self, potion: str, held: tuple[str, ...]) -> str | None:
        left = self._first_view.recipe_for(potion).steps[self.stage(potion, held) or 0 :]
        return next((step.added for step in left if step.brew), None)

    def _nearest(self, start: Cell, mark: str) -> tuple[int, Cell]:
        """Return the steps to a jar of this mark, or to a sink, and the cell that they lead to."""
        view = self._first_view
        spots = (
            view.sinks if mark == SINK else [jar.at for jar in view.containers if jar.mark == mark]
        )
        places = (cell for spot in spots for cell in view.floor_beside(spot))
        return min(((steps(view, start, place), place) for place in places), default=(FAR, start))


class Walker:
    """Reckons the trips of one student, as things stand in one view."""

    def __init__(self, timetable: TripTimer, view: LessonView, name: str) -> None:
        self._timetable, self._view = timetable, view
        self._step, self._turn = view.ticks_per_step, view.ticks_per_turn
        me = view.wizards[name]
        free_at = max(view.tick, me.arrives_at, me.scolding.end if me.scolding else 0)
        self.now = Trip(me.at, free_at, me.cooldown.end if me.cooldown else 0)
        self.held = could_hold(view, name)
        self._timer = me.cauldron.timer if me.cauldron else None

    def use(self, trip: Trip, mark: str) -> Trip:
        walk, cell = self._timetable.nearest(trip.at, mark)
        return self._act(trip, walk, cell)

    def meet(self, trip: Trip, cell: Cell) -> Trip:
        """Go up to whoever stands on a cell, and show or pour."""
        return self._act(trip, max(0, self._timetable.steps(trip.at, cell) - 1), cell)

    def emptied(self) -> Trip:
        if not self.held:
            return self.now
        if self._timetable.nearest(self.now.at, SINK)[0] < FAR:
            return self.use(self.now, SINK)
        return self._act(self.now, self._view.speed, self.now.at)  # somebody's cauldron will do

    def second_brew(self, potion: str) -> str | None:
        """Return the next brew that this student would need from the other."""
        return self._timetable.second_brew(potion, self.held)

    def brew(self, potion: str, help_at: int = 0) -> Trip:
        """Time the making of a potion, if any second brew comes on the tick `help_at`."""
        stage = self._timetable.stage(potion, self.held)
        trip = self.emptied() if stage is None else self.now
        formed_at = self._timer.start if stage and self._timer else trip.free_at
        for step in self._view.recipe_for(potion).steps[stage or 0 :]:
            if step.do == "wait":
                formed_at += (step.turns or 0) * self._turn
                trip = Trip(trip.at, trip.free_at, max(trip.ready_at, formed_at))
            elif step.do == "add":
                trip = self.use(trip, str(step.added))
                formed_at = trip.free_at
            else:
                formed_at = max(trip.free_at, help_at)
                trip = Trip(trip.at, formed_at, trip.ready_at)
        return trip

    def _act(self, trip: Trip, walk: int, cell: Cell) -> Trip:
        acts_at = max(trip.free_at + walk * self._step, trip.ready_at)
        return Trip(cell, acts_at, acts_at + self._turn)
