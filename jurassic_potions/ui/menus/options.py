"""The settings screen."""

import math
from collections.abc import Mapping
from functools import partial

from jurassic_potions.files.problems import BadFileError
from jurassic_potions.play.opening import warnings_for_built_in_levels
from jurassic_potions.play.tuning import players_file
from jurassic_potions.play.tuning.layers import speeds_for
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
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.shell import desktop
from jurassic_potions.ui.shell.app import App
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
    "effects_volume", "ambience_volume", "autosave_seconds", "pause_on_danger",
)  # fmt: skip
_CONTROL_WIDTH, _KEY_WIDTH = 180, 120


class Options(TabbedSheet):
    name, tabs = "settings", ("general", "speeds", "keys")
    width, least_height = 1000, 540

    def __init__(self, app: App, tab: str) -> None:
        super().__init__(app)
        self.tab = tab
        self._rebinding: str | None = None

    def turn_to(self, tab: str) -> None:
        super().turn_to(tab)
        self._listen_for(None)

    def draw(self, ui: Interface) -> None:
        pages = {"general": self._general, "speeds": self._speeds, "keys": self._keys}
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
        words, tuning = self.app.words, self.app.tuning
        dials = {
            f"speeds.{key}": self._speed(key, float(value))
            for key, value in speeds_for(tuning.layer).items()
        }
        hint = f"{words('speeds.about_the_file')}\n{tuning.path}"
        open_file = Button("open", words("speeds.open"), self._open_tuning, "scroll", hint)
        return self._form(dials), open_file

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
            return Choice(name, _LANGUAGES, value, change, width=_CONTROL_WIDTH)
        if name not in _STEPS:
            states = {False: words("settings.off"), True: words("settings.on")}
            return Choice(name, states, value, change, width=_CONTROL_WIDTH)
        text = f"{value}%"
        if name == "autosave_seconds":
            text = words("unit.seconds", seconds=value) if value else words("settings.on_quitting")
        steps = Stepper.steps(value, _STEPS[name], change)
        return Stepper(name, text, *steps, width=_CONTROL_WIDTH)

    # Speeds.

    def _speed(self, key: str, value: float) -> Element:
        steps = Stepper.steps(value, players_file.SPEED_NOTCHES, partial(self._set_speed, key))
        return Stepper(key, self.app.words("unit.times", n=value), *steps, width=_CONTROL_WIDTH)

    def _set_speed(self, key: str, value: float) -> None:
        app = self.app
        app.look_at_tuning()
        if app.tuning.problems:  # they are on the screen, and must be mended first
            app.speaker.play("refused")
            return
        try:
            players_file.set_speed(app.tuning.path, key, value)
        except BadFileError as error:
            app.show_problems(*error.problems)
        app.look_at_tuning(quietly=True)  # the dial shows it
        if key != "game" and not any(screen.playthrough for screen in app.screens):
            app.show_problems(*warnings_for_built_in_levels(app.tuning.layer))

    def _open_tuning(self) -> None:
        try:
            players_file.create_if_missing(self.app.tuning.path)
        except BadFileError as error:
            self.app.show_problems(*error.problems)
        else:
            desktop.show(self.app, self.app.tuning.path)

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
