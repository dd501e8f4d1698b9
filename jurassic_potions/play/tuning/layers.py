"""A game's tuning: the defaults, a level's or a save's changes over them, and the player's on top.

The layers are joined as tables, so that a kind takes the one that it is `like` as all have left it.
"""

import pickle
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from attrs import Factory, evolve, fields_dict, frozen

from jurassic_potions.engine.world import AnyWorld
from jurassic_potions.files import schema, toml
from jurassic_potions.files.problems import first_few, raise_errors
from jurassic_potions.files.schema import Mistake
from jurassic_potions.files.text import Source
from jurassic_potions.files.toml import Table
from jurassic_potions.files.tuning import DEFAULTS_FILE, SHARED_TABLES, SPEED, Multiplier, defaults
from jurassic_potions.play.games import GAMES, game_of
from jurassic_potions.play.tuning.hints import with_hint
from jurassic_potions.play.tuning.preset_names import Preset


@frozen
class TuningLayer:
    """The keys that one file changes, with the pictures that it names drawn."""

    table: Table = Factory(dict)
    source: Source = Source("", "")
    key: str = ""  # where the table stands in its file
    written: Table = Factory(dict)  # the table with its pictures as the file gives them
    preset: Preset | None = None  # if that is what its file is
    under: tuple["TuningLayer", ...] = ()  # the presets and files that it lies on, lowest first

    @property
    def stack(self) -> tuple["TuningLayer", ...]:
        """Return the layers under this one, and then this one alone."""
        return (*self.under, evolve(self, under=()))

    @property
    def values(self) -> Table:
        """Map each dotted key that the stack names to its last value."""
        flat = (toml.flattened(layer.table) for layer in self.stack)
        return {key: value for table in flat for key, value in table.items()}

    def pictures_as_written(self) -> Table:
        """Return, by dotted key, what the files say for each picture, to show to their author."""
        written = (pair for layer in self.stack for pair in toml.flattened(layer.written).items())
        return {key: value for key, value in written if key.endswith(".picture")}

    def refuse(self, mistakes: Iterable[Mistake]) -> None:
        """Raise `BadFileError` if there are any."""
        prefix = f"{self.key}." if self.key else ""
        raise_errors(
            self.source.problem(with_hint(key, why, self.table, prefix), key=prefix + key)
            for key, why in mistakes
        )


NO_CHANGES = TuningLayer()


def stacked(layers: Sequence[TuningLayer]) -> TuningLayer:
    """Lay each layer on the one before it, and return the top one."""
    *under, top = _unstacked(layers) or [NO_CHANGES]
    return evolve(top, under=tuple(under))


def _unstacked(layers: Sequence[TuningLayer]) -> list[TuningLayer]:
    return [part for layer in layers for part in layer.stack]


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


def layer_inside(source: Source, table: Table, *, over: TuningLayer = NO_CHANGES) -> TuningLayer:
    """Read and check the table [tuning] of a level or a pack."""
    own = schema.structure(table.get("tuning", {}), dict[str, Any], source, "tuning")
    return check(layer_in(source, own, "tuning"), over=over)


def layer_of_level(level: Any) -> TuningLayer:
    return TuningLayer(level.tuning, key="tuning")


def layer_of_world(world: AnyWorld) -> TuningLayer:
    """Make a layer of all the numbers that a game is being played with."""
    return TuningLayer(as_in_a_file(game_of(world), world.given_tuning), key="world.tuning")


def as_in_a_file(game: str, tuning: object) -> Table:
    file: Table = {name: {} for name in SHARED_TABLES}
    file[game] = schema.unstructure(tuning)
    for part in GAMES[game].inner_games:
        file[part] = file[game].pop(part)
    for part in (game, *GAMES[game].inner_games):
        for name in SHARED_TABLES:
            file[name] |= file[part].pop(name)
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
    defined = {key for layer in layers for key in layer.values}
    return TuningLayer(
        {
            game: {key: kind for key, kind in table.items() if f"{game}.{key}.like" not in defined}
            for game, table in kinds.table.items()
        }
    )


