"""The settings screen."""

import math
from collections.abc import Mapping
from functools import partial

from jurassic_potions.files.tuning import RULES, SPEED, defaults
from jurassic_potions.ui.controls import keys
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.layout import (
    Button,
    Choice,
    Element,
    Gap,
    PagedList,
    Panel,
    Paragraph,
    Row,
    Stepper,
    Text,
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.menus import tuning_controls
from jurassic_potions.ui.menus.tuning_controls import CONTROL_WIDTH
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.choices import on_off_choice
from jurassic_potions.ui.shell.menu_screen import TabbedSheet
from jurassic_potions.ui.shell.settings import Language

_LANGUAGES = {Language.ENGLISH: "English", Language.POLISH: "Polski"}  # each in its own words
_STEPS = {
    "text_size": (100, 110, 125, 150),
    "effects_volume": tuple(range(0, 101, 10)),
    "ambience_volume": tuple(range(0, 101, 10)),
    "autosave_seconds": (0, 30, 60, 120, 300, 600),
}
_GENERAL = (
    "language", "text_size", "full_screen", "reduced_motion", "class_hints",
    "effects_volume", "ambience_volume", "autosave_seconds", "pause_on_danger", "pause_on_idle",
)  # fmt: skip
_KEY_WIDTH, _RULE_WIDTH = 120, 130


class Options(TabbedSheet):
    name, tabs = "settings", ("general", "speeds", "rules", "keys")
    width, least_height = 1000, 540

    def __init__(self, app: App, tab: str) -> None:
        super().__init__(app)
        self.tab = tab
        self._rebinding: str | None = None

    def turn_to(self, tab: str) -> None:
        super().turn_to(tab)
        self._listen_for(None)

    def draw(self, ui: Interface) -> None:
        pages = {
            "general": self._general,
            "speeds": self._speeds,
            "rules": self._rules,
            "keys": self._keys,
        }
        self.draw_tabbed_sheet(ui, ui.words("menu.settings"), *pages[self.tab]())

    def _form(self, controls: Mapping[str, Element], *, is_paged: bool = False) -> Element:
        """Lay controls out in two columns, each beside the words of its code."""

        def row(code: str) -> Element:
            label = Paragraph(self.app.words(code), grow=1)
            return Panel(Row([label, controls[code]]), padding=Gap.TIGHT)

        rows = 1 if is_paged else math.ceil(len(controls) / 2)
        return PagedList(self.paging, list(controls), row, across=2, least_rows=rows)

    # Each tab makes its form, and any button for the corner of the foot.

    def _general(self) -> tuple[Element, Button | None]:
        return self._form({f"settings.{name}": self._setting(name) for name in _GENERAL}), None

    def _speeds(self) -> tuple[Element, Button | None]:
        keys = (f"{SPEED}.{key}" for key in defaults()[SPEED])
        form = self._form({f"tuned.{key}": tuning_controls.control(self.app, key) for key in keys})
        return tuning_controls.page(self.app, form)

    def _rules(self) -> tuple[Element, Button | None]:
        def row(key: str) -> Element:
            name = Text(self.app.words(f"tuned.{key}"), style.STRONG, width=_RULE_WIDTH)
            about = Paragraph(self.app.words(f"about_tuned.{key}"), grow=1)
            control = tuning_controls.control(self.app, key)
            return Panel(Row([name, about, control]), padding=Gap.TIGHT)

        keys = [f"{RULES}.{key}" for key in defaults()[RULES]]
        form = PagedList(self.paging, keys, row, least_rows=len(keys))
        return tuning_controls.page(self.app, form)

    def _keys(self) -> tuple[Element, Button | None]:
        app = self.app
        bindings = {f"action.{action}": self._binding(action) for action in keys.DEFAULTS}
        reset = partial(app.change_settings, keys={}) if app.settings.keys else None
        button = Button("reset", app.words("settings.reset_keys"), reset, "keyboard")
        return self._form(bindings, is_paged=True), button

    # General.

    def _setting(self, name: str) -> Element:
        value, words = getattr(self.app.settings, name), self.app.words

        def change(to: object) -> None:
            self.app.change_settings(**{name: to})

        if name == "language":
            return Choice(name, _LANGUAGES, value, change, width=CONTROL_WIDTH)
        if name not in _STEPS:
            return on_off_choice(words, name, value, change, width=CONTROL_WIDTH)
        text = f"{value}%"
        if name == "autosave_seconds":
            text = words("unit.seconds", seconds=value) if value else words("settings.on_quitting")
        steps = Stepper.steps(value, _STEPS[name], change)
        return Stepper(name, text, *steps, width=CONTROL_WIDTH)

    # Keys.

    def _binding(self, action: str) -> Element:
        app, is_waiting = self.app, action == self._rebinding
        label = app.words("settings.press_a_key") if is_waiting else app.keymap.label_for(action)
        listen = partial(self._listen_for, action)
        name = f"key:{action}"
        return Button(name, label, listen, chosen=is_waiting, small=True, width=_KEY_WIDTH)

    def _listen_for(self, action: str | None) -> None:
        self._rebinding, self.wants_every_key = action, action is not None

    def key(self, press: Press) -> None:
        app, action = self.app, self._rebinding
        if action is None:
            super().key(press)
        elif press.key == "escape":
            self._listen_for(None)
        elif keys.can_be_bound(press.key):
            self._listen_for(None)
            if changed := app.keymap.rebound(action, press.key):
                app.change_settings(keys=changed.changed)
            else:
                other = app.words(f"action.{app.keymap.clash(action, press.key)}")
                app.notify(
                    app.words("settings.key_taken", key=app.keymap.label(press.key), action=other)
                )
