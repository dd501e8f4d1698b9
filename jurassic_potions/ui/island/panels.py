"""The panel beside the island: the roster, and how the selected unit is getting on."""

import math
from collections.abc import Sequence
from functools import partial

from jurassic_potions.files.words import Words
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.world.kinds import Cargo
from jurassic_potions.island.world.terrain import NAMES
from jurassic_potions.island.world.unit_views import MemberView
from jurassic_potions.ui.board import orders
from jurassic_potions.ui.island.bottle_panel import draw_carried
from jurassic_potions.ui.island.commander import IslandCommander
from jurassic_potions.ui.island.looks import picture_of
from jurassic_potions.ui.island.members import (
    CARGO_PICTURES,
    cargo_picture,
    fuel_colour,
    need_picture,
    number_of,
    seconds_stalled,
)
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.paint.box import Box, Point

CARD_HEIGHT = 136

_ACROSS, _TILE_HEIGHT = 5, 47
_LINE_HEIGHT, _CHIP_HEIGHT = 24, 16  # for each of a selection of several, with words and without
_MOST_CHIPS_ACROSS = 5
_MOST_CHEVRONS = 4


def activity(words: Words, member: MemberView, view: IslandView) -> str:
    if seconds := seconds_stalled(member, view):
        return words("party.stalled", seconds=seconds)
    if member.work:
        return words(f"doing.{NAMES.get(view.terrain(member.at), 'move')}")
    if (errand := member.errand) and not member.waiting:
        is_following = errand.do == "collect" and not _is_held(view, errand.target)
        code = f"errand.{'follow' if is_following else errand.do}"
        what = words(code, who=errand.target or "", cargo=errand.cargo or "")
        return words("doing.errand", doing=words(f"doing.{member.orders[0].do}"), errand=what)
    return orders.activity(words, member)


def _is_held(view: IslandView, name: str | None) -> bool:
    return any(it.holds == name for it in view.party.values())


def stores(member: MemberView, view: IslandView) -> list[tuple[Picture, int, int]]:
    """What it carries: a picture, how much, and how much there is room for."""
    found: list[tuple[Picture, int, int]] = [
        (CARGO_PICTURES[Cargo.FUEL], member.fuel, member.tank),
        (CARGO_PICTURES[Cargo.MATERIAL], member.material, member.most_material),
        (CARGO_PICTURES[Cargo.DETECTORS], member.detectors, member.most_detectors),
        (cargo_picture(member, view) or "", member.load, member.most_load),
    ]
    return [store for store in found if store[2]]


