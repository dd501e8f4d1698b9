"""Choosing a preset, and saving the tuning as one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from jurassic_potions.files.disk import is_there
from jurassic_potions.files.looks import LONGEST_NAME
from jurassic_potions.files.places import presets_folder
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.tuning import SHARED_TABLES, SPEED
from jurassic_potions.files.words import printable
from jurassic_potions.play.tuning.layers import TuningLayer, check, stacked
from jurassic_potions.play.tuning.preset_names import STANDARD, all_presets
from jurassic_potions.play.tuning.presets import (
    changed_keys,
    chosen_preset,
    mark_of,
    path_for_preset,
    save_as_preset,
)
from jurassic_potions.play.tuning.reading import read_tuning
from jurassic_potions.play.tuning.watching import KeyChange
from jurassic_potions.ui.layout import (
    Button,
    Card,
    Column,
    Element,
    Gap,
    Icon,
    PagedList,
    Paging,
    Paragraph,
    Row,
    Size,
    Text,
)
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.shell import desktop
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import Sheet
from jurassic_potions.ui.shell.notices import briefly
from jurassic_potions.ui.shell.tuning_words import (
    preset_icon,
    preset_label,
    shipped_name,
    what_changed,
)

_CARD_HEIGHT, _LEAST_CARDS, _MOST_CARDS = 80, 3, 6
_REST_IN_CARDS = 2.4  # the height of all but the list


def preset_button(app: App) -> Button:
    mark, hint = app.tuning.mark, app.words("preset.hint")
    label = app.words("preset.button", name=preset_label(app.words, mark))
    return Button("preset", label, app.go.presets, preset_icon(mark.base), hint, small=True)


def save_preset_button(app: App) -> Button:
    """Make the button that saves the tuning under a name. It waits for a change to save."""
    words, watch = app.words, app.tuning

    def save(name: str) -> None:
        own = chosen_preset(watch.layer)
        description = own.description if own and own.name == name else ""
        keep_as_preset(app, watch.layer, name, description, then=go_on_with)

    def go_on_with(path: Path) -> None:
        key = next(key for key, known in all_presets().items() if known == path)
        _choose(app, key, _controls_in(watch.own_file))

    suggestion = watch.mark.name or words("preset.mine")
    ask = partial(app.go.naming, words("preset.name_it"), suggestion, save)
    can_save = watch.mark.is_changed and not watch.problems
    hint = words("preset.about_saving")
    return Button(
        "save_preset", words("preset.save"), ask if can_save else None, "save", hint, small=True
    )


def keep_as_preset(
    app: App, tuning: TuningLayer, name: str, description: str, then: Callable[[Path], object]
) -> None:
    """Write a tuning into the folder of presets, asking first if that would replace one."""
    name = name.strip()[:LONGEST_NAME].strip()

    def write() -> None:
        with app.showing_file_problems():
            path = save_as_preset(tuning, name, description)
            app.notify(app.words("preset.saved", name=name))
            then(path)

    if not is_there(path_for_preset(name)):
        write()
        return
    answers: dict[str, Action] = {"menu.back": lambda: None, "preset.replace": write}
    text = [app.words("preset.exists", name=name)]
    app.go.question(app.words("preset.replace_question"), text, answers, is_destructive=True)


def _controls_in(file: TuningLayer) -> list[str]:
    """List the keys of a file that the window has controls for."""
    return [key for key in file.values if key.partition(".")[0] in SHARED_TABLES]


def _choose(app: App, key: str, resetting: list[str]) -> None:
    with app.showing_file_problems():
        app.tuning.choose_preset(key, resetting)
    app.reload_tuning(quietly=True)  # the button shows it


def _summary(app: App, layer: TuningLayer, keys: list[str]) -> str:
    return what_changed(app.words, [KeyChange(key, layer.values[key], None) for key in keys])


class PresetList(Sheet):
    width = 900

    def __init__(self, app: App) -> None:
        super().__init__(app)
        keys = list(all_presets())
        self._paging = Paging(keys.index(self._chosen) if self._chosen in keys else 0)
        self._read: dict[str, TuningLayer | BadFileError] = {}  # only those that have been shown
        self._paths: dict[str, Path] = {}
        self._edits_seen: int | None = None

    @property
    def _chosen(self) -> str:
        preset = chosen_preset(self.app.tuning.layer)
        return preset.key if preset else STANDARD

    def draw(self, ui: Interface) -> None:
        app, words = self.app, ui.words
        if self._edits_seen != app.tuning.edits:  # the folder is watched with the tuning
            self._edits_seen, self._paths, self._read = app.tuning.edits, all_presets(), {}
        cards = PagedList(
            self._paging,
            list(self._paths),
            self._card,
            row_height=_CARD_HEIGHT,
            least_rows=_LEAST_CARDS,
        )
        self.least_height = _CARD_HEIGHT * (min(len(self._paths), _MOST_CARDS) + _REST_IN_CARDS)
        about = Paragraph(words("preset.about"), style.SMALL, style.FADED_INK, "centre")
        show_folder = partial(desktop.show_folder, app, presets_folder())
        hint = f"{words('preset.about_the_folder')}\n{printable(str(presets_folder()))}"
        corner = Row(
            [
                Button("folder", "", show_folder, "folder", hint),
                Button("change", words("preset.change"), self._change, "settings"),
            ]
        )
        foot = self.paged_foot(self._paging, corner)
        self.draw_sheet(ui, words("preset.choose"), Column([cards, about]), foot)

    def _change(self) -> None:
        self.app.pop()
        self.app.go.settings("rules")

    def _layer(self, key: str) -> TuningLayer | BadFileError:
        if key not in self._read:
            try:
                self._read[key] = check(read_tuning(self._paths[key]))
            except BadFileError as error:
                self._read[key] = error
        return self._read[key]

    def _card(self, key: str) -> Element:
        words, layer = self.app.words, self._layer(key)
        if isinstance(layer, BadFileError):
            name, icon, text = self._paths[key].name, "warning", briefly(words, layer.problems[0])
            action: Action = partial(self.app.go.problems, layer.problems)
        else:
            assert layer.preset, "any file in a folder of presets is one"
            name, text = (
                layer.preset.in_language(part, words.language)
                for part in (layer.preset.name, layer.preset.description)
            )
            icon, text = preset_icon(mark_of(layer).base), text or self._describe(layer)
            action = partial(self._ask_or_choose, key, layer)
        lines = [
            Text(printable(name), style.BUTTON, may_be_cut=True),
            Paragraph(printable(text), most_lines=2),
        ]
        face = Row([Icon(icon, Size.BADGE), Column(lines, Gap.NONE, pack="centre", grow=1)])
        return Card(face, f"preset:{key}", action, chosen=key == self._chosen)

    def _describe(self, layer: TuningLayer) -> str:
        """Describe a preset that has no description by what it changes."""
        base = shipped_name(self.app.words, mark_of(layer).base)
        changes = _summary(self.app, layer, changed_keys(layer, stacked(layer.under)))
        return self.app.words("preset.made_from", preset=base, changes=changes) if changes else base

    def _ask_or_choose(self, key: str, preset: TuningLayer) -> None:
        """Choose a preset, asking first about any of the player's own changes to the controls."""
        app, own = self.app, self.app.tuning.own_file
        # The whole game's speed is a matter of comfort, and stays unless the preset has its own.
        spared = {f"{SPEED}.game"} - preset.values.keys()
        controls = [key for key in _controls_in(own) if key not in spared]

        def choose(resetting: list[str]) -> None:
            self.back()
            _choose(app, key, resetting)

        if not (at_odds := [key for key in changed_keys(own, preset) if key in controls]):
            choose(controls)
            return
        answers: dict[str, Action] = {
            "menu.back": lambda: None,
            "preset.keep_changes": partial(choose, []),
            "preset.drop_changes": partial(choose, controls),
        }
        text = [app.words("preset.own_changes"), _summary(app, own, at_odds)]
        app.go.question(app.words("preset.keep_question"), text, answers)
