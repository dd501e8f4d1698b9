"""A twist's sprites: the cells that it threatens, the lava's glow and the film crew."""

import math
from collections.abc import Sequence

from jurassic_potions.engine.chance import scramble
from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.grid import Cell, neighbours
from jurassic_potions.engine.views import UnitView
from jurassic_potions.island.world.level import TwistKind
from jurassic_potions.island.world.terrain import OCEAN
from jurassic_potions.island.world.twist_state import Phase
from jurassic_potions.ui.board.geometry import glide
from jurassic_potions.ui.island.sprites import PERSON_SIZE, Sprites, standing_at
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Point
from jurassic_potions.ui.paint.style import Colour

COLOURS = {
    TwistKind.FILM_CREW: style.rgb(0xFF7AC0),
    TwistKind.FLOOD: style.rgb(0x4AA8FF),
    TwistKind.LAVA: style.rgb(0xFF7A3A),
    TwistKind.NIGHTFALL: style.rgb(0xB8B4FF),
}

_CREW = ("island/filmer-camera", "island/filmer-boom", "island/filmer-director")
_THREAT, _GLOW = "effects/threat", "effects/glow"
_SMOKE, _FLASH = "effects/smoke", "effects/sparkle"
_BOAT = "island/film-boat"
PICTURES = {  # with their sizes in cells
    **dict.fromkeys(_CREW, PERSON_SIZE), _THREAT: 1, _GLOW: 2.6, _SMOKE: 1, _FLASH: 1.3, _BOAT: 1.6,
}  # fmt: skip

_BEAT = ticks(0.5)
_FLASH_EVERY, _FLASH_TICKS = ticks(1.3), ticks(0.2)
_PUFF_TICKS, _PUFF_STEPS = ticks(3), 12
_MOST_PUFFS = 8


class TwistSprites(Sprites):
    """A twist moves in steps, so that little is repainted."""

    def _show(self, name: str, at: Point, tint: Colour, alpha: float, zoom: float = 1) -> None:
        side = self.board.cell * PICTURES[name]
        self.ui.picture(name, self.board.point(at), side, tint, alpha, zoom=zoom)

    def draw_threat(self, cells: Sequence[Cell]) -> None:
        if not (twist := self.view.twist):
            return
        is_coming = twist.phase is Phase.COMING
        is_bright = is_coming and (not self.sway or self.now // _BEAT % 2)
        for cell in cells:
            self._show(_THREAT, cell, COLOURS[twist.kind], 0.95 if is_bright else 0.65)
        if not is_coming:
            return
        # Each beach has the twist's icon, and a stretch of ground has it once.
        for cell in cells if twist.kind is TwistKind.FILM_CREW else cells[:1]:
            self.ui.picture(f"icons/{twist.kind}", self.board.point(cell), max(22, self.board.cell))

    def draw_lava(self, molten: Sequence[Cell]) -> None:
        for cell in molten:
            self._show(_GLOW, cell, COLOURS[TwistKind.LAVA], 0.3)
        if not self.sway:
            return
        for x, y in molten[:: len(molten) // _MOST_PUFFS + 1]:
            beat = self.now / _PUFF_TICKS + scramble(x, y) % 97 / 97
            risen = beat * _PUFF_STEPS // 1 / _PUFF_STEPS % 1
            alpha = 0.6 * math.sin(risen * math.pi)
            self._show(_SMOKE, (x + 0.3 * risen, y - risen), style.WHITE, alpha, 0.3 + 0.5 * risen)

    def draw_boats(self) -> None:
        twist, view = self.view.twist, self.view
        if not (twist and twist.kind is TwistKind.FILM_CREW and twist.phase is not Phase.OVER):
            return
        for x, y in twist.cells:
            sea = [
                cell for cell in neighbours((x, y), self.board.size) if view.terrain(cell) == OCEAN
            ]
            if sea:
                dx, dy = (sum(axis) / len(sea) for axis in zip(*sea, strict=True))
                away = math.atan2(dy - y, dx - x)
                at = x + 1.4 * math.cos(away), y + 1.4 * math.sin(away) - 0.2
                self._show(_BOAT, at, style.WHITE, 1)

    def draw_filmer(self, filmer: UnitView, *, faces_left: bool) -> None:
        number, at = int(filmer.name.rpartition("-")[2]) - 1, glide(filmer, self.now)
        place = standing_at(self.board, at, PERSON_SIZE, self.bounce(filmer))
        picture = _CREW[number % len(_CREW)]
        self.ui.picture(picture, place, self.board.cell * PERSON_SIZE, mirrored=faces_left)
        # One who stands is taking a shot.
        stood = self.now - filmer.arrives_at
        if stood > 0 and self.sway and stood % _FLASH_EVERY < _FLASH_TICKS:
            lens = at[0] + (-0.6 if faces_left else 0.6), at[1] - 0.35
            self._show(_GLOW, lens, style.WHITE, 0.9)
            self._show(_FLASH, lens, style.WHITE, 1)
