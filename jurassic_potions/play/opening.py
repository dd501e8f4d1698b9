"""Opens a file of any kind. Files are told apart by what they hold."""

import re
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from attrs import evolve, frozen

from jurassic_potions.engine.messages import say
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import schema, toml
from jurassic_potions.files.names import as_utf8
from jurassic_potions.files.problems import BadFileError, Problem, file_error
from jurassic_potions.files.text import Source, read_source
from jurassic_potions.files.toml import Table
from jurassic_potions.files.words import printable
from jurassic_potions.play.game_setup import GameSetup
from jurassic_potions.play.games import GAMES, GameName
from jurassic_potions.play.orders_file import OrdersByTick, read_orders
from jurassic_potions.play.storage.recordings import RECORDING, Recording, read_recording
from jurassic_potions.play.storage.saves import SAVE, Meta, Save, read_save
from jurassic_potions.play.tuning import layers
from jurassic_potions.play.tuning.layers import NO_CHANGES, TuningLayer
from jurassic_potions.play.tuning.presets import as_one_table
from jurassic_potions.play.tuning.reading import tuning_in
from jurassic_potions.play.tuning.unfinishable import level_warnings
from jurassic_potions.scenario.level_table import spelled_out

T = TypeVar("T")

_SMALLTALK = re.compile(r"\bGameLevel\b|\bIngredient\s+new:|:=|\A\s*'From ")
_OUR_TOML = re.compile(r"""(?m)^[ \t]*+(game|format)[ \t]*+=[ \t]*+["'“„]""")


@frozen
class OpenLevel:
    level: Any
    title: str
    warnings: tuple[Problem, ...]
    path: Path | None = None  # its file, unless it was generated

    def setup(self, seed: int, difficulty: Difficulty) -> GameSetup:
        setup = GameSetup.of(self.level, seed, difficulty, Meta(level=self.title))
        return evolve(setup, level_file=self.path)


Contents = OpenLevel | Save | Recording | TuningLayer | OrdersByTick


def open_file(path: Path, tuning: TuningLayer = NO_CHANGES) -> Contents:
    """Open a file of any kind. `tuning` is the player's, whose kinds a level may place."""
    contents = open_source(read_source(path), tuning)
    return evolve(contents, path=path) if isinstance(contents, OpenLevel) else contents


def open_level(path: Path, beneath: TuningLayer) -> OpenLevel:
    """Open a level of a pack, whose tuning becomes part of the level's own."""
    if not isinstance(opened := open_source(read_source(path), NO_CHANGES, beneath), OpenLevel):
        raise not_a("level", path)
    return evolve(opened, path=path)


def open_source(source: Source, tuning: TuningLayer, beneath: TuningLayer = NO_CHANGES) -> Contents:
    if not source.text.strip():  # it would pass for tuning that changes nothing
        raise source.error(say("file.empty"))
    if SAVE.has_lost_its_end(source) or RECORDING.has_lost_its_end(source):
        raise source.error(say("stored.cut_short"))
    table = _table_unless_smalltalk(source)
    if table is None or _is_a_level(table):
        return read_level(source, table, tuning, beneath)
    if table.get("format") == RECORDING.name:
        return read_recording(source, table)
    if "format" in table:
        return read_save(source, table)
    if {"order", "orders"} & set(map(str.lower, table)):
        return read_orders(source, table, None)
    return layers.check(tuning_in(source, table))


def read_level(
    source: Source, table: Table | None, tuning: TuningLayer, beneath: TuningLayer
) -> OpenLevel:
    """Read a level from its table or, if it has none, from its Smalltalk."""
    level, warnings = _read_level(source, table, tuning, beneath)
    title = level.name or printable(as_utf8(Path(source.name).stem))
    return OpenLevel(level, title, (*warnings, *level_warnings(level, source)))


def _is_a_level(table: Table) -> bool:
    """Tell a level by its keys. A table called `game` is only a guess at a tuning."""
    keys = {key.lower() for key, value in table.items() if not isinstance(value, dict)}
    return "format" not in table and bool(keys & {"game", "map"})


def open_as(kind: type[T], wanted: str, path: Path, tuning: TuningLayer = NO_CHANGES) -> T:
    """Open a file that must be of one kind. `wanted` names that kind in the catalogue."""
    contents = open_file(path, tuning)
    if not isinstance(contents, kind):
        raise not_a(wanted, path)
    return contents


def not_a(wanted: str, path: Path) -> BadFileError:
    return file_error(path, say("stored.other_kind", wanted=wanted))


def _table_unless_smalltalk(source: Source) -> Table | None:
    named_so = source.name.lower().endswith(".st")
    try:
        table = toml.parse(source)
    except BadFileError:
        if (named_so or _SMALLTALK.search(source.text)) and not _OUR_TOML.search(source.text):
            return None
        raise
    return None if named_so and not table else table


def _read_level(
    source: Source, table: Table | None, tuning: TuningLayer, beneath: TuningLayer
) -> tuple[Any, list[Problem]]:
    if table is None:
        from jurassic_potions.lesson.levels.smalltalk import read_smalltalk  # slow to import

        level, warnings = read_smalltalk(source)
        return evolve(level, tuning=beneath.table), warnings
    if "game" not in table:
        raise source.error(say("stored.no_game", games=", ".join(GAMES)))
    name = table["game"].strip() if isinstance(table["game"], str) else table["game"]
    game = schema.structure(name, GameName, source, "game")
    layer = layers.layer_inside(source, table, over=beneath)
    if beneath.table:
        layer = evolve(layer, table=as_one_table(layers.stacked([beneath, layer])))
    table = spelled_out(table) | {"tuning": layer.table}
    read = partial(GAMES[game].read_level, source, table)
    tuned = layers.tuning_for(game, layer, tuning)
    try:
        return read(tuned)
    except BadFileError as error:
        # A player's numbers must not stop a level that is sound by its own.
        with suppress(BadFileError):
            if tuning.values:
                return read(layers.tuning_for(game, layer))
        raise error from None
