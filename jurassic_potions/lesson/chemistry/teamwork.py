"""Shares the making of the target among a side's cauldrons, and says what each needs next.

It goes only by what the cauldrons hold now, so it picks up from any mishap. Malfoy's side follows
it (L20), and the player gets it as a hint.
"""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum, auto
from functools import lru_cache

from attrs import Factory, define, frozen

from jurassic_potions.lesson.chemistry.analysis import RecipeAnalysis
from jurassic_potions.lesson.chemistry.planning import Do, Plan

Holdings = Mapping[str, Sequence[str | None]]  # all that each student's cauldron could hold


class Need(StrEnum):
    ADD = auto()  # add the ingredient `target`
    WAIT = auto()  # let the brew react
    POUR = auto()  # pour it into the cauldron of `target`
    HOLD = auto()  # keep it as it is until the brew of `target` is ready to be joined with it
    SHOW = auto()  # show Snape
    DUMP = auto()  # it is of no use: pour it into a sink, or into somebody else's cauldron
    UNKNOWN = auto()  # there is no telling which substance it is


@frozen
class Hint:
    do: Need
    # A mark for ADD, and a student for POUR and HOLD. None for a HOLD with nobody left to help.
    target: str | None = None
    # For an ADD that is meant to splash: the student who must be standing by.
    beside: str | None = None
    then: "Hint | None" = None  # for a WAIT: what comes after it, so that one can walk there now


@define
class _BrewTask:
    """A brew, whoever holds it, and the second brews that it still needs."""

    plan: Plan
    student: str | None = None
    stage: int = 0
    second_brews: "list[tuple[int, _BrewTask]]" = Factory(list)  # each after its stage

    def students(self) -> Iterator[str]:
        if self.student:
            yield self.student
        for _, second in self.second_brews:
            yield from second.students()


def share_out(
    analysis: RecipeAnalysis, holdings: Holdings, plan: Plan | None = None
) -> dict[str, Hint]:
    """Work out what each student needs next for a plan, which by default is the target's.

    The first is given the main brew if there is a choice. Whoever is not needed is left out.
    """
    held = tuple([(student, tuple(could_be)) for student, could_be in holdings.items()])
    return dict(_hints(analysis, held, (plan or analysis.plan).makes))


@lru_cache(64)  # it is asked at every step, and the answer changes only with a brew
def _hints(
    analysis: RecipeAnalysis, held: tuple[tuple[str, tuple[str | None, ...]], ...], potion: str
) -> Mapping[str, Hint]:
    return _Sharing(analysis, dict(held), analysis.plan_for(potion)).hints


class _Sharing:
    def __init__(self, analysis: RecipeAnalysis, holdings: Holdings, plan: Plan) -> None:
        self.analysis = analysis
        self.holdings = holdings
        self.free = list(holdings)
        self.hints: dict[str, Hint] = {}
        main = self._claim(plan)
        self._staff(main, 0)
        self._direct(main, Hint(Need.SHOW))

    def _claim(self, plan: Plan) -> _BrewTask:
        """Give a brew to whoever is furthest on with it, and likewise its second brews."""
        task = _BrewTask(plan)
        for student in self.free:
            held, *others = self.holdings[student]
            if not others and (stage := plan.stage(held) or 0) > task.stage:
                task.student, task.stage = student, stage
        if task.student:
            self.free.remove(task.student)
        for stage, step in enumerate(plan.steps):
            if step.brew and stage >= task.stage:
                task.second_brews.append((stage, self._claim(step.brew)))
        return task

    def _staff(self, task: _BrewTask, choice: int) -> None:
        """Find students for a brew and its next second brew."""
        if task.student is None:
            for _, second in task.second_brews:
                # One that takes every student must be finished before this one is begun.
                spare = len(self.free) + len(list(second.students()))
                if second.stage < len(second.plan.steps) and second.plan.hands >= spare > 1:
                    self._staff(second, -1)
                    return
            task.student = self.free.pop(choice) if self.free else None
        if task.second_brews:
            self._staff(task.second_brews[0][1], -1)

    def _direct(self, task: _BrewTask, when_done: Hint) -> None:
        if task.student:
            self.hints[task.student] = self._next_step(task, when_done)
        for _, second in task.second_brews:
            self._direct(second, Hint(Need.HOLD, task.student))
        if task.second_brews and task.student:
            self._join(task, task.student, *task.second_brews[0])

    def _next_step(self, task: _BrewTask, when_done: Hint) -> Hint:
        could_be = self.holdings[str(task.student)]
        if task.stage == 0 and None not in could_be:
            hopeful = len(could_be) > 1 and any(held in self.analysis.stages for held in could_be)
            return Hint(Need.UNKNOWN if hopeful else Need.DUMP)
        left = task.plan.steps[task.stage :]
        deed = next((step for step in left if step.do is not Do.WAIT), None)
        if deed is None:
            hint = when_done
        elif deed.brew:
            hint = Hint(Need.HOLD, task.second_brews[0][1].student)
        else:
            hint = Hint(Need.ADD, deed.added)
        return Hint(Need.WAIT, then=hint) if left and left[0].do is Do.WAIT else hint

    def _join(self, task: _BrewTask, student: str, stage: int, second: _BrewTask) -> None:
        """Time two brews so that neither goes past its best while the other is being made."""
        last = len(second.plan.steps)
        brink, second_brink = (
            self._last_stable_stage(task.plan, stage),
            self._last_stable_stage(second.plan, last),
        )
        if task.stage == brink < stage and second.stage < second_brink:
            self._hold_back(student, second.student)
        if second.student is None:
            return
        if second.stage == second_brink < last and task.stage < brink:
            self._hold_back(second.student, student)
        elif task.plan.steps[stage].do is Do.SPLASH:
            if second.stage == last - 1 and (hint := self.hints[second.student]).do is Need.ADD:
                in_time = Hint(Need.ADD, hint.target, beside=student)
                self.hints[second.student] = (
                    in_time if task.stage == stage else Hint(Need.HOLD, student)
                )
        elif (task.stage, second.stage) == (stage, last):
            self.hints[second.student] = Hint(Need.POUR, student)

    def _last_stable_stage(self, plan: Plan, stage: int) -> int:
        """Return the last stage, up to this one, at which a brew keeps for as long as one likes."""
        while stage:
            brew = self.analysis.chemistry[plan.steps[stage - 1].makes]
            if brew.after is None and not brew.goes_off:
                break
            stage -= 1
        return stage

    def _hold_back(self, student: str, partner: str | None) -> None:
        if self.hints[student].do is Need.ADD:
            self.hints[student] = Hint(Need.HOLD, partner)
