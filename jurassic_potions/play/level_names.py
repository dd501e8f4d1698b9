"""What a name on the command line means: a file, a built-in level or a generator."""

from pathlib import Path

from jurassic_potions.engine.messages import say
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import content
from jurassic_potions.files.problems import file_error, with_suggestion
from jurassic_potions.files.text import Source
from jurassic_potions.files.words import ENGLISH
from jurassic_potions.play.game_setup import GameSetup
from jurassic_potions.play.games import GAMES, GENERATORS, game_of
from jurassic_potions.play.games.shapes import ShapeError
from jurassic_potions.play.opening import Contents, OpenLevel, open_as, open_file, open_source
from jurassic_potions.play.tuning.layers import NO_CHANGES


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
        return open_source(Source(game, export(game, seed, difficulty, shape)), NO_CHANGES)
    shape_named(shape, game, is_made=False)
    return open_file(locate(game))
