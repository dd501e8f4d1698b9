"""The generator's numbers and words. The files of `data/classes` say what each one means."""

from collections.abc import Sized
from enum import StrEnum, auto
from typing import Annotated, Any, TypeAlias, TypeVar

from attrs import Factory, frozen

from jurassic_potions.engine.messages import say
from jurassic_potions.files import content
from jurassic_potions.files.schema import Between, WrongValueError

T = TypeVar("T")

FOLDER = "classes"


def _not_empty(numbers: Sized) -> None:
    if not numbers:
        raise WrongValueError(say("level.no_choice"))


Choice: TypeAlias = Annotated[tuple[T, ...], _not_empty]  # of which the seed picks one
Few = Annotated[int, Between(0, 20)]
Some = Annotated[int, Between(1, 20)]
Factor = Annotated[float, Between(1, 10)]
SpareTurns = Annotated[float, Between(0, 100)]


class Base(StrEnum):
    STEM = auto()
    POTION = auto()
    ANY = auto()


class StepKind(StrEnum):
    ADD = auto()
    WAIT = auto()
    HURRY = auto()
    POUR = auto()


@frozen
class Branch:
    on: Base
    steps: tuple[StepKind, ...]


@frozen
class TreeShape:
    ingredients: Choice[Annotated[int, Between(3, 9)]]  # each has a digit for its key
    stems: Annotated[int, Between(1, 4)]  # each has a potion on the first blackboard
    most_steps: Annotated[int, Between(3, 12)]
    wait_turns: Choice[Some]
    hurry_spare_turns: SpareTurns
    boil_over_radius: Few
    branches: tuple[Branch, ...]
    extras: Choice[Few]
    extra_branches: tuple[Branch, ...]


@frozen
class Traps:
    lookalikes: Choice[Few]
    explosions: Choice[Few]
    explosion_radius: Choice[Few]
    splashes: Choice[Few]
    splash_radius: Choice[Few]


@frozen
class Points:
    per_turn: Factor
    growth: Annotated[float, Between(1, 1.5)]
    for_two: Factor
    multiple: Some


@frozen
class Time:
    reflex_turns: SpareTurns
    attack_turns: SpareTurns


@frozen
class Recipes:
    tree: TreeShape
    traps: Traps
    points: Points
    time: Time


@frozen(kw_only=True)
class SeaCondition:
    name: str
    say: str
    speed: Some | None = None
    students: Few | None = None
    tuning: dict[str, Any] = Factory(dict)
    swaps: Few = 0
    slides: Few = 0
    warn: str | None = None


@frozen
class Ship:
    fewest_potions: Some
    conditions: dict[str, SeaCondition]
    short_branches: tuple[Branch, ...]
    tree: TreeShape
    traps: Traps
    colours: dict[str, str]


@frozen
class Family:
    name: str
    description: str
    widths: Choice[Annotated[int, Between(17, 41)]]
    heights: Choice[Annotated[int, Between(11, 41)]]
    students: Choice[Few]


@frozen
class Rooms:
    speed: Some
    sinks: Choice[Few]
    spacing: Some
    sides_apart: Some
    families: dict[str, Family]


@frozen
class Colour:
    code: str
    descriptions: tuple[str, ...]
    names: tuple[str, ...]


@frozen
class Ingredient:
    description: str
    colour: str


@frozen
class Vocabulary:
    colours: dict[str, Colour]
    ingredients: dict[str, Ingredient]


@frozen
class ClassSettings:
    recipes: Recipes
    rooms: Rooms
    words: Vocabulary
    ship: Ship


def settings() -> ClassSettings:
    return ClassSettings(
        content.load(f"{FOLDER}/recipes.toml", Recipes),
        content.load(f"{FOLDER}/rooms.toml", Rooms),
        content.load(f"{FOLDER}/words.toml", Vocabulary),
        content.load(f"{FOLDER}/ship.toml", Ship),
    )
