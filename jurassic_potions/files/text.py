"""The reading of text files, in whatever encoding an editor has saved them."""

import json
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from attrs import frozen

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.disk import unreadable
from jurassic_potions.files.problems import BadFileError, Problem, file_error

LARGEST_FILE_MB = 16
LARGEST_FILE_BYTES = LARGEST_FILE_MB * 2**20

LOOSE_ACCENT = r"[\u0300-\u036f]"  # macOS may store ż as z and a dot

_WITH_ACCENTS = re.compile(rf".{LOOSE_ACCENT}{{1,4}}")
# Any bytes fit Mac Latin 2, so a comment in some other code page does not stop a file being read.
_CODE_PAGES = ("cp1250", "mac_latin2")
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

    def error(
        self, message: Message, *, line: int | None = None, key: str | None = None
    ) -> BadFileError:
        return BadFileError(self.problem(message, line=line, key=key))


def read_source(path: Path) -> Source:
    try:
        with path.open("rb") as file:
            raw = file.read(LARGEST_FILE_BYTES + 1)
    except OSError as error:
        raise unreadable(path, error) from None
    if len(raw) > LARGEST_FILE_BYTES:
        raise file_error(path, say("file.too_large", most=LARGEST_FILE_MB))
    source = Source(str(path), decode(raw))
    if stray := _NOT_TEXT.search(source.text):
        raise source.error(say("file.not_text"), line=source.text.count("\n", 0, stray.start()) + 1)
    return source


def decode(raw: bytes) -> str:
    """Decode text, with plain line ends and whole letters, and without marks that editors add."""
    text = _WITH_ACCENTS.sub(lambda letter: unicodedata.normalize("NFC", letter[0]), _as_text(raw))
    return re.sub(r"\r\r\n|\r\n?", "\n", text.lstrip("\ufeff").rstrip("\x1a"))


def _as_text(raw: bytes) -> str:
    if b"\0" not in raw:
        with suppress(UnicodeDecodeError):
            return raw.decode()  # UTF-8 is spared an import that would slow `check` by an eighth
    from bs4 import UnicodeDammit

    # The first that fits is taken. `json` knows UTF-16 even if it has no byte-order mark.
    encodings = [json.detect_encoding(raw), *_CODE_PAGES]
    return UnicodeDammit(raw, user_encodings=encodings).unicode_markup or ""
