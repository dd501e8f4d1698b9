"""The log of a voyage: a row for each leg, and the score."""

from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.files.words import Words
from jurassic_potions.ui.board.panels.elements import Backdrop, Line, Sized, captioned
from jurassic_potions.ui.layout import (
    Column,
    Divider,
    Element,
    Gap,
    Grid,
    Panel,
    Row,
    Size,
    Spacer,
    Text,
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.paint.page import Align
from jurassic_potions.ui.voyage import inventory
from jurassic_potions.voyage.view import VoyageView

# Each with its share of the width.
_COLUMNS = {
    "island": 19,
    "brewed": 18,
    "used": 15,
    "rescued": 19,
    "eaten": 11,
    "time": 8,
    "points": 10,
}
_TALLEST_ROW, _LARGEST_TOKEN = 68, 34
_FIGURES = ("time", "points")  # the columns that stand to the right


def draw_log(ui: Interface, box: Box, view: VoyageView) -> None:
    """Draw the log, from the top of the box, in as much of it as the log needs."""
    words = ui.words
    headings: dict[str, Element] = {
        name: Line(words(f"ships_log.{name}"), style.SMALL_STRONG, style.FADED_INK, _align(name))
        for name in _COLUMNS
    }
    rows = [
        Backdrop(_row(_cells(words, view, number)), None, style.TAN, 0.45 if number % 2 else 0.15)
        for number in range(1, view.legs_in_all + 1)
    ]
    table = Sized(Grid(rows, 1, Gap.NONE), height=_TALLEST_ROW * len(rows), grow=1)
    rule = Divider(style.DARK_WOOD, height=2)
    head = Sized(_row(headings, has_rules=False), height=Size.ICON)
    log = Column([head, table, rule, Panel(_score(words, view), None, Gap.TIGHT)], Gap.NONE)
    log.draw(ui, box.cut_top(min(box.h, log.needed_height(ui, box.w)))[0])


def _align(column: str) -> Align:
    return "right" if column in _FIGURES else "left"


def _row(cells: dict[str, Element], *, has_rules: bool = True) -> Element:
    rule = Backdrop(Spacer(), None, style.TAN, 1 if has_rules else 0, width=1)
    parts: list[Element] = []
    for name, share in _COLUMNS.items():
        parts += [rule, Sized(cells.get(name, Spacer()), grow=share)]
    return Row([Spacer(grow=0), *parts[1:], Spacer(grow=0)], Gap.TIGHT)


def _cells(words: Words, view: VoyageView, number: int) -> dict[str, Element]:
    if number > len(view.legs):
        return {"island": Line(f"{number}.  –", style.STRONG, style.FADED_INK)}

    def tokens(name: str, listed: list[inventory.Token]) -> Element:
        return inventory.token_row(f"log:{number}:{name}", listed, "–", largest=_LARGEST_TOKEN)

    leg = view.legs[number - 1]
    begun = {
        "island": Line(f"{number}.  {words(f'shape.{leg.shape}')}", style.STRONG),
        "brewed": tokens("brewed", inventory.of_potions(words, leg.brewed)),
    }
    if not leg.is_over:
        return begun | {
            "rescued": Line(words("ships_log.under_way"), style.STRONG, style.FADED_INK)
        }
    tally = words("ships_log.tally", n=len(leg.rescued), all=leg.heads, quota=leg.quota)
    is_met = len(leg.rescued) >= leg.quota
    icon, colour = ("icons/tick", style.PINE) if is_met else ("icons/forbidden", style.WINE)
    return begun | {
        "used": tokens("used", inventory.of_potions(words, leg.used)),
        "rescued": captioned(icon, tally, colour=colour, size=Size.TINY),
        "eaten": tokens("eaten", inventory.of_kinds(words, view.tuning.island, leg.eaten)),
        "time": Line(clock_face(ticks(leg.seconds)), style.STRONG, align="right"),
        "points": Line(str(leg.points), style.STRONG, align="right"),
    }


def _score(words: Words, view: VoyageView) -> Element:
    purse = view.score - sum(leg.points for leg in view.legs)
    text = words("ships_log.purse", n=view.coins, points=purse) if purse else ""
    total = Text(words("ships_log.score", n=view.score), style.HEADING, style.WINE)
    return Row([Line(text, style.STRONG, style.PINE, grow=1), total])
