"""Key presses, made the same on every system and every layout of keyboard."""

import sys

from attrs import frozen
from pyglet.window import key as symbols

_SAME = {
    "return": "enter",
    "num_enter": "enter",
    "plus": "equal",
    "num_add": "equal",
    "num_subtract": "minus",
}
# On French and Belgian keyboards the digits need Shift, and these are what the bare keys send.
_AZERTY = {"ampersand": "1", "doublequote": "3", "apostrophe": "4", "parenleft": "5"}
_AZERTY |= {"underscore": "8"}
# What X11 sends in place of a digit, or of the keys round them, while Shift is held.
_SHIFTED = {"exclamation": "1", "at": "2", "hash": "3", "pound": "3", "dollar": "4", "percent": "5"}
_SHIFTED |= {"asciicircum": "6", "ampersand": "7", "asterisk": "8", "parenleft": "9"}
# Keys that pyglet has no name for, such as Cyrillic letters, come as a hardware code. On X11 that
# is a place on the keyboard, and these are the Latin keys in those places.
_X11_ROWS = {10: "1234567890", 24: "qwertyuiop", 38: "asdfghjkl", 52: "zxcvbnm"}
_X11_CODES = {start + n: key for start, row in _X11_ROWS.items() for n, key in enumerate(row)}
_X11_CODES |= {23: "tab", 59: "comma", 60: "period"}
_WINDOWS_CODES = {ord(key.upper()): key for row in _X11_ROWS.values() for key in row}


@frozen
class Press:
    key: str
    shift: bool = False
    ctrl: bool = False

    @property
    def digit(self) -> int | None:
        return int(self.key) if len(self.key) == 1 and self.key.isdigit() else None


def press_of(symbol: int, modifiers: int, platform: str = sys.platform) -> Press:
    shift = bool(modifiers & symbols.MOD_SHIFT)
    ctrl = bool(modifiers & (symbols.MOD_CTRL | symbols.MOD_COMMAND))
    if code := symbol >> 32:
        codes = _WINDOWS_CODES if platform == "win32" else _X11_CODES
        return Press(codes.get(code, f"key{code}"), shift, ctrl)
    name = symbols.symbol_string(symbol).lower().lstrip("_")
    name = _SAME.get(name, name)
    if name[:4] == "num_" and name[4:].isdigit():
        name = name[4:]
    digits = _SHIFTED if shift and platform not in ("win32", "darwin") else _AZERTY
    return Press(digits.get(name, name), shift, ctrl)
