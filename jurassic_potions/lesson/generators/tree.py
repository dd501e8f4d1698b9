"""Grows a class's recipes: a few stems, and branches on them that each end in a prize."""

import math
from collections import Counter
from collections.abc import Sequence

from attrs import evolve, frozen

from jurassic_potions.engine.chance import Chance
from jurassic_potions.lesson.chemistry.substances import (
    Substance,
    mixture_formula,
    reaction_formula,
)
from jurassic_potions.lesson.generators.draws import DeadEndError, one, some
from jurassic_potions.lesson.generators.settings import Base, Branch, StepKind, TreeShape
from jurassic_potions.lesson.levels.effort import Effort


@frozen
class BrewStage:
    """A brew on the way to a prize, or the prize."""

    path: tuple[str, ...]  # what the cauldron has held, ending with this
    marks: tuple[str, ...]  # the ingredients in it, in the order that they went in

    @property
    def formula(self) -> str:
        return self.path[-1]

    @property
    def root(self) -> str:
        return self.path[0]


class Tree:
    """Recipes with no words or colours yet. `slowest` says how far apart the jars are."""

    def __init__(
        self, chance: Chance, shape: TreeShape, marks: Sequence[str], slowest: Effort
    ) -> None:
        self._chance, self._shape, self._slowest = chance, shape, slowest
        self._uses = Counter(dict.fromkeys(marks, 0))
        self.marks = marks
        self.substances = {mark: Substance(mark) for mark in marks}
        self.stages: dict[str, BrewStage] = {}
        self.prizes: list[BrewStage] = []
        self.stems = [self._add(self._root()) for _ in range(shape.stems)]
        extras = some(chance, shape.extra_branches, chance.pick(shape.extras))
        for branch in (*shape.branches, *extras):
            self._grow(branch)

    def unused(self, held: BrewStage) -> list[str]:
        """Return the ingredients that would merely spoil a brew."""
        return [
            mark
            for mark in self.marks
            if mark not in held.marks and mixture_formula(held.formula, mark) not in self.substances
        ]

    def mix(self, held: str, added: str) -> Substance:
        mixture = Substance(mixture_formula(held, added), parts=(held, added))
        return self.substances.setdefault(mixture.formula, mixture)

    def _grow(self, branch: Branch) -> None:
        bases = {Base.STEM: self.stems, Base.POTION: self.prizes}
        fitting = [
            base
            for base in bases.get(branch.on, self.stems + self.prizes)
            if len(base.path) + len(branch.steps) <= self._shape.most_steps and self.unused(base)
        ]
        # The barest stem gets it, so that any first steps leave a choice.
        prizes_on = Counter(prize.root for prize in self.prizes)
        barest = min((prizes_on[base.root] for base in fitting), default=0)
        stage = one(self._chance, (base for base in fitting if prizes_on[base.root] == barest))
        moves = {
            StepKind.ADD: self._add,
            StepKind.WAIT: self._wait,
            StepKind.HURRY: self._hurry,
            StepKind.POUR: self._pour,
        }
        for move in branch.steps:
            stage = moves[move](stage)
        self.prizes.append(stage)

    def _root(self) -> BrewStage:
        mark = self._least_used(self.marks)
        self.stages[mark] = BrewStage((mark,), (mark,))
        return self.stages[mark]

    def _add(self, held: BrewStage) -> BrewStage:
        mark = self._least_used(self.unused(held))
        return self._after(held, self.mix(held.formula, mark), mark)

    def _wait(self, held: BrewStage) -> BrewStage:
        return self._after(held, self._react(held, self._chance.pick(self._shape.wait_turns)))

    def _hurry(self, held: BrewStage) -> BrewStage:
        saved = self._add(held)
        walk = self._slowest.between(held.marks[-1], saved.marks[-1])
        late = self._react(held, math.ceil(walk + self._shape.hurry_spare_turns))
        self.substances[late.formula] = evolve(late, splash=self._shape.boil_over_radius)
        return saved

    def _pour(self, held: BrewStage) -> BrewStage:
        """Pour in another stem, so that either student's first steps may serve."""
        others = [stem for stem in self.stems if stem.root != held.root]
        fresh = (
            stem
            for stem in others
            if mixture_formula(held.formula, stem.formula) not in self.stages
        )
        second = one(self._chance, fresh)
        if set(second.marks) <= set(held.marks):  # it would be a riddle why this changes anything
            raise DeadEndError
        return self._after(held, self.mix(held.formula, second.formula), *second.marks)

    def _react(self, held: BrewStage, turns: int) -> Substance:
        product = Substance(reaction_formula(held.formula, turns), reacted_from=held.formula)
        reacting = evolve(self.substances[held.formula], becomes=product.formula, after=turns)
        self.substances |= {held.formula: reacting, product.formula: product}
        return product

    def _after(self, held: BrewStage, made: Substance, *marks: str) -> BrewStage:
        self.stages[made.formula] = BrewStage((*held.path, made.formula), (*held.marks, *marks))
        return self.stages[made.formula]

    def _least_used(self, marks: Sequence[str]) -> str:
        if not marks:
            raise DeadEndError
        mark = min(self._chance.shuffled(marks), key=self._uses.__getitem__)
        self._uses[mark] += 1
        return mark
