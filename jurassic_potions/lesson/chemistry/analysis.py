"""What anyone can work out from the recipes: the plan, the lookalikes and the weapons (L22)."""

from collections import defaultdict
from functools import cache, cached_property
from itertools import permutations
from types import MappingProxyType
from typing import cast

from jurassic_potions.lesson.chemistry.planning import Plan, plan_for
from jurassic_potions.lesson.chemistry.substances import SPOILED, Chemistry, Substance


class RecipeAnalysis:
    def __init__(self, chemistry: Chemistry) -> None:
        # Bots are handed this copy, so it is one that cannot be written to.
        substances = cast("dict[str, Substance]", MappingProxyType(chemistry.substances))
        self.chemistry = Chemistry(substances, chemistry.target)
        self.harm = cache(self._harm)
        self.weapons = cache(self._weapons)

    @cached_property
    def plan(self) -> Plan:
        return plan_for(self.chemistry)

    @cached_property
    def stages(self) -> tuple[str, ...]:
        """Everything that a cauldron holds on the way to the target, and the target."""
        made = (step.makes for brew in self.plan.brews() for step in brew.steps)
        return tuple(dict.fromkeys(it for it in made if not self.chemistry[it].goes_off))

    def looks(self, formula: str) -> tuple[str, int | None, int | None]:
        """All that an onlooker has to go by (L7)."""
        it = self.chemistry[formula]
        return "" if it.goes_off else it.description, it.explodes, it.splash

    def lookalikes(self, formula: str) -> tuple[str, ...]:
        """Every substance that cannot be told from this one, which is among them."""
        return self._by_looks[self.looks(formula)]

    @cached_property
    def _by_looks(self) -> dict[object, tuple[str, ...]]:
        alike = defaultdict(list)
        for formula in (*self.chemistry.substances, SPOILED):
            alike[self.looks(formula)].append(formula)
        return {looks: tuple(formulas) for looks, formulas in alike.items()}

    def ruins(self, load: str, held: str, *, blasts: bool) -> bool:
        """Whether `load` would take a brew off the way to the target. Explosions count if asked."""
        result = self.chemistry.mix(held, load)
        allowed = blasts or self.chemistry[result].explodes is None
        return allowed and held in self.stages and result not in self.stages

    def _harm(self, load: str, blasts: bool) -> int:
        """The number of stages that a load ruins."""
        return sum(self.ruins(load, stage, blasts=blasts) for stage in self.stages)

    def _weapons(self, mixes: bool) -> dict[tuple[str, ...], str]:
        """L21: each destructive ingredient, and what one makes with a second, by their marks."""
        marks = [it for it in self.chemistry.ingredients if self._keeps(it)]
        loads: dict[tuple[str, ...], str] = {(it,): it for it in marks if self.harm(it, True)}
        for first, second in permutations(marks, 2) if mixes else ():
            load = self.chemistry.mix(first, second)
            if ((first,) in loads or (second,) in loads) and self._keeps(load):
                loads[first, second] = load
        return loads

    def _keeps(self, formula: str) -> bool:
        """Whether it can be carried about without ever going off."""
        it = self.chemistry[formula]
        while it.becomes:
            it = self.chemistry[it.becomes]
        return not it.goes_off
