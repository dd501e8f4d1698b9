"""A small map of an island with no fog, for the end screen: what was left, and where."""

from collections.abc import Callable

from arcade import gl

from jurassic_potions.engine.grid import Cell, size_of
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.ui.island.looks import picture_of
from jurassic_potions.ui.island.markers.badges import draw_badge
from jurassic_potions.ui.island.markers.clues import find_picture
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.paint.style import Colour

_BADGE_CELLS, _LEAST_BADGE, _LARGEST_BADGE = 2, 20, 44


def draw_overview(
    view: IslandView, ground: Callable[[], gl.Texture2D], sea: Colour, ui: Interface, room: Box
) -> None:
    """Draw the board's own ground, with the dinosaurs still at large and the finds not taken."""
    across, down = size_of(view.rows)
    cell = min(room.w / across, room.h / down)
    box = room.centred(cell * across, cell * down)
    ui.fill(room, sea)
    ui.texture(ground(), box)
    ui.outline(room, 2, style.INK)
    side = round(max(_LEAST_BADGE, min(_LARGEST_BADGE, cell * _BADGE_CELLS)))

    def mark(at: Cell, picture: Picture, colour: Colour, hint: str) -> None:
        place = Box.around((box.x + (at[0] + 0.5) * cell, box.y + (at[1] + 0.5) * cell), side, side)
        draw_badge(ui, picture, colour, place)
        ui.spot(f"overview:{at}", place, hint=hint)

    mark(view.base[0], "icons/home", style.CREAM, ui.words.name("base"))
    for barge in view.barges:
        mark(barge, "island/barge", style.CREAM, ui.words("describe.barge"))
    for find in (find for find in view.finds if not find.taken):
        hint = f"{ui.words(f'find.{find.kind}.name')}\n{ui.words(f'find.{find.kind}.about')}"
        mark(find.at, find_picture(find.kind), style.GOLD, hint)
    for name, dinosaur in view.dinosaurs.items():
        mark(
            dinosaur.at, picture_of(view.tuning, dinosaur.kind), style.PALE_RED, ui.words.name(name)
        )
