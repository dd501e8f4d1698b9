"""The settings screen."""

from collections.abc import Callable, Sequence
from functools import partial

from jurassic_potions.files.problems import BadFileError
from jurassic_potions.play.opening import warnings_for_built_in_levels
from jurassic_potions.play.tuning import players_file
from jurassic_potions.play.tuning.layers import speeds_for
from jurassic_potions.ui.controls import keys
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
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

DrawControl = Callable[[Interface, Box], None]


def _steps_from(
    value: float, notches: Sequence[float], change: Callable[[float], object]
) -> tuple[Action | None, Action | None]:
    """What a stepper's two buttons do."""
    lower = max((it for it in notches if it < value), default=None)
    higher = min((it for it in notches if it > value), default=None)
    less, more = (None if it is None else partial(change, it) for it in (lower, higher))
    return less, more


class Options(TabbedSheet):
    name, tabs = "settings", ("general", "speeds", "keys")
    size = (1000, 520)

    def __init__(self, app: App, tab: str) -> None:
        super().__init__(app)
        self.tab = tab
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
            rows = [(words(f"speeds.{it}"), partial(self._speed, it)) for it in speeds_for()]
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
            text = f"{value}%"
            if name == "autosave_seconds":
                text = (
                    words("unit.seconds", seconds=value) if value else words("settings.on_quitting")
                )
            widgets.stepper(ui, name, box, text, *_steps_from(value, _STEPS[name], change))

    # Speeds.

    def _speed(self, key: str, ui: Interface, box: Box) -> None:
        value = float(speeds_for(self.app.tuning.layer)[key])
        steps = _steps_from(value, players_file.SPEED_NOTCHES, partial(self._turn, key))
        widgets.stepper(ui, key, box, ui.words("unit.times", n=value), *steps)

    def _turn(self, key: str, value: float) -> None:
        app = self.app
        app.look_at_tuning()
        if app.tuning.problems:  # they are on the screen, and must be mended first
            app.speaker.play("refused")
            return
        try:
            players_file.set_speed(app.tuning.path, key, value)
        except BadFileError as error:
            app.complain(*error.problems)
        app.look_at_tuning(quietly=True)  # the dial shows it
        if key != "game" and not any(screen.playthrough for screen in app.screens):
            app.complain(*warnings_for_built_in_levels(app.tuning.layer))

    def _open_tuning(self) -> None:
        try:
            players_file.make_sure_of(self.app.tuning.path)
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
