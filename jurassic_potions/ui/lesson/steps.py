"""A recipe's steps, in words and in pictures."""

from collections.abc import Iterator
from itertools import islice

from attrs import frozen

from jurassic_potions.engine.clock import TICKS_PER_SECOND
from jurassic_potions.engine.orders import Order
from jurassic_potions.files.words import Words
from jurassic_potions.lesson.chemistry.planning import Do, Plan
from jurassic_potions.lesson.chemistry.substances import Substance
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.lesson.potions import Potions, name_of
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box, Point

_MOST_STEPS = 200
_ORDERS = {Do.ADD: "add", Do.WAIT: "simmer", Do.POUR: "pour", None: "show"}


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

    def is_done_by(self, order: Order) -> bool:
        return order.do == _ORDERS.get(self.do) and self.mark in (None, order.target)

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


def draw_instruction(
    ui: Interface,
    view: LessonView,
    potions: Potions,
    step: Instruction,
    box: Box,
    simmer_key: str = "",
) -> None:
    place, rest = box.cut_left(14 if step.second_brew else 0)[1].cut_left(32, 6)
    if step.makes:
        potions.flask(ui, view.chemistry[step.makes].description, place.centre, 32)
    else:
        ui.picture("lesson/snape", place.centre, 36)
    key = simmer_key if step.do is Do.WAIT else potions.keys.get(step.mark or "", "")
    if len(key) == 1:  # a longer name would not fit its cap
        place, rest = rest.cut_right(20, 3)
        widgets.keycap(ui, place.centred(20, 20), key)
    lines = 2 if ui.width_of(step.text, style.SMALL_STRONG) > rest.w * 1.1 and box.h >= 46 else 1
    head, foot = rest.centred(rest.w, 16 * lines + 15).cut_top(16 * lines)
    if lines == 1:
        ui.text(step.text, head, style.STRONG)
    else:
        ui.paragraph(step.text, head, style.SMALL_STRONG)
    if step.urgent:
        ui.text(step.note, foot, style.SMALL_STRONG, style.RED)
    else:
        ui.text(step.note, foot, style.SMALL, style.FADED_INK)


def draw_picture(
    ui: Interface,
    view: LessonView,
    potions: Potions,
    step: Instruction,
    centre: Point,
    size: float,
) -> None:
    """Draw what to go to, or what goes in: a jar, a second brew, an hourglass or Snape."""
    description = view.chemistry[step.added].description if step.added else ""
    if step.do is Do.ADD:
        potions.jar(ui, description, centre, size)
    elif step.do is Do.POUR:
        potions.flask(ui, description, centre, size)
        ui.picture("icons/pour", (centre[0] - size * 0.24, centre[1] - size * 0.24), size * 0.6)
    else:
        others = {Do.WAIT: "icons/hourglass", Do.SPLASH: "effects/splat", None: "lesson/snape"}
        ui.picture(others[step.do], centre, size if step.do is None else size * 0.8)
