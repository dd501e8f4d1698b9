"""The registry of games. Code that serves them all asks it, and never names one."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Any

from attrs import frozen

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.rules import AnyRules
from jurassic_potions.engine.views import View
from jurassic_potions.engine.world import AnyWorld, Difficulty
from jurassic_potions.files import toml
from jurassic_potions.files.level_notes import LevelNotes
from jurassic_potions.files.problems import Problem
from jurassic_potions.files.schema import Mistake, WrongValueError, not_a_choice
from jurassic_potions.files.text import Source
from jurassic_potions.files.toml import Table
from jurassic_potions.island import rules as island_rules
from jurassic_potions.island import setup as island_setup
from jurassic_potions.island import tuning_tables as island_tables
from jurassic_potions.island.generators import classic, wild
from jurassic_potions.island.levels import reading as island_levels
from jurassic_potions.island.levels.writing import write_island
from jurassic_potions.island.view import unfogged as island_unfogged
from jurassic_potions.island.view.score import score_of
from jurassic_potions.island.world.level import Level as IslandLevel
from jurassic_potions.island.world.level import Shape
from jurassic_potions.island.world.tuning import IslandSpeeds, IslandTuning
from jurassic_potions.lesson import levels as lesson_levels
from jurassic_potions.lesson import rules as lesson_rules
from jurassic_potions.lesson import setup as lesson_setup
from jurassic_potions.lesson.generators import full_class
from jurassic_potions.lesson.levels import timing
from jurassic_potions.lesson.levels.writing import write_class
from jurassic_potions.lesson.view import unfogged as lesson_unfogged
from jurassic_potions.lesson.world.level import Level as LessonLevel
from jurassic_potions.lesson.world.state import House
from jurassic_potions.lesson.world.tuning import LessonSpeeds, LessonTuning
from jurassic_potions.play.shapes import Shapes
from jurassic_potions.voyage import charters, legs
from jurassic_potions.voyage import rules as voyage_rules
from jurassic_potions.voyage import view as voyage_view
from jurassic_potions.voyage.state import Charter
from jurassic_potions.voyage.tuning import VoyageSpeeds, VoyageTuning

Party = dict[str, int]  # what to buy, where there is a shop


@frozen(kw_only=True)
class GameType:
    """In these signatures `Any` is the game's own level, tuning or world."""

    rules: AnyRules
    level_type: type[LevelNotes]
    tuning_type: type
    speeds_type: type  # its keys of the table [speed], which its tuning holds as `speed`
    # A level and its warnings, from a TOML file and the tuning.
    read_level: Callable[[Source, Table, Any], tuple[Any, list[Problem]]]
    # A world, from a level, the tuning, a seed, a difficulty and a party.
    begin: Callable[[Any, Any, int, Difficulty, Party | None], Any]
    # A view that hides nothing. It is for recordings, and never for a game in play.
    unfogged: Callable[[Any], View]
    has_shop: bool = False
    # The games that are played inside it. Its tuning holds theirs, each under its name.
    parts: tuple[str, ...] = ()
    # For a game of several stages: the tick at which a world's began, and what that one is called.
    stage_began_at: Callable[[Any], int] = lambda _: 0
    stage_name: Callable[[Any], Message | None] = lambda _: None
    # Out of one of its views, that of the innermost game.
    innermost_view: Callable[[Any], Any] = lambda view: view
    shape: Callable[[Any], str | None] = lambda _: None  # a level's, unless that is the plain one
    # The player's points, of a world that goes by them. Bests and some missions' stars use them.
    points: Callable[[Any], int | None] = lambda _: None
    # Why a level cannot be finished under a tuning.
    doubts: Callable[[Any, Any], Iterable[Message]] | None = None
    # Those doubts that a level's author cannot have meant, so that its file is warned of them.
    oversights: Callable[[Any, Any], Iterable[Mistake]] = lambda *_: ()
    # For a table of the tuning that is more than numbers.
    overlay: Callable[[Table, Table], Table] = toml.overlay
    with_pictures: Callable[[Table, Path, list[Mistake]], Table] = lambda table, *_: table
    # What a file's changes may not do, though the tuning that they give is sound.
    forbidden: Callable[[Any, Table], Iterable[Mistake]] = lambda *_: ()


