"""The recipe book: the way to all that Snape may ask for, and every other known mixture."""

from jurassic_potions.lesson.chemistry.substances import Substance
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.lesson import prize_tree
from jurassic_potions.ui.lesson.potions import Potions, title_of
from jurassic_potions.ui.lesson.steps import draw_instruction, instructions, recipe_of
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import TabbedSheet


class Book(TabbedSheet):
    name = "book"

    def __init__(self, app: App, view: LessonView) -> None:
        self.tabs = ("prizes", "known") if view.prizes else ("target", "others")
        self.size = (1080, 640) if view.prizes else (980, 560)
        super().__init__(app)
        self._view, self._potions = view, Potions(view)

    def draw(self, ui: Interface) -> None:
        words, view = ui.words, self._view
        body, foot = self.tabbed_sheet(ui, words("action.book"))
        note, body = body.cut_top(24, 4)
        ui.text(words(f"recipe.about.{self.tab}"), note, style.BODY, align="centre")
        if self.tab == "prizes":
            rows = prize_tree.in_order(view)
            placed = self.pager.place(ui, rows, body, foot, height=prize_tree.ROW, gap=2)
            prize_tree.draw(ui, view, self._potions, placed)
        elif self.tab == "target":
            steps = instructions(words, view, view.recipe)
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
        if prize := view.prizes.get(it.formula):
            result = words("recipe.is_prize", what=result, potion=title_of(words, prize))
        elif it.formula == view.chemistry.target:
            result = words("recipe.is_target", what=result)
        head, foot = rest.centred(rest.w, 38).rows(2)
        ui.text(recipe_of(words, view, it), head, style.STRONG)
        ui.text(result, foot, style.SMALL, style.WINE if it.goes_off or it.poisons else style.INK)
