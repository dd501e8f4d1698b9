"""The chart of a contest's points: a line for each side, which steps whenever it scores."""

from collections.abc import Iterator
from itertools import accumulate, count, pairwise

from attrs import frozen

from jurassic_potions.engine.clock import clock_reading, ticks
from jurassic_potions.ui.board.presentation import Side, Tally
from jurassic_potions.ui.layout import Size
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box, Point

_MOST_RULES = 5  # across the chart, and up it
_MOST_MARKS = 60  # of one side; any more would hide its line
_LEFT, _TOP, _RIGHT, _BOTTOM = 36, 18, 18, 24  # the margins round the plot
_LABEL_WIDTH, _LABEL_HEIGHT, _FINALE_WIDTH = 34, 20, 110
_LINE, _DOT = 3, 12


def _round_step(span: float, unit: int) -> int:
    """Find the least of 1, 2, 5, 10… units that rules a span in few enough lines."""
    steps: Iterator[int] = (unit * digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if span <= step * _MOST_RULES)


def _totals(side: Side) -> list[int]:
    return list(accumulate((gain.points for gain in side.gains), initial=0))


@frozen
class PointsChart:
    tally: Tally
    box: Box

    @property
    def plot(self) -> Box:
        x, y, w, h = self.box
        return Box(x + _LEFT, y + _TOP, w - _LEFT - _RIGHT, h - _TOP - _BOTTOM)

    def tick_at(self, point: Point) -> int:
        return round(self.tally.end * (point[0] - self.plot.x) / self.plot.w)

    def draw(self, ui: Interface) -> None:
        tally, plot = self.tally, self.plot
        totals = [total for side in tally.sides for total in _totals(side)]
        least, most = min(totals), max(10, *totals) * 1.08

        def place(tick: int, points: float) -> Point:
            up = (points - least) / (most - least)
            return plot.x + plot.w * tick / tally.end, plot.bottom - plot.h * up

        ui.frame("inset", self.box)
        if tally.finale < tally.end:
            finale = Box.between(place(max(0, tally.finale), most), place(tally.end, least))
            ui.fill(finale, style.GOLD, 0.3)
            label = self.box.cut_top(_LABEL_HEIGHT)[0].cut_right(
                max(finale.w, _FINALE_WIDTH) + 2 * _RIGHT
            )[0]
            ui.text(tally.finale_name, label, style.TINY, style.DARK_WOOD, "centre")
        step = _round_step(most - least, 5)
        for points in range(-(-least // step) * step, int(most) + 1, step):
            y = place(0, points)[1]
            ui.fill(Box(plot.x, y, plot.w, 1), style.FADED_INK, 0.25 if points else 0.8)
            label = Box.around((plot.x - _LEFT / 2, y), _LABEL_WIDTH, _LABEL_HEIGHT)
            ui.text(str(points), label, style.TINY, style.FADED_INK, "centre")
        for tick in range(tally.end, -1, -_round_step(tally.end, ticks(30))):
            centre = place(tick, least)[0], plot.bottom + _BOTTOM / 2
            label = Box.around(centre, _LABEL_WIDTH, _LABEL_HEIGHT)
            ui.text(clock_reading(tick, tally.end), label, style.TINY, style.FADED_INK, "centre")

        for side in reversed(tally.sides):  # so that the player's is on top
            times = [0, *(gain.tick for gain in side.gains), tally.end]
            spans = zip(pairwise(times), _totals(side), strict=True)
            corners = [place(tick, total) for span, total in spans for tick in span]
            for start, end in pairwise(corners):
                ui.fill(Box.between(start, end).inset(-_LINE / 2), side.colour)
            for gain, corner in zip(side.gains[:_MOST_MARKS], corners[2::2], strict=False):
                ui.picture("effects/dot", corner, _DOT, side.colour)
                if gain.points < 0:
                    ui.picture("effects/dot", corner, _DOT / 2, style.CREAM)
                hint = f"{clock_reading(gain.tick, tally.end)}  {gain.points:+}\n{gain.about}"
                ui.spot(f"gain:{gain.tick}", Box.around(corner, Size.TINY, Size.TINY), hint=hint)
