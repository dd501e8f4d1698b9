"""Plans, which say how a substance is made, step by step.

A substance has one recipe, so it has one plan: a list of steps for one cauldron. A step that adds
anything but a raw ingredient holds a plan of its own, for a second cauldron.
"""

from collections.abc import Container, Iterator
from enum import StrEnum, auto
from itertools import zip_longest

from attrs import frozen

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.lesson.chemistry.substances import Chemistry, Substance


class Do(StrEnum):
    ADD = auto()  # add an ingredient from its container
    WAIT = auto()  # let the brew react
    POUR = auto()  # have a second brew poured in
    SPLASH = auto()  # have a second brew, which splashes as it forms, finished close by


@frozen
class Step:
    do: Do
    makes: str  # what the cauldron holds afterwards
    added: str | None = None  # what goes in: a mark or a second brew's formula; None for WAIT
    brew: "Plan | None" = None  # how the second brew is made, for POUR and SPLASH
    # The turns from the step before until the brew reacts, if it does. A WAIT lasts so long, and
    # any other step must come sooner.
    turns: int | None = None


@frozen
class Plan:
    steps: tuple[Step, ...]
    hands: int  # the students that it takes, each with a cauldron

    @property
    def makes(self) -> str:
        return self.steps[-1].makes

    def stage(self, held: str | None) -> int | None:
        """Count the steps done in a cauldron that holds this. None if the brew is ruined.

        So `steps[stage]` is the next step, and the brew is ready at `len(steps)`.
        """
        if held is None:
            return 0
        return next((n for n, step in enumerate(self.steps, 1) if step.makes == held), None)

    def brews(self) -> Iterator["Plan"]:
        """Yield the second brews' plans at any depth, each before its use, and last this one."""
        for step in self.steps:
            if step.brew:
                yield from step.brew.brews()
        yield self


def plan_for(chemistry: Chemistry, formula: str | None = None) -> Plan:
    """Plan a substance, by default the target. `obstacle` says if the plan can be followed."""
    stages = [chemistry[formula or chemistry.target]]
    while stages[-1].sources:
        stages.append(chemistry[stages[-1].sources[0]])
    steps = tuple(_step_to(chemistry, stage) for stage in reversed(stages))
    return Plan(steps, _hands(chemistry, steps))


def _step_to(chemistry: Chemistry, made: Substance) -> Step:
    if not made.sources:
        return Step(Do.ADD, made.formula, made.formula)
    held = chemistry[made.sources[0]]
    if made.reacted_from:
        return Step(Do.WAIT, made.formula, turns=held.after)
    added = chemistry[made.parts[1]]
    # An ingredient goes into a fleeting brew from a second cauldron, if it will stay in one.
    can_be_carried = not (added.goes_off or is_fleeting(added))
    if added.name is not None and not (is_fleeting(held) and can_be_carried):
        return Step(Do.ADD, made.formula, added.formula, turns=held.after)
    do = Do.POUR if added.splash is None else Do.SPLASH
    return Step(do, made.formula, added.formula, plan_for(chemistry, added.formula), held.after)


def is_fleeting(substance: Substance) -> bool:
    """Say whether a brew reacts before its maker can act again, and so takes two (L8, L13)."""
    return substance.after == 1 and substance.reacted_from is None


def _hands(chemistry: Chemistry, steps: tuple[Step, ...]) -> int:
    hands = 1
    for step in steps:
        if step.brew:
            # The harder brew comes first, and then takes up one cauldron while the other is made.
            hands = hands + 1 if hands == step.brew.hands else max(hands, step.brew.hands)
            # A third student has to finish a fleeting one, so that its owner is free to pour it.
            if is_fleeting(chemistry[step.brew.makes]):
                hands = max(hands, 3)
    # A fleeting stage takes a second student, unless it is only left to react.
    for step, following in zip_longest(steps, steps[1:]):
        if is_fleeting(chemistry[step.makes]) and not (following and following.do is Do.WAIT):
            hands = max(hands, 2)
    return hands


def obstacle(chemistry: Chemistry, formula: str, containers: Container[str]) -> Message | None:
    """Say why a substance can never form with containers of these marks, if it cannot."""
    for brew in plan_for(chemistry, formula).brews():
        held = None
        for step in brew.steps:
            if why := _obstacle_to(chemistry, held, step, containers):
                return why
            held = step.makes
    return None


def _obstacle_to(
    chemistry: Chemistry, held: str | None, step: Step, containers: Container[str]
) -> Message | None:
    if held and chemistry[held].goes_off:
        return say("level.goes_off", formula=held)
    if step.added is None:
        return None
    added = chemistry[step.added]
    if added.name is not None and added.formula not in containers:
        return say("level.no_container", name=added.name, mark=added.formula)
    if step.brew and added.goes_off and not added.splash:
        return say("level.goes_off", formula=added.formula)
    if held and chemistry.contains(held, added.formula):
        return say("level.contained", held=held, added=added.formula)
    return None
