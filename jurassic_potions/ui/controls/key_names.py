"""The names of keys, both ours and those that people type into the settings."""

import re
import string
from functools import cache

_PUNCTUATION = {
    "!": "exclamation", '"': "doublequote", "#": "pound", "$": "dollar", "%": "percent",
    "&": "ampersand", "'": "apostrophe", "(": "parenleft", ")": "parenright", "*": "asterisk",
    ",": "comma", "-": "minus", ".": "period", "/": "slash", ":": "colon", ";": "semicolon",
    "<": "less", "=": "equal", ">": "greater", "?": "question", "@": "at", "[": "bracketleft",
    "\\": "backslash", "]": "bracketright", "^": "asciicircum", "_": "underscore",
    "`": "quoteleft", "{": "braceleft", "|": "bar", "}": "braceright", "~": "asciitilde",
}  # fmt: skip
_WORDS = """
    space enter tab backspace escape up down left right home end pageup pagedown insert delete
    begin break cancel clear execute find help linefeed menu pause print redo select sysreq undo
    lshift rshift lctrl rctrl lalt ralt lmeta rmeta lwindows rwindows lcommand rcommand loption
    roption capslock numlock scrolllock scriptswitch
    num_up num_down num_left num_right num_home num_end num_page_up num_page_down num_begin
    num_insert num_delete num_equal num_multiply num_divide num_decimal num_separator num_space
    num_tab num_f1 num_f2 num_f3 num_f4
"""
NAMES = (
    *string.ascii_lowercase,
    *string.digits,
    *(f"f{n}" for n in range(1, 25)),
    *_PUNCTUATION.values(),
    *_WORDS.split(),
)

# Keys that do the same job as another, in pyglet's names.
_TWINS = {"return": "enter", "num_enter": "enter", "num_subtract": "minus"}
_TWINS |= {"plus": "equal", "num_add": "equal"} | {f"num_{n}": n for n in string.digits}
# What is printed on keyboards, or shown by the game itself.
_NICKNAMES = {
    "↑": "up", "↓": "down", "←": "left", "→": "right", "+": "equal", "−": "minus", " ": "space",
    "esc": "escape", "del": "delete", "ins": "insert", "pgup": "pageup", "pgdn": "pagedown",
    "spacebar": "space", "spacja": "space", "equals": "equal", "dot": "period", "hash": "pound",
    "fullstop": "period", "grave": "quoteleft", "backtick": "quoteleft",
}  # fmt: skip


def _squeezed(name: str) -> str:
    """Drop a name's capitals, and whatever parts its words: "Page Up" is "pageup"."""
    return re.sub(r"(?<=\w)[ _-]+(?=\w)", "", name.strip().lower()) or name


_SPELLINGS = {name: name for name in NAMES} | _PUNCTUATION | _TWINS | _NICKNAMES
_KEYS = {_squeezed(spelling): key for spelling, key in _SPELLINGS.items()}


@cache
def key_named(name: str) -> str | None:
    """Return our name for a key, if it is one. `key45` is known only by its hardware code."""
    name = _squeezed(name)
    return name if re.fullmatch(r"key\d+", name) else _KEYS.get(name)
