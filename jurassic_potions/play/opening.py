"""Opens whatever a player names. Files are told apart by what they hold."""

import re
from pathlib import Path
from typing import Any, TypeVar

from attrs import evolve, frozen

from jurassic_potions.engine.messages import say
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import schema, toml
from jurassic_potions.files.disk import listing
from jurassic_potions.files.places import DATA
from jurassic_potions.files.problems import BadFileError, Problem, with_suggestion
from jurassic_potions.files.text import Source, printable, read_source
from jurassic_potions.files.toml import Table
from jurassic_potions.files.tuning import for_running_game
from jurassic_potions.island.levels import reading as island_levels
from jurassic_potions.lesson import levels as lesson_levels
from jurassic_potions.play import games
from jurassic_potions.play.games import AnyWorld, GameName, Level
from jurassic_potions.play.orders_file import Script, read_script
from jurassic_potions.play.storage.recordings import RECORDING, Recording, read_recording
from jurassic_potions.play.storage.saves import SAVE, Meta, Save, read_save
from jurassic_potions.play.tuning.layers import Tuning, default_tuning, laid_over

T = TypeVar("T")

GENERATED_ISLAND = "island"
LARGEST_SEED = 2**62

_SMALLTALK = re.compile(r"\bGameLevel\b|\bIngredient\s+new:|:=")
_OUR_TOML = re.compile(r"""(?m)^[ \t]*+(game|format)[ \t]*+=[ \t]*+["'“„]""")


@frozen
class OpenLevel:
    level: Level
    title: str
    warnings: tuple[Problem, ...]


Contents = OpenLevel | Save | Recording | Tuning | Script


def built_in_levels() -> dict[str, Path]:
    return {path.stem: path for path in sorted(listing(DATA / "levels", ".toml", ".st"))}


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
    if str(game) == GENERATED_ISLAND:
        raise BadFileError(Problem(GENERATED_ISLAND, say("file.generated")))
    missing = say("file.unreadable", why=say("disk.missing"))
    known = [*levels, GENERATED_ISLAND] if not path.suffix else []
    raise BadFileError(Problem(str(game), with_suggestion(missing, str(game), known)))


def open_file(path: Path, tuning: Tuning) -> Contents:
    source = read_source(path)
    if not source.text.strip():  # it would pass for tuning that changes nothing
        raise source.error(say("file.empty"))
    if SAVE.has_lost_its_end(source) or RECORDING.has_lost_its_end(source):
        raise source.error(say("stored.cut_short"))
    table = _table_unless_smalltalk(source)
    if table is None or ("format" not in table and {"game", "map"} & set(map(str.lower, table))):
        level, warnings = _read_level(source, table, tuning)
        return OpenLevel(level, level.name or _title_of(path), tuple(warnings))
    if table.get("format") == RECORDING.name:
        return read_recording(source, table)
    if "format" in table:
        return read_save(source, table)
    if {"order", "orders"} & set(map(str.lower, table)):
        return read_script(source, table, None)
    return laid_over(default_tuning(), source, table)


def _title_of(path: Path) -> str:
    """Where the locale could not spell a file's name, UTF-8 is the best guess."""
    return printable(path.stem.encode(errors="surrogateescape").decode(errors="replace"))


def open_as(kind: type[T], wanted: str, path: Path, tuning: Tuning) -> T:
    """Open a file that must be of one kind. `wanted` names that kind in the catalogue."""
    contents = open_file(path, tuning)
    if not isinstance(contents, kind):
        raise _not_a(wanted, path)
    return contents


def _not_a(wanted: str, path: Path) -> BadFileError:
    return BadFileError(Problem(str(path), say("stored.other_kind", wanted=wanted)))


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
        source = read_source(self.tuning_file) if self.tuning_file else Source("", "")
        changes = toml.parse(source)
        tuning = laid_over(default_tuning(), source, changes)
        if self.is_generated:
            world = games.begin(None, tuning, self.seed, self.difficulty, party)
            return Opened(Save(world, Meta()))
        path = locate(self.game)
        match open_file(path, tuning):
            case OpenLevel(level, title, warnings):
                world = games.begin(level, tuning, self.seed, self.difficulty, party)
                return Opened(Save(world, Meta(level=title)), level=level, warnings=warnings)
            case Save() as save:
                _retune(save.world, source, changes)
                return Opened(save, is_save=True)
        raise _not_a("game", path)


def _retune(world: AnyWorld, source: Source, changes: Table) -> None:
    """Lay a tuning file over a save's own values, before its game has started."""
    game = games.game_of(world)
    saved: dict[str, Any] = {game: world.tuning}
    tuning = laid_over(evolve(default_tuning(), **saved), source, changes)
    new = for_running_game(world.tuning, games.tuning_of(game, tuning))
    if new != world.tuning:
        games.RULES[game].retune(world, new)
        world.wake_everyone()
