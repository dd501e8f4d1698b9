"""What a preset is called and where it is found, and the mark that it leaves on a game."""

import re
import unicodedata
from functools import cache
from pathlib import Path

from attrs import Factory, frozen

from jurassic_potions.files import content
from jurassic_potions.files.disk import listing
from jurassic_potions.files.looks import DisplayName
from jurassic_potions.files.places import presets_folder
from jurassic_potions.files.schema import Sparse
from jurassic_potions.files.translations import Translations
from jurassic_potions.scenario.level_notes import Description

STANDARD = "standard"  # the preset that changes nothing


@frozen(kw_only=True)
class Preset:
    """A preset's heading."""

    key: str
    is_shipped: bool
    name: DisplayName
    description: Description = ""
    translations: Translations = Factory(dict)

    def in_language(self, text: str, language: str) -> str:
        return self.translations.get(text, {}).get(language, text)


@frozen(kw_only=True)
class PresetMark(Sparse):
    """The preset that a game is played under. It needs no file, so a save can go anywhere."""

    base: str = STANDARD  # the shipped one that it starts from, under which stars are kept
    name: str = ""  # of the player's own, if it is that
    is_changed: bool = False

    def after_retuning(self, players: "PresetMark") -> "PresetMark":
        """Mark a game that has taken up the player's numbers half way. Its help is remembered."""
        base = self.base if players.base == STANDARD else players.base
        return PresetMark(base=base, name=players.name, is_changed=True)


def key_for(name: str) -> str:
    """Turn a preset's name, or its file's, into a key that is also fit to name a file."""
    return "-".join(re.findall(r"\w+", unicodedata.normalize("NFC", name).casefold()))


@cache
def shipped_presets() -> dict[str, Path]:
    paths = content.files_in("presets", ".toml")
    return {STANDARD: paths[STANDARD], **dict(sorted(paths.items(), reverse=True))}


def all_presets() -> dict[str, Path]:
    """List the shipped presets by key, and then the player's own, which cannot replace those."""
    found = dict(shipped_presets())
    for path in sorted(listing(presets_folder(), ".toml")):
        key = key_for(path.stem) or "preset"
        while key in found:
            key += "-own"
        found[key] = path
    return found
