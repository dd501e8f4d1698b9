"""The state of a member of the party, as both the board and the panel show it."""

import math

from jurassic_potions.engine.clock import TICKS_PER_SECOND
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.world.kinds import Cargo
from jurassic_potions.island.world.unit_views import MemberView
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
STALLED_PICTURE = "effects/spanner"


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


def need_picture(member: MemberView, view: IslandView) -> str | None:
    """Return the picture of what a unit is held up for."""
    if seconds_stalled(member, view):
        return STALLED_PICTURE
    wait = member.waiting
    while wait and isinstance(inner := wait.args.get("wait"), type(wait)):
        wait = inner
    if member.dry or (wait and wait.code == "waits.material"):
        return CARGO_PICTURES[Cargo.FUEL if member.dry else Cargo.MATERIAL]
    if wait and wait.code == "waits.for_an_errand":
        return "icons/serve"
    return "icons/hourglass" if wait and not member.holds else None
