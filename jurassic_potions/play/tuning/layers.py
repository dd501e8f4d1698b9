"""A game's tuning: the defaults, a level's or a save's changes over them, and the player's on top.

The layers are joined as tables, so that a kind takes the one that it is `like` as all have left it.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from attrs import Factory, frozen

from jurassic_potions.engine.world import AnyWorld
from jurassic_potions.files import schema, toml
from jurassic_potions.files.problems import BadFileError, Problem
from jurassic_potions.files.schema import Mistake
from jurassic_potions.files.text import Source, read_source
from jurassic_potions.files.toml import Table
from jurassic_potions.files.tuning import DEFAULTS_FILE, defaults
from jurassic_potions.play.games import GAMES, game_of


@frozen
class TuningLayer:
    """The keys that one file changes, with the pictures that it names read in."""

    table: Table = Factory(dict)
    source: Source = Source("", "")
    key: str = ""  # where the table stands in its file

    def key_of(self, *parts: str) -> str:
        return ".".join(filter(None, (self.key, *parts)))


NO_CHANGES = TuningLayer()


def layer_in(source: Source, table: Table, key: str = "") -> TuningLayer:
    """What is wrong with its values only shows over other layers: see `check`."""
    layer = TuningLayer(dict(table), source, key)
    problems = []
    for name, game in GAMES.items():
        if isinstance(own := table.get(name), dict):
            mistakes: list[Mistake] = []
            layer.table[name] = game.with_pictures(own, Path(source.name).parent, mistakes)
            problems += [source.problem(why, key=layer.key_of(name, at)) for at, why in mistakes]
    if problems:
        raise BadFileError(*problems)
    return layer


def read_layer(path: Path | None) -> TuningLayer:
    """A player's tuning file, if there is one."""
    if path is None:
        return NO_CHANGES
    source = read_source(path)
    return layer_in(source, toml.parse(source))


def layer_of_level(level: Any) -> TuningLayer:
    return TuningLayer(level.tuning, key="tuning")


def layer_of_world(world: AnyWorld) -> TuningLayer:
    """All the numbers that a game is being played with."""
    return TuningLayer({game_of(world): schema.unstructure(world.tuning)}, key="world.tuning")


def layer_of_own_kinds(world: AnyWorld) -> TuningLayer:
    """Those of a game's tables that the defaults lack."""
    game, saved = game_of(world), schema.unstructure(world.tuning)
    return TuningLayer({game: {key: saved[key] for key in saved if key not in defaults()[game]}})


def table_for(game: str, layers: Sequence[TuningLayer]) -> Any:
    """A game's table under all these layers, before anything in it has been checked."""
    table: Any = defaults().get(game)
    for changes in (layer.table[game] for layer in layers if game in layer.table):
        both_tables = isinstance(table, dict) and isinstance(changes, dict)
        table = GAMES[game].overlay(table, changes) if both_tables else changes
    return table


def tuning_for(game: str, *layers: TuningLayer) -> Any:
    """A `BadFileError` blames the topmost layer, so those under it must have been checked."""
    blamed = next((layer for layer in reversed(layers) if game in layer.table), None)
    blamed = blamed or TuningLayer(source=Source(str(DEFAULTS_FILE), ""))
    table = table_for(game, layers)
    return schema.structure(table, GAMES[game].tuning_type, blamed.source, blamed.key_of(game))


def check(layer: TuningLayer, *, over: TuningLayer = NO_CHANGES) -> TuningLayer:
    """Returns the layer, or raises `BadFileError` with all that is wrong in it, for any game."""
    problems: list[Problem] = []
    for key in layer.table:
        try:
            if key in GAMES:
                tuning_for(key, over, layer)
            else:
                unknown = schema.unknown_key(key, GAMES)
                problems.append(layer.source.problem(unknown, key=layer.key_of(key)))
        except BadFileError as error:
            problems += error.problems
    if problems:
        raise BadFileError(*problems)
    return layer
