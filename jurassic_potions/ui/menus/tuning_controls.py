"""The controls for [speed] and [rules], which write to the player's tuning file."""

from functools import partial

from jurassic_potions.play.packs.library import warnings_for_built_in_levels
from jurassic_potions.play.tuning import players_file
from jurassic_potions.play.tuning.layers import shared_table
from jurassic_potions.ui.layout import Button, Column, Element, Row, Spacer, Stepper
from jurassic_potions.ui.menus.presets import preset_button, save_preset_button
from jurassic_potions.ui.shell import desktop
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.choices import on_off_choice
from jurassic_potions.ui.shell.tuning_words import value_label

CONTROL_WIDTH = 180


def page(app: App, form: Element) -> tuple[Element, Button]:
    """Put the preset over a form of controls. Also make the button that opens the whole file."""
    words = app.words
    presets = Row([preset_button(app), Spacer(), save_preset_button(app)])
    hint = f"{words('speeds.about_the_file')}\n{app.tuning.path}"
    open_file = Button("open", words("speeds.open"), partial(_open_file, app), "scroll", hint)
    return Column([presets, form]), open_file


def control(app: App, dotted: str) -> Element:
    table, key = dotted.split(".")
    value, change = shared_table(table, app.tuning.layer)[key], partial(_set, app, table, key)
    if isinstance(value, bool):
        return on_off_choice(app.words, key, value, change, width=CONTROL_WIDTH)
    steps = Stepper.steps(value, players_file.NOTCHES, change)
    return Stepper(key, value_label(app.words, dotted, value), *steps, width=CONTROL_WIDTH)


def _set(app: App, table: str, key: str, value: object) -> None:
    app.reload_tuning()
    if app.tuning.problems:  # they are on the screen, and must be mended first
        app.speaker.play("refused")
        return
    with app.showing_file_problems():
        app.tuning.set_value(table, key, value)
    app.reload_tuning(quietly=True)  # the control shows it
    if key != "game" and not any(screen.playthrough for screen in app.screens):
        app.show_problems(*warnings_for_built_in_levels(app.tuning.layer))


def _open_file(app: App) -> None:
    with app.showing_file_problems():
        players_file.create_if_missing(app.tuning.path)
        desktop.show(app, app.tuning.path)
