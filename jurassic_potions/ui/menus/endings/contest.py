"""The end of a contest for points: how they went and who made them. Its chart is the way back."""

from jurassic_potions.play.bests import Ranking
from jurassic_potions.play.campaign import Score
from jurassic_potions.ui.board.presentation import Side, Tally
from jurassic_potions.ui.game.play_screen import PlayScreen
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.menus.captions import difficulty_and_seed
from jurassic_potions.ui.menus.endings.points_chart import PointsChart
from jurassic_potions.ui.menus.endings.ranked import RankedEndScreen
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box, Point


class PointsEndScreen(RankedEndScreen):
    def __init__(
        self, game: PlayScreen, score: Score | None, tally: Tally, ranking: Ranking | None
    ) -> None:
        super().__init__(game, score, ranking)
        self.size = 1000, 580
        self._tally = tally
        self._chart: PointsChart | None = None

    def press(self, point: Point, *, right: bool) -> None:
        if self._chart and self._chart.plot.contains(point) and self._can_go_back:
            self._go_back_to(self._chart.tick_at(point))

    def draw(self, ui: Interface) -> None:
        world = self._playthrough.world
        body, foot = self.sheet(ui, self._title())
        right, left = body.cut_right(290, 14)
        head, left = left.cut_top(56 if body.h < 380 else 76, 4)
        for side, place in zip(self._tally.sides, head.columns(2, 8), strict=True):
            _draw_total(ui, side, place)
        note, left = left.cut_bottom(20, 2)
        self._chart = PointsChart(self._tally, left)
        self._chart.draw(ui)
        facts = [difficulty_and_seed(ui.words, world)]
        facts += [ui.words("end.pick_a_moment")] * self._can_go_back
        ui.text("  ·  ".join(facts), note, style.SMALL, style.FADED_INK, "centre")

        right = right.cut_bottom(4)[1]
        if self._ranking or self._mission:
            prizes, right = right.cut_bottom(140 if body.h < 380 else 156, 6)
            ui.frame("inset", prizes)
            self._draw_prizes(ui, prizes.inset(12, 6))
        self._draw_scorers(ui, right)
        self._draw_buttons(ui, foot)

    def _draw_scorers(self, ui: Interface, box: Box) -> None:
        scorers = self._tally.scorers
        for n, (it, place) in enumerate(zip(scorers, box.rows(len(scorers), 4), strict=True)):
            ui.frame("card", place)
            side = min(64, place.h - 10)
            portrait, rest = place.inset(8, 5).cut_left(side, 8)
            ui.picture(it.picture, portrait.centre, side)
            head, rest = rest.centred(rest.w, 62 if it.lost else 44).cut_top(20)
            total, head = head.cut_right(56, 4)
            ui.text(it.name, head, style.BUTTON)
            ui.text(str(it.points), total, style.BUTTON, it.colour, "right")
            lines = rest.rows(2 if it.lost else 1)
            ui.text(it.won, lines[0], style.SMALL)
            ui.text(it.lost, lines[-1], style.SMALL, style.WINE)
            ui.spot(f"scorer:{n}", place, hint=f"{it.name}\n{it.made}" if it.made else "")


def _draw_total(ui: Interface, side: Side, box: Box) -> None:
    ui.frame("card", box)
    inside = box.inset(14, 6)
    ui.fill(inside.cut_bottom(4)[0], side.colour)
    total, name = inside.cut_bottom(4)[1].cut_right(inside.w * 0.42, 4)
    ui.text(side.name, name, style.TITLE._replace(size=24), side.colour)
    ui.text(str(side.points), total, style.TITLE._replace(size=box.h * 0.62), side.colour, "right")
