"""A level's chemistry while it is being declared, with the place of everything in its file."""

import heapq
from collections.abc import Iterable
from typing import Literal, NamedTuple

from attrs import Factory, define, evolve

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.looks import rgb_of
from jurassic_potions.files.problems import MOST_PROBLEMS, BadFileError, Problem, with_suggestion
from jurassic_potions.files.text import Source
from jurassic_potions.lesson.chemistry.substances import (
    LARGEST_NUMBER,
    LONGEST_FORMULA,
    MARKS,
    MOST_SUBSTANCES,
    Substance,
    mixture_formula,
    reaction_formula,
)
from jurassic_potions.lesson.world.level import Prize

LONGEST_SOURCE = 500_000
LONGEST_TEXT = 1000

_LONGEST_QUOTE = 60
_MOST_COMPARED = 20


class SourcePlace(NamedTuple):
    """A line and column of Smalltalk, or a key of TOML."""

    line: int | None = None
    column: int | None = None
    key: str | None = None


def excerpt(text: str) -> str:
    """Cut an author's text down to what a message should quote."""
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def did_you_mean(message: Message, word: str, known: Iterable[str]) -> Message:
    """Suggest a name. Comparing spellings is slow, so try only those with the most like letters."""
    letters = set(excerpt(word).casefold())
    likely = heapq.nsmallest(
        _MOST_COMPARED, map(excerpt, known), lambda name: len(letters ^ set(name.casefold()))
    )
    return with_suggestion(message, excerpt(word), likely)


