"""The recipe book: the way to the target, and every other mixture that the level declares."""

from collections.abc import Iterator

from attrs import frozen

from jurassic_potions.engine.clock import TICKS_PER_SECOND
from jurassic_potions.files.words import Words
from jurassic_potions.lesson.chemistry.planning import Do, Plan
from jurassic_potions.lesson.chemistry.substances import Substance
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.ui import widgets
from jurassic_potions.ui.app import App
from jurassic_potions.ui.interface import Interface
from jurassic_potions.ui.lesson.potions import Potions, name_of
from jurassic_potions.ui.menu_screen import TabbedSheet
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box

_MOST_STEPS = 200


@frozen
class Instruction:
    text: str
    note: str
    makes: str | None = None  # the formula, and None for showing Snape
    mark: str | None = None  # the ingredient that it adds
    second_brew: bool = False
    urgent: bool = False
    simmers: bool = False


def instructions(words: Words, view: LessonView) -> list[Instruction]:
    steps = _instructions(words, view, view.recipe, second_brew=False)
    listed = [step for step, _ in zip(steps, range(_MOST_STEPS), strict=False)]
    return [*listed, Instruction(words("recipe.show"), words("recipe.before_malfoy"))]


def _instructions(
    words: Words, view: LessonView, plan: Plan, *, second_brew: bool
) -> Iterator[Instruction]:
    chemistry = view.chemistry
    for n, step in enumerate(plan.steps):
        if step.brew:
            yield from _instructions(words, view, step.brew, second_brew=True)
        seconds = round((step.turns or 0) * view.ticks_per_turn / TICKS_PER_SECOND, 1)
        what = name_of(words, chemistry, step.added or step.makes)
        note = words("recipe.makes", what=chemistry[step.makes].description or what)
        if step.turns and step.do is not Do.WAIT:
            note = words("recipe.within", seconds=seconds)
        elif second_brew and n == 0:
            note = words("recipe.second_cauldron")
        text = words(f"recipe.{step.do}", what=what, seconds=seconds)
        mark = step.added if step.do is Do.ADD else None
        urgent = bool(step.turns) and step.do is not Do.WAIT
        yield Instruction(text, note, step.makes, mark, second_brew, urgent, step.do is Do.WAIT)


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
    key = simmer_key if step.simmers else potions.keys.get(step.mark or "", "")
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


class Book(TabbedSheet):
    name, tabs = "book", ("target", "others")
    size = (980, 560)

    def __init__(self, app: App, view: LessonView) -> None:
        super().__init__(app)
        self._view, self._potions = view, Potions(view)

    def draw(self, ui: Interface) -> None:
        words, view = ui.words, self._view
        body, foot = self.tabbed_sheet(ui, words("action.book"))
        note, body = body.cut_top(24, 4)
        ui.text(words(f"recipe.about.{self.tab}"), note, style.BODY, align="centre")
        if self.tab == "target":
            steps = instructions(words, view)
            for step, box in self.pager.place(ui, steps, body, foot, height=54, across=2):
                ui.frame("inset", box)
                draw_instruction(ui, view, self._potions, step, box.inset(8, 2))
        else:
            made = [it for it in view.chemistry.substances.values() if it.sources or it.poisons]
            made.sort(key=lambda it: (it.explodes is None, not it.poisons, it.splash is None))
            for it, box in self.pager.place(ui, made, body, foot, height=46, across=2):
                self._draw_entry(ui, it, box)

    def _draw_entry(self, ui: Interface, it: Substance, box: Box) -> None:
        words, view = ui.words, self._view
        ui.frame("inset", box)
        place, rest = box.inset(8, 4).cut_left(34, 6)
        result = words("recipe.makes", what=it.description)
        if it.explodes is not None:
            ui.picture("effects/burst", place.centre, 34)
            result = words("recipe.explodes", n=it.explodes)
        elif it.splash is not None:
            ui.picture("effects/splat", place.centre, 34, style.LEAF)
            result = words("recipe.splashes", n=it.splash)
        else:
            self._potions.flask(ui, it.description, place.centre, 32)
        if it.poisons:
            place, rest = rest.cut_right(26, 4)
            ui.picture("icons/skull", place.centre, 26)
            result = words("recipe.poisonous", what=result)
        if it.formula == view.chemistry.target:
            result = words("recipe.is_target", what=result)
        names = [name_of(words, view.chemistry, formula) for formula in it.sources or [it.formula]]
        recipe = " + ".join(names)
        if it.reacted_from:
            turns = view.chemistry[it.reacted_from].after or 0
            seconds = round(turns * view.ticks_per_turn / TICKS_PER_SECOND, 1)
            recipe = words("recipe.left_for", what=recipe, seconds=seconds)
        head, foot = rest.centred(rest.w, 38).rows(2)
        ui.text(recipe, head, style.STRONG)
        ui.text(result, foot, style.SMALL, style.WINE if it.goes_off or it.poisons else style.INK)
