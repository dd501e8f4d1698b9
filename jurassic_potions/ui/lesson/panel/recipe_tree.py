"""The tree of a class's recipes: a potion on each row, with their shared steps drawn once."""

from collections.abc import Iterable, Sequence
from functools import partial

from attrs import frozen

from jurassic_potions.files.words import Words
from jurassic_potions.lesson.chemistry.planning import Do
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.ui.board.panels.elements import Backdrop, Line, Sized, Tile
from jurassic_potions.ui.layout import Custom, Element, Gap, Paragraph, Row, Spacer, Text
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.lesson import steps, wanted
from jurassic_potions.ui.lesson.commander import LessonCommander
from jurassic_potions.ui.lesson.potions import PotionLooks, name_of
from jurassic_potions.ui.lesson.steps import Instruction
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box

LEAST_ROW_HEIGHT = 17

_TALLEST_ROW = 42
_NAME_SHARE, _WIDEST_NAME = 0.4, 190
_LEAST_FOR_A_CAPTION = 85  # of a step's width
_BRANCH_WIDTH, _FAINT = 2, 0.3
_FACE, _FAN = 24, 13  # a face's size, and the distance between those who stand at one step
_NODE_SHARE = 0.6  # of a column, which leaves the rest for faces
_UNLIT_VEIL = 0.45


def branches(view: LessonView, potions: Iterable[str]) -> list[str]:
    """List potions, each after those that it grows from, and any second brew that is on no path."""

    def path(formula: str) -> list[str]:
        return [step.makes for step in view.recipe_for(formula).steps]

    listed = list(potions)
    on_a_path = {made for formula in listed for made in path(formula)}
    brews = {brew.makes for formula in listed for brew in view.recipe_for(formula).brews()}
    return sorted({*listed, *(brews - on_a_path)}, key=path)


def who_is_where(view: LessonView) -> dict[str, list[str]]:
    """List by formula those who hold it: the pair, and the rivals as their jars give them away."""
    held = {student.name: student.cauldron and student.cauldron.formula for student in view.pair}
    for potion in view.blackboard:
        for rival, done in (("malfoy", potion.malfoys_steps), ("goyle", potion.goyles_steps)):
            if done:
                held[rival] = potion.recipe.steps[done - 1].makes
    holders: dict[str, list[str]] = {}
    for name, formula in held.items():
        holders.setdefault(formula or "", []).append(name)
    return holders


@frozen
class RecipeTree:
    words: Words
    view: LessonView
    potions: PotionLooks
    commander: LessonCommander | None

    def element(self, formulas: Sequence[str]) -> Element:
        """Make the tree of some of the `branches`."""
        return Custom(partial(self._draw, formulas), height=_TALLEST_ROW * len(formulas))

    def _draw(self, formulas: Sequence[str], ui: Interface, box: Box) -> None:
        view, up = self.view, wanted.potions_up(self.view)
        paths = [self._main_steps(formula) for formula in formulas]
        brews = (brew for formula in up for brew in view.recipe_for(formula).brews())
        lit = {step.makes for brew in brews for step in brew.steps}
        depth, height = max(map(len, paths)), min(box.h, _TALLEST_ROW * len(paths))
        drawn: dict[str | None, tuple[Instruction, Box]] = {}
        for formula, path, row in zip(
            formulas, paths, box.cut_top(height)[0].rows(len(paths)), strict=True
        ):
            end, row = row.cut_right(min(_WIDEST_NAME, row.w * _NAME_SHARE))
            for step, place in zip(path, row.columns(depth), strict=False):
                if step.makes not in drawn:
                    drawn[step.makes] = step, _node_in(place)
                    if step.after:
                        _join(ui, drawn[step.after.makes][1], _node_in(place), step.makes in lit)
            _join(ui, drawn[formula][1], end, formula in up)
            self._potion(formula).draw(ui, end.inset(0, 1))
        holders, planned = who_is_where(view), steps.ordered(view)
        for made, (step, node) in drawn.items():
            self._step(step, node, is_ordered=made in planned).draw(ui, node)
            if made not in lit:
                ui.fill(node, style.CREAM, _UNLIT_VEIL)
        for made, (_, node) in drawn.items():
            names = holders.get(made or "", ())
            for n, name in enumerate(names):
                x, y = node.right + _FACE / 2.5, node.centre[1] + _FAN * (n - (len(names) - 1) / 2)
                ui.picture(f"lesson/{name}", (x, y), _FACE)

    def _main_steps(self, formula: str) -> list[Instruction]:
        listed = steps.instructions(self.words, self.view, self.view.recipe_for(formula))
        return [step for step in listed if step.do and not step.second_brew]

    def _step(self, step: Instruction, node: Box, *, is_ordered: bool) -> Element:
        face = steps.picture(self.view, self.potions, step)
        if node.w > node.h:
            caption = Paragraph(
                self._caption(step), style.TINY, style.RED if step.urgent else style.INK
            )
            face = Row([Sized(face, width=node.h), Sized(caption, grow=1)], Gap.NONE)
        tint = style.GOLD if is_ordered else style.PALE_RED if step.urgent else style.TAN
        take = partial(self.commander.take, step) if self.commander and step.is_an_order else None
        note = f"{step.text}\n{step.note}"
        return Backdrop(
            Tile(face, f"step:{step.makes}", take, note, lit_frame="focus"), "pill", tint
        )

    def _caption(self, step: Instruction) -> str:
        if step.do not in (Do.ADD, Do.POUR):
            return step.text
        what = name_of(self.words, self.view.chemistry, str(step.added))
        return (
            self.words("recipe.hurried", what=what, seconds=step.seconds) if step.urgent else what
        )

    def _potion(self, formula: str) -> Element:
        view, posting = self.view, wanted.posting_of(self.view, formula)
        if not (prize := view.prizes.get(formula)):
            return Line(self.words("recipe.second_cauldron"), style.TINY, style.FADED_INK)
        title = wanted.potion_name(self.words, view, formula)
        ink = style.INK if posting else style.FADED_INK
        name = Line(title, style.SMALL_STRONG if posting else style.SMALL, ink, grow=1)
        points = (
            None if prize.key else Text(str((posting or prize).points), style.SMALL_STRONG, ink)
        )
        row = Row([Spacer(grow=0), name, points, Spacer(grow=0)], Gap.TIGHT)
        if posting is None:
            return row
        brew = partial(self.commander.brew, formula) if self.commander else None
        return Backdrop(Tile(row, f"prize:{formula}", brew, lit_frame="focus"), "pill", style.GOLD)


def _node_in(place: Box) -> Box:
    """Return a step's box: wide enough for its caption if there is room, and else a square."""
    place = place.inset(0, 0.5)
    has_caption = place.w >= _LEAST_FOR_A_CAPTION + place.h
    side = min(place.w * _NODE_SHARE, place.h)
    return (
        place._replace(w=place.w - _FACE)
        if has_caption
        else place.cut_left(side)[0].centred(side, side)
    )


def _join(ui: Interface, before: Box, after: Box, is_lit: bool) -> None:
    """Draw a branch. One to a lower row comes down from the middle of the step before."""
    level, alpha = after.centre[1], 1 if is_lit else _FAINT
    start = before.right, level
    if before.bottom <= after.y:
        start = before.x + min(before.w, before.h) / 2, level
        ui.line((start[0], before.bottom), (start[0], level + 1), _BRANCH_WIDTH, style.WOOD, alpha)
    ui.line(start, (after.x, level), _BRANCH_WIDTH, style.WOOD, alpha)
