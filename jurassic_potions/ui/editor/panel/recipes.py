"""A lesson's recipes: their tree, which takes the board's place, and each substance's form."""

from collections.abc import Callable, Iterator
from functools import partial

from jurassic_potions.editor import recipes
from jurassic_potions.editor.board.painting import Brush
from jurassic_potions.editor.recipes import BrewEntry, brews_of
from jurassic_potions.editor.slots import Slot, text_in
from jurassic_potions.editor.tables import Key, unused, value_at
from jurassic_potions.editor.templates import settings
from jurassic_potions.files.toml import Table
from jurassic_potions.lesson.chemistry.substances import Turns
from jurassic_potions.ui.board.panels.elements import Line, Tile, button_frames
from jurassic_potions.ui.editor.kits.kit import FormOption, Sticker, label_of
from jurassic_potions.ui.editor.kits.lesson import LessonKit
from jurassic_potions.ui.editor.panel.forms import Forms
from jurassic_potions.ui.editor.rows import (
    heading,
    labelled,
    note,
    option_card,
    picture_of,
    wide_button,
)
from jurassic_potions.ui.editor.text_sheet import ask_for_text
from jurassic_potions.ui.editor.wording import finding_text
from jurassic_potions.ui.editor.workbench import PanelPage, Workbench
from jurassic_potions.ui.layout import (
    Button,
    Column,
    Element,
    Gap,
    Paging,
    Paragraph,
    Row,
    Size,
    Text,
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.layout.overlays import WARNING
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.shell.text import shortened

_LOWEST_ROW, _TALLEST_ROW, _FOOT_HEIGHT = 50, 76, 40
_WIDEST_COLUMN, _BRANCH_SHARE = 190, 0.3
_TALL_NODE, _WIDE_NODE = 56, 96  # which have room for a caption under the picture, or beside it
_LETTER_WIDTH = 6  # on average
_FIRST_WAIT = 3  # turns


class RecipePages:
    def __init__(self, bench: Workbench, forms: Forms) -> None:
        self._bench, self._forms = bench, forms
        self.paging = Paging()

    @property
    def _kit(self) -> LessonKit:
        assert isinstance(self._bench.kit, LessonKit)
        return self._bench.kit

    # The panel.

    def rows(self) -> Iterator[Element]:
        words = self._bench.app.words
        yield note(words("editor.about.recipes"), style.INK)
        yield note(words(f"editor.about.{self._bench.format.sort(self._bench.table)}"), style.INK)
        yield self.new_ingredient_button()

    def new_ingredient_button(self) -> Element:
        app, label = self._bench.app, self._bench.app.words("editor.new.ingredient")
        ask = partial(ask_for_text, app, label, "", self._add_ingredient)
        return wide_button(
            "new_ingredient", label, ask if recipes.free_mark(self._bench.table) else None
        )

    def _new_look(self, code: str) -> Table:
        """Make a description that nothing else has, since those that share one are lookalikes."""
        table, words = self._bench.table, self._bench.app.words
        entries = [value_at(table, brew.key) for brew in brews_of(table).values()]
        colours = [value_at(entry, ("colour",)) for entry in entries]
        taken = [text_in(value_at(entry, ("description",)), words.language) for entry in entries]
        name, colour = min(settings().colours.items(), key=lambda pair: colours.count(pair[1]))
        description = words(code, colour=label_of(words, "colour", name))
        return {"description": unused(description, taken, " "), "colour": colour}

    def _add_ingredient(self, name: str) -> None:
        bench, mark = self._bench, recipes.free_mark(self._bench.table)
        entry = {"mark": mark, "name": name} | self._new_look("editor.new.powder")
        self._add("ingredients", entry)
        bench.choose_brush(Brush(str(mark)))

    def _add_potion(self, held: str, added: str | int) -> None:
        entry = {"recipe": recipes.recipe(held, added)} | self._new_look("editor.new.brew")
        self._add("potions", entry)

    def _add(self, group: str, entry: Table) -> None:
        table, key = recipes.with_brew(self._bench.table, group, entry)
        self._bench.change(table)
        self.open(key)

    def open(self, key: Key) -> None:
        bench = self._bench
        del bench.pages[1:]

        def title() -> str:
            return self._kit.brew(BrewEntry(key)).label

        def remove() -> None:
            bench.change(recipes.without_brew(bench.table, str(key[1])))

        bench.open(PanelPage(title, partial(self._form, key), key, remove))

    def _form(self, key: Key) -> Iterator[Element]:
        bench, words, forms = self._bench, self._bench.app.words, self._forms
        brews, slot = brews_of(bench.table), bench.slot(key)
        is_a_class = "target" not in bench.table
        brew = brews.get(str(key[1]), BrewEntry(key))
        if key[0] == "potions":
            yield from self._recipe_rows(brew)
        if key[0] == "potions" and bench.format.sort(bench.table) == "lesson":
            is_wanted = bench.table.get("target") == brew.name
            want = partial(bench.set, ("target",), brew.name)
            label = words("editor.recipe.wanted")
            yield Button("wanted", label, want, "trophy", chosen=is_wanted, small=True)
        always, never = ["description", "colour"], ["recipe", "mark", "key"]
        if not slot.child("points").value:
            never += ["turns"] if brew.is_ingredient else ["turns", "name"]
        (always if is_a_class else never).append("points")
        yield from forms.rows(slot, always, never)
        if key[0] != "accidents":
            yield heading(words("editor.recipe.next"))
            add = partial(self._choose_what_to_add, brew.name, partial(self._add_potion, brew.name))
            yield wide_button("mix", words("editor.recipe.mix"), add, "add")
            reacts = any(other.held == brew.name and other.turns for other in brews.values())
            wait = None if reacts else partial(self._add_potion, brew.name, _FIRST_WAIT)
            yield wide_button("react", words("editor.recipe.react"), wait, "hourglass")

    def _recipe_rows(self, brew: BrewEntry) -> Iterator[Element]:
        bench, words, held = self._bench, self._bench.app.words, brew.held or ""

        def change(added: str | float) -> None:
            step = added if isinstance(added, str) else max(1, int(added))
            bench.set((*brew.key, "recipe"), recipes.recipe(held, step))

        if brew.turns is not None:
            turns = Slot.of(("recipe", "wait"), Turns, brew.turns)
            yield labelled(self._forms.label(turns), self._forms.stepper(turns, change))
        elif brew.added:
            choose = partial(self._choose_what_to_add, held, change)
            card = option_card("added", self._option(brew.added), choose)
            yield labelled(words("editor.recipe.added"), card)

    def _option(self, name: str) -> FormOption:
        brew = brews_of(self._bench.table).get(name)
        return self._kit.brew(brew) if brew else FormOption(name, name)

    def _choose_what_to_add(self, held: str, accept: Callable[[str], object]) -> None:
        brews = brews_of(self._bench.table).values()
        taken = {held, *(brew.added for brew in brews if brew.held == held)}
        options = [
            one for one in self._kit.brews("ingredients", "potions") if one.value not in taken
        ]
        self._forms.choose(self._bench.app.words("editor.recipe.mix"), options, accept)

    # The tree.

    def draw_tree(self, ui: Interface, room: Box) -> None:
        ui.fill(room, style.DARK_WOOD)
        ui.frame("page", room.inset(Gap.TIGHT))
        room, rows = room.inset(Gap.MARGIN), recipes.tree(self._bench.table)
        lowest = _LOWEST_ROW * ui.density.sizes
        height = max(lowest, min(_TALLEST_ROW, room.h // max(1, len(rows))))
        if len(rows) * height > room.h:
            foot, room = room.cut_bottom(_FOOT_HEIGHT)
            self._page_buttons().draw(ui, foot)
        showing = self.paging.fit(len(rows), max(1, int(room.h / height)))
        width = min(_WIDEST_COLUMN, room.w / (max(map(len, rows), default=1) - _BRANCH_SHARE))
        branch = width * _BRANCH_SHARE
        above: dict[int, Box] = {}  # the last node of each column
        for n, index in enumerate(showing):
            for column, brew in enumerate(rows[index]):
                node = Box(
                    room.x + column * width, room.y + n * height, width - branch, height * 0.86
                )
                if brew and column:
                    earlier = above.get(column - 1, node._replace(x=node.x - width, y=room.y, h=0))
                    self._draw_branch(ui, brew, earlier, node, branch)
                if brew:
                    above[column] = node
                    self._draw_node(ui, brew, node)

    def _page_buttons(self) -> Element:
        earlier, later = self.paging.turns
        back = Button("tree:back", "", earlier, "back", small=True)
        on = Button("tree:next", "", later, "next", small=True)
        return Row([back, Text(self.paging.label, style.STRONG), on], pack="centre")

    def _draw_branch(
        self, ui: Interface, brew: BrewEntry, earlier: Box, node: Box, width: float
    ) -> None:
        """Join a node to what it is made from, by way of what is added or the turns of waiting."""
        level, start = node.centre[1], (earlier.right, node.centre[1])
        if earlier.bottom <= node.y:
            start = earlier.centre[0], level
            ui.line((start[0], earlier.bottom), (start[0], level + 1), 3, style.WOOD)
        ui.line(start, (node.x, level), 3, style.WOOD)
        sticker = self._option(brew.added).sticker if brew.added else Sticker("icons/hourglass")
        middle = node.x - width / 2, level
        if sticker:
            sticker.draw(ui, middle, min(width * 0.8, Size.BADGE))
        above = middle[0], level - min(width * 0.55, Size.ICON)
        ui.tag("+" if brew.added else str(brew.turns), above, style.SMALL_STRONG, style.WINE)

    def _draw_node(self, ui: Interface, brew: BrewEntry, node: Box) -> None:
        bench, words, option = self._bench, ui.words, self._kit.brew(brew)
        entry = value_at(bench.table, brew.key)
        face, lines = _face(option, node), [option.label]
        if brew.held:
            held, added = self._option(brew.held).label, self._option(brew.added or "").label
            wait = words("editor.recipe.after", held=held, n=brew.turns or 0)
            lines.append(f"{held} + {added}" if brew.added else wait)
        wrong = [one for one in bench.verdict.findings if one.key[:2] == brew.key]
        lines += (WARNING + finding_text(words, finding) for finding in wrong[:2])
        frames = button_frames(chosen=any(page.key == brew.key for page in bench.pages))

        Tile(
            face, f"brew:{brew.name}", partial(self.open, brew.key), "\n".join(lines), *frames
        ).draw(ui, node)
        points, corner = value_at(entry, ("points",)), (node.right - 6, node.y + 4)
        badges = {
            "icons/warning": wrong,
            "icons/trophy": points or bench.table.get("target") == brew.name,
            "icons/skull": value_at(entry, ("poisons",)),
        }
        for picture in [picture for picture, is_shown in badges.items() if is_shown][:1]:
            ui.picture(picture, corner, Size.ICON - 4)
        if points:
            ui.tag(str(points), (corner[0] - Size.ICON, corner[1]), style.TAG, style.GOLD)


def _face(option: FormOption, node: Box) -> Element:
    """Make a node's picture, with as much of its name as there is room for."""
    if node.h >= _TALL_NODE:
        name = shortened(option.label, max(2, int(node.w / _LETTER_WIDTH)))
        caption = Line(name, style.TINY, align="centre")
        return Column([picture_of(option.sticker, Size.BADGE), caption], Gap.NONE, pack="centre")
    most = int(2 * (node.w - Size.BADGE) / _LETTER_WIDTH) - 6
    beside = Paragraph(shortened(option.label, max(2, most)), style.TINY, grow=1)
    parts = [picture_of(option.sticker, Size.BADGE), beside if node.w >= _WIDE_NODE else None]
    return Row(parts, Gap.NONE, pack="centre")
