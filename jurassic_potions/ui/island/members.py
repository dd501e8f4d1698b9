"""The state of a member of the party, as both the board and the panel show it."""

import math

from jurassic_potions.engine.clock import TICKS_PER_SECOND
from jurassic_potions.island.troubles import Alert
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.world.kinds import Cargo
from jurassic_potions.island.world.unit_views import MemberView
from jurassic_potions.island.world.units import AlertKind
from jurassic_potions.ui.island.looks import picture_of
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.paint.style import Colour

CARGO_PICTURES = {
    Cargo.FUEL: "island/fuel",
    Cargo.MATERIAL: "island/material",
    Cargo.DETECTORS: "island/detector",
    Cargo.DINOSAURS: "kinds/brontosaur",
}
_LOW_FUEL = 0.25  # share of a tank
STALLED_PICTURE, WAITING_PICTURE = "effects/spanner", "icons/hourglass"
_WAIT_PICTURES = {  # by the code of a wait; any other has an hourglass
    "waits.fuel": CARGO_PICTURES[Cargo.FUEL],
    "waits.material": CARGO_PICTURES[Cargo.MATERIAL],
    "waits.bait": CARGO_PICTURES[Cargo.DETECTORS],
    "waits.no_bait": CARGO_PICTURES[Cargo.DETECTORS],
    "waits.flood": "icons/flood",
    "waits.second_catcher": "icons/hunt",
    "waits.out_of_reach": "icons/forbidden",
    "waits.predator": "icons/flee",
    "waits.predator_unseen": "icons/flee",
}
_STANDING_BY = {  # waits that are what the player asked for
    "waits.in_ambush": "icons/ambush",
    "waits.by_the_ambush": "icons/serve",
    "waits.for_an_errand": "icons/serve",
}


def _kind_of(name: str) -> str:
    return name.rpartition("-")[0]


def number_of(member: MemberView, view: IslandView) -> str:
    """Return a member's number, or nothing for the only one of its kind, to cut the clutter."""
    number = member.name.removeprefix(member.kind).lstrip("-")
    return "" if number == "1" and f"{member.kind}-2" not in view.party else number


def cargo_picture(member: MemberView, view: IslandView) -> Picture | None:
    if member.aboard and (kind := _kind_of(member.aboard[-1])) in view.tuning.kinds:
        return picture_of(view.tuning, kind)
    return CARGO_PICTURES[member.cargo] if member.cargo else None


def fuel_colour(member: MemberView) -> Colour:
    return style.RED if member.fuel <= _LOW_FUEL * member.tank else style.GOLD


def seconds_until(tick: int, view: IslandView) -> int:
    return max(0, math.ceil((tick - view.tick) / TICKS_PER_SECOND))


def seconds_stalled(member: MemberView, view: IslandView) -> int:
    return seconds_until(member.stalled_until, view)


def alert_of(member: MemberView, view: IslandView) -> Alert | None:
    return next((alert for alert in view.alerts if alert.unit == member.name), None)


def need_picture(member: MemberView, view: IslandView) -> str | None:
    """Return the picture of what a unit is held up for, or is short of."""
    if seconds_stalled(member, view):
        return STALLED_PICTURE
    alert, wait = alert_of(member, view), member.waiting
    if member.dry or (alert and alert.kind is AlertKind.LOW_FUEL):
        return CARGO_PICTURES[Cargo.FUEL]
    if member.holds:
        return "icons/collect" if alert else None
    while wait and isinstance(inner := wait.args.get("wait"), type(wait)):
        wait = inner
    if wait is None or wait.code in _STANDING_BY:
        return None
    return _WAIT_PICTURES.get(wait.code, WAITING_PICTURE)


def rest_picture(member: MemberView) -> str | None:
    """Return the picture of a unit that stands by, or has no orders."""
    if member.idle:
        return "icons/idle"
    return _STANDING_BY.get(member.waiting.code) if member.waiting else None
