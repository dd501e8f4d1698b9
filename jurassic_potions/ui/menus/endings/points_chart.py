"""How the points went: a line for each side, which steps whenever it scores."""

from collections.abc import Iterator
from itertools import accumulate, count, pairwise

from attrs import frozen

from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.ui.board.presentation import Side, Tally
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box, Point

_MOST_RULES = 5  # across the chart, and up it
_MOST_MARKS = 60  # of one side; any more would hide its line


def _round_step(span: float, unit: int) -> int:
    """The least of 1, 2, 5, 10… units that rules a span in few enough lines."""
    steps: Iterator[int] = (unit * digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if span <= step * _MOST_RULES)


def _totals(side: Side) -> list[int]:
    return list(accumulate((it.points for it in side.gains), initial=0))


@frozen
class PointsChart:
    tally: Tally
    box: Box

    @property
    def plot(self) -> Box:
        return self.box.inset(8, 10).cut_left(28)[1].cut_right(10)[1].cut_bottom(14)[1]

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
            label = plot.cut_bottom(20)[0].cut_right(max(finale.w, 110))[0]
            ui.text(tally.finale_name, label, style.TINY, style.DARK_WOOD, "centre")
        step = _round_step(most - least, 5)
        for points in range(-(-least // step) * step, int(most) + 1, step):
            y = place(0, points)[1]
            ui.fill(Box(plot.x, y, plot.w, 1), style.FADED_INK, 0.25 if points else 0.8)
            label = Box(plot.x - 33, y - 7, 28, 14)
            ui.text(str(points), label, style.TINY, style.FADED_INK, "right")
        for tick in range(0, tally.end + 1, _round_step(tally.end, ticks(30))):
            label = Box.around((place(tick, least)[0], plot.bottom + 12), 40, 14)
            ui.text(clock_face(tick), label, style.TINY, style.FADED_INK, "centre")

        for side in reversed(tally.sides):  # so that the player's is on top
            times = [0, *(it.tick for it in side.gains), tally.end]
            spans = zip(pairwise(times), _totals(side), strict=True)
            corners = [place(tick, total) for span, total in spans for tick in span]
            for start, end in pairwise(corners):
                ui.fill(Box.between(start, end).inset(-1.5), side.colour)
            for gain, corner in zip(side.gains[:_MOST_MARKS], corners[2::2], strict=False):
                ui.picture("effects/dot", corner, 12, side.colour)
                if gain.points < 0:
                    ui.picture("effects/dot", corner, 6, style.CREAM)
                hint = f"{clock_face(gain.tick)}  {gain.points:+}\n{gain.about}"
                ui.spot(f"gain:{gain.tick}", Box.around(corner, 16, 16), hint=hint)
