"""Text as editors really save it."""

import codecs
import re
import unicodedata
from pathlib import Path

import charset_normalizer
from attrs import frozen

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.disk import explain
from jurassic_potions.files.problems import BadFileError, Problem

LARGEST_FILE_MB = 16
LARGEST_FILE_BYTES = LARGEST_FILE_MB * 2**20

LOOSE_ACCENT = r"[\u0300-\u036f]"  # macOS may store ż as z and a dot

_WITH_ACCENTS = re.compile(rf".{LOOSE_ACCENT}{{1,4}}")
# Of those that fit, the lowest is taken. Any bytes fit Mac Latin 2, so a comment in some other code
# page does not stop a file from being read.
_ENCODINGS = {"utf_8": 0, "utf_16": 0, "utf_32": 0, "cp1250": 1, "mac_latin2": 2}
_ENCODINGS |= {"utf_16_le": 3, "utf_16_be": 3}
_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x1f]")


@frozen
class Source:
    """A file's text, with its name for the messages about it."""

    name: str
    text: str

    def problem(
        self,
        message: Message,
        *,
        line: int | None = None,
        column: int | None = None,
        key: str | None = None,
        warning: bool = False,
    ) -> Problem:
        return Problem(self.name, message, line, column, key, warning)

    def error(self, message: Message, *, line: int | None = None) -> BadFileError:
        return BadFileError(self.problem(message, line=line))


def read_source(path: Path) -> Source:
    try:
        with path.open("rb") as file:
            raw = file.read(LARGEST_FILE_BYTES + 1)
    except OSError as error:
        raise BadFileError(Problem(str(path), say("file.unreadable", why=explain(error)))) from None
    if len(raw) > LARGEST_FILE_BYTES:
        raise BadFileError(Problem(str(path), say("file.too_large", most=LARGEST_FILE_MB)))
    if (text := decode(raw)) is None:
        raise BadFileError(Problem(str(path), say("file.not_text")))
    source = Source(str(path), text)
    if stray := _NOT_TEXT.search(source.text):
        raise source.error(say("file.not_text"), line=source.text.count("\n", 0, stray.start()) + 1)
    return source


def decode(raw: bytes) -> str | None:
    """The text, with plain line ends and whole letters, and without the marks that editors add."""
    readings = charset_normalizer.from_bytes(
        raw.removeprefix(codecs.BOM_UTF8),
        cp_isolation=list(_ENCODINGS),
        threshold=2.0,  # a map looks like noise to it, but far less so than UTF-16 read as bytes
        language_threshold=2.0,  # never: guessing at languages takes UTF-8 for Windows-1250
        preemptive_behaviour=False,
    )
    if not readings:
        return None
    text = str(min(readings, key=lambda it: (_ENCODINGS[it.encoding], it)))
    text = _WITH_ACCENTS.sub(lambda letter: unicodedata.normalize("NFC", letter[0]), text)
    return re.sub(r"\r\r\n|\r\n?", "\n", text.lstrip("\ufeff").rstrip("\x1a"))
