"""The player's settings."""

import locale
from collections.abc import Iterator
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from attrs import Factory, frozen

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.envelope import Format
from jurassic_potions.files.problems import Problem, with_suggestion
from jurassic_potions.files.schema import Between, WrongValueError
from jurassic_potions.ui.controls import keys
from jurassic_potions.ui.controls.key_names import NAMES, key_named

SETTINGS = Format("settings", version=3)

Percent = Annotated[int, Between(0, 100)]


class Language(StrEnum):
    ENGLISH = "en"
    POLISH = "pl"


def _system_language() -> Language:
    with suppress(ValueError):  # a locale that Python has never heard of
        if (locale.getlocale()[0] or "").lower().startswith(("pl", "polish")):
            return Language.POLISH
    return Language.ENGLISH


@frozen
class Settings:
    language: Language = Factory(_system_language)
    full_screen: bool = False
    text_size: Annotated[int, Between(100, 150)] = 100  # per cent
    effects_volume: Percent = 70
    ambience_volume: Percent = 50
    autosave_seconds: Annotated[int, Between(0, 3600)] = 60  # of play; 0 is only on quitting
    pause_on_danger: bool = False
    pause_on_idle: bool = False  # when a student runs out of work
    pauses_offered: bool = False  # the player has been shown those two, at their first class
    class_hints: bool = False  # the "Next:" hint in a full class, which `easy` always has
    reduced_motion: bool = False
    half_speed: bool = False  # whether the last game was left on the slowest speed button
    keys: dict[str, str] = Factory(dict)  # by action, only those that the player has changed
    # The warnings about the tuning that have been given, each with the value that it was about.
    told: dict[str, str] = Factory(dict)

    def __attrs_post_init__(self) -> None:
        for action in self.keys.keys() - keys.DEFAULTS.keys():
            unknown = say("settings.unknown_action", action=action)
            raise WrongValueError(with_suggestion(unknown, action, keys.DEFAULTS))


def key_warnings(keymap: keys.Keymap, file: Path) -> Iterator[Problem]:
    """Yield a warning for each key in the file that will not do what the player meant."""
    for action in keymap.changed:
        if fault := _fault_in_binding(keymap, action):
            yield Problem(str(file), fault, key=f"keys.{action}", warning=True)


def _fault_in_binding(keymap: keys.Keymap, action: str) -> Message | None:
    typed, label = keymap.changed[action], keymap.label_for(action)
    if not key_named(typed):
        return with_suggestion(say("binding.no_such_key", typed=typed, key=label), typed, NAMES)
    if not keymap.chosen_for(action):
        return say("binding.reserved", typed=typed, key=label)
    if other := keymap.clash(action, keymap.key_for(action)):
        return say("binding.shared", key=label, other=other)
    return None
