"""Small level files, and ways to read them."""

import pytest

from jurassic_potions.files import toml
from jurassic_potions.files.places import DATA
from jurassic_potions.files.problems import BadFileError, in_full
from jurassic_potions.files.text import Source
from jurassic_potions.files.words import ENGLISH
from jurassic_potions.lesson.levels.draft import LevelDraft
from jurassic_potions.lesson.levels.smalltalk import read_smalltalk
from jurassic_potions.lesson.levels.smalltalk.machine import Machine
from jurassic_potions.lesson.levels.smalltalk.parser import parse
from jurassic_potions.lesson.levels.table import read_table

CLASSIC = (DATA / "levels" / "lesson.toml").read_text("utf-8")
GREENHOUSE = (DATA / "levels" / "greenhouse.st").read_text("utf-8")

ROOM = ("#ABCD#", "#@@ !#", "#&%% #")
SHELF = " ".join(
    f"{name[0]} := (Ingredient new: '{name}' mark: ${name[0].upper()}) description: 'Raw {name}'."
    for name in ("ash", "bark", "clay", "dew")
)


def program(recipes="(a + b) description: 'Goal'; wins.", rows=ROOM, speed=6, listed="a. b. c. d"):
    """The ingredients a to d are on line 1, the recipes on line 2, and the rows from line 4."""
    quoted = "".join(f"'{row}'\n" for row in rows)
    level = f"GameLevel map: #(\n{quoted}) ingredients: {{{listed}}}\nspeed: {speed}"
    return f"{SHELF}\n{recipes}\n{level}"


def from_smalltalk(text):
    return read_smalltalk(Source("level.st", text))


def from_toml(text):
    source = Source("level.toml", text)
    return read_table(source, toml.parse(source))


def evaluated(text):
    """The value of a program that need not be a level, and the context that it ran in."""
    source = Source("level.st", text)
    machine = Machine(LevelDraft(source))
    value, _ = machine.run(parse(source))
    assert machine.context.draft.errors == []
    return value, machine.context


def level_with(recipes, **changes):
    """`say value: it` describes a substance by its formula, and answers it."""
    described = f"say := [:it | it description: it printString]. {recipes}"
    return from_smalltalk(program(described, **changes))[0]


def errors(text, read=from_smalltalk):
    with pytest.raises(BadFileError) as refusal:
        read(text)
    return str(refusal.value).split("\n")


def warnings(text, read=from_smalltalk):
    return [ENGLISH.message(in_full(problem)) for problem in read(text)[1]]
