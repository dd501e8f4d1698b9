"""The one table of what the keys do, and the player's changes to it."""

import sys
from collections.abc import Iterator, Mapping
from functools import lru_cache

from attrs import evolve, frozen

from jurassic_potions.files.words import ENGLISH, Words
from jurassic_potions.ui.controls.key_names import NAMES, key_named
from jurassic_potions.ui.controls.order_buttons import default_keys

POTION_ACTIONS = tuple(f"potion_{place}" for place in range(1, 6))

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
        "latest_alert": "z",
        "whole_board": "o",
        "zoom_in": "pageup",
        "zoom_out": "pagedown",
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
    "class": {"next_potion": "q", **dict(zip(POTION_ACTIONS, "fghjk", strict=True))},
    "island": {"next_idle": "i", "select_catchers": "a", **default_keys("island")},
    "duo": {
        "harry_up": "w",
        "harry_down": "s",
        "harry_left": "a",
        "harry_right": "d",
        "harry_use": "e",
        "harry_pour": "r",
        "harry_cover": "q",
        "harry_potion": "f",
        "hermione_up": "up",
        "hermione_down": "down",
        "hermione_left": "left",
        "hermione_right": "right",
        "hermione_use": "enter",
        "hermione_pour": "period",
        "hermione_cover": "comma",
        "hermione_potion": "slash",
    },
    "viewer": {"seek_back": "left", "seek_on": "right", "toggle_fog": "f", "take_over": "t"},
}
TOGETHER = {
    "lesson": ("always", "orders", "lesson", "class"),
    "island": ("always", "orders", "island"),
    "duo": ("always", "duo"),
    "viewer": ("always", "viewer"),
}
# The mouse and the keys that cannot be bound, as the help lists them.
FIXED_CONTROLS = {
    "lesson": ("click", "right_click", "shift", "digits_add"),
    "island": ("click", "drag", "right_click", "shift", "group_set", "group_get"),
    "duo": ("click", "right_click", "digits_brew"),
    "viewer": (),
}
SHARED_CONTROLS = ("wheel", "pan", "shift_rewind", "escape")
DEFAULTS = {action: key for scope in SCOPES.values() for action, key in scope.items()}

# A player may have bound a key before any later action came to want it. That action gives way.
_FIRST_ACTIONS = {
    "pause", "faster", "slower", "rewind", "quick_save", "quick_load", "help", "full_screen",
    "next_unit", "cursor_up", "cursor_down", "cursor_left", "cursor_right", "act", "move", "wait",
    "stop", "add", "pour", "show", "cover", "book", "next_idle", "select_catchers", "hunt", "haul",
    "supply_fuel", "supply_material", "collect", "load_fuel", "load_material", "load_detectors",
    "unload", "place", "pick_up", "home", "seek_back", "seek_on", "toggle_fog", "take_over",
    *(f"{who}_{what}" for who in ("harry", "hermione")
      for what in ("up", "down", "left", "right", "use", "pour", "cover")),
}  # fmt: skip
_SPARE_KEYS = ("n", "y", "s", "r", "f2", "f3", "f4", "f6", "f7", "f8", *NAMES)
# F11 shows a Mac's desktop. Full screen takes the first of these that the player has left free.
_MAC_FULL_SCREEN = ("f10", "f8", "f7", "f6", "f4", "f3", "f2", "f12")
_MODIFIERS = (
    "shift", "ctrl", "alt", "command", "option", "windows", "meta", "lock", "scriptswitch", "fn",
)  # fmt: skip
_LABELS = {
    "up": "↑", "down": "↓", "left": "←", "right": "→", "equal": "+", "minus": "−", "period": ".",
    "comma": ",", "slash": "/", "semicolon": ";", "escape": "Esc", "pageup": "Page Up",
    "pagedown": "Page Down",
}  # fmt: skip


def can_be_bound(key: str) -> bool:
    """Tell whether a key is free: Escape and digits have fixed jobs, and modifiers change keys."""
    return key != "escape" and not key.isdigit() and not key.endswith(_MODIFIERS)


def _companions(action: str) -> Iterator[str]:
    """Yield the other actions that are in use at the same time."""
    modes = ([name for scope in scopes for name in SCOPES[scope]] for scopes in TOGETHER.values())
    return (name for names in modes if action in names for name in names if name != action)


def _workable(typed: str) -> str | None:
    key = key_named(typed)
    return None if key == "escape" else key


@lru_cache(maxsize=8)
def _keys_in_force(changed: tuple[tuple[str, str], ...], platform: str) -> dict[str, str]:
    chosen = {action: key for action, typed in changed if (key := _workable(typed))}
    keys = DEFAULTS | chosen
    if platform == "darwin" and "full_screen" not in chosen:
        free = (key for key in _MAC_FULL_SCREEN if key not in chosen.values())
        keys["full_screen"] = next(free, keys["full_screen"])
    for action in (name for name in DEFAULTS if name not in _FIRST_ACTIONS and name not in chosen):
        taken = {keys[other] for other in _companions(action)}
        wanted = (keys[action], *_SPARE_KEYS)
        keys[action] = next(key for key in wanted if key not in taken and can_be_bound(key))
    return keys


@frozen
class Keymap:
    changed: Mapping[str, str]  # as the settings spell them
    words: Words = ENGLISH
    platform: str = sys.platform

    def key_for(self, action: str) -> str:
        return _keys_in_force(tuple(self.changed.items()), self.platform)[action]

    def chosen_for(self, action: str) -> str | None:
        """Return the player's own key for the action, if it is one that can work."""
        return _workable(self.changed.get(action, ""))

    def label(self, key: str) -> str:
        named = self.words.catalogue.get(f"key_name.{key}")
        return str(named or _LABELS.get(key, key.replace("_", " ").title()))

    def label_for(self, action: str) -> str:
        return self.label(self.key_for(action))

    def action_for(self, key: str, mode: str) -> str | None:
        actions = (action for scope in TOGETHER[mode] for action in SCOPES[scope])
        bound = [action for action in actions if self.key_for(action) == key]
        # A key that the player chose outranks a default.
        return next(
            (action for action in bound if self.chosen_for(action)), bound[0] if bound else None
        )

    def clash(self, action: str, key: str) -> str | None:
        """Find another action that has this key, and is in use at the same time."""
        return next((name for name in _companions(action) if self.key_for(name) == key), None)

    def rebound(self, action: str, key: str) -> "Keymap | None":
        """Bind a key, swapping with whatever had it. Returns None if that would clash."""
        changes = {action: key}
        if other := self.clash(action, key):
            changes[other] = self.key_for(action)
        bound = {**self.changed, **changes}
        usual = _keys_in_force((), self.platform)
        own = {name: bound_key for name, bound_key in bound.items() if bound_key != usual[name]}
        new = evolve(self, changed=own)
        return None if any(new.clash(name, new_key) for name, new_key in changes.items()) else new
