"""A game's tuning: the defaults, a level's or a save's changes over them, and the player's on top.

The layers are joined as tables, so that a kind takes the one that it is `like` as all have left it.
"""

import pickle
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

from attrs import Factory, frozen

from jurassic_potions.engine.messages import say
from jurassic_potions.engine.world import AnyWorld
from jurassic_potions.files import schema, toml
from jurassic_potions.files.problems import MOST_PROBLEMS, raise_errors
from jurassic_potions.files.schema import Mistake
from jurassic_potions.files.text import Source, read_source
from jurassic_potions.files.toml import Table
from jurassic_potions.files.tuning import DEFAULTS_FILE, Multiplier, defaults
from jurassic_potions.play.games import GAMES, game_of
from jurassic_potions.play.tuning.hints import with_hint


@frozen
class TuningLayer:
    """The keys that one file changes, with the pictures that it names drawn."""

    table: Table = Factory(dict)
    source: Source = Source("", "")
    key: str = ""  # where the table stands in its file
    written: Table = Factory(dict)  # the table with its pictures as the file gives them

    def pictures_as_written(self) -> Table:
        """Return, by dotted key, what the file says for each picture, to show to its author."""
        written = toml.flattened(self.written)
        return {key: value for key, value in written.items() if key.endswith(".picture")}

    def key_of(self, *parts: str) -> str:
        return ".".join(filter(None, (self.key, *parts)))

    def refuse(self, mistakes: Iterable[Mistake]) -> None:
        """Raise `BadFileError` if there are any."""
        raise_errors(
            self.source.problem(with_hint(key, why, self.table), key=self.key_of(key))
            for key, why in mistakes
        )


NO_CHANGES = TuningLayer()

SPEED = "speed"


def layer_in(source: Source, table: Table, key: str = "") -> TuningLayer:
    """Make a layer of a file's table. Bad values only show over other layers: see `check`."""
    layer = TuningLayer(dict(table), source, key, table)
    if type(table.get(SPEED)) in (int, float):  # which can only mean the whole game's
        layer.table[SPEED] = {"game": table[SPEED]}
    mistakes: list[Mistake] = []
    for name in GAMES:
        if isinstance(own := table.get(name), dict):
            unreadable: list[Mistake] = []
            layer.table[name] = GAMES[name].with_pictures(own, Path(source.name).parent, unreadable)
            mistakes += ((f"{name}.{at}", why) for at, why in unreadable)
    layer.refuse(mistakes)
    return layer


def read_layer(path: Path | None) -> TuningLayer:
    """Read a player's tuning file, if there is one."""
    if path is None:
        return NO_CHANGES
    source = read_source(path)
    return layer_in(source, toml.parse(source))


def layer_of_level(level: Any) -> TuningLayer:
    return TuningLayer(level.tuning, key="tuning")


def layer_of_world(world: AnyWorld) -> TuningLayer:
    """Make a layer of all the numbers that a game is being played with."""
    return TuningLayer(as_in_a_file(game_of(world), world.given_tuning), key="world.tuning")


def as_in_a_file(game: str, tuning: object) -> Table:
    table = schema.unstructure(tuning)
    file = {SPEED: table.pop(SPEED), game: table}
    for part in GAMES[game].inner_games:
        file[part] = table.pop(part)
        file[SPEED] |= file[part].pop(SPEED)
    return file


def layer_of_own_kinds(world: AnyWorld) -> TuningLayer:
    """Make a layer of those of a game's tables that the defaults lack."""
    saved = as_in_a_file(game_of(world), world.tuning)
    return TuningLayer(
        {
            game: {key: kind for key, kind in table.items() if key not in defaults()[game]}
            for game, table in saved.items()
            if game in GAMES
        }
    )


def not_defined_in(kinds: TuningLayer, *layers: TuningLayer) -> TuningLayer:
    """Drop from a game's own kinds those that a file still says are `like` something."""
    defined = {key for layer in layers for key in toml.flattened(layer.table)}
    return TuningLayer(
        {
            game: {key: kind for key, kind in table.items() if f"{game}.{key}.like" not in defined}
            for game, table in kinds.table.items()
        }
    )


