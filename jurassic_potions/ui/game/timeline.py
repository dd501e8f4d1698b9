"""A game's history as a bar, with its notable moments marked."""

from collections.abc import Mapping

from attrs import frozen

from jurassic_potions.engine.clock import clock_reading
from jurassic_potions.play.storage.history import StageHistory
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box, Point

_MARK, _TRACK_HEIGHT, _HANDLE = 18, 8, (14, 26)


@frozen
class Timeline:
    span: StageHistory
    box: Box
    icons: Mapping[str, str]  # by the kind of good news
    unmarked: tuple[str, ...] = ()
    deadline: int | None = None  # to which its times count down

    def tick_at(self, point: Point) -> int:
        track, span = self._track, self.span
        share = max(0, min(1, (point[0] - track.x) / track.w))
        return span.start + round(share * (span.end - span.start))

    def draw(self, ui: Interface, tick: int, *, is_live: bool = True) -> None:
        """Draw the bar. One that is not live only tells a story, and has no handle to drag."""
        track, words, is_bad = self._track, ui.words, self.span.news.is_bad
        middle = track.centre[1]
        ui.spot("timeline", self.box, hint=words("timeline.hint") if is_live else "")
        ui.fill(track.inset(-1), style.INK)
        ui.fill(track, style.FADED_INK)
        ui.fill(track.cut_left(self._x_of(tick) - track.x)[0], style.GOLD)
        # Where marks would overlap, one stands for them all, and bad news comes first.
        marked = (moment for moment in self.span.moments if moment.kind not in self.unmarked)
        ranked = sorted(marked, key=lambda moment: is_bad(moment.kind))
        for moment in {self._x_of(moment.tick) // _MARK: moment for moment in ranked}.values():
            x = self._x_of(moment.tick)
            icon = "warning" if is_bad(moment.kind) else self.icons.get(moment.kind, "tick")
            ui.picture("effects/dot", (x, middle), _MARK + 5, style.CREAM)
            ui.picture(f"icons/{icon}", (x, middle), _MARK - 4)
            what = words(f"moment.{moment.kind}", who=moment.unit)
            place = Box(x - _MARK / 2, self.box.y, _MARK, self.box.h)
            time = clock_reading(moment.tick - self.span.zero, self.deadline)
            ui.spot(f"moment:{moment.tick}", place, hint=f"{time}  {what}")
        if is_live:
            ui.frame("primary", Box.around((self._x_of(tick), middle), *_HANDLE))

    @property
    def _track(self) -> Box:
        return self.box.centred(self.box.w - _MARK, _TRACK_HEIGHT)

    def _x_of(self, tick: int) -> float:
        track, span = self._track, self.span
        return track.x + track.w * (tick - span.start) / max(1, span.end - span.start)
