"""Following the player's edits to their tuning file while the game runs."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import frozen

from jurassic_potions.engine.world import AnyWorld
from jurassic_potions.files import schema, toml
from jurassic_potions.files.disk import Fingerprint, fingerprint
from jurassic_potions.files.problems import BadFileError, Problem
from jurassic_potions.files.toml import Table
from jurassic_potions.files.tuning import DEFAULTS_FILE, for_running_game
from jurassic_potions.play.games import GAMES, game_of
from jurassic_potions.play.tuning.layers import (
    NO_CHANGES,
    TuningLayer,
    as_in_a_file,
    check,
    layer_of_level,
    layer_of_own_kinds,
    layer_of_world,
    not_defined_in,
    read_layer,
    table_for,
    tuning_for,
)


@frozen
class KeyChange:
    key: str  # dotted
    value: object | None  # None if the key has been taken out
    from_next_game: bool


def _changes(old: TuningLayer, new: TuningLayer, beneath: TuningLayer) -> Iterator[KeyChange]:
    before, after = toml.flattened(old.table), toml.flattened(new.table)
    keys = [key for key in after | before if before.get(key) != after.get(key)]
    postponed: list[str] = []
    for game in GAMES.keys() & {key.partition(".")[0] for key in keys}:
        wanted = tuning_for(game, beneath, new)
        running = for_running_game(tuning_for(game, beneath, old), wanted)
        now, later = (toml.flattened(as_in_a_file(game, tuning)) for tuning in (running, wanted))
        postponed += (f"{key}." for key in now | later if now.get(key) != later.get(key))
    shown = after | new.pictures_as_written()
    for key in keys:
        yield KeyChange(
            key, shown.get(key), any(delayed.startswith(f"{key}.") for delayed in postponed)
        )


class TuningWatch:
    """The player's tuning as it stands. A bad edit leaves the old values in force."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.layer = NO_CHANGES
        self.problems: tuple[Problem, ...] = ()
        self.edits = 0  # how many good ones there have been, to this file or to the defaults
        self.changes: list[KeyChange] = []  # what the last of them changed in this file
        self._beneath = NO_CHANGES
        self._seen: list[Fingerprint | None] = []
        self.look()

    def over(self, beneath: TuningLayer) -> TuningLayer:
        """Return the player's changes to a level or a save, whose own kinds they may name."""
        with suppress(BadFileError):
            return check(read_layer(self.path), over=beneath)
        with suppress(BadFileError):
            return check(self.layer, over=beneath)
        return NO_CHANGES

    def lay_over(self, beneath: TuningLayer) -> None:
        """Judge the file over this level or save for as long as its game is played."""
        self.layer, self._beneath, self._seen = self.over(beneath), beneath, []
        self.look()

    def look(self) -> bool:
        """Read the files again if either has changed, and return whether anything is new."""
        stamps = [fingerprint(DEFAULTS_FILE), fingerprint(self.path)]
        awaits_a_picture = any(
            (problem.key or "").endswith(".picture") for problem in self.problems
        )
        if stamps == self._seen and not awaits_a_picture:
            return False
        self._seen, before = stamps, self.problems
        try:
            layer = check(read_layer(self.path if stamps[1] else None), over=self._beneath)
            for game in GAMES.keys() - layer.table.keys():
                tuning_for(game)
        except BadFileError as error:
            self.problems = error.problems
            return self.problems != before
        self.changes = list(_changes(self.layer, layer, self._beneath))
        self.layer, self.problems = layer, ()
        self.edits += 1
        return True


class TuningFollower:
    """The numbers that a game is to go on with. An edit changes only the keys that were edited."""

    def __init__(self, watch: TuningWatch, world: AnyWorld) -> None:
        self.tuning: Any = world.given_tuning
        self._watch, self._game = watch, game_of(world)
        self._kinds, self._level = layer_of_own_kinds(world), layer_of_level(world.level)
        watch.lay_over(layer_of_world(world))
        self._edits, self._table = watch.edits, self._players_table()

    def _players_table(self) -> Table:
        files = self._level, self._watch.layer
        table: Table = table_for(self._game, [not_defined_in(self._kinds, *files), *files])
        return table

    def players_own(self) -> Any:
        """Return the tuning that a new game would have, as far as a running one can take it up."""
        return self._taken_up(self._table) or self.tuning

    def follow(self) -> bool:
        """Take in any edit since the last time, and return whether it changed anything."""
        if self._edits == self._watch.edits:
            return False
        before, old = self._table, self.tuning
        self._edits, self._table = self._watch.edits, self._players_table()
        edited = self._taken_up(_edited(schema.unstructure(old), before, self._table))
        self.tuning = edited or self.players_own()  # it may only make sense with all the rest
        return bool(self.tuning != old)

    def _taken_up(self, table: Table) -> Any:
        tuning = schema.attempt(table, type(self.tuning), "", [])
        return tuning and for_running_game(self.tuning, tuning)


def _edited(current: Table, before: Table, after: Table) -> Table:
    edited = {key: value for key, value in current.items() if key in after or key not in before}
    for key, value in after.items():
        if all(isinstance(table.get(key), dict) for table in (current, before, after)):
            edited[key] = _edited(current[key], before[key], value)
        elif value != before.get(key):
            edited[key] = value
    return edited
