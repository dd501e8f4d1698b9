"""The pages of a lesson's recipes: a form for each substance."""

from collections.abc import Callable, Iterator
from functools import partial

from jurassic_potions.editor import recipes
from jurassic_potions.editor.board.painting import Brush
from jurassic_potions.editor.recipes import BrewEntry, brews_of
from jurassic_potions.editor.slots import Slot, text_in
from jurassic_potions.editor.tables import Key, value_at
from jurassic_potions.editor.templates import settings
from jurassic_potions.files.names import unused
from jurassic_potions.files.toml import Table
from jurassic_potions.lesson.chemistry.substances import Turns
from jurassic_potions.ui.editor.kits.kit import FormOption, label_of
from jurassic_potions.ui.editor.kits.lesson import LessonKit
from jurassic_potions.ui.editor.panel.forms import Forms
from jurassic_potions.ui.editor.rows import heading, labelled, note, option_card, wide_button
from jurassic_potions.ui.editor.text_sheet import ask_for_text
from jurassic_potions.ui.editor.workbench import PanelPage, Workbench
from jurassic_potions.ui.layout import Button, Element
from jurassic_potions.ui.paint import style

_FIRST_WAIT = 3  # turns


class RecipePages:
    def __init__(self, bench: Workbench, forms: Forms) -> None:
        self._bench, self._forms = bench, forms

    @property
    def kit(self) -> LessonKit:
        assert isinstance(self._bench.kit, LessonKit)
        return self._bench.kit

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
            return self.kit.brew(BrewEntry(key)).label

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
            card = option_card("added", self.option_for(brew.added), choose)
            yield labelled(words("editor.recipe.added"), card)

    def option_for(self, name: str) -> FormOption:
        brew = brews_of(self._bench.table).get(name)
        return self.kit.brew(brew) if brew else FormOption(name, name)

    def _choose_what_to_add(self, held: str, accept: Callable[[str], object]) -> None:
        brews = brews_of(self._bench.table).values()
        taken = {held, *(brew.added for brew in brews if brew.held == held)}
        options = [
            one for one in self.kit.brews("ingredients", "potions") if one.value not in taken
        ]
        self._forms.choose(self._bench.app.words("editor.recipe.mix"), options, accept)
