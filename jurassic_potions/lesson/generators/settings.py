"""The generator's numbers and words. The files of `data/classes` say what each one means."""

from enum import StrEnum, auto
from functools import cache
from typing import TypeVar

from attrs import frozen

from jurassic_potions.files import schema, toml
from jurassic_potions.files.places import DATA
from jurassic_potions.files.text import read_source

T = TypeVar("T")

Choice = tuple[int, ...]  # of which the seed picks one


class Base(StrEnum):
    STEM = auto()
    POTION = auto()
    ANY = auto()


class Move(StrEnum):
    ADD = auto()
    WAIT = auto()
    HURRY = auto()
    POUR = auto()


@frozen
class Branch:
    on: Base
    steps: tuple[Move, ...]


@frozen
class TreeShape:
    ingredients: Choice
    stems: int
    most_steps: int
    wait_turns: Choice
    hurry_spare_turns: float
    boil_over_radius: int
    branches: tuple[Branch, ...]
    extras: Choice
    extra_branches: tuple[Branch, ...]


@frozen
class Traps:
    lookalikes: Choice
    explosions: Choice
    explosion_radius: Choice
    splashes: Choice
    splash_radius: Choice


@frozen
class Points:
    per_turn: float
    growth: float
    for_two: float
    multiple: int


@frozen
class Time:
    reflex_turns: float
    attack_turns: float


@frozen
class Recipes:
    tree: TreeShape
    traps: Traps
    points: Points
    time: Time


@frozen
class Ship:
    tree: TreeShape
    traps: Traps
    colours: dict[str, str]


@frozen
class Family:
    name: str
    description: str
    widths: Choice
    heights: Choice
    students: Choice


@frozen
class Rooms:
    speed: int
    sinks: Choice
    spacing: int
    sides_apart: int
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
class Settings:
    recipes: Recipes
    rooms: Rooms
    words: Vocabulary
    ship: Ship


@cache
def settings() -> Settings:
    return Settings(
        _read("recipes", Recipes),
        _read("rooms", Rooms),
        _read("words", Vocabulary),
        _read("ship", Ship),
    )


def _read(name: str, kind: type[T]) -> T:
    source = read_source(DATA / "classes" / f"{name}.toml")
    return schema.structure(toml.parse(source), kind, source)
