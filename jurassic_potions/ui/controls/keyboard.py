"""Key presses, made the same on every system and every layout of keyboard.

On X11 and macOS a key's symbol changes with the layout and with Shift, and may be missing. There
the window also gives the key's hardware code, which is its place on the keyboard.
"""

from attrs import frozen
from pyglet.window import key as symbols

from jurassic_potions.ui.controls.key_names import key_named

# What a US keyboard has at each code. A gap is a key that is never named by its place.
_X11_ROWS = {10: "1234567890", 23: "\tqwertyuiop", 38: "asdfghjkl", 52: "zxcvbnm,."}
_MAC_ROWS = {0: "asdfhgzxcv bqweryt123465 97 80 ou ip lj k  , nm."}


@frozen
class Press:
    key: str
    shift: bool = False
    ctrl: bool = False

    @property
    def digit(self) -> int | None:
        return int(self.key) if len(self.key) == 1 and self.key.isdigit() else None


class Keyboard:
    """The held keys, so that each is released under the name that it was pressed by."""

    def __init__(self, platform: str) -> None:
        self._is_mac = platform == "darwin"
        self._places = {
            start + n: "tab" if char == "\t" else key_named(char)
            for start, row in (_MAC_ROWS if self._is_mac else _X11_ROWS).items()
            for n, char in enumerate(row)
            if char != " "
        }
        self._held: dict[int | None, str] = {}  # by code, or by symbol where there are no codes

    def press(self, symbol: int | None, modifiers: int, code: int | None) -> Press | None:
        """Note a press. Returns None if X11 is only repeating a held key, or it is unknown."""
        # macOS sends no repeats, but neither does it send a release while Cmd is held.
        if code is not None and code in self._held and not self._is_mac:
            return None
        shift = bool(modifiers & symbols.MOD_SHIFT)
        ctrl = bool(modifiers & (symbols.MOD_CTRL | symbols.MOD_COMMAND))
        if not (key := self._name(symbol, code, is_bare=not (shift or ctrl))):
            return None
        self._held[symbol if code is None else code] = key
        return Press(key, shift, ctrl)

    def release(self, symbol: int | None, code: int | None) -> str | None:
        """Note a release. Returns the key, if it was held."""
        return self._held.pop(symbol if code is None else code, None)

    def release_all(self) -> list[str]:
        """Release every key. Returns those that were held."""
        held, self._held = self._held, {}
        return list(held.values())

    def _name(self, symbol: int | None, code: int | None, *, is_bare: bool) -> str | None:
        place = None if code is None else self._places.get(code)
        # A French keyboard has its minus on the 6.
        if place and place.isdigit() and not (is_bare and symbol == symbols.MINUS):
            return place
        if symbol is None:
            return None if code is None else place or f"key{code}"
        if unnamed := symbol >> 32:  # pyglet's way to pass on a code, as for a Cyrillic letter
            return place or f"key{unnamed}"
        if self._is_mac and symbol == symbols.FUNCTION:  # which pyglet cannot tell from F21
            return "fn"
        return key_named(symbols.symbol_string(symbol).lstrip("_"))
