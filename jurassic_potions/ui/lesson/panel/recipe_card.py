"""A classic lesson's recipe, as a list of steps to read or to click on."""

from functools import partial

from jurassic_potions.files.words import Words
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.ui.board.panels.elements import Backdrop, Sized, Tile
from jurassic_potions.ui.layout import Column, Element, Gap, Image, Row, Size
from jurassic_potions.ui.lesson.commander import LessonCommander
from jurassic_potions.ui.lesson.potions import PotionLooks
from jurassic_potions.ui.lesson.steps import instruction_row, instructions, ordered

_LEAST_STEP_HEIGHT, _STEP_HEIGHT = 36, 46


def recipe_card(
    words: Words,
    view: LessonView,
    potions: PotionLooks,
    commander: LessonCommander | None,
    height: float,
) -> Element:
    """Show as many steps to the target as fit, around the furthest that is done or ordered."""
    steps = instructions(words, view, view.recipe)
    fitting = max(1, min(len(steps), int(height // _LEAST_STEP_HEIGHT)))
    reached = {step.makes: n for n, step in enumerate(steps, 1) if step.makes}
    next_for = {
        wizard.name: 0 if wizard.cauldron.empty else reached.get(wizard.cauldron.formula or "")
        for wizard in view.pair
        if wizard.cauldron
    }
    planned = (reached.get(formula or "") for formula in ordered(view))
    furthest = max((n or 0 for n in (*next_for.values(), *planned)), default=0)
    first = max(0, min(furthest - fitting // 3, len(steps) - fitting))
    simmer_key = commander.app.keymap.label_for("simmer") if commander else ""
    rows = []
    for n, step in enumerate(steps[first : first + fitting], first):
        faces = [Image(f"lesson/{name}", grow=1) for name, due in next_for.items() if due == n]
        instruction = Sized(instruction_row(view, potions, step, simmer_key), grow=1)
        row = Row([Sized(Column(faces, Gap.NONE), width=Size.ICON), instruction], Gap.NONE)
        take = partial(commander.take, step) if commander and step.is_an_order else None
        tile = Tile(Backdrop(row, "inset") if faces else row, f"step:{n}", take, lit_frame="inset")
        rows.append(Sized(tile, height=min(_STEP_HEIGHT, height / fitting)))
    return Column(rows, Gap.NONE)
