"""Opens whatever a player names. Files are told apart by what they hold."""

import re
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from attrs import evolve, frozen

from jurassic_potions.engine.messages import say
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import content, schema, toml
from jurassic_potions.files.names import as_utf8
from jurassic_potions.files.problems import BadFileError, Problem, file_error, with_suggestion
from jurassic_potions.files.text import Source, read_source
from jurassic_potions.files.toml import Table
from jurassic_potions.files.words import ENGLISH, printable
from jurassic_potions.play.game_setup import GameSetup
from jurassic_potions.play.games import GAMES, GENERATORS, GameName, game_of
from jurassic_potions.play.games.shapes import ShapeError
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


def built_in_levels() -> dict[str, Path]:
    """List the game's own levels by name: the loose ones, and then those of its campaigns."""
    found = content.files_in("levels", ".toml", ".st")
    for game in GAMES:
        found |= content.files_in(f"campaigns/{game}", ".toml")
    return {name: path for name, path in found.items() if name != "pack"}


def locate(game: str | Path) -> Path:
    """Find a file, or else the built-in level of that name."""
    path, levels = Path(game), built_in_levels()
    try:
        if path.is_file() or (path.exists() and str(game) not in levels):
            return path
    except OSError:
        return path  # reading it will say what is wrong
    if str(game) in levels:
        return levels[str(game)]
    missing = say("file.unreadable", why=say("disk.missing"))
    known = [*levels, *GENERATORS] if not path.suffix else []
    raise file_error(game, with_suggestion(missing, str(game), known))


def is_generated(game: str | Path) -> bool:
    """Tell whether a name means a generator. A file of that name comes first."""
    return str(game) in GENERATORS and not Path(game).is_file()


def shape_named(shape: str | None, game: str | Path, *, is_made: bool) -> str | None:
    """Check a shape's name. Raises `ShapeError` unless the game's generator has that shape."""
    if shape is None:
        return None
    if is_made and (shapes := GENERATORS[str(game)].shapes):
        return shapes.named(shape.lower())
    shaped = ", ".join(name for name, generator in GENERATORS.items() if generator.shapes)
    raise ShapeError(say("command.no_shapes", game=str(game), games=shaped))


def export(game: str, seed: int, difficulty: Difficulty, shape: str | None = None) -> str:
    """Write any level as TOML. Here a generator comes before a file, and has the default tuning."""
    shape = shape_named(shape, game, is_made=game in GENERATORS)
    if game in GENERATORS:
        level = GameSetup.generated(game, seed, difficulty, shape).prepare(NO_CHANGES).level
        made = f"{game} --shape {shape}" if shape else game
        heading = ENGLISH("command.exported", game=made, seed=str(seed), difficulty=str(difficulty))
    else:
        level = open_as(OpenLevel, "level", locate(game)).level
        heading = ENGLISH("command.exported_file", game=game)
    return f"{heading}\n\n{GAMES[game_of(level)].write_level(level)}"


def open_named(game: str, seed: int, difficulty: Difficulty, shape: str | None = None) -> Contents:
    """Open a file or a built-in level, or a generated one just as if it had been exported."""
    if is_generated(game):
        return _open_source(Source(game, export(game, seed, difficulty, shape)), NO_CHANGES)
    shape_named(shape, game, is_made=False)
    return open_file(locate(game))


def open_file(path: Path, tuning: TuningLayer = NO_CHANGES) -> Contents:
    """Open a file of any kind. `tuning` is the player's, whose kinds a level may place."""
    contents = _open_source(read_source(path), tuning)
    return evolve(contents, path=path) if isinstance(contents, OpenLevel) else contents


def open_level(path: Path, beneath: TuningLayer) -> OpenLevel:
    """Open a level of a pack, whose tuning becomes part of the level's own."""
    if not isinstance(opened := _open_source(read_source(path), NO_CHANGES, beneath), OpenLevel):
        raise not_a("level", path)
    return evolve(opened, path=path)


def _open_source(
    source: Source, tuning: TuningLayer, beneath: TuningLayer = NO_CHANGES
) -> Contents:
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
