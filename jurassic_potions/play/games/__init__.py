"""The registry of games. Code that serves them all asks it, and never names one."""

from collections.abc import Iterator, Mapping
from pkgutil import resolve_name
from typing import Annotated, TypeVar

from jurassic_potions.engine.rules import AnyRules
from jurassic_potions.engine.world import AnyWorld
from jurassic_potions.files.schema import WrongValueError, not_a_choice
from jurassic_potions.play.games.records import GameType, Generator
from jurassic_potions.play.games.records import Party as Party
from jurassic_potions.scenario.level_notes import LevelNotes

T = TypeVar("T")


class _Registry(Mapping[str, T]):
    """A mapping that imports each record on first use, so no game waits for another's code."""

    def __init__(self, places: dict[str, str]) -> None:
        self._places = places
        self._records: dict[str, T] = {}

    def __getitem__(self, name: str) -> T:
        if name not in self._records:
            self._records[name] = resolve_name(f"{__name__}.{self._places[name]}")
        return self._records[name]

    def __contains__(self, name: object) -> bool:
        return name in self._places

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)


GAMES: Mapping[str, GameType] = _Registry(
    {"lesson": "lesson:GAME", "island": "island:GAME", "voyage": "voyage:GAME"}
)
GENERATORS: Mapping[str, Generator] = _Registry(
    {
        "class": "class_generator:GENERATOR",
        "island": "island_generator:GENERATOR",
        "voyage": "voyage:GENERATOR",
    }
)
_GAME_BY_LEVEL: dict[type, str] = {}  # it is asked several times a tick


def _check_name(name: str) -> None:
    if name not in GAMES:
        raise WrongValueError(not_a_choice(name, GAMES))


GameName = Annotated[str, _check_name]


def game_of(thing: LevelNotes | AnyWorld) -> str:
    """Name the game that a level or a world belongs to."""
    level = thing if isinstance(thing, LevelNotes) else thing.level
    if (kind := type(level)) not in _GAME_BY_LEVEL:
        # To look at a game is to import it, so the one whose package has the level goes first.
        names = sorted(GAMES, key=lambda name: name not in kind.__module__.split("."))
        _GAME_BY_LEVEL[kind] = next(
            name for name in names if issubclass(kind, GAMES[name].level_type)
        )
    return _GAME_BY_LEVEL[kind]


def featured_in(game: str) -> list[str]:
    return [
        name
        for name, generator in GENERATORS.items()
        if generator.game == game and generator.is_featured
    ]


def points_of(world: AnyWorld) -> int | None:
    return GAMES[game_of(world)].points(world)


def shape_of(world: AnyWorld) -> str | None:
    return GAMES[game_of(world)].shape(world.level)


def stage_began_at(world: AnyWorld) -> int:
    return GAMES[game_of(world)].stage_began_at(world)


def rules_of(world: AnyWorld) -> AnyRules:
    return GAMES[game_of(world)].rules


def innermost(world: AnyWorld) -> AnyWorld:
    """Return the world of the game that is being played inside this one, or else this one."""
    inner = rules_of(world).inner(world)
    return inner[1] if inner else world