def table_for(game: str, layers: Sequence[TuningLayer]) -> Any:
    """Merge a game's table through all these layers, without checking anything in it."""
    table: Any = defaults().get(game)
    for changes in (layer.table[game] for layer in _unstacked(layers) if game in layer.table):
        both_tables = isinstance(table, dict) and isinstance(changes, dict)
        table = GAMES[game].overlay(table, changes) if both_tables else changes
    filled_in = {part: table_for(part, layers) for part in GAMES[game].inner_games}
    for name in SHARED_TABLES:
        shared = shared_table(name, *layers)
        filled_in[name] = {key: shared[key] for key in _own_keys(game, name)}
    return table | filled_in if isinstance(table, dict) else table


def _own_keys(game: str, shared: str) -> list[str]:
    kind: Any = fields_dict(GAMES[game].tuning_type)[shared].type
    return schema.keys_of(kind)


def shared_table(name: str, *layers: TuningLayer) -> Table:
    """Merge [speed] or [rules]. What is wrong in it is left out, for `check` to name.

    The key `game` of [speed] is only how fast the window runs the ticks, so no tuning holds that.
    """
    table = dict(defaults()[name])
    for changes in (layer.table.get(name, {}) for layer in _unstacked(layers)):
        if not _mistakes_in_shared_table(name, changes):
            table |= changes
    return table


def _mistakes_in_shared_table(name: str, changes: Any) -> list[Mistake]:
    if not isinstance(changes, dict):
        return [(name, schema.not_a_table(changes))]
    usual = defaults()[name]
    mistakes: list[Mistake] = []
    for key, value in first_few(changes.items()):
        if key in usual:
            kind: Any = bool if isinstance(usual[key], bool) else Multiplier
            schema.attempt(value, kind, f"{name}.{key}", mistakes)
        else:
            mistakes.append((f"{name}.{key}", schema.unknown_key(key, usual)))
    return mistakes


def bears_on(dotted: str, game: str) -> bool:
    """Tell whether a key is one of a game's own numbers, importing that game only if need be."""
    table, _, key = dotted.partition(".")
    if table in SHARED_TABLES:
        return dotted != f"{SPEED}.game" and key in _own_keys(game, table)
    return table == game


def tuning_for(game: str, *layers: TuningLayer) -> Any:
    """Make a game's tuning. Raises as `check` does if a layer is unsound over those under it."""
    tuning, mistakes = _attempt(game, layers)
    if tuning is None:
        for part in GAMES[game].inner_games:  # a mistake in one is told under that game's own keys
            tuning_for(part, *layers)
        blamed = next((layer for layer in _unstacked(layers)[::-1] if game in layer.table), None)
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
    """Return the layer, or raise `BadFileError` with all that is wrong in one of its files."""
    for number, part in enumerate(layer.stack):
        mistakes: list[Mistake] = []
        for key, changes in part.table.items():
            if key in SHARED_TABLES:
                mistakes += _mistakes_in_shared_table(key, changes)
            elif key in GAMES:
                mistakes += _mistakes_for(key, changes, [over, stacked(layer.stack[: number + 1])])
            else:
                mistakes.append((key, schema.unknown_key(key, [*SHARED_TABLES, *GAMES])))
        part.refuse(mistakes)
    return layer


def _mistakes_for(name: str, changes: Any, layers: Sequence[TuningLayer]) -> list[Mistake]:
    game = GAMES[name]
    filled_in = [
        (f"{name}.{key}", schema.unknown_key(key, []))
        for key in (*SHARED_TABLES, *game.inner_games)
        if isinstance(changes, dict) and key in changes
    ]
    tuning, mistakes = _attempt(name, layers)
    if tuning:
        mistakes += ((f"{name}.{at}", why) for at, why in game.forbidden_changes(tuning, changes))
    of_parts = tuple(f"{name}.{part}." for part in game.inner_games)  # told under their own keys
    return filled_in + [(at, why) for at, why in mistakes if not f"{at}.".startswith(of_parts)]
