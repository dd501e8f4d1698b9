"""Watches the player's tuning file and presets, and says what each edit has changed."""

import atexit
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import frozen

from jurassic_potions.files import toml
from jurassic_potions.files.disk import Fingerprint, fingerprint, is_there, listing
from jurassic_potions.files.places import presets_folder
from jurassic_potions.files.problems import BadFileError, Problem
from jurassic_potions.files.toml import Table
from jurassic_potions.files.tuning import DEFAULTS_FILE, RULES, for_running_game
from jurassic_potions.play.games import GAMES
from jurassic_potions.play.tuning.key_index import comment_on
from jurassic_potions.play.tuning.layers import (
    NO_CHANGES,
    TuningLayer,
    as_in_a_file,
    bears_on,
    check,
    shared_table,
    tuning_for,
)
from jurassic_potions.play.tuning.players_file import set_values, usual_path
from jurassic_potions.play.tuning.preset_names import STANDARD, PresetMark
from jurassic_potions.play.tuning.presets import mark_of
from jurassic_potions.play.tuning.reading import PRESET, locate_tuning, read_tuning


@frozen
class KeyChange:
    key: str  # dotted
    value: object | None  # None if the key has been taken out
    waits_for: str | None  # "game" or "leg", if it holds only from the next one


def differences(game: str, one: object, other: object) -> dict[str, tuple[Any, Any]]:
    """Map each dotted key in which two of a game's tunings differ to its value in each."""
    first, second = (toml.flattened(as_in_a_file(game, tuning)) for tuning in (one, other))
    pairs = {key: (first.get(key), second.get(key)) for key in first | second}
    return {key: pair for key, pair in pairs.items() if pair[0] != pair[1]}


def _changes(old: TuningLayer, new: TuningLayer, beneath: TuningLayer) -> Iterator[KeyChange]:
    before, after = old.values, new.values
    keys = [key for key in after | before if before.get(key) != after.get(key)]
    postponed: list[str] = []
    for game in (game for game in GAMES if any(bears_on(key, game) for key in keys)):
        wanted = tuning_for(game, beneath, new)
        running = for_running_game(tuning_for(game, beneath, old), wanted)
        postponed += (f"{key}." for key in differences(game, running, wanted))
    shown = after | new.pictures_as_written()
    for key in keys:
        waits_for = "leg" if "next leg" in comment_on(key) else None
        if any(delayed.startswith(f"{key}.") for delayed in postponed):
            waits_for = "game"
        yield KeyChange(key, shown.get(key), waits_for)


def _scratch_file() -> Path:
    folder = tempfile.mkdtemp(prefix="jurassic-potions-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder, "tuning.toml")


class TuningWatch:
    """The player's tuning as it stands. A bad edit leaves the old values in force."""

    def __init__(self, named: Sequence[str | Path] = (), *, looks_now: bool = True) -> None:
        """Watch the player's own file, or else the files and presets that they have named."""
        self._under = [locate_tuning(name) for name in named]
        self._presets = [path for path in self._under if _is_a_preset(path)]
        # The window's controls write to this file. They never edit a preset, which may be shared.
        if not named:
            self.path = usual_path()
        elif self._under[-1] in self._presets:
            self.path = _scratch_file()
        else:
            self.path = self._under.pop()
        self.layer = NO_CHANGES
        self.problems: tuple[Problem, ...] = ()
        self.edits = 0  # how many good ones there have been, to these files or to the defaults
        self.changes: list[KeyChange] = []  # what the last of them changed in these files
        self._beneath, self._marked = NO_CHANGES, (NO_CHANGES, PresetMark())
        self._seen: list[Fingerprint | None] = []
        if looks_now:  # which imports every game
            self.look()

    @property
    def mark(self) -> PresetMark:
        if self._marked[0] is not self.layer:  # the menus ask on every frame
            self._marked = self.layer, mark_of(self.layer)
        return self._marked[1]

    @property
    def rules(self) -> Table:
        return shared_table(RULES, self.layer)

    @property
    def own_file(self) -> TuningLayer:
        """Return what the file that the controls write to says by itself."""
        top = self.layer.stack[-1]
        return top if top.source.name == str(self.path) else NO_CHANGES

    def set_value(self, table: str, key: str, value: object) -> None:
        """Set a speed or a rule. One that is as the preset has it is left to the preset."""
        under = self.layer.under if self.own_file is not NO_CHANGES else [self.layer]
        is_usual = value == shared_table(table, *under)[key]
        set_values(self.path, {f"{table}.{key}": None if is_usual else value})

    def choose_preset(self, key: str, resetting: Iterable[str]) -> None:
        """Start from a preset in place of any other, and take some keys out of the file."""
        set_values(
            self.path, {PRESET: None if key == STANDARD else key, **dict.fromkeys(resetting)}
        )
        self._under = [path for path in self._under if path not in self._presets]

    def _read(self) -> TuningLayer:
        return read_tuning(*self._under, *filter(is_there, [self.path]))

    def over(self, beneath: TuningLayer) -> TuningLayer:
        """Return the player's changes to a level or a save, whose own kinds they may name."""
        with suppress(BadFileError):
            return check(self._read(), over=beneath)
        with suppress(BadFileError):
            return check(self.layer, over=beneath)
        return NO_CHANGES

    def lay_over(self, beneath: TuningLayer) -> None:
        """Judge the file over this level or save for as long as its game is played."""
        self.layer, self._beneath, self._seen = self.over(beneath), beneath, []
        self.look()

    def _fingerprints(self) -> list[Fingerprint | None]:
        presets = sorted(listing(presets_folder(), ".toml"))
        return [fingerprint(path) for path in (DEFAULTS_FILE, self.path, *self._under, *presets)]

    def look(self) -> bool:
        """Read the files again if any has changed, and return whether anything is new."""
        stamps = self._fingerprints()
        awaits_a_picture = any(
            (problem.key or "").endswith(".picture") for problem in self.problems
        )
        if stamps == self._seen and not awaits_a_picture:
            return False
        self._seen, before = stamps, self.problems
        try:
            layer = check(self._read(), over=self._beneath)
            for game in GAMES.keys() - layer.table.keys():
                tuning_for(game)
        except BadFileError as error:
            self.problems = error.problems
            return self.problems != before
        self.changes = list(_changes(self.layer, layer, self._beneath))
        self.layer, self.problems = layer, ()
        self.edits += 1
        return True


def _is_a_preset(path: Path) -> bool:
    try:
        return read_tuning(path).preset is not None
    except BadFileError:  # which the watch is about to tell
        return False
