"""Making names for files, and for the keys in them."""

import re
import unicodedata
from collections.abc import Container
from itertools import count

_LONGEST_SLUG = 40


def slug(title: str) -> str:
    """Make of any title a plain name that every file system takes."""
    letters = unicodedata.normalize("NFKD", title.lower().replace("ł", "l"))
    words = re.findall(r"[a-z0-9]+", letters.encode("ascii", "ignore").decode())
    return "-".join(words)[:_LONGEST_SLUG]


def unused(stem: str, taken: Container[str], joint: str = "-") -> str:
    """Return a name, with a number after it if it is taken."""
    names = (f"{stem}{joint}{number}" if number > 1 else stem for number in count(1))
    return next(name for name in names if name not in taken)


def as_utf8(name: str) -> str:
    """Mend a file's name that the locale could not spell, by guessing that it is UTF-8."""
    return name.encode(errors="surrogateescape").decode(errors="replace")
