"""Each kind's picture, name and description, whether it is shipped or a player's own."""

import colorsys
import zlib
from collections.abc import Sequence
from functools import cache

from jurassic_potions.files import content
from jurassic_potions.files.looks import rgb_of
from jurassic_potions.files.pictures.references import bitmap_of
from jurassic_potions.files.words import ENGLISH, Words
from jurassic_potions.island.world.kinds import DETECTOR, Facing, Kind
from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.ui.paint.bitmaps import Picture, Variant

_BADGES = [f"lesson/sigil-{n}" for n in range(1, 16)]  # but for the drop, which looks like fuel
_MOST_NAMED = 3


@cache
def _drawn() -> frozenset[str]:
    return frozenset(content.files_in("art/kinds", ".svg"))


def picture_of(tuning: IslandTuning, key: str, *poses: str) -> Picture:
    """Return a kind's picture in the first of the poses that has been drawn, or else standing.

    A kind with no picture of its own has its model's, in another colour and with a badge.
    """
    if key == DETECTOR:
        return "island/detector"
    kind = tuning.kinds[key]
    model = _pictured(tuning, kind)
    posed = (f"{model.key}-{pose}" for pose in poses)
    drawn = next((name for name in (*posed, model.key) if name in _drawn()), None)
    art = f"kinds/{drawn or min(_drawn())}"  # an edited save's kind may have no picture or model
    bitmap = bitmap_of(model.picture)
    mirrored = bitmap is not None and model.faces is Facing.LEFT
    if model is kind and bitmap:
        return Variant(bitmap=bitmap, mirrored=mirrored)
    if model is kind:
        return Variant(art, colour=rgb_of(kind.colour)) if kind.colour else art
    alike = [
        other.key
        for other in tuning.kinds.values()
        if _pictured(tuning, other) is model is not other
    ]
    colour = rgb_of(kind.colour) if kind.colour else _colour_for(key)
    return Variant(art, bitmap, colour, _BADGES[alike.index(key) % len(_BADGES)], mirrored)


def _pictured(tuning: IslandTuning, kind: Kind) -> Kind:
    while not (bitmap_of(kind.picture) or kind.key in _drawn()) and kind.like:
        kind = tuning.kinds[kind.like]
    return kind


def _colour_for(key: str) -> tuple[int, int, int]:
    """Choose a colour between blue and pink, which no shipped picture has and grass shows up."""
    hue = 0.58 + 0.32 * (zlib.crc32(key.encode(errors="replace")) % 100) / 100
    red, green, blue = (round(255 * part) for part in colorsys.hsv_to_rgb(hue, 0.6, 0.88))
    return red, green, blue


def names(tuning: IslandTuning) -> dict[str, str]:
    """Return the kinds' names that the catalogue lacks, or that the player has changed."""
    return {
        key: (kind.name or key[0].upper() + key[1:].replace("_", " ")).strip()
        for key, kind in tuning.kinds.items()
        if kind.name or f"name.{key}" not in ENGLISH.catalogue
    }


def roll_call(words: Words, units: Sequence[str]) -> str:
    """Name the first few of some units."""
    named, more = ", ".join(map(words.name, units[:_MOST_NAMED])), len(units) - _MOST_NAMED
    return words("party.and_others", names=named, n=more) if more > 0 else named


def about(words: Words, tuning: IslandTuning, key: str) -> str:
    """Describe a kind from the catalogue, or else in a sentence for each thing that it does."""
    is_remade = key in tuning.kinds and tuning.kinds[key].like  # a player's own, under our key
    if f"about.{key}" in words.catalogue and not is_remade:
        return words(f"about.{key}")
    codes = (f"trait.{trait}" for trait in (tuning.kinds[key].body, *tuning.kinds[key].traits))
    return " ".join(words(code) for code in codes if code in words.catalogue)