def draw_roster(
    ui: Interface, room: Box, view: IslandView, commander: IslandCommander | None, most_rows: int
) -> Box:
    """A party too large for it is shown from the row of whoever is selected."""
    members, selected = list(view.party.values()), commander.selected if commander else []
    across = _ACROSS if len(members) <= _ACROSS * most_rows else _ACROSS + 2
    down = max(1, min(most_rows, -(-len(members) // across)))
    area, room = room.cut_top(down * (_TILE_HEIGHT + 3) - 3, 5)
    first = list(view.party).index(selected[0]) if selected else 0
    page = members[first // (across * down) * (across * down) :]
    for member, box in zip(page, area.grid(across, down, 3), strict=False):
        name = member.name
        select = partial(commander.pick, name) if commander else None
        hint = f"{ui.words.name(name)}\n{activity(ui.words, member, view)}"
        lit = ui.spot(f"unit:{name}", box, select, hint)
        ui.frame("chosen" if name in selected else "button-lit" if lit else "card", box)
        ui.picture(
            picture_of(view.tuning, member.kind),
            (box.centre[0], box.centre[1] - 3),
            min(38, box.w - 4),
        )
        if member.tank:
            bar = box.inset(7, 5).cut_bottom(5)[0]
            widgets.meter(ui, bar, member.fuel / member.tank, fuel_colour(member))
        _draw_chevrons(ui, (box.x + 9, box.bottom - 16), member.rank, 12)
        if number := number_of(member, view):
            ui.tag(number, (box.x + 9, box.y + 11), style.TAG, style.CREAM)
        if seconds := seconds_stalled(member, view):
            ui.tag(str(seconds), box.centre, style.SHOUT, style.PALE_RED)
        if sign := need_picture(member, view) or ("icons/idle" if member.idle else None):
            ui.picture("effects/dot", (box.right - 9, box.y + 9), 22, style.CREAM)
            ui.picture(sign, (box.right - 9, box.y + 9), 14)
    return room


def _draw_chevrons(ui: Interface, lowest: Point, rank: int, size: float) -> None:
    for n in range(min(rank, _MOST_CHEVRONS)):
        ui.picture("icons/rank", (lowest[0], lowest[1] - n * size / 3), size)


def draw_selection(
    ui: Interface, card: Box, members: Sequence[MemberView], view: IslandView
) -> None:
    words = ui.words
    ui.frame("card", card)
    inside = card.inset(10, 6)
    if not members:
        ui.paragraph(words("party.select_someone"), inside, align="centre", middle=True)
        return
    title, rest = inside.cut_top(23)
    if len(members) > 1:
        ui.text(words("party.selected", n=len(members)), title, style.HEADING)
        _draw_several(ui, rest, members, view)
        return
    member = members[0]
    if member.rank:
        badge, title = title.cut_left(16, 4)
        ui.spot("rank", badge, hint=words("party.rank", n=member.rank))
        _draw_chevrons(ui, (badge.centre[0], badge.bottom - 7), member.rank, 15)
    ui.text(words.name(member.name), draw_carried(ui, title, member), style.HEADING)
    row, rest = rest.cut_top(22, 1)
    for (picture, amount, most), place in zip(stores(member, view), row.columns(2), strict=False):
        icon, place = place.cut_left(22, 4)
        ui.picture(picture, icon.centre, 22)
        ui.text(f"{amount} / {most}", place, style.STRONG)
    colour = style.WINE if member.waiting else style.INK
    ui.paragraph(activity(words, member, view), rest, style.SMALL, colour, middle=True)


def _draw_several(
    ui: Interface, room: Box, members: Sequence[MemberView], view: IslandView
) -> None:
    """Each with its fuel and, as far as there is room, what it is doing."""
    if len(members) * _LINE_HEIGHT <= room.h:
        height = min(1.5 * _LINE_HEIGHT, room.h / len(members))
        rows = room.cut_top(height * len(members))[0].rows(len(members))
        for member, row in zip(members, rows, strict=True):
            chip, rest = row.cut_left(84, 6)
            _draw_chip(ui, chip, member, view)
            colour = style.WINE if member.waiting else style.INK
            doing = activity(ui.words, member, view).partition(";")[0]  # its note has the rest
            ui.paragraph(doing, rest, style.SMALL, colour, middle=True)
        return
    most_down = max(1, int(room.h // _CHIP_HEIGHT))
    across = min(_MOST_CHIPS_ACROSS, max(3, math.ceil(len(members) / most_down)))
    down = min(most_down, math.ceil(len(members) / across))
    boxes = room.cut_top(min(room.h, down * 1.5 * _LINE_HEIGHT))[0].grid(across, down, 2)
    # In a crowd too large for the card, it is the emptiest tanks that must be seen.
    if len(members) > len(boxes):
        members = sorted(members, key=lambda it: it.fuel / it.tank if it.tank else math.inf)
    for member, box in zip(members, boxes, strict=False):
        ui.frame("inset", box)
        _draw_chip(ui, box, member, view)


def _draw_chip(ui: Interface, box: Box, member: MemberView, view: IslandView) -> None:
    hint = f"{ui.words.name(member.name)}\n{activity(ui.words, member, view)}"
    ui.spot(f"selected:{member.name}", box, hint=hint)
    place, rest = box.cut_left(min(box.h, 32), 0)
    ui.picture(picture_of(view.tuning, member.kind), place.centre, place.w)
    if number := number_of(member, view):
        ui.tag(number, (place.x + 3, place.y + 7), style.TAG, style.CREAM)
    if member.tank:
        bar, amount = rest.centred(rest.w - 6, 20).cut_bottom(5 if box.h < 20 else 7)
        ui.text(str(member.fuel), amount, style.TINY, align="centre")
        widgets.meter(ui, bar, member.fuel / member.tank, fuel_colour(member))
