"""The log of a voyage: a row for each leg, and the score."""

from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.paint.page import Align
from jurassic_potions.ui.voyage import inventory
from jurassic_potions.voyage.state import Leg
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
_TALLEST_ROW = 68


def draw_log(ui: Interface, box: Box, view: VoyageView) -> None:
    """It takes as much of the box as it needs, from the top."""
    words = ui.words
    head, rest = box.cut_top(20, 2)
    for name, cell in _cells(head).items():
        align: Align = "right" if name in ("time", "points") else "left"
        ui.text(words(f"ships_log.{name}"), cell, style.SMALL_STRONG, style.FADED_INK, align)
    height = min(_TALLEST_ROW, (rest.h - 36) / view.legs_in_all)
    table, rest = rest.cut_top(height * view.legs_in_all, 2)
    for number, row in enumerate(table.rows(view.legs_in_all), 1):
        ui.fill(row, style.TAN, 0.45 if number % 2 else 0.15)
        cells = _cells(row)
        if number <= len(view.legs):
            _draw_leg(ui, cells, view, number)
        else:
            ui.text(f"{number}.  –", cells["island"], _lettering(row), style.FADED_INK)
    for cell in list(_cells(table).values())[1:]:
        ui.fill(Box(cell.x - 4, table.y, 1, table.h), style.TAN)
    ui.fill(rest.cut_top(2)[0], style.DARK_WOOD)
    _draw_score(ui, rest.cut_top(34)[0].inset(8, 2), view)


def _cells(row: Box) -> dict[str, Box]:
    cells, rest = {}, row.inset(4, 0)
    unit = rest.w / sum(_COLUMNS.values())
    for name, share in _COLUMNS.items():
        cell, rest = rest.cut_left(share * unit)
        cells[name] = cell.inset(4, 1)
    return cells


def _lettering(row: Box) -> style.Lettering:
    return style.STRONG if row.h > 22 else style.SMALL_STRONG


def _draw_leg(ui: Interface, cells: dict[str, Box], view: VoyageView, number: int) -> None:
    words, leg, lettering = ui.words, view.legs[number - 1], _lettering(cells["island"])

    def draw_tokens(name: str, tokens: list[inventory.Token]) -> None:
        inventory.draw_tokens(ui, f"log:{number}:{name}", cells[name], tokens, "–", largest=34)

    ui.text(f"{number}.  {words(f'shape.{leg.shape}')}", cells["island"], lettering)
    draw_tokens("brewed", inventory.of_potions(words, leg.brewed))
    if not leg.is_over:
        text = words("ships_log.under_way")
        ui.text(text, cells["rescued"], lettering, style.FADED_INK)
        return
    draw_tokens("used", inventory.of_potions(words, leg.used))
    _draw_rescued(ui, cells["rescued"], leg)
    draw_tokens("eaten", inventory.of_kinds(words, view.tuning.island, leg.eaten))
    ui.text(clock_face(ticks(leg.seconds)), cells["time"], lettering, align="right")
    ui.text(str(leg.points), cells["points"], lettering, align="right")


def _draw_rescued(ui: Interface, box: Box, leg: Leg) -> None:
    is_met = len(leg.rescued) >= leg.quota
    mark, rest = box.cut_left(min(18, box.h), 4)
    ui.picture("icons/tick" if is_met else "icons/forbidden", mark.centre, mark.w)
    text = ui.words("ships_log.tally", n=len(leg.rescued), all=leg.heads, quota=leg.quota)
    ui.text(text, rest, _lettering(box), style.PINE if is_met else style.WINE)


def _draw_score(ui: Interface, box: Box, view: VoyageView) -> None:
    total, rest = box.cut_right(200, 8)
    ui.text(ui.words("ships_log.score", n=view.score), total, style.HEADING, style.WINE, "right")
    if purse := view.score - sum(leg.points for leg in view.legs):
        text = ui.words("ships_log.purse", n=view.coins, points=purse)
        ui.text(text, rest, style.STRONG, style.PINE)
