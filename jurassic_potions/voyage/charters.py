"""A voyage as a level file. There is little in one but its own tuning."""

from collections.abc import Collection, Iterable, Iterator
from pathlib import PurePath

from attrs import frozen

from jurassic_potions.engine.messages import say
from jurassic_potions.files import schema
from jurassic_potions.files.problems import Problem, raise_errors
from jurassic_potions.files.schema import Mistake
from jurassic_potions.files.text import Source
from jurassic_potions.files.toml import Table
from jurassic_potions.scenario.level_notes import LevelNotes
from jurassic_potions.scenario.writing import document, without_defaults
from jurassic_potions.voyage.gear import catalogue
from jurassic_potions.voyage.gear.pieces import STANDARD_CREW
from jurassic_potions.voyage.state import Charter

_NAME_HINT = """# name = "My voyage"  # the file's name otherwise"""
_TUNING_HINT = """
# Its islands and classes come from the seed that it is played with. Change its terms here:
# [tuning.voyage]
# class_seconds = 180"""


@frozen(kw_only=True)
class _CharterFile(LevelNotes):
    game: str
    name: str = ""
    crew: str = STANDARD_CREW
    hardships: tuple[str, ...] = ()


def unknown_choices(crew: str, hardships: Iterable[str]) -> Iterator[Mistake]:
    if crew not in catalogue.crews():
        yield "crew", schema.not_a_choice(crew, catalogue.crews())
    for key in (key for key in hardships if key not in catalogue.hardships()):
        yield "hardships", schema.not_a_choice(key, catalogue.hardships())


def in_order(hardships: Collection[str]) -> tuple[str, ...]:
    """Put hardships in the catalogue's order, so that the same choice is the same voyage."""
    return tuple(key for key in catalogue.hardships() if key in hardships)


def read_table(source: Source, table: Table) -> tuple[Charter, list[Problem]]:
    file = schema.structure(table, _CharterFile, source)
    keys = (key for key in ("goal", "trigger") if table.get(key))
    raise_errors(source.problem(say("scenario.not_on_a_voyage"), key=key) for key in keys)
    unknown = unknown_choices(file.crew, file.hardships)
    raise_errors(source.problem(why, key=key) for key, why in unknown)
    name = " ".join(file.name.split()) or PurePath(source.name).stem
    return Charter(
        name=name, crew=file.crew, hardships=in_order(file.hardships), **file.notes()
    ), []


def write_charter(charter: Charter) -> str:
    hints = [] if charter.name else [_NAME_HINT]
    if not charter.tuning:
        hints.append(_TUNING_HINT)
    return document("voyage", without_defaults(charter), hints, [])
