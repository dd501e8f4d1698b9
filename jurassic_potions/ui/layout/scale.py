"""The one scale of gaps and sizes, in layout units, and how it tightens when room is short."""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.paint.style import Lettering

_SMALL_WINDOW = 1100, 620  # a larger text size leaves a window fewer units
_LETTERING_STEP = 0.88


class Gap(IntEnum):
    NONE = 0
    TIGHT = 4
    USUAL = 8
    WIDE = 14
    MARGIN = 22


class Size(IntEnum):
    """The width of a picture."""

    SPECK = 12
    TINY = 16
    ICON = 24
    BADGE = 38
    PORTRAIT = 60
    LARGE = 92
    HUGE = 140


class Density(NamedTuple):
    gaps: float = 1  # as a share of the scale's
    sizes: float = 1  # of pictures and controls
    shows_optional: bool = True
    has_small_lettering: bool = False

    def lettering(self, usual: Lettering) -> Lettering:
        return _one_step_down(usual) if self.has_small_lettering else usual


DENSITIES = (
    Density(),
    Density(0.7, 0.88),
    Density(0.7, 0.88, shows_optional=False),
    Density(0.55, 0.8, shows_optional=False, has_small_lettering=True),
)


def density_for(window: Box) -> Density:
    """Choose the loosest density that anything in a window may have."""
    is_small = window.w < _SMALL_WINDOW[0] or window.h < _SMALL_WINDOW[1]
    return DENSITIES[1] if is_small else DENSITIES[0]


@lru_cache(maxsize=64)
def _one_step_down(usual: Lettering) -> Lettering:
    if usual.size <= style.TINY.size:
        return usual
    return usual._replace(size=round(usual.size * _LETTERING_STEP))