def table_for(game: str, layers: Sequence[TuningLayer]) -> Any:
    """Merge a game's table through all these layers, without checking anything in it."""
    table: Any = defaults().get(game)
    for changes in (layer.table[game] for layer in layers if game in layer.table):
        both_tables = isinstance(table, dict) and isinstance(changes, dict)
        table = GAMES[game].overlay(table, changes) if both_tables else changes
    speeds = speeds_for(*layers)
    own = {key: speeds[key] for key in schema.keys_of(GAMES[game].speeds_type)}
    parts = {part: table_for(part, layers) for part in GAMES[game].inner_games}
    return table | {SPEED: own} | parts if isinstance(table, dict) else table


def speeds_for(*layers: TuningLayer) -> dict[str, float]:
    """Merge the table [speed]. What is wrong in it is left out, for `check` to name.

    Its key `game` is only how fast the window runs the ticks, so no game's tuning holds that.
    """
    speeds = dict(defaults()[SPEED])
    for changes in (layer.table.get(SPEED, {}) for layer in layers):
        if not _mistakes_in_speeds(changes):
            speeds |= changes
    return speeds


def _mistakes_in_speeds(changes: Any) -> list[Mistake]:
    if not isinstance(changes, dict):
        return [(SPEED, schema.not_a_table(changes))]
    mistakes: list[Mistake] = []
    for key, value in islice(changes.items(), MOST_PROBLEMS + 1):
        if key in defaults()[SPEED]:
            schema.attempt(value, Multiplier, f"{SPEED}.{key}", mistakes)
        else:
            mistakes.append((f"{SPEED}.{key}", schema.unknown_key(key, defaults()[SPEED])))
    return mistakes


def bears_on(layer: TuningLayer, game: str) -> bool:
    """Tell whether a layer names any of a game's own numbers, if only to restore a default."""
    groups = layer.table.get(SPEED, {}).keys() - {"game"}
    return bool(layer.table.get(game)) or any(
        group in schema.keys_of(GAMES[game].speeds_type) for group in groups
    )


def tuning_for(game: str, *layers: TuningLayer) -> Any:
    """Make a game's tuning. Raises as `check` does if a layer is unsound over those under it."""
    tuning, mistakes = _attempt(game, layers)
    if tuning is None:
        for part in GAMES[game].inner_games:  # a mistake in one is told under that game's own keys
            tuning_for(part, *layers)
        blamed = next((layer for layer in reversed(layers) if game in layer.table), None)
        blamed = blamed or TuningLayer(source=Source(str(DEFAULTS_FILE), ""))
        blamed.refuse(mistakes)
    return tuning


def _attempt(game: str, layers: Sequence[TuningLayer]) -> tuple[Any, list[Mistake]]:
    """Return the tuning, or None, and what is wrong with it."""
    tuning, mistakes = _attempt_once(game, pickle.dumps(table_for(game, layers)))
    return tuning, list(mistakes)


@lru_cache(maxsize=16)
def _attempt_once(game: str, pickled_table: bytes) -> tuple[Any, tuple[Mistake, ...]]:
    """Structure a table, pickled so as to be hashed. Starting a game asks for it many times."""
    mistakes: list[Mistake] = []
    tuning = schema.attempt(pickle.loads(pickled_table), GAMES[game].tuning_type, game, mistakes)
    return tuning, tuple(mistakes)


def check(layer: TuningLayer, *, over: TuningLayer = NO_CHANGES) -> TuningLayer:
    """Return the layer, or raise `BadFileError` with all that is wrong in it, for any game."""
    mistakes: list[Mistake] = []
    for key, changes in layer.table.items():
        if key == SPEED:
            mistakes += _mistakes_in_speeds(changes)
        elif key in GAMES:
            mistakes += _mistakes_for(key, layer, over)
        else:
            mistakes.append((key, schema.unknown_key(key, [SPEED, *GAMES])))
    layer.refuse(mistakes)
    return layer


def _mistakes_for(name: str, layer: TuningLayer, over: TuningLayer) -> list[Mistake]:
    game, changes = GAMES[name], layer.table[name]
    unknown = say("hint.keys", problem=say("value.unknown_key"), keys=", ".join(defaults()[name]))
    filled_in = [
        key for key in (SPEED, *game.inner_games) if isinstance(changes, dict) and key in changes
    ]
    tuning, mistakes = _attempt(name, [over, layer])
    if tuning:
        mistakes += ((f"{name}.{at}", why) for at, why in game.forbidden_changes(tuning, changes))
    of_parts = tuple(f"{name}.{part}." for part in game.inner_games)  # told under their own keys
    own = [mistake for mistake in mistakes if not f"{mistake[0]}.".startswith(of_parts)]
    return [*((f"{name}.{key}", unknown) for key in filled_in), *own]
