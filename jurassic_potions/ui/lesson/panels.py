"""The panels beside the dungeon: the recipe, and how each of the pair is getting on."""

import math
from functools import partial
from typing import NamedTuple

from jurassic_potions.engine.clock import TICKS_PER_SECOND
from jurassic_potions.files.words import Words
from jurassic_potions.lesson.chemistry.planning import Do
from jurassic_potions.lesson.view.lesson_view import LessonView, WizardView
from jurassic_potions.ui.board import orders
from jurassic_potions.ui.board.panels.cache import ElementCache
from jurassic_potions.ui.board.panels.elements import AsManyAsFit, Backdrop, Line, Sized, Tile
from jurassic_potions.ui.layout import (
    Column,
    Element,
    Gap,
    Image,
    Meter,
    Panel,
    Paragraph,
    Row,
    Size,
)
from jurassic_potions.ui.lesson.commander import LessonCommander
from jurassic_potions.ui.lesson.potions import Potions, name_of, short_name_of
from jurassic_potions.ui.lesson.steps import instruction_row, instructions
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.style import Colour

_LEAST_STEP_HEIGHT, _STEP_HEIGHT = 40, 49
_RECIPE_HEAD_HEIGHT = 62
_TIMER_WIDTH = 56
_TIPS = {"effects/alarm": "wind_up", "lesson/snape": "gaze", "lesson/malfoy": "race"}


class _Timer(NamedTuple):
    share: float
    colour: Colour
    text: str


def seconds_until(tick: int, now: float) -> float:
    return round(max(0, tick - now) / TICKS_PER_SECOND, 1)


def recipe_card(
    words: Words,
    view: LessonView,
    potions: Potions,
    commander: LessonCommander | None,
    room_height: float,
) -> Element:
    """Show as many steps to the target as fit, with the pair's faces where they have got to."""
    steps, free = instructions(words, view, view.recipe), room_height - _RECIPE_HEAD_HEIGHT
    fitting = max(1, min(len(steps), int(free // _LEAST_STEP_HEIGHT)))
    reached = {step.makes: n for n, step in enumerate(steps, 1) if step.makes}
    next_for = {
        wizard.name: 0 if wizard.cauldron.empty else reached.get(wizard.cauldron.formula or "")
        for wizard in view.pair
        if wizard.cauldron
    }
    furthest = max((n or 0 for n in next_for.values()), default=0)
    first = max(0, min(furthest - 2, len(steps) - fitting))
    simmer_key = commander.app.keymap.label_for("simmer") if commander else ""
    rows = []
    for n, step in enumerate(steps[first : first + fitting], first):
        faces = [Image(f"lesson/{name}", grow=1) for name, due in next_for.items() if due == n]
        instruction = Sized(instruction_row(view, potions, step, simmer_key), grow=1)
        row = Row([Sized(Column(faces, Gap.NONE), width=Size.ICON), instruction], Gap.NONE)
        take = partial(commander.take, step) if commander and step.do in (Do.ADD, Do.WAIT) else None
        rows.append(Tile(Backdrop(row, "inset") if faces else row, f"step:{n}", take, grow=1))
    target = name_of(words, view.chemistry, view.chemistry.target)
    title = Line(words("recipe.title"), style.SMALL_STRONG, style.FADED_INK)
    head = Panel(
        Column([title, Line(target, style.HEADING, style.WINE)], Gap.NONE), None, Gap.TIGHT
    )
    card = Panel(Column([head, *rows], Gap.NONE), "card", Gap.TIGHT)
    return Sized(card, height=_RECIPE_HEAD_HEIGHT + min(free, fitting * _STEP_HEIGHT))


def student_card(
    words: Words,
    cache: ElementCache,
    view: LessonView,
    potions: Potions,
    name: str,
    now: float,
    advice: str,
) -> Element:
    """Make the inside of the card of one of the pair. Its height never changes."""
    wizard = view.wizards.get(name)
    if wizard is None or wizard.cauldron is None:
        head = cache.call((name, "head"), _head, words, potions, name, None, None)
        timer, doing, advice = _recovery(words, view, name, now), "", ""
    else:
        brew = wizard.cauldron.description, contents(words, wizard)
        head = cache.call((name, "head"), _head, words, potions, name, *brew)
        timer, doing = _most_pressing_timer(words, wizard, now), activity(words, view, wizard)
    lines = cache.call((name, "lines"), _lines, timer, doing, advice)
    return Column([head, lines], Gap.NONE)


def _head(
    words: Words, potions: Potions, name: str, description: str | None, holding: str | None
) -> Element:
    """Show a student's face, name and brew. One who is holding nothing at all is in hospital."""
    face = Image(f"lesson/{name}", Size.PORTRAIT, alpha=1 if holding else 0.4)
    state: Element = Line(words("student.in_hospital"), style.STRONG, style.WINE)
    if holding:
        flask = potions.flask_image(description, Size.ICON)
        state = Row([flask, Line(holding, style.STRONG, grow=1)], Gap.TIGHT)
    text = Column([Line(words.name(name), style.HEADING), state], Gap.NONE, pack="centre")
    return Row([face, Sized(text, grow=1)], Gap.TIGHT)


def _lines(timer: _Timer | None, doing: str, advice: str) -> Element:
    meter = Meter(timer.share, timer.colour, width=_TIMER_WIDTH) if timer else None
    lines = [
        Row([meter, Line(timer.text if timer else "", style.SMALL, grow=1)]),
        Line(doing, style.SMALL),
        Line(advice, style.SMALL_STRONG, style.PINE),
    ]
    return Column(lines, Gap.NONE)


def _recovery(words: Words, view: LessonView, name: str, now: float) -> _Timer | None:
    if not (back_at := view.back_at.get(name)):
        return None
    seconds, stay = seconds_until(back_at, now), max(1, view.tuning.full_class.hospital_seconds)
    text = words("student.back_in", seconds=math.ceil(seconds))
    return _Timer(1 - seconds / stay, style.RIVER, text)


def _most_pressing_timer(words: Words, wizard: WizardView, now: float) -> _Timer:
    for span, code, colour in (
        (wizard.scolding, "student.scolded", style.RED),
        (wizard.cauldron and wizard.cauldron.timer, "student.reacts", style.AMBER),
        (wizard.cooldown, "student.cooldown", style.RIVER),
    ):
        if span:
            share = round((1 - span.share(now)) * _TIMER_WIDTH) / _TIMER_WIDTH
            return _Timer(share, colour, words(code, seconds=seconds_until(span.end, now)))
    return _Timer(1, style.LEAF, words("student.ready"))


def contents(words: Words, wizard: WizardView) -> str:
    if wizard.cauldron is None:
        return words("student.covered" if wizard.covered else "student.unseen")
    return words.phrase(wizard.cauldron.description or "") or words("student.empty")


def activity(words: Words, view: LessonView, wizard: WizardView) -> str:
    marks = (order.target for order in wizard.orders[:1] if order.do == "add" and order.target)
    what = next((short_name_of(words, view.chemistry, mark) for mark in marks), "")
    return orders.activity(
        words, wizard, "doing.covered" if wizard.covered else "doing.nothing", what
    )


def legend(words: Words) -> Element:
    """Show the three things that a newcomer must know, as far as there is room."""
    cards = []
    for picture, tip in _TIPS.items():
        text = Paragraph(words(f"tip.{tip}"), style.SMALL, style.CREAM, grow=1)
        cards.append(Panel(Row([Image(picture, Size.BADGE), text]), "wood"))
    return AsManyAsFit(cards, grow=1)
