"""The ways in which editors save the same text."""

import codecs
import unicodedata

import pytest

WAYS = {
    "utf-8": lambda text: text.encode(),
    "utf-8 with a BOM": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 with no BOM": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows-1250": lambda text: text.replace("\n", "\r\n").encode("cp1250"),
    "windows-1250 after a BOM": lambda text: codecs.BOM_UTF8 + text.encode("cp1250"),
    "loose accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "old Mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "doubled returns": lambda text: text.replace("\n", "\r\r\n").encode(),
    "DOS end mark": lambda text: text.encode() + b"\x1a",
}
SLOPPY_WAYS = {
    "trailing spaces": lambda text: text.replace("\n", " \t\n").encode(),
    "indented": lambda text: ("\n\n  " + text.replace("\n", "\n  ")).encode(),
    "no last line end": lambda text: text.rstrip().encode(),
}


def each_of(ways):
    return pytest.mark.parametrize("saved", ways.values(), ids=ways)
