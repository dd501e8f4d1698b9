"""Estimates the turns that a potion takes to make and show in a room, with nobody in the way."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.routes import UNREACHABLE, Costs, flood
from jurassic_potions.lesson.chemistry.planning import Plan
from jurassic_potions.lesson.world.room import Room


class _Brewing(NamedTuple):
    """The making of one brew. Its times are in turns."""

    last_action: float  # when it comes
    pause: float  # after it
    jar: str  # the last that is used
    helpers: float  # their work on second brews


class Effort:
    """An estimator for students who can walk to `home`. `step` and `action` are in turns.

    A walk depends on where the brewer and Snape happen to stand. `summarise` makes one figure of
    all the cases: `max` for the worst, or a mean.
    """

    def __init__(
        self,
        room: Room,
        home: Cell,
        *,
        step: float,
        action: float = 1,
        summarise: Callable[[Sequence[int]], float],
    ) -> None:
        self._room, self._step, self._action, self._summarise = room, step, action, summarise
        self._floor = flood(room.costs, [home]) != UNREACHABLE
        self._steps_to = cache(self._flood)

    def between(self, jar: str | None, other: str) -> float:
        """Time the walk between the jars of two marks. None stands for anywhere on the floor."""
        starts = self._floor if jar is None else self._floor & (self._steps_to(jar) == 0)
        steps = self._steps_to(other)[starts]
        # Being walled off has a warning of its own.
        return self._summarise(steps[steps != UNREACHABLE].tolist() or [0]) * self._step

    def turns(self, plan: Plan) -> float:
        """Count the turns from an empty cauldron until Snape has the potion."""
        return self._deliver(plan, None)

    def work(self, plan: Plan) -> float:
        """Add up the turns of all the students who take part."""
        return self.turns(plan) + self._brew(plan).helpers

    def _deliver(self, plan: Plan, to: str | None) -> float:
        """Count the turns until the brew is handed over by a jar, or else to Snape."""
        acted, pause, jar, _ = self._brew(plan)
        return acted + max(pause, self.between(jar, to) if to else self.between(None, jar))

    def _brew(self, plan: Plan) -> _Brewing:
        first, *steps = plan.steps
        jar = str(first.added)
        acted, reacting, helped = max(self._action, self.between(None, jar)), 0, 0.0
        for step in steps:
            if step.added is None:
                reacting += step.turns or 0
                continue
            if step.brew:
                second = self._deliver(step.brew, jar)
                helped += second
                # One that takes both students cannot be made alongside this one.
                acted = acted + second if step.brew.hands > 1 else max(acted + reacting, second)
            else:
                acted += max(self._action, reacting, self.between(jar, step.added))
                jar = step.added
            reacting = 0
        return _Brewing(acted, max(self._action, reacting), jar, helped)

    def _flood(self, mark: str) -> Costs:
        return flood(self._room.costs, self._room.serving(mark))
