"""A recipe's steps, in words and in pictures."""

from collections.abc import Iterator
from itertools import islice

from attrs import frozen

from jurassic_potions.engine.clock import TICKS_PER_SECOND
from jurassic_potions.files.words import Words
from jurassic_potions.lesson.chemistry.planning import Do, Plan
from jurassic_potions.lesson.chemistry.substances import Substance
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.ui.board.panels.elements import Line, Painted, Sized
from jurassic_potions.ui.layout import (
    Column,
    Element,
    FirstThatFits,
    Gap,
    Image,
    Keycap,
    Paragraph,
    Row,
    Size,
    Spacer,
    Text,
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.lesson.potions import PotionLooks, name_of
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Point

_MOST_STEPS = 200
_NOTE_HEIGHT = 15
_PICTURES = {Do.WAIT: "icons/hourglass", Do.SPLASH: "effects/splat", None: "lesson/snape"}


@frozen
class Instruction:
    text: str
    note: str
    do: Do | None = None  # None for showing Snape
    makes: str | None = None  # the formula
    added: str | None = None  # the ingredient or the second brew that goes in
    seconds: float = 0  # to wait, or within which any other step must come
    second_brew: bool = False
    after: "Instruction | None" = None  # the step before it in the same cauldron

    @property
    def is_an_order(self) -> bool:
        """Tell whether a click can order it. A splash comes of another brew's last step."""
        return self.do is not Do.SPLASH

    @property
    def mark(self) -> str | None:
        return self.added if self.do is Do.ADD else None

    @property
    def urgent(self) -> bool:
        return bool(self.seconds) and self.do is not Do.WAIT


def instructions(words: Words, view: LessonView, plan: Plan) -> list[Instruction]:
    listed = list(islice(_instructions(words, view, plan, second_brew=False), _MOST_STEPS))
    return [
        *listed,
        Instruction(words("recipe.show"), words("recipe.before_malfoy"), after=listed[-1]),
    ]


def _instructions(
    words: Words, view: LessonView, plan: Plan, *, second_brew: bool
) -> Iterator[Instruction]:
    chemistry, last = view.chemistry, None
    for step in plan.steps:
        if step.brew:
            yield from _instructions(words, view, step.brew, second_brew=True)
        seconds = _seconds_of(view, step.turns)
        what = name_of(words, chemistry, step.added or step.makes)
        note = words("recipe.makes", what=chemistry[step.makes].description or what)
        if step.turns and step.do is not Do.WAIT:
            note = words("recipe.within", seconds=seconds)
        elif second_brew and not last:
            note = words("recipe.second_cauldron")
        text = words(f"recipe.{step.do}", what=what, seconds=seconds)
        last = Instruction(text, note, step.do, step.makes, step.added, seconds, second_brew, last)
        yield last


def ordered(view: LessonView) -> list[str | None]:
    """List what the single steps in each student's queue will have made."""
    return [
        view.will_hold(student.name)
        for student in view.pair
        if student.orders and not student.potion
    ]


def recipe_of(words: Words, view: LessonView, substance: Substance) -> str:
    """Say what a substance is directly made of."""
    names = [
        name_of(words, view.chemistry, formula)
        for formula in substance.sources or [substance.formula]
    ]
    if not substance.reacted_from:
        return " + ".join(names)
    seconds = _seconds_of(view, view.chemistry[substance.reacted_from].after)
    return words("recipe.left_for", what=names[0], seconds=seconds)


def _seconds_of(view: LessonView, turns: int | None) -> float:
    return round((turns or 0) * view.ticks_per_turn / TICKS_PER_SECOND, 1)


def instruction_row(
    view: LessonView, potions: PotionLooks, step: Instruction, simmer_key: str = ""
) -> Element:
    """Make a step's row: what it makes, what to do, and the key for that."""
    made: Element = Image("lesson/snape", Size.BADGE)
    if step.makes:
        made = potions.flask_image(view.chemistry[step.makes].description, Size.BADGE)
    key = simmer_key if step.do is Do.WAIT else potions.keys.get(step.mark or "", "")
    if step.urgent:
        note = Line(step.note, style.SMALL_STRONG, style.RED)
    else:
        note = Line(step.note, style.SMALL, style.FADED_INK)
    one_line = Column(
        [Text(step.text, style.STRONG), Sized(note, height=_NOTE_HEIGHT)], Gap.NONE, pack="centre"
    )
    wrapped = Column([Sized(Paragraph(step.text, style.SMALL_STRONG), grow=1), note], Gap.NONE)
    parts = [
        Spacer(grow=0, width=Gap.USUAL) if step.second_brew else None,
        made,
        FirstThatFits([one_line, wrapped], grow=1),
        Keycap(key) if len(key) == 1 else None,  # a longer name would not fit its cap
    ]
    return Row(parts, Gap.TIGHT)


def picture(view: LessonView, potions: PotionLooks, step: Instruction) -> Element:
    """Show what to go to, or what goes in: a jar, a second brew, an hourglass or Snape."""
    description = view.chemistry[step.added].description if step.added else ""
    if step.do is Do.POUR:
        return potions.flask_image(description, Size.TINY, Size.PORTRAIT)

    def paint(ui: Interface, centre: Point, side: float) -> None:
        if step.do is Do.ADD:
            potions.jar(ui, description, centre, side)
        else:
            ui.picture(_PICTURES[step.do], centre, side if step.do is None else side * 0.8)

    return Painted(paint, Size.TINY, largest=Size.PORTRAIT)
