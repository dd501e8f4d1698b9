"""The editor's side panel: its tabs, and the page that is open."""

from collections.abc import Callable, Iterable
from functools import partial

from jurassic_potions.editor import own_kinds
from jurassic_potions.editor.findings import Finding
from jurassic_potions.editor.tables import Key, value_at
from jurassic_potions.engine.grid import Cell
from jurassic_potions.ui.board.panels.elements import Line
from jurassic_potions.ui.editor.kits.island import IslandKit
from jurassic_potions.ui.editor.panel import palettes, story
from jurassic_potions.ui.editor.panel.forms import Forms
from jurassic_potions.ui.editor.panel.kinds import KindPages
from jurassic_potions.ui.editor.panel.recipe_chart import RecipeChart
from jurassic_potions.ui.editor.panel.recipes import RecipePages
from jurassic_potions.ui.editor.panel.verdicts import verdict_rows
from jurassic_potions.ui.editor.rows import PagedRows, captioned_tile
from jurassic_potions.ui.editor.trials import Trials
from jurassic_potions.ui.editor.workbench import PanelPage, Workbench
from jurassic_potions.ui.layout import Button, Column, Element, Gap, Grid, Icon, Panel, Row
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.shell.text import shortened

_ICONS = {
    "ground": "map", "cast": "hunt", "recipes": "add", "level": "scroll", "goal": "flag",
    "trigger": "bell",
}  # fmt: skip
_LONGEST_TITLE = 24


class EditorPanel:
    def __init__(self, bench: Workbench, show_cell: Callable[[Cell], object]) -> None:
        self._bench, self._show_cell, self._forms = bench, show_cell, Forms(bench)
        self.trials = Trials(bench, refuse=partial(self.turn_to, "check"))
        self.recipes = RecipePages(bench, self._forms)
        self.recipe_chart = RecipeChart(bench, self.recipes)
        self._has_recipes = bench.format.game == "lesson"
        self.turn_to("ground")

    @property
    def covers_the_board(self) -> bool:
        return self._tab == "recipes"

    def turn_to(self, tab: str) -> None:
        bench, forms = self._bench, self._forms
        rows: dict[str, Callable[[], Iterable[Element | None]]] = {
            "ground": partial(palettes.ground_rows, bench),
            "cast": partial(palettes.cast_rows, bench, forms, self.recipes.new_ingredient_button),
            "recipes": self.recipes.rows,
            "level": partial(story.level_rows, bench, forms),
            "goal": partial(story.script_rows, bench, forms, "goal"),
            "trigger": partial(story.script_rows, bench, forms, "trigger"),
            "check": partial(verdict_rows, bench, self.trials, self._go_to),
        }
        self._tab, bench.pages, bench.selection, bench.stamp = tab, [], None, None
        bench.open(PanelPage(lambda: bench.app.words(f"editor.tab.{tab}"), rows[tab]))

    def ask_the_bot(self) -> None:
        self.turn_to("check")
        if not self.trials.is_up_to_date:
            self.trials.ask_the_bot()

    def inspect(self, key: Key) -> None:
        """Open the form of a piece, a goal or a trigger."""
        self.turn_to(str(key[0]) if key[0] in _ICONS else "cast")
        story.open_entry(self._bench, self._forms, key)

    def _go_to(self, finding: Finding) -> None:
        """Show the cell that a finding is about, and the form in which it can be mended."""
        bench, key = self._bench, finding.key[:2]
        is_there = len(key) == 2 and isinstance(value_at(bench.table, key), dict)
        if finding.cell:
            self._show_cell(finding.cell)
        match finding.key:
            case ("ingredients" | "potions" | "accidents" | "target", *_) if self._has_recipes:
                self.turn_to("recipes")
                if is_there:
                    self.recipes.open(key)
            case (_, int(), *_) if is_there:
                self.inspect(key)
            case ("tuning", _, str(kind), *_) if own_kinds.is_own(bench.table, kind) and isinstance(
                bench.kit, IslandKit
            ):
                self.turn_to("cast")
                KindPages(bench, self._forms, bench.kit).open(kind)
            case ("map", *_) if not self._has_recipes:
                self.turn_to("ground")
            case () | ("map" | "unit", *_):
                self.turn_to("cast")
            case _:
                self.turn_to("level")

    def draw(self, ui: Interface, box: Box) -> None:
        bench, trials, page = self._bench, self.trials, self._bench.pages[-1]
        # Of the map only its size shows here, so a stroke does not lay the panel out again.
        level = bench.table | {"map": bench.size, "ferns": None}, id(bench.kit.tuning)
        verdict = bench.verdict.findings, bench.verdict.opened is None
        games = trials.bot and (trials.bot, len(trials.bot.games), trials.bot.is_running)
        in_hand = bench.tool, bench.brush, bench.picking, [*bench.pages], page.paging.item
        basis = level, verdict, games, trials.is_up_to_date, trials.difficulty, in_hand
        ui.fill(box, style.DARK_WOOD)
        bench.cache.get("panel", basis, self._contents).draw(ui, box.inset(Gap.TIGHT))

    def _contents(self) -> Element:
        bench, page, words = self._bench, self._bench.pages[-1], self._bench.app.words
        tiles = []
        for tab, icon in _ICONS.items():
            if self._has_recipes or tab != "recipes":
                label, turn = words(f"editor.tab.{tab}"), partial(self.turn_to, tab)
                tiles.append(
                    captioned_tile(f"tab:{tab}", Icon(icon), label, turn, "", tab == self._tab)
                )
        head = self._head(page) if len(bench.pages) > 1 else None
        rows = PagedRows(page.paging, [row for row in page.rows() if row], grow=1)
        body = Panel(Column([head, rows], Gap.TIGHT), "card", grow=1)
        return Column([Grid(tiles, len(tiles), Gap.NONE), body], Gap.TIGHT)

    def _head(self, page: PanelPage) -> Element:
        words = self._bench.app.words
        back = Button("page_up", "", self._bench.close_page, "back", words("menu.back"), small=True)
        title = Line(
            shortened(page.title(), _LONGEST_TITLE), style.BUTTON, style.WINE, "centre", grow=1
        )
        hint = words("editor.action.remove")
        remove = Button("remove", "", page.remove, "bin", hint, small=True) if page.remove else None
        return Row([back, title, remove], Gap.TIGHT)
