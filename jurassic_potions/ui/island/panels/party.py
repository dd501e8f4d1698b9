"""The panel beside the island: the roster, and how the selected unit is getting on."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from jurassic_potions.files.words import Words
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.world.kinds import Cargo
from jurassic_potions.island.world.terrain import NAMES
from jurassic_potions.island.world.unit_views import MemberView
from jurassic_potions.island.world.units import AlertKind, State
from jurassic_potions.ui.board import orders
from jurassic_potions.ui.board.panels.cache import ElementCache
from jurassic_potions.ui.board.panels.elements import (
    Backdrop,
    Badged,
    Corner,
    Line,
    Painted,
    Sized,
    Tag,
    Tile,
    captioned,
    dot_badge,
)
from jurassic_potions.ui.island.commander import IslandCommander
from jurassic_potions.ui.island.looks import picture_of
from jurassic_potions.ui.island.members import (
    CARGO_PICTURES,
    alert_of,
    cargo_picture,
    fuel_colour,
    need_picture,
    number_of,
    rest_picture,
    seconds_stalled,
)
from jurassic_potions.ui.island.panels.bottles import carried, pocket
from jurassic_potions.ui.layout import (
    Column,
    Custom,
    Element,
    FirstThatFits,
    Gap,
    Grid,
    Hinted,
    Image,
    Meter,
    Panel,
    Paragraph,
    Row,
    Size,
    Spacer,
    Text,
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.paint.style import Colour

_ACROSS, _CROWDED_ACROSS, _TILE_HEIGHT = 5, 7, 47
_PANEL_HEIGHT_PER_ROW = 185  # of the roster, which has two rows or three
_CARD_HEIGHTS, _CARD_SHARE = (100, 136), 0.22  # of the panel's height
_LINE_HEIGHT, _CHIP_HEIGHT = 24, 16  # for each of a selection of several, with words and without
_TALLEST_CHIP, _CHIP_WIDTH, _MOST_CHIPS_ACROSS = 36, 84, 5
_GAUGE_HEIGHT = 5
_MOST_CHEVRONS = 4


class _Summary(NamedTuple):
    """What the panel shows of any member."""

    name: str
    picture: Picture
    number: str
    rank: int
    fuel: int
    tank: int
    fuel_colour: Colour
    doing: str
    is_waiting: bool
    is_alarmed: bool
    potions: tuple[str, ...]


def _summary(words: Words, view: IslandView, member: MemberView) -> _Summary:
    alert = alert_of(member, view)
    return _Summary(
        member.name,
        picture_of(view.tuning, member.kind),
        number_of(member, view),
        member.rank,
        member.fuel,
        member.tank,
        fuel_colour(member),
        activity(words, member, view),
        bool(member.waiting) and not rest_picture(member),
        alert is not None and alert.kind is not AlertKind.IDLE,
        member.potions,
    )


def activity(words: Words, member: MemberView, view: IslandView) -> str:
    if seconds := seconds_stalled(member, view):
        return words("party.stalled" if member.is_machine else "party.floored", seconds=seconds)
    if member.work:
        return words(f"doing.{NAMES.get(view.terrain(member.at), 'move')}")
    if (errand := member.errand) and not member.waiting:
        is_following = errand.do == "collect" and not _is_held(view, errand.target)
        code = f"errand.{'follow' if is_following else errand.do}"
        if errand.do == "move" and member.orders[0].do == "ambush":
            code = "errand.take_place"
        elif errand.do == "move" and errand.to not in view.base:
            code = "errand.keep_up"
        what = words(code, who=errand.target or "", cargo=errand.cargo or "")
        return words("doing.errand", doing=words(f"doing.{member.orders[0].do}"), errand=what)
    return orders.activity(words, member)


def _is_held(view: IslandView, name: str | None) -> bool:
    catch = view.dinosaurs.get(name or "")
    return catch is not None and catch.state is State.HELD


def stores(member: MemberView, view: IslandView) -> list[tuple[Picture, int, int]]:
    """List what a member carries: a picture, how much, and how much there is room for."""
    found: list[tuple[Picture, int, int]] = [
        (CARGO_PICTURES[Cargo.FUEL], member.fuel, member.tank),
        (CARGO_PICTURES[Cargo.MATERIAL], member.material, member.most_material),
        (CARGO_PICTURES[Cargo.DETECTORS], member.detectors, member.most_detectors),
        (cargo_picture(member, view) or "", member.load, member.most_load),
    ]
    return [store for store in found if store[2]]


def roster(
    words: Words,
    cache: ElementCache,
    view: IslandView,
    commander: IslandCommander | None,
    panel_height: float,
) -> Element:
    """Make the roster. A party too large for it is shown from the page of whoever is selected."""
    members, selected = list(view.party.values()), commander.selected if commander else []
    most_rows = max(2, min(3, int(panel_height // _PANEL_HEIGHT_PER_ROW)))
    across = _ACROSS if len(members) <= _ACROSS * most_rows else _CROWDED_ACROSS
    down = max(1, min(most_rows, math.ceil(len(members) / across)))
    page = list(view.party).index(selected[0]) // (across * down) if selected else 0
    tiles: list[Element] = []
    is_narrow = across == _CROWDED_ACROSS
    for member in members[page * across * down :][: across * down]:
        sign = need_picture(member, view) or rest_picture(member)
        facts = _summary(words, view, member), sign, seconds_stalled(member, view), commander
        is_selected = member.name in selected
        tiles.append(
            cache.call(("unit", member.name), _tile, words, *facts, is_selected, is_narrow)
        )
    tiles += [Spacer()] * (across * down - len(tiles))
    return Sized(Grid(tiles, across), height=down * (_TILE_HEIGHT + Gap.TIGHT) - Gap.TIGHT)


def _tile(
    words: Words,
    member: _Summary,
    sign: str | None,
    seconds_stalled: int,
    commander: IslandCommander | None,
    is_selected: bool,
    is_narrow: bool,
) -> Element:
    size = Size.SPECK if is_narrow else Size.TINY
    badges = {
        Corner.TOP_LEFT: Tag(member.number) if member.number else None,
        Corner.TOP_RIGHT: dot_badge(sign, size) if sign else None,
        Corner.BOTTOM_LEFT: None if is_narrow else _chevrons(member.rank),
        Corner.BOTTOM_RIGHT: pocket(member.potions, is_narrow=is_narrow),
        Corner.MIDDLE: Tag(str(seconds_stalled), lettering=style.SHOUT, colour=style.PALE_RED)
        if seconds_stalled
        else None,
    }
    face = Badged(Image(member.picture, largest=Size.BADGE), badges, grow=1)
    frames = ("alarm", "alarm") if member.is_alarmed else ("card", "button-lit")
    return Tile(
        Column([face, _gauge(member)], Gap.NONE),
        f"unit:{member.name}",
        partial(commander.pick, member.name) if commander else None,
        f"{words.name(member.name)}\n{member.doing}",
        *(("chosen", "chosen") if is_selected else frames),
    )


def _gauge(member: _Summary) -> Element | None:
    if not member.tank:
        return None
    return Meter(member.fuel / member.tank, member.fuel_colour, height=_GAUGE_HEIGHT)


def _chevrons(rank: int) -> Element:
    def paint(ui: Interface, centre: Point, side: float) -> None:
        for n in range(min(rank, _MOST_CHEVRONS)):
            ui.picture("icons/rank", (centre[0], centre[1] + side * (0.25 - n / 3)), side * 0.85)

    return Painted(paint, Size.TINY)


def selection_card(
    words: Words,
    cache: ElementCache,
    view: IslandView,
    commander: IslandCommander,
    panel_height: float,
) -> Element:
    members = [view.party[name] for name in commander.selected]
    summaries = [_summary(words, view, member) for member in members]
    if len(members) == 1:
        loads = stores(members[0], view)
        body = cache.call("selection", _one_member, words, summaries[0], loads, commander)
    elif members:
        body = cache.call("selection", _several_members, words, summaries)
    else:
        body = Paragraph(words("party.select_someone"), align="centre")
    return card_sized(Panel(body, "card"), panel_height)


def card_sized(card: Element, panel_height: float) -> Element:
    least, most = _CARD_HEIGHTS
    return Sized(card, height=max(least, min(most, panel_height * _CARD_SHARE)))


def _one_member(
    words: Words,
    member: _Summary,
    loads: list[tuple[Picture, int, int]],
    commander: IslandCommander,
) -> Element:
    rank = Hinted(_chevrons(member.rank), "rank", words("party.rank", n=member.rank))
    name = Line(words.name(member.name), style.HEADING, grow=1)
    shelf = carried(words, member.potions, commander)
    title = Row([rank if member.rank else None, name, shelf], Gap.TIGHT)
    amounts = [captioned(picture, f"{amount} / {most}") for picture, amount, most in loads[:2]]
    return Column([title, Grid(amounts, 2), _doing(member, member.doing)], Gap.NONE)


def _doing(member: _Summary, text: str) -> Element:
    colour = style.WINE if member.is_waiting else style.INK
    return Sized(Paragraph(text, style.SMALL, colour), grow=1)


def _several_members(words: Words, members: Sequence[_Summary]) -> Element:
    """Show each with its fuel and, if there is room, what it is doing. Its note says more."""
    lines = []
    for doing, group in groupby(members, lambda member: member.doing.partition(";")[0]):
        alike = list(group)  # such as a pair of catchers, whose work is said once
        chips = Column([Sized(_chip(words, member), grow=1) for member in alike], Gap.NONE)
        parts = [Sized(chips, width=_CHIP_WIDTH), _doing(alike[0], doing)]
        lines.append(Row(parts, height=_LINE_HEIGHT * len(alike), grow=len(alike)))
    body = FirstThatFits([Column(lines, Gap.NONE), Custom(partial(_draw_chips, members))], grow=1)
    return Column([Text(words("party.selected", n=len(members)), style.HEADING), body], Gap.NONE)


def _draw_chips(members: Sequence[_Summary], ui: Interface, box: Box) -> None:
    most_down = max(1, int(box.h // _CHIP_HEIGHT))
    across = min(_MOST_CHIPS_ACROSS, max(3, math.ceil(len(members) / most_down)))
    down = min(most_down, math.ceil(len(members) / across))
    # In a crowd too large for the card, it is the emptiest tanks that must be seen.
    if len(members) > across * down:
        members = sorted(members, key=lambda unit: unit.fuel / unit.tank if unit.tank else math.inf)
    chips = [Backdrop(_chip(ui.words, member), "inset") for member in members[: across * down]]
    Grid(chips, across, Gap.NONE).draw(ui, box.cut_top(min(box.h, down * _TALLEST_CHIP))[0])


def _chip(words: Words, member: _Summary) -> Element:
    picture = Image(member.picture, Size.TINY, largest=Size.BADGE)
    face = Badged(picture, {Corner.TOP_LEFT: Tag(member.number)} if member.number else {}, grow=2)
    fuel = Line(str(member.fuel) if member.tank else "", style.TINY, align="centre")
    tank = Column([fuel, _gauge(member)], Gap.NONE, pack="centre", grow=3)
    hint = f"{words.name(member.name)}\n{member.doing}"
    return Hinted(
        Row([face, tank, Spacer(grow=0, width=Gap.TIGHT)], Gap.NONE),
        f"selected:{member.name}",
        hint,
    )
