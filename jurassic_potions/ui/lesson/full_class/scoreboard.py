"""A full class's part of the top bar: the time to the bell, and the houses' points."""

from itertools import zip_longest

from jurassic_potions.engine.clock import countdown_face, ticks
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.lesson.world.haul import Haul
from jurassic_potions.lesson.world.state import House
from jurassic_potions.ui.board import bottles
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box

_COLOURS = {House.GRYFFINDOR: style.rgb(0xA82A2E), House.SLYTHERIN: style.rgb(0x24704A)}
_FACES = {House.GRYFFINDOR: "lesson/harry", House.SLYTHERIN: "lesson/malfoy"}
_FIGURES = style.Lettering(style.Face.DISPLAY, 26)
_FLASH_TICKS = ticks(1.5)
_ROOM_FOR_NAMES = 760
_BOTTLE = 24


def is_last_minute(view: LessonView) -> bool:
    return view.last_minute is not None and view.tick > view.last_minute


def draw(ui: Interface, box: Box, view: LessonView, now: float) -> Box:
    """At the left of the box. Returns the rest of it."""
    clock, rest = box.cut_left(92, 8)
    ui.spot("bell", clock, hint=ui.words("score.bell"))
    if is_last_minute(view):
        ui.frame("alarm", clock)
    place, face = clock.inset(6, 0).cut_left(24, 4)
    ui.picture("icons/bell", place.centre, 24)
    ui.text(countdown_face((view.bell or 0) - view.tick), face, style.HEADING, style.CREAM)
    if view.haul:
        return _draw_haul(ui, rest, view.haul, len(view.prizes))
    has_names = box.w >= _ROOM_FOR_NAMES
    score, rest = rest.cut_left(340 if has_names else 164, 8)
    ui.spot("points", score, hint=ui.words("score.about"))
    for house, plate in zip(_COLOURS, score.columns(2, 4), strict=True):
        _draw_house(ui, plate, view, house, now)
        if has_names:
            name = plate.cut_left(34)[1].cut_right(54)[1]
            ui.text(ui.words(f"house.{house}"), name, style.STRONG, style.CREAM)
    return rest


def _draw_haul(ui: Interface, box: Box, haul: Haul, most: int) -> Box:
    """Each house's bottles, on a shelf that has room for them all. Returns the rest of the box."""
    shelves, rest = box.cut_left(min(box.w * 0.6, 2 * (44 + _BOTTLE * most)), 8)
    ui.spot("points", shelves, hint=ui.words("hold.shelves"))
    for house, keys, shelf in zip(House, (haul.won, haul.lost), shelves.columns(2, 4), strict=True):
        ui.frame("pill", shelf, style.INK)
        ui.frame("pill", shelf.inset(2), _COLOURS[house])
        face, row = shelf.inset(6, 0).cut_left(24, 3)
        ui.picture(_FACES[house], face.centre, 30)
        for key, place in zip_longest(keys, row.columns(most)):
            if key:
                ui.picture(bottles.picture_of(key), place.centre, _BOTTLE + 2)
            else:
                ui.picture("potions/other", place.centre, _BOTTLE - 2, style.INK, 0.25)
    return rest


def _draw_house(ui: Interface, box: Box, view: LessonView, house: House, now: float) -> None:
    """It has a gold rim while it leads, and flashes when its points change."""
    points = view.points[house]
    leads = all(points > theirs for other, theirs in view.points.items() if other is not house)
    last = next((it for it in reversed(view.awards) if it.house == house), None)
    flash = min(1, max(0, 1 - (now - last.tick) / _FLASH_TICKS)) if last else 0
    ui.frame("pill", box, style.GOLD if leads else style.INK)
    ui.frame("pill", box.inset(2), style.blend(_COLOURS[house], style.CREAM, 0.35 * flash))
    place, rest = box.inset(6, 0).cut_left(24, 2)
    ui.picture(_FACES[house], place.centre, 30)
    ui.text(str(points), rest.cut_right(44)[0], _FIGURES, style.CREAM, "right")


def describe_worth(ui: Interface, view: LessonView) -> str:
    """What the bar says while there is no alert."""
    worth = view.tuning.full_class.last_worth
    return ui.words("score.last_minute", worth=worth) if is_last_minute(view) else ""
