"""The labels by the island's figures. In a crowd they merge, and details give way."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import partial

from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.world.unit_views import DinosaurView, MemberView
from jurassic_potions.island.world.units import AlertKind, State
from jurassic_potions.ui.board import labels
from jurassic_potions.ui.board.labels import Label, Rank
from jurassic_potions.ui.board.scene import Scene
from jurassic_potions.ui.island import members
from jurassic_potions.ui.island.markers.crowds import Crowding, groups_of
from jurassic_potions.ui.island.moods import CHANCE, look_of
from jurassic_potions.ui.island.sprites import Sprites, stood_on, warm_marks
from jurassic_potions.ui.layout import Meter
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.paint.style import Colour

_PALE_BLUE = style.rgb(0xBFE6F2)
_GAUGE_HEIGHT, _BADGE = 6, 22
_LAST_SECONDS = 3  # of a chance, which are shown in another colour


def draw_badge(ui: Interface, picture: Picture, colour: Colour, box: Box, alpha: float = 1) -> None:
    for shade, side in (style.INK, box.w + 2), (colour, box.w - 2):
        ui.picture("effects/disc", box.centre, side, shade, alpha)
    ui.picture(picture, box.centre, box.w * 0.85, alpha=alpha)


class Badges(Sprites):
    def __init__(self, ui: Interface, scene: Scene[IslandView], crowding: Crowding) -> None:
        super().__init__(ui, scene)
        self._crowding, self._gauge = crowding, max(16, self.board.cell - 1)

    def of_party(self, selected: Collection[str]) -> Iterator[Label]:
        view = self.view
        alarmed = {alert.unit for alert in view.alerts if alert.kind is not AlertKind.IDLE}
        needs: defaultdict[tuple[str, bool], list[MemberView]] = defaultdict(list)
        for member in view.party.values():
            is_alarmed = member.name in alarmed
            is_calm = not self._crowding.is_by_a_dinosaur(member)
            is_selected = member.name in selected
            if is_calm and not member.lurking and (is_selected or self._crowding.has_room(member)):
                yield from self._plate(member, is_selected=is_selected)
            if label := self._progress(member):
                yield label
            elif (is_calm or is_alarmed) and (need := members.need_picture(member, view)):
                needs[need, is_alarmed].append(member)
        needs.pop((members.WAITING_PICTURE, False), None)  # a moment's wait is no news
        for (need, is_alarmed), needy in needs.items():
            draw = partial(draw_badge, self.ui, need, style.PALE_RED if is_alarmed else style.CREAM)
            for first, *_ in groups_of(needy):
                owner = self.box_of(first)
                yield Label((first.name, "need"), owner, (_BADGE, _BADGE), draw, Rank.NEWS)

    def _plate(self, member: MemberView, *, is_selected: bool) -> Iterator[Label]:
        ui, number = self.ui, members.number_of(member, self.view)
        indent = ui.width_of(number, style.TAG) + 2 if number else 0
        has_gauge = member.tank and (is_selected or member.fuel < member.tank)
        # No wider than a cell, so that neighbours can each have theirs underneath.
        gauge = max(11, self._gauge - indent) if has_gauge else 0

        def draw(box: Box) -> None:
            digits, bar = box.cut_left(indent)
            if number:
                ui.tag(number, digits.centre, style.TAG, style.GOLD if is_selected else style.CREAM)
            if gauge:
                meter = Meter(member.fuel / member.tank, members.fuel_colour(member))
                meter.draw(ui, bar.centred(gauge, _GAUGE_HEIGHT))

        if number or gauge:
            owner = self.box_of(member)
            size = indent + gauge, 13 if number else 7
            rank = Rank.NAME if is_selected else Rank.DETAIL
            yield Label((member.name, "plate"), owner, size, draw, rank, labels.BELOW)

    def _progress(self, member: MemberView) -> Label | None:
        """Make the countdown of a member's stall, or the bar of its work."""
        if seconds := members.seconds_stalled(member, self.view):
            owner, draw = self.box_of(member), partial(self._draw_stall, seconds)
            return Label((member.name, "stall"), owner, (2 * _BADGE, _BADGE), draw, Rank.ALARM)
        if work := member.work:
            share = (self.now - work.started_at) / max(1, work.ends_at - work.started_at)
            owner, size = self.box_of(member), (self._gauge, _GAUGE_HEIGHT)
            draw = partial(Meter(share, style.LEAF).draw, self.ui)
            return Label((member.name, "work"), owner, size, draw, Rank.NAME)
        return None

    def _draw_stall(self, seconds: int, box: Box) -> None:
        badge, digits = box.cut_left(box.h, 2)
        draw_badge(self.ui, members.STALLED_PICTURE, style.PALE_RED, badge)
        self.ui.tag(str(seconds), digits.centre, style.SHOUT, style.PALE_RED)

    def of_herd(self) -> Iterator[Label]:
        """Yield one label for each group of dinosaurs in one mood, and of their marks."""
        ui, board, view = self.ui, self.board, self.view
        free = [dinosaur for dinosaur in view.dinosaurs.values() if dinosaur.state is State.FREE]
        yield from map(self._chance, groups_of(unit for unit in free if unit.chance_until))
        signs: defaultdict[tuple[str, bool], list[DinosaurView]] = defaultdict(list)
        for dinosaur in free:
            if (look := look_of(dinosaur)).sign and not dinosaur.chance_until:
                signs[look.sign, look.is_warning].append(dinosaur)
        side = max(_BADGE, board.cell * 0.7)
        for (sign, is_warning), signalling in signs.items():
            size, rank = (1.5 * side, Rank.ALARM) if is_warning else (side, Rank.NEWS)
            for first, *_ in groups_of(signalling):
                owner = self.box_of(first)
                yield labels.sign(ui, (first.name, sign), owner, sign, size, rank)
        for mark, *_ in groups_of(warm_marks(view)):
            key, owner = (mark.name, "?"), board.cells(mark.at[0], mark.at[1] - 0.6)
            yield labels.tag(
                ui, key, owner, "?", style.SHOUT, style.CREAM, Rank.DETAIL, labels.RIGHT
            )

    def _chance(self, group: Sequence[DinosaurView]) -> Label:
        """Make the countdown of the chance to catch any of a group."""
        ui = self.ui
        left = sorted({members.seconds_until(unit.chance_until or 0, self.view) for unit in group})
        span = f"{left[0]}–{left[-1]}" if len(left) > 1 else str(left[0])
        text = ui.words("unit.seconds", seconds=span)
        text = f"×{len(group)}  {text}" if len(group) > 1 else text
        colour = style.GOLD if left[-1] <= _LAST_SECONDS else CHANCE

        def draw(box: Box) -> None:
            ui.frame("pill", box, style.INK)
            ui.frame("pill", box.inset(1.5), colour)
            net, digits = box.inset(4, 2).cut_left(box.h - 4)
            ui.picture("icons/hunt", net.centre, net.w)
            ui.tag(text, digits.centre, style.STRONG, style.INK)

        highest = min(group, key=lambda unit: unit.at[1])
        size = _BADGE + 10 + ui.width_of(text, style.STRONG), _BADGE + 2
        owner = self.box_of(highest)
        return Label((group[0].name, "chance"), owner, size, draw, Rank.ALARM)

    def of_detectors(self) -> Iterator[Label]:
        """Yield a badge for each detector that is stood on."""
        side = max(25, self.board.cell * 0.7)
        draw = partial(draw_badge, self.ui, "island/detector", _PALE_BLUE)
        for cell, unit in stood_on(self.view, self.now).items():
            owner = self.box_of(unit)
            yield Label(("detector", cell), owner, (side, side), draw, Rank.NAME, labels.RIGHT)
