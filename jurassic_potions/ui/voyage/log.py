"""The log of a voyage: where a lost one turned, a row for each leg, and the score."""

from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.engine.world import Outcome
from jurassic_potions.files.words import Words
from jurassic_potions.ui.board.panels.elements import Backdrop, Line, Sized, captioned
from jurassic_potions.ui.island import looks
from jurassic_potions.ui.layout import (
    Column,
    Divider,
    Element,
    Gap,
    Grid,
    Panel,
    Paragraph,
    Row,
    Size,
    Spacer,
    Text,
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.paint.page import Align
from jurassic_potions.ui.shell.text import joined
from jurassic_potions.ui.voyage import course, gear, inventory
from jurassic_potions.ui.voyage.effects import signed
from jurassic_potions.voyage.view import VoyageView

# Each with its share of the width.
_COLUMNS = {
    "island": 18,
    "on_the_way": 13,
    "brewed": 14,
    "used": 12,
    "rescued": 18,
    "lost": 9,
    "time": 7,
    "points": 9,
}
_TALLEST_ROW, _LARGEST_TOKEN = 68, 34
_TURNING_SHARE = 0.45  # of the height, at most
_FIGURES = ("time", "points")  # the columns that stand to the right


def draw_log(ui: Interface, box: Box, view: VoyageView) -> None:
    """Draw the log, from the top of the box, in as much of it as the log needs."""
    words = ui.words
    if turned := _turning_points(ui, box, view):
        top, box = box.cut_top(turned.needed_height(ui, box.w), Gap.TIGHT)
        turned.draw(ui, top)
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


def _turning_points(ui: Interface, box: Box, view: VoyageView) -> Element | None:
    """Tell where the voyage turned, as fully as leaves the legs their room."""
    told = [ui.words.message(point) for point in view.turning_points]
    if not told:
        return None
    heading = Text(ui.words("turned.heading"), style.HEADING, style.WINE)
    in_full = Panel(Column([heading, *map(Paragraph, told)], Gap.TIGHT), "card")
    if in_full.needed_height(ui, box.w) <= box.h * _TURNING_SHARE:
        return in_full
    return Paragraph(told[0], style.SMALL_STRONG, style.WINE)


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
        row = inventory.token_row(f"log:{number}:{name}", listed, "–", largest=_LARGEST_TOKEN)
        return Column([Spacer(grow=0, height=2), row, Spacer(grow=0, height=2)], Gap.NONE)

    leg, tuning = view.legs[number - 1], view.tuning.island
    begun = {
        "island": Line(f"{number}.  {words(f'shape.{leg.shape}')}", style.STRONG),
        "on_the_way": tokens("on_the_way", _on_the_way(words, view, number)),
        "brewed": tokens("brewed", inventory.of_potions(words, leg.brewed)),
    }
    if not leg.is_over:
        return begun | {
            "rescued": Line(words("ships_log.under_way"), style.STRONG, style.FADED_INK)
        }
    tally = words("ships_log.tally", n=len(leg.rescued), all=leg.heads, quota=leg.quota)
    poached = [
        inventory.Token(looks.picture_of(tuning, kind), words("port.poached", kind=kind))
        for kind in leg.poached
    ]
    icon, colour = ("icons/tick", style.PINE) if leg.is_met else ("icons/forbidden", style.WINE)
    return begun | {
        "used": tokens("used", inventory.of_potions(words, leg.used)),
        "rescued": captioned(icon, tally, colour=colour, size=Size.TINY),
        "lost": tokens("lost", inventory.of_kinds(words, tuning, leg.eaten) + poached),
        "time": Line(clock_face(ticks(leg.seconds)), style.STRONG, align="right"),
        "points": Line(str(leg.points), style.STRONG, align="right"),
    }


def _on_the_way(words: Words, view: VoyageView, number: int) -> list[inventory.Token]:
    """List a leg's stop, with what was chosen there, and the gear that the leg brought."""
    calls = [call for call in view.calls if call.leg == number]
    stops = [
        inventory.Token(
            course.picture_of_stop(call.kind),
            "\n".join(
                words(f"stop.{call.stop}.{key}") for key in ("title", f"{call.option}.label")
            ),
        )
        for call in calls
    ]
    keys = [*(call.gear for call in calls), view.legs[number - 1].gear]
    pieces = (gear.emblem_of(words, piece) for piece in view.outfit.pieces if piece.key in keys)
    return stops + [inventory.Token(piece.picture, piece.hint) for piece in pieces]


def _score(words: Words, view: VoyageView) -> Element:
    """Show the score, and all that it holds besides the legs' points."""
    has_won = view.ending and view.ending.outcome is Outcome.WON
    purse = round(view.tuning.island.score.coin * view.coins) if has_won else 0
    at_stops = sum(effects.points for call in view.calls for effects in call.effects)
    parts = [
        words("ships_log.purse", n=view.coins, points=purse) if purse else "",
        words("ships_log.stops", change=signed(at_stops)) if at_stops else "",
        words("ships_log.hardships", times=view.outfit.multiplier) if view.outfit.hardships else "",
    ]
    text = joined(*parts)
    total = Text(words("ships_log.score", n=view.score), style.HEADING, style.WINE)
    return Row([Line(text, style.STRONG, style.PINE, grow=1), total])
