"""A room's stone, light and furnishings, from `data/scenery/dungeons.toml`."""

from collections.abc import Sequence
from functools import cache
from zlib import crc32

from attrs import frozen

from jurassic_potions.files.looks import ColourName
from jurassic_potions.lesson.world.level import WALL
from jurassic_potions.lesson.world.level import Look as Family
from jurassic_potions.play.level_names import built_in_levels
from jurassic_potions.play.opening import OpenLevel, open_as
from jurassic_potions.ui.board.scenery.files import read_looks


@frozen
class DungeonStyle:
    """The file says what each key is for."""

    levels: tuple[str, ...]
    paving: str
    floor: tuple[ColourName, ...]
    inlay: tuple[ColourName, ...]
    grout: ColourName
    bond: str
    walls: tuple[ColourName, ...]
    coping: ColourName
    light: ColourName
    shade: ColourName
    glow: ColourName
    lamp: str
    has_flames: bool
    candles: str
    hangings: tuple[str, ...]
    props: tuple[str, ...]
    litter: tuple[str, ...]
    centrepiece: str
    pillars: str = ""
    family: Family | None = None


LOOKS = read_looks("dungeons", DungeonStyle)


def looks_for(rows: Sequence[str], family: Family | None = None) -> list[DungeonStyle]:
    """List a room's looks from west to east. One of no family, or an old save's, goes by walls."""
    if family:
        return [look for look in LOOKS.values() if look.family is family]
    plan = _plan(rows)
    for level in dict.fromkeys(level for look in LOOKS.values() for level in look.levels):
        if _plan_of(level) == plan:
            return [look for look in LOOKS.values() if level in look.levels]
    free = [look for look in LOOKS.values() if not look.family]
    return [free[crc32(plan.encode()) % len(free)]]


def _plan(rows: Sequence[str]) -> str:
    return "\n".join("".join(symbol if symbol == WALL else " " for symbol in row) for row in rows)


@cache
def _plan_of(level: str) -> str:
    opened = open_as(OpenLevel, "level", built_in_levels()[level])
    return _plan(opened.level.rows)
