"""The book's page for a full class: every prize on a row, with the steps that they share once."""

from collections.abc import Sequence

from jurassic_potions.files.words import Words
from jurassic_potions.lesson.chemistry.planning import Do
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.ui.board import bottles
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.lesson import steps
from jurassic_potions.ui.lesson.potions import Potions, name_of, title_of
from jurassic_potions.ui.lesson.steps import Instruction
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box

ROW = 38

_PRIZE_WIDTH = 184
_WIDTH_FOR_A_CAPTION, _WIDTH_FOR_LARGE_LETTERS = 90, 116


def in_order(view: LessonView) -> list[str]:
    """The prizes' formulas, each after those that it grows from."""
    return sorted(view.prizes, key=lambda it: [step.makes for step in view.recipe_for(it).steps])


def draw(
    ui: Interface, view: LessonView, potions: Potions, rows: Sequence[tuple[str, Box]]
) -> None:
    depth = max(len(view.recipe_for(it).steps) for it in view.prizes)
    drawn: dict[str | None, Box] = {}
    for formula, row in rows:
        end, row = row.cut_right(_PRIZE_WIDTH, 6)
        listed = steps.instructions(ui.words, view, view.recipe_for(formula))
        main = [it for it in listed if it.do and not it.second_brew]
        last = None
        for step, box in zip(main, row.columns(depth, min(8, row.w / depth / 4)), strict=False):
            if step.makes not in drawn:
                drawn[step.makes] = box
                if last:
                    _join(ui, last, box)
                _draw_step(ui, view, potions, step, box)
            last = drawn[step.makes]
        _join(ui, drawn[formula], end, 0.3)
        _draw_prize(ui, view, potions, formula, end)


def _join(ui: Interface, before: Box, after: Box, alpha: float = 1) -> None:
    level = after.centre[1]
    start = before.right, level
    if before.y < after.y:
        start = before.right - min(14, before.w / 2), level
        ui.line((start[0], before.bottom), (start[0], level + 1), 2.5, style.WOOD, alpha)
    ui.line(start, (after.x, level), 2.5, style.WOOD, alpha)


def _draw_step(
    ui: Interface, view: LessonView, potions: Potions, step: Instruction, box: Box
) -> None:
    ui.frame("inset", box)
    ui.spot(f"stage:{step.makes}", box, hint=f"{step.text}\n{step.note}")
    place, rest = box.inset(3, 2).cut_left(min(28, box.w - 6), 2)
    steps.draw_picture(ui, view, potions, step, place.centre, 30)
    if box.w >= _WIDTH_FOR_A_CAPTION:
        colour = style.RED if step.urgent else style.INK
        lettering = style.SMALL_STRONG if box.w >= _WIDTH_FOR_LARGE_LETTERS else style.TINY
        ui.paragraph(_caption(ui.words, view, step), rest, lettering, colour, middle=True)


def _caption(words: Words, view: LessonView, step: Instruction) -> str:
    if step.do not in (Do.ADD, Do.POUR):
        return step.text
    what = name_of(words, view.chemistry, str(step.added))
    return words("recipe.hurried", what=what, seconds=step.seconds) if step.urgent else what


def _draw_prize(ui: Interface, view: LessonView, potions: Potions, formula: str, box: Box) -> None:
    prize = view.prizes[formula]
    up = next((it for it in view.blackboard if it.formula == formula), None)
    ui.frame("chosen" if up else "inset", box)
    place, rest = box.inset(6, 2).cut_left(28, 6)
    if prize.key:
        ui.picture(bottles.picture_of(prize.key), place.centre, 30)
    else:
        potions.flask(ui, view.chemistry[formula].description, place.centre, 28)
        points, rest = rest.cut_right(36, 4)
        ui.text(str(up.points if up else prize.points), points, style.HEADING, style.WINE, "right")
    ui.paragraph(title_of(ui.words, prize), rest, style.STRONG, middle=True)
