"""Warnings that a key which the player has changed gives way to another in the mode at hand."""

from fnmatch import filter as matching
from typing import Any

from attrs import frozen

from jurassic_potions.engine.messages import say
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import content
from jurassic_potions.files.problems import Problem
from jurassic_potions.play.games import GAMES, game_of
from jurassic_potions.play.tuning.layers import NO_CHANGES, TuningLayer
from jurassic_potions.play.tuning.presets import changed_keys


@frozen
class ModeKeys:
    """An entry of `data/mode-keys.toml`, which says what each field means."""

    modes: tuple[str, ...]
    keys: tuple[str, ...]
    instead: str = ""
    say: str = "instead"


@frozen
class _File:
    entry: tuple[ModeKeys, ...]


def mode_keys() -> tuple[ModeKeys, ...]:
    return content.load("mode-keys.toml", _File).entry


def warn_of_other_modes_keys(
    players: TuningLayer, level: Any, difficulty: Difficulty
) -> list[Problem]:
    """Warn of each such key, unless the player has changed the other one too."""
    modes = GAMES[game_of(level)].modes(level)
    changed = changed_keys(players, NO_CHANGES)
    files = {
        key: layer.source.name
        for layer in players.stack
        for key in layer.values
        if not (layer.preset and layer.preset.is_shipped)
    }
    warnings = []
    for entry in (entry for entry in mode_keys() if set(entry.modes).intersection(modes)):
        patterns = (pattern.format(difficulty=difficulty) for pattern in entry.keys)
        for key in (key for pattern in patterns for key in matching(changed, pattern)):
            other = entry.instead.format(difficulty=difficulty, key=key.split(".")[-1])
            if key in files and (other not in changed or other not in files):
                why = say(f"mode_key.{entry.say}", other=other)
                warnings.append(Problem(files[key], why, key=key, warning=True))
    return warnings
