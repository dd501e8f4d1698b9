"""All that anyone can work out from the recipes: plans, lookalikes and weapons (L22)."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property, partial
from itertools import permutations
from types import MappingProxyType
from typing import NamedTuple, cast

from jurassic_potions.lesson.chemistry.planning import Plan, plan_for
from jurassic_potions.lesson.chemistry.substances import SPOILED, Chemistry, Substance


class Worth(NamedTuple):
    """The worth of a crony's load. The greater is the better weapon."""

    ruins_the_stage: bool  # that was asked about
    harm: int  # the number of stages that it ruins


def _read_only(substances: dict[str, Substance], target: str) -> Chemistry:
    """Make a chemistry that cannot be written to, as bots are handed this copy."""
    return Chemistry(cast("dict[str, Substance]", MappingProxyType(substances)), target)


class RecipeAnalysis:
    def __init__(self, chemistry: Chemistry, wanted: Sequence[str] = ()) -> None:
        """Take in `wanted` all that Snape may ask for, if that is not just the target."""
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
        """List the wanted potions, and all that a cauldron holds on the way to one."""
        brews = (brew for potion in self.wanted for brew in self.plan_for(potion).brews())
        made = (step.makes for brew in brews for step in brew.steps)
        return tuple(dict.fromkeys(stage for stage in made if not self.chemistry[stage].goes_off))

    @cached_property
    def accidents(self) -> frozenset[str]:
        """Return the mixtures that explode or splash, and that nothing is made from."""
        substances = self.chemistry.substances.values()
        used = {source for substance in substances for source in substance.sources}
        return frozenset(mix.formula for mix in substances if mix.goes_off and mix.parts) - used

    def _book(self, accidents_seen: tuple[str, ...]) -> Chemistry:
        """Return the chemistry without the accidents that have yet to be seen (L32)."""
        hidden = self.accidents.difference(accidents_seen)
        known = {key: self.chemistry[key] for key in self.chemistry.substances if key not in hidden}
        return _read_only(known, self.chemistry.target)

    def looks(self, formula: str) -> tuple[str, int | None, int | None]:
        """Return all that an onlooker has to go by (L7)."""
        substance = self.chemistry[formula]
        description = "" if substance.goes_off else substance.description
        return description, substance.explodes, substance.splash

    def lookalikes(self, formula: str) -> tuple[str, ...]:
        """Return every substance that cannot be told from this one, which is among them."""
        return self._by_looks[self.looks(formula)]

    @cached_property
    def _by_looks(self) -> dict[object, tuple[str, ...]]:
        alike = defaultdict(list)
        for formula in (*self.chemistry.substances, SPOILED):
            alike[self.looks(formula)].append(formula)
        return {looks: tuple(formulas) for looks, formulas in alike.items()}

    def ruins(self, load: str, held: str, *, blasts: bool) -> bool:
        """Say whether `load` takes a brew off the way to the target. Explosions count if asked."""
        result = self.chemistry.mix(held, load)
        allowed = blasts or self.chemistry[result].explodes is None
        return allowed and held in self.stages and result not in self.stages

    def _harm(self, load: str, blasts: bool) -> int:
        """Count the stages that a load ruins."""
        return sum(self.ruins(load, stage, blasts=blasts) for stage in self.stages)

    def _worth(self, load: str | None, stage: str | None, blasts: bool) -> Worth:
        if load is None:
            return Worth(False, 0)
        ruins_it = stage is not None and self.ruins(load, stage, blasts=blasts)
        return Worth(ruins_it, self.harm(load, blasts))

    def _weapons(self, mixes: bool) -> dict[tuple[str, ...], str]:
        """List each destructive ingredient, and what one makes with a second, by marks (L21)."""
        marks = [mark for mark in self.chemistry.ingredients if self._is_safe_to_carry(mark)]
        loads: dict[tuple[str, ...], str] = {
            (mark,): mark for mark in marks if self.harm(mark, True)
        }
        for first, second in permutations(marks, 2) if mixes else ():
            load = self.chemistry.mix(first, second)
            if ((first,) in loads or (second,) in loads) and self._is_safe_to_carry(load):
                loads[first, second] = load
        return loads

    def _is_safe_to_carry(self, formula: str) -> bool:
        """Say whether a substance can be carried about without ever going off."""
        substance = self.chemistry[formula]
        while substance.becomes:
            substance = self.chemistry[substance.becomes]
        return not substance.goes_off
