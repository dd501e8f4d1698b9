"""The settings screen."""

from collections.abc import Callable
from functools import partial

from jurassic_potions.files.problems import BadFileError
from jurassic_potions.play.tuning import dials
from jurassic_potions.ui import desktop, widgets
from jurassic_potions.ui.app import App
from jurassic_potions.ui.controls import keys
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.interface import Interface
from jurassic_potions.ui.menu_screen import TabbedSheet
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.settings import Language

_LANGUAGES = {Language.ENGLISH: "English", Language.POLISH: "Polski"}  # each in its own words
_STEPS = {
    "text_size": (100, 110, 125, 150),
    "effects_volume": tuple(range(0, 101, 10)),
    "ambience_volume": tuple(range(0, 101, 10)),
    "autosave_seconds": (0, 30, 60, 120, 300, 600),
}
_GENERAL = (
    "language", "text_size", "full_screen", "reduced_motion",
    "effects_volume", "ambience_volume", "autosave_seconds", "pause_on_danger",
)  # fmt: skip

DrawControl = Callable[[Interface, Box], None]


class Options(TabbedSheet):
    name, tabs = "settings", ("general", "speeds", "keys")
    size = (1000, 520)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._rebinding: str | None = None

    def turn_to(self, tab: str) -> None:
        super().turn_to(tab)
        self._listen_for(None)

    def draw(self, ui: Interface) -> None:
        words = ui.words
        body, foot = self.tabbed_sheet(ui, words("menu.settings"))
        corner, foot = foot.cut_right(250, 8)
        rows: list[tuple[str, DrawControl]]
        if self.tab == "general":
            rows = [(words(f"settings.{it}"), partial(self._general, it)) for it in _GENERAL]
        elif self.tab == "speeds":
            rows = [(words(f"speeds.{it.name}"), partial(self._speed, it)) for it in dials.DIALS]
            hint = f"{words('speeds.about_the_file')}\n{self.app.tuning.path}"
            widgets.button(
                ui, "open", corner, words("speeds.open"), self._open_tuning, "scroll", hint
            )
        else:
            rows = [(words(f"action.{it}"), partial(self._binding, it)) for it in keys.DEFAULTS]
            reset = partial(self.app.change_settings, keys={}) if self.app.settings.keys else None
            widgets.button(ui, "reset", corner, words("settings.reset_keys"), reset, "keyboard")
        height = 34 if self.tab == "keys" else body.h / -(-len(rows) // 2) - 4.1
        control = 110 if self.tab == "keys" else 170
        for (label, draw), box in self.pager.place(ui, rows, body, foot, height=height, across=2):
            ui.frame("inset", box)
            place, box = box.inset(10, 0).cut_right(control, 8)
            ui.paragraph(label, box, middle=True)
            draw(ui, place.centred(place.w, min(36, place.h - 4)))

    # General.

    def _general(self, name: str, ui: Interface, box: Box) -> None:
        value, words = getattr(self.app.settings, name), ui.words

        def change(to: object) -> None:
            self.app.change_settings(**{name: to})

        if name == "language":
            widgets.choice(ui, name, box, _LANGUAGES, value, change)
        elif name not in _STEPS:
            states = {False: words("settings.off"), True: words("settings.on")}
            widgets.choice(ui, name, box, states, value, change)
        else:
            lower = [partial(change, it) for it in _STEPS[name] if it < value]
            higher = [partial(change, it) for it in _STEPS[name] if it > value]
            text = f"{value}%"
            if name == "autosave_seconds":
                text = (
                    words("unit.seconds", seconds=value) if value else words("settings.on_quitting")
                )
            widgets.stepper(
                ui, name, box, text, lower[-1] if lower else None, next(iter(higher), None)
            )

    # Speeds.

    def _speed(self, dial: dials.Dial, ui: Interface, box: Box) -> None:
        value = dial.value_in(self.app.tuning.layer)
        less, more = (
            partial(self._turn, dial, to) if (to := dial.turned(value, way)) else None
            for way in (-1, 1)
        )
        widgets.stepper(
            ui, dial.name, box, ui.words(f"unit.{dial.unit}", seconds=value, n=value), less, more
        )

    def _turn(self, dial: dials.Dial, value: float) -> None:
        try:
            dials.turn(self.app.tuning.path, self.app.tuning.layer, dial, value)
        except BadFileError as error:
            self.app.complain(*error.problems)
        self.app.look_at_tuning()

    def _open_tuning(self) -> None:
        try:
            dials.make_sure_of(self.app.tuning.path)
        except BadFileError as error:
            self.app.complain(*error.problems)
        else:
            desktop.show(self.app, self.app.tuning.path)

    # Keys.

    def _binding(self, action: str, ui: Interface, box: Box) -> None:
        waiting = action == self._rebinding
        label = ui.words("settings.press_a_key") if waiting else self.app.keymap.label_for(action)
        listen = partial(self._listen_for, action)
        widgets.button(
            ui, f"key:{action}", box, label, listen, chosen=waiting, lettering=style.STRONG
        )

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
