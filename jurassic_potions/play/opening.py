"""Opens whatever a player names. Files are told apart by what they hold."""

import re
from pathlib import Path
from typing import Any, TypeVar

from attrs import evolve, frozen

from jurassic_potions.engine.messages import say
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import schema, toml
from jurassic_potions.files.places import DATA
from jurassic_potions.files.problems import BadFileError, Problem, with_suggestion
from jurassic_potions.files.text import Source, read_source
from jurassic_potions.files.toml import Table
from jurassic_potions.files.tuning import for_running_game
from jurassic_potions.island import levels as island_levels
from jurassic_potions.lesson import reading as lesson_levels
from jurassic_potions.play import games
from jurassic_potions.play.games import GameName, Level
from jurassic_potions.play.recordings import RECORDING, Recording, read_recording
from jurassic_potions.play.saves import Meta, Save, read_save
from jurassic_potions.play.script import Script, read_script
from jurassic_potions.play.tuning import Tuning, default_tuning, laid_over, read_tuning

T = TypeVar("T")

GENERATED_ISLAND = "island"

_SMALLTALK = re.compile(r"\bGameLevel\b|\bIngredient\s+new:|:=")
_OUR_TOML = re.compile(r"""(?m)^\s*(game|format)\s*=\s*["'“„]""")


@frozen
class OpenLevel:
    level: Level
    title: str
    warnings: tuple[Problem, ...]


Contents = OpenLevel | Save | Recording | Tuning | Script


def built_in_levels() -> dict[str, Path]:
    return {path.stem: path for path in sorted((DATA / "levels").iterdir())}


def locate(game: str | Path) -> Path:
    """A file, or else the built-in level of that name."""
    path, levels = Path(game), built_in_levels()
    try:
        if path.is_file() or (path.exists() and str(game) not in levels):
            return path
    except OSError:
        return path  # reading it will say what is wrong
    if str(game) in levels:
        return levels[str(game)]
    missing = say("file.unreadable", why=say("disk.missing"))
    known = [*levels, GENERATED_ISLAND] if not path.suffix else []
    raise BadFileError(Problem(str(game), with_suggestion(missing, str(game), known)))


def open_file(path: Path, tuning: Tuning) -> Contents:
    source = read_source(path)
    table = _table_unless_smalltalk(source)
    if table is None or ("format" not in table and {"game", "map"} & set(map(str.lower, table))):
        level, warnings = _read_level(source, table, tuning)
        return OpenLevel(level, level.name or path.stem, tuple(warnings))
    if table.get("format") == RECORDING.name:
        return read_recording(source, table)
    if "format" in table:
        return read_save(source, table)
    if "order" in table:
        return read_script(source, table, None)
    return laid_over(default_tuning(), source, table)


def open_as(kind: type[T], wanted: str, path: Path, tuning: Tuning) -> T:
    """Open a file that must be of one kind. `wanted` names that kind in the catalogue."""
    contents = open_file(path, tuning)
    if not isinstance(contents, kind):
        raise BadFileError(Problem(str(path), say("stored.other_kind", wanted=wanted)))
    return contents


def _table_unless_smalltalk(source: Source) -> Table | None:
    named_so = source.name.lower().endswith(".st")
    try:
        table = toml.parse(source)
    except BadFileError:
        if (named_so or _SMALLTALK.search(source.text)) and not _OUR_TOML.search(source.text):
            return None
        raise
    return None if named_so and not table else table


def _read_level(source: Source, table: Table | None, tuning: Tuning) -> tuple[Level, list[Problem]]:
    if table is None:
        return lesson_levels.read_smalltalk(source)
    if "game" not in table:
        raise source.error(say("stored.no_game"))
    if schema.structure(table["game"], GameName, source, "game") is GameName.LESSON:
        return lesson_levels.read_table(source, table)
    return island_levels.read_table(source, table, tuning.island)


@frozen
class Opened:
    save: Save
    is_save: bool = False  # or else it is a new game
    level: Level | None = None  # a new game's, unless it is generated
    warnings: tuple[Problem, ...] = ()


@frozen
class Setup:
    """A game as the command line or a script names it."""

    game: str | Path
    seed: int = 0
    difficulty: Difficulty = Difficulty.NORMAL
    tuning_file: Path | None = None

    @property
    def is_generated(self) -> bool:
        return str(self.game) == GENERATED_ISLAND and not Path(self.game).is_file()

    def open(self, party: dict[str, int] | None = None) -> Opened:
        tuning = read_tuning(self.tuning_file)
        if self.is_generated:
            world = games.begin(None, tuning, self.seed, self.difficulty, party)
            return Opened(Save(world, Meta()))
        path = locate(self.game)
        match open_file(path, tuning):
            case OpenLevel(level, title, warnings):
                world = games.begin(level, tuning, self.seed, self.difficulty, party)
                return Opened(Save(world, Meta(level=title)), level=level, warnings=warnings)
            case Save() as save:
                retune_save(save, self.tuning_file)
                return Opened(save, is_save=True)
        raise BadFileError(Problem(str(path), say("stored.other_kind", wanted="game")))


def retune_save(save: Save, tuning_file: Path | None) -> None:
    """Lay a tuning file over a save's own values."""
    if tuning_file is None:
        return
    world, game = save.world, games.game_of(save.world)
    saved: dict[str, Any] = {game: world.tuning}
    own = evolve(default_tuning(), **saved)
    new = for_running_game(world.tuning, games.tuning_of(game, read_tuning(tuning_file, own)))
    if new != world.tuning:
        games.RULES[game].retune(world, new)
