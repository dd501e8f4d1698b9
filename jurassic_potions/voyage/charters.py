"""A voyage as a level file. There is little in one but its own tuning."""

from pathlib import PurePath

from attrs import frozen

from jurassic_potions.engine.messages import say
from jurassic_potions.files import schema
from jurassic_potions.files.problems import Problem, raise_errors
from jurassic_potions.files.text import Source
from jurassic_potions.files.toml import Table
from jurassic_potions.scenario.level_notes import LevelNotes
from jurassic_potions.scenario.writing import document, without_defaults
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


def read_table(source: Source, table: Table) -> tuple[Charter, list[Problem]]:
    file = schema.structure(table, _CharterFile, source)
    keys = (key for key in ("goal", "trigger") if table.get(key))
    raise_errors(source.problem(say("scenario.not_on_a_voyage"), key=key) for key in keys)
    return Charter(
        name=" ".join(file.name.split()) or PurePath(source.name).stem, **file.notes()
    ), []


def write_charter(charter: Charter) -> str:
    hints = [] if charter.name else [_NAME_HINT]
    if not charter.tuning:
        hints.append(_TUNING_HINT)
    return document("voyage", without_defaults(charter), hints, [])
