"""A full class's part of the top bar: the time to the bell, and the houses' points."""

from collections.abc import Sequence

from jurassic_potions.engine.clock import countdown_face, ticks
from jurassic_potions.files.words import Words
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.lesson.world.state import House
from jurassic_potions.ui.board import bottles
from jurassic_potions.ui.board.panels.cache import ElementCache
from jurassic_potions.ui.board.panels.elements import Backdrop, Line, Sized, captioned
from jurassic_potions.ui.layout import (
    Element,
    FirstThatFits,
    Gap,
    Grid,
    Hinted,
    Image,
    Panel,
    Paragraph,
    Row,
    Size,
    Spacer,
)
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.style import Colour

HOUSE_COLOURS = {House.GRYFFINDOR: style.rgb(0xA82A2E), House.SLYTHERIN: style.rgb(0x24704A)}
_FACES = {House.GRYFFINDOR: "lesson/harry", House.SLYTHERIN: "lesson/malfoy"}
_FIGURES = style.Lettering(style.Face.DISPLAY, 26)
_FLASH_TICKS = ticks(1.5)
_FLASH_STEPS = 8
_CLOCK_WIDTH, _PLATES_WIDTH, _NAMED_PLATES_WIDTH, _LEAST_BESIDE_NAMES = 92, 170, 350, 300
_FACE_WIDTH, _BOTTLE_WIDTH = 32, 22


def is_last_minute(view: LessonView) -> bool:
    return view.last_minute is not None and view.tick > view.last_minute


def scoreboard(
    words: Words, cache: ElementCache, view: LessonView, now: float, alert: Element | None
) -> Element:
    time, is_late = countdown_face((view.bell or 0) - view.tick), is_last_minute(view)
    clock = cache.call("bell", _clock, words, time, is_late=is_late)
    worth = words("score.last_minute", worth=view.tuning.full_class.last_worth) if is_late else ""
    news = Sized(alert or Paragraph(worth, style.STRONG, style.GOLD), grow=1)
    if view.haul:
        taken = view.haul.won, view.haul.lost
        shelves = cache.call("haul", _shelves, words, *taken, len(view.prizes))
        in_full = Row([clock, shelves, Sized(news, grow=1, width=_LEAST_BESIDE_NAMES)])
        return FirstThatFits([in_full, Row([clock, Sized(shelves, grow=1.6), news])])
    houses = [(house, view.points[house], _flash(view, house, now)) for house in HOUSE_COLOURS]
    named = cache.call("named points", _plates, words, houses, has_names=True)
    plain = cache.call("points", _plates, words, houses, has_names=False)
    in_full = Row([clock, named, Sized(news, grow=1, width=_LEAST_BESIDE_NAMES)])
    return FirstThatFits([in_full, Row([clock, plain, news])])


def _clock(words: Words, time: str, *, is_late: bool) -> Element:
    face = Panel(captioned("icons/bell", time, style.HEADING, style.CREAM), None, Gap.TIGHT)
    sized = Sized(Backdrop(face, "alarm") if is_late else face, width=_CLOCK_WIDTH)
    return Hinted(sized, "bell", words("score.bell"))


def _plate(house: House, parts: Sequence[Element], colour: Colour, rim: Colour) -> Element:
    face = Sized(Image(_FACES[house], largest=Size.BADGE), width=_FACE_WIDTH)
    end = Spacer(grow=0, width=Gap.USUAL)
    return Backdrop(Row([face, *parts, end], Gap.NONE), "pill", colour, rim=rim)


def _shelves(words: Words, won: Sequence[str], lost: Sequence[str], most: int) -> Element:
    """Show each house's bottles, on a shelf that has room for them all."""
    shelves = []
    for house, keys in zip(House, (won, lost), strict=True):
        places = [Image(bottles.picture_of(key)) for key in keys]
        places += [Image("potions/other", silhouette=True)] * (most - len(keys))
        shelf = Sized(Grid(places, most, Gap.NONE), width=_BOTTLE_WIDTH * most, grow=1)
        shelves.append(_plate(house, [shelf], HOUSE_COLOURS[house], style.INK))
    return Hinted(Grid(shelves, 2), "points", words("hold.shelves"))


def _flash(view: LessonView, house: House, now: float) -> float:
    """Return how bright a house's plate still is from its last change of points, from 0 to 1."""
    last = next((award for award in reversed(view.awards) if award.house == house), None)
    flash = min(1, max(0, 1 - (now - last.tick) / _FLASH_TICKS)) if last else 0
    return round(flash * _FLASH_STEPS) / _FLASH_STEPS


def _plates(words: Words, houses: list[tuple[House, int, float]], *, has_names: bool) -> Element:
    """Show each house's points. The one that leads has a gold rim."""
    plates, fewest = [], min(points for _, points, _ in houses)
    for house, points, flash in houses:
        name = (
            [Line(words(f"house.{house}"), style.STRONG, style.CREAM, grow=2)] if has_names else []
        )
        figures = Line(str(points), _FIGURES, style.CREAM, "right", grow=1)
        colour = style.blend(HOUSE_COLOURS[house], style.CREAM, 0.35 * flash)
        rim = style.GOLD if points > fewest else style.INK
        plates.append(_plate(house, [*name, figures], colour, rim))
    width = _NAMED_PLATES_WIDTH if has_names else _PLATES_WIDTH
    return Hinted(Sized(Grid(plates, 2), width=width), "points", words("score.about"))
