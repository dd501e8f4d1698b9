"""The sprites of potions on the island, each in its bottle's colour and by what it does."""

import itertools
import math
from collections.abc import Container, Iterator
from functools import partial

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.orders import Order
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.view.throws import Throw
from jurassic_potions.island.world.tuning import Potion
from jurassic_potions.island.world.unit_views import MemberView
from jurassic_potions.island.world.units import Cloud
from jurassic_potions.ui.board import bottles, effects
from jurassic_potions.ui.board.effects import Animation
from jurassic_potions.ui.board.geometry import Board, glide
from jurassic_potions.ui.board.labels import Label, Rank
from jurassic_potions.ui.board.scene import Scene
from jurassic_potions.ui.island.markers.badges import draw_badge
from jurassic_potions.ui.island.markers.crowds import groups_of
from jurassic_potions.ui.island.members import seconds_until
from jurassic_potions.ui.island.potions import throwing
from jurassic_potions.ui.island.sprites import Sprites
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.paint.style import Colour

COLOURS = {  # of the bottles, by picture
    "potions/sleep": style.rgb(0xA77CE8),
    "potions/lure": style.rgb(0xE5382C),
    "potions/swiftness": style.rgb(0xFFD92E),
    "potions/far_sight": style.rgb(0x22CFDC),
    "potions/cloak": style.rgb(0x2F9E4C),
    "potions/other": style.rgb(0xB9C3D0),
}
THROW_SECONDS = 1.4

_FLIGHT = 0.25  # the share of a throw that the bottle is in the air
_DISC_SIZE = 256  # it is rendered once, and zoomed
_SIDES = 64  # of a circle
_TICK = 13
_PUFFS = 12
_PUFF_TICKS = ticks(5)
_STEP_TICKS = 5  # a cloud drifts in steps, as each one repaints all that is under it


def colour_of(key: str) -> Colour:
    return COLOURS.get(bottles.picture_of(key), COLOURS["potions/other"])


def _on_circle(centre: Point, radius: float, turns: float) -> Point:
    """Return the point on a circle that is so many turns clockwise from the top."""
    angle = turns * math.tau
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def _draw_arc(
    ui: Interface, centre: Point, radius: float, width: float, colour: Colour, share: float = 1
) -> None:
    sides = range(math.ceil(share * _SIDES) + 1)
    points = [_on_circle(centre, radius, min(share, n / _SIDES)) for n in sides]
    # A dark edge lets it show on any ground.
    for edge, shade, alpha in ((2.5, style.INK, 0.45), (0, colour, 1)):
        for a, b in itertools.pairwise(points):
            ui.line(a, b, width + edge, shade, alpha)


def _draw_disc(ui: Interface, centre: Point, radius: float, colour: Colour, alpha: float) -> None:
    ui.picture("effects/disc", centre, _DISC_SIZE, colour, alpha, zoom=2 * radius / _DISC_SIZE)


def throw(start: Point, end: Point, key: str, potion: Potion) -> Animation:
    """Animate the bottle's flight, and its burst to the edge of its radius."""
    colour, reach = colour_of(key), potion.radius + 0.5
    smoke = effects.scatter(end, "effects/smoke", colour, 14, max(1.2, min(4, reach)))
    sparks = effects.scatter(end, "effects/sparkle", style.WHITE, 9, 1.6)

    def draw(ui: Interface, board: Board, t: float) -> None:
        if t < _FLIGHT:
            place = board.point(effects.lobbed(start, end, t / _FLIGHT), 0, -0.4)
            ui.picture(bottles.picture_of(key), place, board.cell, turn=360 * t / _FLIGHT)
            return
        burst = (t - _FLIGHT) / (1 - _FLIGHT)
        radius = board.cell * reach * min(1, 4 * burst)
        _draw_disc(ui, board.point(end), radius, colour, 0.5 * (1 - burst))
        smoke(ui, board, burst)
        sparks(ui, board, burst)

    return draw


