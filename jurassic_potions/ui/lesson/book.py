"""The recipe book: the way to all that Snape may ask for, and every other known mixture."""

from jurassic_potions.files.words import Words
from jurassic_potions.lesson.chemistry.substances import Substance
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.ui.board.panels.elements import Line, Painted
from jurassic_potions.ui.layout import (
    Column,
    Element,
    Gap,
    Icon,
    Image,
    PagedList,
    Panel,
    Row,
    Size,
    Text,
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.lesson.commander import LessonCommander
from jurassic_potions.ui.lesson.panel.recipe_tree import RecipeTree, branches
from jurassic_potions.ui.lesson.potions import PotionLooks, title_of
from jurassic_potions.ui.lesson.steps import Instruction, instruction_row, instructions, recipe_of
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Point
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import TabbedSheet

_STEP_HEIGHT, _ENTRY_HEIGHT = 54, 46
_BRANCHES_A_PAGE, _TREE_HEIGHT = 10, 240


class Book(TabbedSheet):
    name = "book"

    def __init__(self, app: App, commander: LessonCommander, potions: PotionLooks) -> None:
        view = commander.view
        self.tabs = ("prizes", "known") if view.prizes else ("target", "others")
        self.width, self.least_height = (1080, 640) if view.prizes else (980, 560)
        super().__init__(app)
        self._commander, self._potions = commander, potions

    @property
    def _view(self) -> LessonView:
        return self._commander.view

    def draw(self, ui: Interface) -> None:
        note = Text(ui.words(f"recipe.about.{self.tab}"), align="centre")
        page = Column([note, self._list(ui.words)], Gap.TIGHT)
        self.draw_tabbed_sheet(ui, ui.words("action.book"), page)

    def _list(self, words: Words) -> Element:
        view, paging = self._view, self.paging
        if self.tab == "prizes":
            tree = RecipeTree(words, view, self._potions, self._commander)
            rows = branches(view, view.prizes)
            pages = [rows[n : n + _BRANCHES_A_PAGE] for n in range(0, len(rows), _BRANCHES_A_PAGE)]
            return PagedList(paging, pages, tree.element, row_height=_TREE_HEIGHT, most_rows=1)
        if self.tab == "target":
            steps = instructions(words, view, view.recipe)
            return PagedList(paging, steps, self._step, across=2, row_height=_STEP_HEIGHT)
        made = [brew for brew in view.chemistry.substances.values() if brew.sources or brew.poisons]
        made.sort(key=lambda brew: (brew.explodes is None, not brew.poisons, brew.splash is None))
        return PagedList(paging, made, self._entry, across=2, row_height=_ENTRY_HEIGHT)

    def _step(self, step: Instruction) -> Element:
        return Panel(instruction_row(self._view, self._potions, step), padding=Gap.TIGHT)

    def _entry(self, brew: Substance) -> Element:
        words, view = self.app.words, self._view
        picture = self._potions.flask_image(brew.description, Size.BADGE)
        result = words("recipe.makes", what=brew.description)
        if brew.explodes is not None:
            picture = Image("effects/burst", Size.BADGE)
            result = words("recipe.explodes", n=brew.explodes)
        elif brew.splash is not None:
            picture = Painted(_draw_splash, Size.BADGE)
            result = words("recipe.splashes", n=brew.splash)
        if brew.poisons:
            result = words("recipe.poisonous", what=result)
        if prize := view.prizes.get(brew.formula):
            result = words("recipe.is_prize", what=result, potion=title_of(words, prize))
        elif brew.formula == view.chemistry.target:
            result = words("recipe.is_target", what=result)
        colour = style.WINE if brew.goes_off or brew.poisons else style.INK
        lines = [
            Line(recipe_of(words, view, brew), style.STRONG),
            Line(result, style.SMALL, colour),
        ]
        text = Column(lines, Gap.NONE, pack="centre", grow=1)
        return Panel(
            Row([picture, text, Icon("skull") if brew.poisons else None]), padding=Gap.TIGHT
        )


def _draw_splash(ui: Interface, centre: Point, side: float) -> None:
    ui.picture("effects/splat", centre, side, style.LEAF)
