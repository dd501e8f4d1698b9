"""The panels beside the dungeon: the recipe, and how each of the pair is getting on."""

import math
from functools import partial

from jurassic_potions.engine.clock import TICKS_PER_SECOND
from jurassic_potions.files.words import Words
from jurassic_potions.lesson.chemistry.planning import Do
from jurassic_potions.lesson.view.lesson_view import LessonView, WizardView
from jurassic_potions.ui.board import orders
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.lesson import rivals
from jurassic_potions.ui.lesson.commander import LessonCommander
from jurassic_potions.ui.lesson.potions import Potions, name_of, short_name_of
from jurassic_potions.ui.lesson.steps import draw_instruction, instructions
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box

CARD_HEIGHT = 128

_STEP_HEIGHT = 49


def seconds_until(tick: int, now: float) -> float:
    return round(max(0, tick - now) / TICKS_PER_SECOND, 1)


def draw_recipe(
    ui: Interface, room: Box, view: LessonView, potions: Potions, commander: LessonCommander | None
) -> Box:
    """The steps to the target, with the pair's portraits where they have got to, and the rivals."""
    steps = instructions(ui.words, view, view.recipe)
    free = room.h - 70 - rivals.HEIGHT - 6
    fitting = max(1, min(len(steps), int(free // 40)))
    height = min(_STEP_HEIGHT, free / fitting)
    card, room = room.cut_top(fitting * height + 70, 6)
    ui.frame("card", card)
    head, rest = card.inset(10, 8).cut_top(50, 4)
    ui.text(ui.words("recipe.title"), head.cut_top(22)[0], style.SMALL_STRONG, style.FADED_INK)
    target = name_of(ui.words, view.chemistry, view.chemistry.target)
    ui.text(target, head.cut_top(22)[1], style.HEADING, style.WINE)

    reached = {step.makes: n for n, step in enumerate(steps, 1) if step.makes}
    next_for = {
        it.name: 0 if it.cauldron.empty else reached.get(it.cauldron.formula or "")
        for it in view.pair
        if it.cauldron
    }
    furthest = max((n or 0 for n in next_for.values()), default=0)
    first = max(0, min(furthest - 2, len(steps) - fitting))
    simmer_key = commander.app.keymap.label_for("simmer") if commander else ""
    for n, box in enumerate(rest.rows(fitting), first):
        step = steps[n]
        here = [name for name, due in next_for.items() if due == n]
        if here:
            ui.frame("inset", box.inset(-4, 1))
        is_order = step.do in (Do.ADD, Do.WAIT)
        ui.spot(f"step:{n}", box, partial(commander.take, step) if commander and is_order else None)
        faces, box = box.cut_left(20, 2)
        for name, place in zip(here, faces.rows(max(1, len(here))), strict=False):
            ui.picture(f"lesson/{name}", place.centre, 26)
        draw_instruction(ui, view, potions, step, box, simmer_key)
    return rivals.draw_card(ui, room, view, potions)


def draw_student(
    ui: Interface,
    inside: Box,
    view: LessonView,
    potions: Potions,
    name: str,
    now: float,
    advice: str,
) -> None:
    words, wizard = ui.words, view.wizards.get(name)
    top, rest = inside.cut_top(inside.h - 54, 2)
    portrait, top = top.cut_left(56, 4)
    ui.picture(f"lesson/{name}", portrait.centre, min(62, top.h + 6), alpha=1 if wizard else 0.4)
    title, holding = top.cut_top(top.h * 0.42)
    ui.text(words.name(name), title, style.HEADING)
    if wizard is None or wizard.cauldron is None:
        ui.text(words("student.in_hospital"), holding, style.STRONG, style.WINE)
        if back_at := view.back_at.get(name):
            _draw_recovery(ui, rest, view, seconds_until(back_at, now))
        return
    place, holding = holding.cut_left(26, 6)
    potions.flask(ui, wizard.cauldron.description, place.centre, 27)
    ui.text(contents(words, wizard), holding, style.STRONG)
    bar, doing, hint = rest.rows(3)
    _draw_timer(ui, bar, wizard, now)
    ui.text(activity(words, view, wizard), doing, style.SMALL)
    ui.text(advice, hint, style.SMALL_STRONG, style.PINE)


def _draw_recovery(ui: Interface, box: Box, view: LessonView, seconds: float) -> None:
    line, bar = box.inset(0, 6).rows(2)
    ui.text(ui.words("student.back_in", seconds=math.ceil(seconds)), line, style.STRONG)
    stay = max(1, view.tuning.full_class.hospital_seconds)
    widgets.meter(ui, bar.inset(0, 5), 1 - seconds / stay, style.RIVER)


def _draw_timer(ui: Interface, box: Box, wizard: WizardView, now: float) -> None:
    """The most pressing of its timers."""
    timers = (
        (wizard.scolding, "student.scolded", style.RED),
        (wizard.cauldron and wizard.cauldron.timer, "student.reacts", style.AMBER),
        (wizard.cooldown, "student.cooldown", style.RIVER),
    )
    bar, label = box.cut_left(56, 6)
    span, code, colour = next((it for it in timers if it[0]), (None, "student.ready", style.LEAF))
    widgets.meter(ui, bar.inset(0, 4), 1 - span.share(now) if span else 1, colour)
    ui.text(ui.words(code, seconds=seconds_until(span.end, now) if span else 0), label, style.SMALL)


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


def draw_legend(ui: Interface, room: Box) -> None:
    """The three things that a newcomer must know, as far as there is room."""
    tips = {"effects/alarm": "wind_up", "lesson/snape": "gaze", "lesson/malfoy": "race"}
    for picture, tip in tips.items():
        if room.h < 62:
            return
        card, room = room.cut_top(62, 5)
        ui.frame("wood", card)
        place, text = card.inset(8, 5).cut_left(38, 8)
        ui.picture(picture, place.centre, 42)
        ui.paragraph(ui.words(f"tip.{tip}"), text, style.SMALL, style.CREAM, middle=True)