class PotionSprites(Sprites):
    def __init__(self, ui: Interface, scene: Scene[IslandView]) -> None:
        super().__init__(ui, scene)
        self._clock = self.sway * self.now // _STEP_TICKS * _STEP_TICKS
        self._potions = self.view.tuning.potions

    def draw_aim(self, order: Order, throw: Throw) -> None:
        """Draw where a potion would work, and on whom. A note then keeps off them."""
        ui, board, view, key = self.ui, self.board, self.view, str(order.potion)
        potion, colour, centre = self._potions[key], colour_of(key), board.point(throw.at)
        radius = board.cell * ((potion.radius or potion.sight) + 0.5)
        _draw_disc(ui, centre, radius, colour, 0.15)
        _draw_arc(ui, centre, radius, 2.5, colour)
        for name in (*throw.hits, *throw.may_miss):
            body = self.box_of(view.party.get(name) or view.dinosaurs[name])
            ui.cards.append(body.inset(-board.cell / 2))
            foot = body.centre[0], body.bottom - _TICK / 3
            if name in throw.hits:
                ui.picture("icons/tick", foot, _TICK)
            else:
                ui.tag("?", foot, style.TAG, style.PALE_RED)

    def bottles_by_carriers(self, key: str, chosen: Container[str | None]) -> Iterator[Label]:
        """Yield a bottle by each who carries a potion: a large one by whoever is to use it."""
        for member in throwing.carriers(self.view, key):
            side, colour = (30, style.GOLD) if member.name in chosen else (20, style.CREAM)
            draw = partial(draw_badge, self.ui, bottles.picture_of(key), colour)
            owner = self.box_of(member)
            yield Label((member.name, "bottle"), owner, (side, side), draw, Rank.ALARM)

    def draw_under_figures(self) -> None:
        for cloud in self.view.clouds:
            if self._potions[cloud.potion].affects_dinosaurs:  # others show on those splashed
                self._draw_cloud(cloud)
        for member, key, potion in self._doses():
            at, colour = glide(member, self.now), colour_of(key)
            self.ui.picture("effects/glow", self.board.point(at), self.board.cell * 2.4, colour)
            if potion.sight:
                radius = self.board.cell * (potion.sight + 0.5)
                _draw_arc(self.ui, self.board.point(at), radius, 2.5, colour)
            if potion.speed != 1:
                self._draw_streaks(member, colour)

    def draw_over_figures(self) -> None:
        for member, key, potion in self._doses():
            if potion.cloaks:
                self._draw_shimmer(glide(member, self.now), colour_of(key))

    def timers(self) -> Iterator[Label]:
        """Yield the doses' timers. A cloud has none, as those in it show their own."""
        dosed = (member for member in self.view.party.values() if member.doses)
        for member, *_ in groups_of(dosed):
            # One for a crowd, and only for the dose that ends first.
            key = min(member.doses, key=member.doses.__getitem__)
            draw = partial(self._draw_timer, key, member.doses[key])
            owner = self.box_of(member)
            yield Label((member.name, "dose"), owner, (32, 14), draw, Rank.DETAIL)

    def _doses(self) -> Iterator[tuple[MemberView, str, Potion]]:
        for member in self.view.party.values():
            yield from ((member, key, self._potions[key]) for key in member.doses)

    def _draw_cloud(self, cloud: Cloud) -> None:
        """Draw a cloud, whose rim burns down as its time runs out."""
        ui, board, potion = self.ui, self.board, self._potions[cloud.potion]
        colour, centre = colour_of(cloud.potion), board.point(cloud.at)
        radius = board.cell * (potion.radius + 0.5)
        _draw_disc(ui, centre, radius, colour, 0.3 if potion.sleeps else 0.08)
        ui.picture("effects/glow", centre, board.cell * 2.4, colour)
        ui.picture(bottles.picture_of(cloud.potion), centre, board.cell * 0.8, turn=70)
        pale = style.blend(colour, style.WHITE, 0.35)
        for n in range(_PUFFS):
            if potion.sleeps:
                age = (self._clock / _PUFF_TICKS + n * 0.37) % 1
                place = _on_circle(centre, radius * (0.3 + n % 3 / 4), n / _PUFFS + age / 14)
                alpha = 0.7 * math.sin(age * math.pi)
                ui.picture("effects/smoke", place, board.cell * 1.6, pale, alpha)
            if potion.lures:  # drawn inwards, as the dinosaurs are
                age = (self._clock / _PUFF_TICKS + n * 0.42) % 1
                place = _on_circle(centre, radius * (1 - age), n / _PUFFS)
                alpha = math.sin(age * math.pi)
                ui.picture("effects/smoke", place, board.cell * 0.8, pale, 0.8 * alpha)
        left = seconds_until(cloud.until, self.view) / potion.seconds
        _draw_arc(ui, centre, radius, 2.5, colour, min(1, left))

    def _draw_streaks(self, member: MemberView, colour: Colour) -> None:
        """Draw streaks behind a member, along its last step."""
        at = glide(member, self.now)
        angle = math.atan2(member.at[1] - member.came_from[1], member.at[0] - member.came_from[0])
        dx, dy = math.cos(angle), math.sin(angle)
        for n in (-1, 0, 1):
            length = 1.25 - 0.25 * abs(n) + 0.15 * math.sin(self._clock / 4 + 2 * n)
            a, b = (
                self.board.point(at, -dx * back - dy * n * 0.25, -dy * back + dx * n * 0.25 - 0.1)
                for back in (0.3, length)
            )
            self.ui.line(a, b, 5, style.INK, 0.7)
            self.ui.line(a, b, 2.5, colour)

    def _draw_shimmer(self, at: Point, colour: Colour) -> None:
        ui, cell, centre = self.ui, self.board.cell, self.board.point(at, 0, -0.15)
        _draw_disc(ui, centre, cell * 0.75, colour, 0.3 + 0.08 * math.sin(self._clock / 12))
        ui.picture("effects/ring", centre, cell * 1.55, colour)
        for n in range(3):
            place = _on_circle(centre, cell * 0.73, n / 3 + self._clock / _PUFF_TICKS)
            ui.picture("effects/sparkle", place, cell * 0.5)

    def _draw_timer(self, key: str, until: int, box: Box) -> None:
        bottle, digits = box.cut_left(box.h)
        self.ui.picture(bottles.picture_of(key), bottle.centre, box.h)
        self.ui.tag(str(seconds_until(until, self.view)), digits.centre, style.TAG, style.CREAM)
