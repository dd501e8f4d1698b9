"""What anyone can work out from the recipes: the plan, the lookalikes and the weapons (L22)."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property, partial
from itertools import permutations
from types import MappingProxyType
from typing import NamedTuple, cast

from jurassic_potions.lesson.chemistry.planning import Plan, plan_for
from jurassic_potions.lesson.chemistry.substances import SPOILED, Chemistry, Substance


class Worth(NamedTuple):
    """Of a crony's load. The greater is the better weapon."""

    ruins_the_stage: bool  # that was asked about
    harm: int  # the number of stages that it ruins


def _read_only(substances: dict[str, Substance], target: str) -> Chemistry:
    """Bots are handed this copy, so it is one that cannot be written to."""
    return Chemistry(cast("dict[str, Substance]", MappingProxyType(substances)), target)


class RecipeAnalysis:
    def __init__(self, chemistry: Chemistry, wanted: Sequence[str] = ()) -> None:
        """`wanted` is all that Snape may ask for, if that is not just the target."""
        self.chemistry = _read_only(chemistry.substances, chemistry.target)
        self.wanted = tuple(wanted) or (chemistry.target,)
        self.plan_for = cache(partial(plan_for, self.chemistry))
        self.book = cache(self._book)
        self.harm = cache(self._harm)
        self.worth = cache(self._worth)
        self.weapons = cache(self._weapons)

    @cached_property
    def plan(self) -> Plan:
        return self.plan_for(self.chemistry.target)

    @cached_property
    def stages(self) -> tuple[str, ...]:
        """Everything that a cauldron holds on the way to a wanted potion, and those potions."""
        brews = (brew for potion in self.wanted for brew in self.plan_for(potion).brews())
        made = (step.makes for brew in brews for step in brew.steps)
        return tuple(dict.fromkeys(it for it in made if not self.chemistry[it].goes_off))

    @cached_property
    def accidents(self) -> frozenset[str]:
        """The mixtures that explode or splash, and that nothing is made from."""
        substances = self.chemistry.substances.values()
        used = {source for it in substances for source in it.sources}
        return frozenset(it.formula for it in substances if it.goes_off and it.parts) - used

    def _book(self, accidents_seen: tuple[str, ...]) -> Chemistry:
        """The chemistry without the accidents that have yet to be seen (L32)."""
        hidden = self.accidents.difference(accidents_seen)
        known = {key: it for key, it in self.chemistry.substances.items() if key not in hidden}
        return _read_only(known, self.chemistry.target)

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

    def _worth(self, load: str | None, stage: str | None, blasts: bool) -> Worth:
        if load is None:
            return Worth(False, 0)
        ruins_it = stage is not None and self.ruins(load, stage, blasts=blasts)
        return Worth(ruins_it, self.harm(load, blasts))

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
