"""A level's substances, and what comes of putting one into another (L11 to L13).

A substance goes by its formula: an ingredient's mark, `(a+b)` for `b` added to `a`, or `a@n` for
what `a` becomes after `n` turns.
"""

import string
from collections.abc import Mapping
from typing import Annotated

from attrs import field, frozen

from jurassic_potions.engine.messages import say
from jurassic_potions.files.looks import ColourName
from jurassic_potions.files.schema import Between, WrongValueError

SPOILED = "spoiled"
MARKS = frozenset(string.ascii_uppercase + string.digits)

MOST_SUBSTANCES = 2000
LONGEST_FORMULA = 300
LARGEST_NUMBER = 10_000

Radius = Annotated[int, Between(0, LARGEST_NUMBER)]
Turns = Annotated[int, Between(1, LARGEST_NUMBER)]


def mixture_formula(held: str, added: str) -> str:
    return f"({held}+{added})"


def reaction_formula(held: str, turns: int) -> str:
    return f"{held}@{turns}"


def depth_of(formula: str, substances: "Mapping[str, Substance]") -> int:
    """Count the substances in the longest chain from an ingredient to this one."""
    return 1 + max((depth_of(part, substances) for part in substances[formula].sources), default=0)


@frozen
class Substance:
    formula: str
    description: str = ""  # empty only if it explodes or splashes

    # Where it comes from: a container, a recipe or a reaction.
    name: str | None = None  # an ingredient's, as its container shows it
    parts: tuple[str, ...] = ()  # a mixture's two: what was held, then what was added
    reacted_from: str | None = None

    poisons: bool = False

    # Its fate, if it has one: it explodes, splashes or reacts.
    explodes: Radius | None = None
    splash: Radius | None = None
    becomes: str | None = None
    after: Turns | None = None

    colour: ColourName | None = None  # of all that have its description; else that suggests one

    @property
    def goes_off(self) -> bool:
        """Say whether it explodes or splashes as it forms, so that no cauldron ever holds it."""
        return self.explodes is not None or self.splash is not None

    @property
    def sources(self) -> tuple[str, ...]:
        """Return the formulas that it is directly made of."""
        return self.parts if self.reacted_from is None else (self.reacted_from,)


_SPOILED_POTION = Substance(SPOILED, "Spoiled potion")


@frozen
class Chemistry:
    """A level's substances. `chemistry[formula]` is one of them, or spoiled potion."""

    substances: dict[str, Substance]
    target: str
    _contents: dict[str, frozenset[str]] = field(init=False, factory=dict, eq=False, repr=False)

    def __attrs_post_init__(self) -> None:
        if len(self.substances) > MOST_SUBSTANCES:
            raise WrongValueError(say("level.too_many_substances", most=MOST_SUBSTANCES))
        if self.target not in self.substances:
            raise WrongValueError(say("level.unknown_substance", formula=self.target))
        # A formula is longer than those of its sources, so they come first.
        for formula in sorted(self.substances, key=len):
            substance = self.substances[formula]
            if formula != substance.formula or not self._makes_sense(substance):
                raise WrongValueError(say("level.contradiction", formula=formula[:LONGEST_FORMULA]))
            inherited = (self._contents[source] for source in substance.sources)
            self._contents[formula] = frozenset([formula]).union(*inherited)

    def __getitem__(self, formula: str) -> Substance:
        return _SPOILED_POTION if formula == SPOILED else self.substances[formula]

    def __contains__(self, formula: str) -> bool:
        return formula == SPOILED or formula in self.substances

    @property
    def ingredients(self) -> dict[str, Substance]:
        """Return the raw ingredients, by mark. The map need not have a container for each."""
        return {mark: entry for mark, entry in self.substances.items() if entry.name is not None}

    def contains(self, whole: str, part: str) -> bool:
        """Say whether `part` is `whole`, or went into it (L12)."""
        return whole == part or part in self._contents.get(whole, ())

    def mix(self, held: str | None, added: str) -> str:
        """Return what a cauldron holds once `added` goes in, before anything goes off (L11)."""
        if held is None:
            return added
        if self.contains(held, added):
            return held
        mixture = mixture_formula(held, added)
        return mixture if mixture in self.substances else SPOILED

    def _makes_sense(self, substance: Substance) -> bool:
        return (
            len(substance.formula) <= LONGEST_FORMULA
            and bool(substance.description or substance.goes_off)
            and self._origin_fits(substance)
            and self._fate_fits(substance)
        )

    def _origin_fits(self, substance: Substance) -> bool:
        if any(source not in self._contents for source in substance.sources):
            return False
        match substance.name, substance.parts, substance.reacted_from:
            case str(), (), None:
                return substance.formula in MARKS
            case None, (held, added), None:
                return substance.formula == mixture_formula(held, added)
            case None, (), str(earlier):
                return self[earlier].becomes == substance.formula
        return False

    def _fate_fits(self, substance: Substance) -> bool:
        fates = substance.explodes, substance.splash, substance.after
        if sum(fate is not None for fate in fates) > 1:
            return False
        if substance.after is None:
            return substance.becomes is None
        product = reaction_formula(substance.formula, substance.after)
        return substance.becomes == product and product in self.substances
