"""The heading of a save or a recording, which a list reads without the rest of the file."""

import re
from pathlib import Path

from attrs import frozen

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.world import Outcome
from jurassic_potions.files import schema, toml
from jurassic_potions.files.envelope import Format
from jurassic_potions.files.problems import BadFileError, Problem
from jurassic_potions.files.text import Source, read_source
from jurassic_potions.play.storage.old_tutorials import without_tutorial_version
from jurassic_potions.play.storage.saves import Heading

# A game that is left with less in it than this was only looked at, and is not kept for long.
TICKS_WORTH_KEEPING = ticks(10)

_END_OF_HEADING = re.compile(r"(?m)^[ \t]*+\[(?![ \t]*+meta\b)")


@frozen
class Entry:
    """A file in a list: its heading, or else what is wrong with it."""

    path: Path
    heading: Heading | None = None
    problem: Problem | None = None

    @property
    def is_unfinished(self) -> bool:
        return self.heading is not None and self.heading.meta.outcome is Outcome.RUNNING


def peek(path: Path, format: Format) -> Entry:
    """Parse only a file's heading."""
    try:
        source = read_source(path)
        if format.has_lost_its_end(source):
            raise source.error(say("stored.cut_short"))
        table = toml.parse(Source(source.name, _END_OF_HEADING.split(source.text, maxsplit=1)[0]))
        format.check_version(source, table)
        heading: toml.Table = {key: table[key] for key in ("game", "meta") if key in table}
        return Entry(path, schema.structure(without_tutorial_version(heading), Heading, source))
    except BadFileError as error:
        return Entry(path, problem=error.problems[0])
