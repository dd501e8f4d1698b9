"""The envelope of every file that the game stores: its format, its version and a seal."""

import hashlib
import json
import os
import re
from contextlib import suppress
from pathlib import Path

from attrs import frozen

from jurassic_potions.engine.messages import say
from jurassic_potions.files import toml
from jurassic_potions.files.disk import write_text
from jurassic_potions.files.problems import BadFileError, Problem, file_error
from jurassic_potions.files.text import LARGEST_FILE_BYTES, LARGEST_FILE_MB, Source, read_source
from jurassic_potions.files.toml import Table

# A damaged picture must not cost a game anything, so [pictures] is outside the seal.
_UNSEALED = ("format", "version", "meta", "pictures", "end")
_META_SEALED_SINCE = 3  # the version
_SEAL = re.compile(r"""hash[ \t]*=[ \t]*["'][0-9a-f]{64}["']""")
_FORMAT_LINE = re.compile(r"""(?:\s|#.*+)*+format[ \t]*=[ \t]*["'](\w+)["']""")


def digest(contents: Table) -> str:
    """Hash a table's values, so that an editor's line ends and spacing change nothing."""
    text = json.dumps(contents, sort_keys=True, default=str)
    return hashlib.sha256(text.encode()).hexdigest()


class TooLargeError(BadFileError):
    """The contents are past a limit for reading, and so were not written."""


@frozen
class Format:
    name: str
    version: int
    # TOML that is cut between two tables still parses. A last table with a digest shows the cut.
    sealed: bool = False
    may_be_edited: bool = False  # or else a digest that does not match is taken for damage

    def wrap(self, contents: Table) -> str:
        text = toml.dumps({"format": self.name, "version": self.version, **contents})
        if self.sealed:
            end = {"meta": _seal_of_meta(contents), "hash": _seal(contents)}
            text += "\n" + toml.dumps({"end": end})
        return text

    def write(self, path: Path, contents: Table) -> None:
        """Write a file, unless it would be past a limit for reading and so replace a good one."""
        text = self.wrap(contents)
        too_much = toml.excess(text)
        if len(text.encode(errors="replace")) > LARGEST_FILE_BYTES:
            too_much = say("file.too_large", most=LARGEST_FILE_MB)
        if too_much:
            raise TooLargeError(Problem(str(path), say("file.unwritable", why=too_much)))
        write_text(path, text)

    def check_replaceable(self, path: Path) -> None:
        """Refuse a path that holds anything but a file of this format, or an empty one."""
        if not os.path.isfile(path):  # noqa: PTH113  (`Path.is_file` raises in a closed folder)
            return
        with suppress(BadFileError):
            text = read_source(path).text
            if not text.strip() or self._is_declared_by(text):
                return
        raise file_error(path, say("stored.not_replaced", wanted=self.name))

    def read(self, source: Source) -> Table:
        return self.unwrap(source, toml.parse(source))

    def has_lost_its_end(self, source: Source) -> bool:
        """Tell from its text whether a file was cut short, as a cut may leave no valid TOML."""
        return self.sealed and self._is_declared_by(source.text) and not _SEAL.search(source.text)

    def _is_declared_by(self, text: str) -> bool:
        declared = _FORMAT_LINE.match(text)
        return declared is not None and declared[1] == self.name

    def unwrap(self, source: Source, table: Table) -> Table:
        """Return a file's contents, after checking its version and that they are all there."""
        self.check_version(source, table)
        if self.sealed:
            if not isinstance(end := table.get("end"), dict) or "hash" not in end:
                raise source.error(say("stored.cut_short"))
            if not self.may_be_edited and is_edited(table):
                raise source.error(say("stored.damaged"))
        envelope = ("format", "version", "end") if self.sealed else ("format", "version")
        return {key: value for key, value in table.items() if key not in envelope}

    def check_version(self, source: Source, table: Table) -> None:
        if table.get("format") != self.name:
            if not self.sealed:  # people write these by hand, so say how to mend it
                raise source.error(say("stored.no_format", wanted=self.name, version=self.version))
            raise source.error(say("stored.other_kind", wanted=self.name))
        version = table.get("version")
        if type(version) is not int or version < 1:
            raise source.error(say("stored.no_version"))
        if version > self.version:
            raise source.error(say("stored.newer", version=str(version)[:9], ours=self.version))


def is_edited(table: Table) -> bool:
    """Tell whether a sealed file that has its end holds other values than it was written with."""
    end = table["end"]
    seals_meta = table["version"] >= _META_SEALED_SINCE or "meta" in end
    return end["hash"] != _seal(table) or (seals_meta and end.get("meta") != _seal_of_meta(table))


def _seal_of_meta(table: Table) -> str:
    """Digest `[meta]`, whose marks decide what a game may earn. Its title is the player's own."""
    meta = table.get("meta")
    return digest(meta | {"title": ""} if isinstance(meta, dict) else {})


def _seal(table: Table) -> str:
    return digest({key: value for key, value in table.items() if key not in _UNSEALED})
