"""The registry's records: one for each game, and one for each generator of levels."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from attrs import frozen

from jurassic_potions.engine.messages import Message
from jurassic_potions.engine.rules import AnyRules
from jurassic_potions.engine.views import View
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import toml
from jurassic_potions.files.problems import Problem
from jurassic_potions.files.schema import Mistake
from jurassic_potions.files.text import Source
from jurassic_potions.files.toml import Table
from jurassic_potions.play.games.crews import NO_CHOICE, CrewChoice
from jurassic_potions.play.games.shapes import Shapes
from jurassic_potions.scenario.level_notes import LevelNotes

Party = dict[str, int]  # what to buy, where there is a shop


@frozen(kw_only=True)
class GameType:
    """A game's types and hooks. In their signatures `Any` is its own level, tuning or world."""

    rules: AnyRules
    level_type: type[LevelNotes]
    tuning_type: type
    # A level and its warnings, from a TOML file and the tuning.
    read_level: Callable[[Source, Table, Any], tuple[Any, list[Problem]]]
    # A level as the text of a TOML file that reads back the same.
    write_level: Callable[[Any], str]
    # A world, from a level, the tuning, a seed, a difficulty and a party.
    begin: Callable[[Any, Any, int, Difficulty, Party | None], Any]
    # A view that hides nothing. It is for recordings, and never for a game in play.
    unfogged: Callable[[Any], View]
    has_shop: bool = False
    # A level with another crew and hardships. It raises `CrewError` for one that is unknown.
    with_crew: Callable[[Any, CrewChoice], Any] | None = None
    crew_of: Callable[[Any], CrewChoice] = lambda _: NO_CHOICE  # a level's
    # The keys of what a world's deeds so far have earned the player, such as crews.
    unlocks: Callable[[Any], Iterable[str]] = lambda _: ()
    # The kind of each animal that a world has rescued, for a game that fills the player's park.
    rescued: Callable[[Any], Iterable[str]] | None = None
    # The fields of its world, besides the tunings, that may hold a player's pictures.
    pictured: tuple[str, ...] = ()
    # The games that are played inside it. Its tuning holds theirs, each under its name.
    inner_games: tuple[str, ...] = ()
    # For a game of several stages: the tick at which a world's began, and what that one is called.
    stage_began_at: Callable[[Any], int] = lambda _: 0
    stage_name: Callable[[Any], Message | None] = lambda _: None
    # Makers of the levels that a world will soon need, which keep no hold on that world.
    levels_to_come: Callable[[Any], Iterable[Callable[[], object]]] = lambda _: ()
    # Out of one of its views, that of the innermost game.
    innermost_view: Callable[[Any], Any] = lambda view: view
    shape: Callable[[Any], str | None] = lambda _: None  # a level's, unless that is the plain one
    # The player's points, of a world that goes by them. Bests and some missions' stars use them.
    points: Callable[[Any], int | None] = lambda _: None
    # Those of the modes in `data/mode-keys.toml` that a level is played in.
    modes: Callable[[Any], list[str]] = lambda _: []
    # Why a level cannot be finished under a tuning.
    why_unfinishable: Callable[[Any, Any], Iterable[Message]] | None = None
    # Those reasons that a level's author cannot have meant, so that its file is warned of them.
    level_warnings: Callable[[Any, Any], Iterable[Mistake]] = lambda *_: ()
    # For a table of the tuning that is more than numbers.
    overlay: Callable[[Table, Table], Table] = toml.overlay
    with_pictures: Callable[[Table, Path, list[Mistake]], Table] = lambda table, *_: table
    # What a file's changes may not do, though the tuning that they give is sound.
    forbidden_changes: Callable[[Any, Table], Iterable[Mistake]] = lambda *_: ()


@frozen(kw_only=True)
class Generator:
    """A maker of levels from seeds. Its name stands for such a level wherever a file's could."""

    game: str
    title: str  # of all its levels, in saves and menus; no other generator of the game has it
    # From a seed, a difficulty, the tuning, and one of its other shapes or None.
    generate: Callable[[int, Difficulty, Any, str | None], Any]
    # It has a page in the menus, a game of the day and a tutorial, with words under `featured`.
    # If it has shapes, it is all but the plain one that are featured.
    is_featured: bool = False
    shapes: Shapes | None = None