GAMES: dict[str, GameType] = {
    "lesson": GameType(
        rules=lesson_rules.RULES,
        level_type=LessonLevel,
        tuning_type=LessonTuning,
        speeds_type=LessonSpeeds,
        read_level=lambda source, table, _: lesson_levels.read_table(source, table),
        begin=lambda level, tuning, seed, difficulty, _: lesson_setup.begin(
            level, tuning, seed, difficulty
        ),
        unfogged=lesson_unfogged.view,
        points=lambda world: world.contest.points(House.GRYFFINDOR) if world.contest else None,
        doubts=timing.doubts,
        oversights=timing.oversights,
    ),
    "island": GameType(
        rules=island_rules.RULES,
        level_type=IslandLevel,
        tuning_type=IslandTuning,
        speeds_type=IslandSpeeds,
        read_level=island_levels.read_table,
        begin=island_setup.begin,
        unfogged=island_unfogged.view,
        has_shop=True,
        points=lambda world: score.total if (score := score_of(world)) else None,
        shape=lambda level: str(level.shape) if level.is_wild else None,
        overlay=island_tables.overlay,
        with_pictures=island_tables.with_pictures,
        forbidden=island_tables.forbidden,
    ),
    "voyage": GameType(
        rules=voyage_rules.RULES,
        level_type=Charter,
        tuning_type=VoyageTuning,
        speeds_type=VoyageSpeeds,
        read_level=lambda source, table, _: charters.read_table(source, table),
        begin=lambda level, tuning, seed, difficulty, _: legs.begin(
            level, tuning, seed, difficulty
        ),
        unfogged=lambda world: voyage_view.view(
            world, world.game and GAMES[game_of(world.game)].unfogged(world.game)
        ),
        parts=("lesson", "island"),
        stage_began_at=lambda world: world.stage_began_at,
        stage_name=lambda world: say(
            f"sailing.at.{world.stage}", leg=world.leg_number, legs=world.legs_in_all
        ),
        innermost_view=lambda view: view.game or view,
        points=voyage_view.score_of,
    ),
}


@frozen(kw_only=True)
class Generator:
    """Makes levels from seeds. Its name stands for such a level wherever a file's could."""

    game: str
    title: str  # of all its levels, in saves and menus; no other generator of the game has it
    # From a seed, a difficulty, the tuning, and one of its other shapes or None.
    generate: Callable[[int, Difficulty, Any, str | None], Any]
    write: Callable[[Any], str]  # such a level, as a file
    # It has a page in the menus, a game of the day and a tutorial, with words under `featured`.
    # If it has shapes, it is all but the plain one that are featured.
    is_featured: bool = False
    shapes: Shapes | None = None


def _island(
    seed: int, difficulty: Difficulty, tuning: IslandTuning, shape: str | None = None
) -> IslandLevel:
    if shape is None:
        return classic.generate(seed, difficulty, tuning)
    return wild.generate(seed, difficulty, tuning, Shape(shape))


GENERATORS: dict[str, Generator] = {
    "class": Generator(
        game="lesson",
        title="A surprise class",
        generate=lambda seed, *_: full_class.generate(seed),
        write=write_class,
        is_featured=True,
    ),
    "island": Generator(
        game="island",
        title="",
        generate=_island,
        write=write_island,
        is_featured=True,
        shapes=Shapes(
            plain=str(Shape.CLASSIC),
            others=tuple(str(it) for it in Shape if it is not Shape.CLASSIC),
            pick=lambda seed: str(wild.shape_for(seed)),
        ),
    ),
    "voyage": Generator(
        game="voyage",
        title="",
        generate=lambda *_: Charter(),
        write=charters.write_charter,
        is_featured=True,
    ),
}


def _check_name(name: str) -> None:
    if name not in GAMES:
        raise WrongValueError(not_a_choice(name, GAMES))


GameName = Annotated[str, _check_name]


def game_of(thing: LevelNotes | AnyWorld) -> str:
    """The name of the game that a level or a world belongs to."""
    level = thing if isinstance(thing, LevelNotes) else thing.level
    return next(name for name, game in GAMES.items() if isinstance(level, game.level_type))


def featured_in(game: str) -> list[str]:
    return [name for name, it in GENERATORS.items() if it.game == game and it.is_featured]


def points_of(world: AnyWorld) -> int | None:
    return GAMES[game_of(world)].points(world)


def shape_of(world: AnyWorld) -> str | None:
    return GAMES[game_of(world)].shape(world.level)


def stage_began_at(world: AnyWorld) -> int:
    return GAMES[game_of(world)].stage_began_at(world)


def rules_of(world: AnyWorld) -> AnyRules:
    return GAMES[game_of(world)].rules


def innermost(world: AnyWorld) -> AnyWorld:
    """The game that is being played inside this one, or else this one."""
    inner = rules_of(world).inner(world)
    return inner[1] if inner else world
