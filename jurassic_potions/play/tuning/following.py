"""Carries the player's edits of their tuning into a game that is running."""

from typing import Any

from jurassic_potions.engine.world import AnyWorld
from jurassic_potions.files import schema, toml
from jurassic_potions.files.toml import Table
from jurassic_potions.files.tuning import SHARED_TABLES, defaults, for_running_game
from jurassic_potions.play.games import game_of
from jurassic_potions.play.tuning.layers import (
    TuningLayer,
    layer_of_level,
    layer_of_own_kinds,
    layer_of_world,
    not_defined_in,
    table_for,
)
from jurassic_potions.play.tuning.watching import TuningWatch


class TuningFollower:
    """The numbers that a game is to go on with. An edit changes only the keys that were edited."""

    def __init__(self, watch: TuningWatch, world: AnyWorld) -> None:
        self.tuning: Any = world.given_tuning
        self._watch, self._game = watch, game_of(world)
        self._kinds, self._level = layer_of_own_kinds(world), layer_of_level(world.level)
        self._saved = layer_of_world(world)
        watch.lay_over(self._saved)
        self._edits, self._table = watch.edits, self._players_table()

    def _players_table(self) -> Table:
        files = self._level, self._watch.layer
        table: Table = table_for(self._game, [not_defined_in(self._kinds, *files), *files])
        return table

    def players_own(self, preset: TuningLayer) -> Any:
        """Return the game's tuning with the player's keys, and without its own speeds and preset.

        Any other number stays the game's, as it may differ only by coming from another release.
        """
        undone = toml.overlay({name: defaults()[name] for name in SHARED_TABLES}, preset.table)
        usual = _picked(toml.overlay(defaults(), self._level.table), undone)
        layers = self._saved, TuningLayer(usual), self._watch.layer
        return self._taken_up(table_for(self._game, layers)) or self.tuning

    def follow(self) -> bool:
        """Take in any edit since the last time, and return whether it changed anything."""
        if self._edits == self._watch.edits:
            return False
        before, old = self._table, self.tuning
        self._edits, self._table = self._watch.edits, self._players_table()
        edited = self._taken_up(_edited(schema.unstructure(old), before, self._table))
        # The edit may only make sense with all the rest.
        self.tuning = edited or self._taken_up(self._table) or old
        return bool(self.tuning != old)

    def _taken_up(self, table: Table) -> Any:
        tuning = schema.attempt(table, type(self.tuning), "", [])
        return tuning and for_running_game(self.tuning, tuning)


def _picked(table: Table, like: Table) -> Table:
    """Return a table's values for just the keys that another has."""
    return {
        key: _picked(table[key], inner) if isinstance(inner, dict) else table[key]
        for key, inner in like.items()
        if key in table
    }


def _edited(current: Table, before: Table, after: Table) -> Table:
    edited = {key: value for key, value in current.items() if key in after or key not in before}
    for key, value in after.items():
        if all(isinstance(table.get(key), dict) for table in (current, before, after)):
            edited[key] = _edited(current[key], before[key], value)
        elif value != before.get(key):
            edited[key] = value
    return edited