@define
class LevelDraft:
    """A level being declared. A mistake is only noted, so that one reading finds them all."""

    source: Source
    substances: dict[str, Substance] = Factory(dict)
    places: dict[str, SourcePlace] = Factory(dict)  # where each substance was first declared
    target: str | None = None
    target_place: SourcePlace = Factory(SourcePlace)
    prizes: dict[str, Prize] = Factory(dict)
    blackboard: list[str] = Factory(list)
    errors: list[Problem] = Factory(list)

    def __attrs_post_init__(self) -> None:
        if len(self.source.text) > LONGEST_SOURCE:
            raise self.source.error(say("level.source_too_long", most=LONGEST_SOURCE))

    def problem(self, message: Message, place: SourcePlace, *, warning: bool = False) -> Problem:
        return self.source.problem(message, **place._asdict(), warning=warning)

    def note(self, message: Message, place: SourcePlace) -> None:
        self.note_problem(self.problem(message, place))

    def note_problem(self, problem: Problem) -> None:
        # A mistake in a loop is met again and again, but is worth telling once.
        if problem not in self.errors:
            self.errors.append(problem)
        if len(self.errors) >= MOST_PROBLEMS:
            raise self.refusal(say("level.too_many_problems"), SourcePlace())

    def refusal(self, message: Message, place: SourcePlace) -> BadFileError:
        """Make the error for a mistake that ends the reading."""
        return BadFileError(*self.errors, self.problem(message, place))

    def ingredient(self, name: str, mark: str, place: SourcePlace, mark_place: SourcePlace) -> str:
        if not (name := self.text(name, place)):
            self.note(say("level.no_name"), place)
        if mark not in MARKS:
            illegal = say("level.illegal_mark", mark=excerpt(mark))
            if mark.upper() in MARKS:
                illegal = say("hint.case", problem=illegal, word=mark.upper())
            self.note(illegal, mark_place)
        elif mark in self.substances:
            self.note(say("level.repeated_mark", mark=mark, other=self.label(mark)), mark_place)
        # A stand-in keeps an ingredient with a bad mark apart from every other.
        sound = mark in MARKS and mark not in self.substances
        formula = mark if sound else f"?{len(self.substances)}"
        return self._declare(Substance(formula, name=name), place)

    def mixture(self, held: str, added: str, place: SourcePlace) -> str:
        return self._declare(Substance(mixture_formula(held, added), parts=(held, added)), place)

    def reaction(self, held: str, turns: int, place: SourcePlace) -> str:
        self.check_number(turns, 1, say("level.delay"), place)
        product = self._declare(Substance(reaction_formula(held, turns), reacted_from=held), place)
        if self._may_have(held, "after", turns, place):
            self.substances[held] = evolve(self.substances[held], becomes=product, after=turns)
        return product

    def describe(self, formula: str, text: str, place: SourcePlace) -> None:
        description = self.text(text, place)
        self.substances[formula] = evolve(self.substances[formula], description=description)

    def colour(self, formula: str, colour: str, place: SourcePlace) -> None:
        """Give it once its description is known. Lookalikes must stay alike (L7)."""
        coloured = self.substances[formula] = evolve(self.substances[formula], colour=colour)
        for other in self.substances.values():
            is_alike = coloured.description and other.description == coloured.description
            if is_alike and other.colour and rgb_of(other.colour) != rgb_of(colour):
                self.note(say("lesson.two_colours", other=self.label(other.formula)), place)

    def poisons(self, formula: str) -> None:
        self.substances[formula] = evolve(self.substances[formula], poisons=True)

    def explodes(self, formula: str, radius: int, place: SourcePlace) -> None:
        self.check_number(radius, 0, say("level.radius"), place)
        if self._may_have(formula, "explodes", radius, place):
            self.substances[formula] = evolve(self.substances[formula], explodes=radius)

    def splashes(self, formula: str, radius: int, place: SourcePlace) -> None:
        self.check_number(radius, 0, say("level.radius"), place)
        if self._may_have(formula, "splash", radius, place):
            self.substances[formula] = evolve(self.substances[formula], splash=radius)

    def wins(self, formula: str, place: SourcePlace) -> None:
        if self.target is None:
            self.target, self.target_place = formula, place
        elif self.target != formula:
            self.note(say("level.two_targets", other=self.label(self.target)), place)

    def offers(self, formula: str, prize: Prize) -> None:
        self.prizes[formula] = prize
        if self.target is None:
            self.wins(formula, self.places[formula])

    def wanted_potions(self) -> dict[str, SourcePlace]:
        """Return all that Snape may ask for, each with the place that says so."""
        prizes = {formula: self.places[formula] for formula in self.prizes}
        return prizes or ({self.target: self.target_place} if self.target else {})

    def label(self, formula: str) -> str:
        """Name a substance as its author would recognise it."""
        substance = self.substances[formula]
        words = substance.name or substance.description
        return f"{excerpt(words)} [{formula}]" if words else formula

    def text(self, text: str, place: SourcePlace) -> str:
        """Check a name or a description. One that is all spaces counts as none."""
        if len(text) > LONGEST_TEXT:
            self.note(say("level.text_too_long", most=LONGEST_TEXT), place)
        text = text[:LONGEST_TEXT]
        return "" if text.isspace() else text

    def check_number(self, number: int, least: int, what: Message, place: SourcePlace) -> None:
        if not least <= number <= LARGEST_NUMBER:
            value = excerpt(str(number))
            self.note(
                say("level.out_of_range", what=what, least=least, most=LARGEST_NUMBER, value=value),
                place,
            )

    def _declare(self, substance: Substance, place: SourcePlace) -> str:
        if substance.formula not in self.substances:
            if len(self.substances) == MOST_SUBSTANCES:
                raise self.refusal(say("level.too_many_substances", most=MOST_SUBSTANCES), place)
            if len(substance.formula) > LONGEST_FORMULA:
                raise self.refusal(say("level.formula_too_long", most=LONGEST_FORMULA), place)
            self.substances[substance.formula] = substance
            self.places[substance.formula] = place
        return substance.formula

    def _may_have(
        self, formula: str, fate: Literal["explodes", "splash", "after"], n: int, place: SourcePlace
    ) -> bool:
        """Check that a substance has only one fate, though a level may give that one twice."""
        substance = self.substances[formula]
        if getattr(substance, fate) == n or not (old := _fate_of(substance)):
            return True
        self.note(say("level.two_fates", substance=self.label(formula), fate=old), place)
        return False


def _fate_of(substance: Substance) -> Message | None:
    if substance.explodes is not None:
        return say("level.explodes", radius=substance.explodes)
    if substance.splash is not None:
        return say("level.splashes", radius=substance.splash)
    return None if substance.after is None else say("level.reacts", n=substance.after)
