"""The book's page for a full class: every prize on a row, with the steps that they share once."""

from functools import partial

from jurassic_potions.files.words import Words
from jurassic_potions.lesson.chemistry.planning import Do
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.ui.board import bottles
from jurassic_potions.ui.board.panels.elements import Sized, Tile
from jurassic_potions.ui.layout import (
    Custom,
    Element,
    FirstThatFits,
    Gap,
    Image,
    PagedList,
    Paging,
    Panel,
    Paragraph,
    Row,
    Size,
    Text,
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.lesson import steps
from jurassic_potions.ui.lesson.potions import Potions, name_of, title_of
from jurassic_potions.ui.lesson.steps import Instruction
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.paint.style import Lettering

_ROW_HEIGHT, _PRIZE_WIDTH = 36, 190
_PICTURE_WIDTH, _LEAST_CAPTION, _LEAST_LARGE_CAPTION = 28, 52, 78
_BRANCH_INDENT, _BRANCH_WIDTH = 14, 2.5


def tree(words: Words, view: LessonView, potions: Potions, paging: Paging) -> Element:
    """List the prizes, each after those that it grows from."""
    paths = {prize: [step.makes for step in view.recipe_for(prize).steps] for prize in view.prizes}
    depth = max(map(len, paths.values()))
    drawn: dict[str | None, Box] = {}  # the steps on the rows above, by what they make

    def draw_row(formula: str, ui: Interface, box: Box) -> None:
        end, row = box.cut_right(_PRIZE_WIDTH, Gap.USUAL)
        listed = steps.instructions(words, view, view.recipe_for(formula))
        main = [step for step in listed if step.do and not step.second_brew]
        last, places = None, row.columns(depth, min(Gap.USUAL, row.w / depth / 4))
        for step, place in zip(main, places, strict=False):
            if step.makes not in drawn:
                drawn[step.makes] = place
                if last:
                    _join(ui, last, place)
                _step(words, view, potions, step).draw(ui, place)
            last = drawn[step.makes]
        _join(ui, drawn[formula], end, 0.3)
        _prize(words, view, potions, formula).draw(ui, end)

    def row(formula: str) -> Element:
        return Custom(partial(draw_row, formula))

    return PagedList(paging, sorted(paths, key=paths.__getitem__), row, row_height=_ROW_HEIGHT)


def _join(ui: Interface, before: Box, after: Box, alpha: float = 1) -> None:
    level = after.centre[1]
    start = before.right, level
    if before.y < after.y:
        start = before.right - min(_BRANCH_INDENT, before.w / 2), level
        ui.line((start[0], before.bottom), (start[0], level + 1), _BRANCH_WIDTH, style.WOOD, alpha)
    ui.line(start, (after.x, level), _BRANCH_WIDTH, style.WOOD, alpha)


def _step(words: Words, view: LessonView, potions: Potions, step: Instruction) -> Element:
    picture, colour = steps.picture(view, potions, step), style.RED if step.urgent else style.INK

    def with_caption(lettering: Lettering, width: float) -> Element:
        caption = Paragraph(_caption(words, view, step), lettering, colour)
        parts = [Sized(picture, width=_PICTURE_WIDTH), Sized(caption, width=width, grow=1)]
        return Row(parts, Gap.TIGHT)

    large = with_caption(style.SMALL_STRONG, _LEAST_LARGE_CAPTION)
    face = FirstThatFits([large, with_caption(style.TINY, _LEAST_CAPTION), picture])
    return Tile(face, f"stage:{step.makes}", hint=f"{step.text}\n{step.note}", frame="inset")


def _caption(words: Words, view: LessonView, step: Instruction) -> str:
    if step.do not in (Do.ADD, Do.POUR):
        return step.text
    what = name_of(words, view.chemistry, str(step.added))
    return words("recipe.hurried", what=what, seconds=step.seconds) if step.urgent else what


def _prize(words: Words, view: LessonView, potions: Potions, formula: str) -> Element:
    prize = view.prizes[formula]
    up = next((potion for potion in view.blackboard if potion.formula == formula), None)
    name = Sized(Paragraph(title_of(words, prize), style.STRONG), grow=1)
    parts: list[Element] = [Image(bottles.picture_of(prize.key), Size.BADGE), name]
    if not prize.key:
        points = Text(str(up.points if up else prize.points), style.HEADING, style.WINE)
        parts = [potions.flask_image(view.chemistry[formula].description, Size.BADGE), name, points]
    return Panel(Row(parts, Gap.TIGHT), "chosen" if up else "inset", Gap.TIGHT)
