"""The one table of what the keys do, and the player's changes to it."""

import sys
from collections.abc import Mapping

from attrs import evolve, frozen

from jurassic_potions.files.words import ENGLISH, Words
from jurassic_potions.ui.controls.key_names import key_named
from jurassic_potions.ui.controls.order_buttons import default_keys

# Scopes of keys that are never in use together, and so may share keys.
SCOPES: dict[str, dict[str, str]] = {
    "always": {
        "pause": "space",
        "faster": "equal",
        "slower": "minus",
        "rewind": "backspace",
        "quick_save": "f5",
        "quick_load": "f9",
        "help": "f1",
        "full_screen": "f11",
    },
    "orders": {
        "next_unit": "tab",
        "cursor_up": "up",
        "cursor_down": "down",
        "cursor_left": "left",
        "cursor_right": "right",
        "act": "enter",
        **default_keys("orders"),
    },
    "lesson": default_keys("lesson"),
    "island": {"next_idle": "i", "select_catchers": "a", **default_keys("island")},
    "duo": {
        "harry_up": "w",
        "harry_down": "s",
        "harry_left": "a",
        "harry_right": "d",
        "harry_use": "e",
        "harry_pour": "r",
        "harry_cover": "q",
        "hermione_up": "up",
        "hermione_down": "down",
        "hermione_left": "left",
        "hermione_right": "right",
        "hermione_use": "enter",
        "hermione_pour": "period",
        "hermione_cover": "comma",
    },
    "viewer": {"seek_back": "left", "seek_on": "right", "toggle_fog": "f", "take_over": "t"},
}
TOGETHER = {
    "lesson": ("always", "orders", "lesson"),
    "island": ("always", "orders", "island"),
    "duo": ("always", "duo"),
    "viewer": ("always", "viewer"),
}
# The mouse and the keys that cannot be bound, as the help lists them.
FIXED_CONTROLS = {
    "lesson": ("click", "right_click", "shift", "digits_add"),
    "island": ("click", "drag", "right_click", "shift", "group_set", "group_get"),
    "duo": ("click", "right_click"),
    "viewer": (),
}
DEFAULTS = {action: key for scope in SCOPES.values() for action, key in scope.items()}

# F11 shows a Mac's desktop. Full screen takes the first of these that the player has left free.
_MAC_FULL_SCREEN = ("f10", "f8", "f7", "f6", "f4", "f3", "f2", "f12")
_MODIFIERS = (
    "shift", "ctrl", "alt", "command", "option", "windows", "meta", "lock", "scriptswitch", "fn",
)  # fmt: skip
_LABELS = {
    "up": "↑", "down": "↓", "left": "←", "right": "→", "equal": "+", "minus": "−", "period": ".",
    "comma": ",", "slash": "/", "semicolon": ";", "escape": "Esc",
}  # fmt: skip


def can_be_bound(key: str) -> bool:
    """Escape and the digits have fixed jobs, and the modifiers change other keys."""
    return key != "escape" and not key.isdigit() and not key.endswith(_MODIFIERS)


@frozen
class Keymap:
    changed: Mapping[str, str]  # as the settings spell them
    words: Words = ENGLISH
    platform: str = sys.platform

    def key_for(self, action: str) -> str:
        return self.chosen_for(action) or self._default_for(action)

    def chosen_for(self, action: str) -> str | None:
        """Returns the player's own key for the action, if it is one that can work."""
        key = key_named(self.changed.get(action, ""))
        return None if key == "escape" else key

    def _default_for(self, action: str) -> str:
        if action != "full_screen" or self.platform != "darwin":
            return DEFAULTS[action]
        taken = {self.chosen_for(other) for other in self.changed if other != action}
        return next((key for key in _MAC_FULL_SCREEN if key not in taken), DEFAULTS[action])

    def label(self, key: str) -> str:
        named = self.words.catalogue.get(f"key_name.{key}")
        return str(named or _LABELS.get(key, key.replace("_", " ").title()))

    def label_for(self, action: str) -> str:
        return self.label(self.key_for(action))

    def action_for(self, key: str, mode: str) -> str | None:
        actions = (action for scope in TOGETHER[mode] for action in SCOPES[scope])
        bound = [action for action in actions if self.key_for(action) == key]
        # A key that the player chose outranks a default, which a later release may have added.
        return next((it for it in bound if self.chosen_for(it)), bound[0] if bound else None)

    def clash(self, action: str, key: str) -> str | None:
        """Another action that has this key, and is in use at the same time."""
        modes = ([name for it in scopes for name in SCOPES[it]] for scopes in TOGETHER.values())
        others = (name for names in modes if action in names for name in names if name != action)
        return next((name for name in others if self.key_for(name) == key), None)

    def rebound(self, action: str, key: str) -> "Keymap | None":
        """With this key for the action, swapped with whatever had it. None if that would clash."""
        changes = {action: key}
        if other := self.clash(action, key):
            changes[other] = self.key_for(action)
        bound = {**self.changed, **changes}
        own = {name: it for name, it in bound.items() if it != self._default_for(name)}
        new = evolve(self, changed=own)
        return None if any(new.clash(name, it) for name, it in changes.items()) else new
