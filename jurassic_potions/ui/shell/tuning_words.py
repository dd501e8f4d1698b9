"""The window's words for presets, and for the keys and values of the tuning."""

from collections.abc import Mapping, Sequence

from jurassic_potions.files import toml
from jurassic_potions.files.tuning import SHARED_TABLES
from jurassic_potions.files.words import Words, printable
from jurassic_potions.play.tuning.preset_names import STANDARD, PresetMark, shipped_presets
from jurassic_potions.play.tuning.reading import shipped_preset
from jurassic_potions.play.tuning.watching import KeyChange
from jurassic_potions.ui.shell.text import joined, shortened

_MOST_CHANGES, _MOST_DIFFERENCES = 3, 5
_LONGEST_VALUE = 30


def shipped_name(words: Words, key: str) -> str:
    preset = shipped_preset(key).preset
    return preset.in_language(preset.name, words.language) if preset else printable(key)


def preset_icon(key: str) -> str:
    return key if key in shipped_presets() else STANDARD


def preset_label(words: Words, mark: PresetMark) -> str:
    name = printable(mark.name) or shipped_name(words, mark.base)
    return words("preset.changed", name=name) if mark.is_changed else name


def unusual_preset(words: Words, mark: PresetMark) -> str:
    """Label a game's preset, unless it is played as shipped."""
    return "" if mark == PresetMark() else preset_label(words, mark)


def key_label(words: Words, dotted: str) -> str:
    return words(f"tuned.{dotted}") if _has_a_control(dotted) else printable(dotted)


def value_label(words: Words, dotted: str, value: object) -> str:
    if not _has_a_control(dotted):
        return shortened(toml.inline(value)[:99], _LONGEST_VALUE)
    if isinstance(value, bool):
        return words("settings.on" if value else "settings.off")
    return words("unit.times", n=float(str(value)))


def _has_a_control(dotted: str) -> bool:
    return dotted.partition(".")[0] in SHARED_TABLES


def what_changed(words: Words, changes: Sequence[KeyChange]) -> str:
    """Describe some changes to the tuning in a line."""
    parts = [_change(words, change) for change in changes[:_MOST_CHANGES]]
    if len(changes) > _MOST_CHANGES:
        parts.append(words("changed.more", n=len(changes) - _MOST_CHANGES))
    return joined(*parts)


def _change(words: Words, change: KeyChange) -> str:
    key = key_label(words, change.key)
    if change.value is None:
        text = words("changed.to_default", key=key)
    else:
        code = "changed.control" if _has_a_control(change.key) else "changed.key"
        text = words(code, key=key, value=value_label(words, change.key, change.value))
    return words(f"changed.next_{change.waits_for}", change=text) if change.waits_for else text


def what_differs(words: Words, differences: Mapping[str, tuple[object, object]]) -> list[str]:
    """Give a line to each key in which a save differs from the player's tuning."""
    lines = [
        words(
            "tuning.difference",
            key=key_label(words, key),
            saved=value_label(words, key, saved),
            yours=value_label(words, key, yours),
        )
        for key, (saved, yours) in list(differences.items())[:_MOST_DIFFERENCES]
    ]
    if (more := len(differences) - _MOST_DIFFERENCES) > 0:
        lines.append(words("changed.more", n=more))
    return lines
