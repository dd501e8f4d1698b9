"""The end of a game that goes by points: how they went, who made them, and the player's best."""

from datetime import date

from jurassic_potions.engine.world import Outcome
from jurassic_potions.play.bests import Ranking, Standing
from jurassic_potions.play.campaign import Score
from jurassic_potions.play.storage.saves import outcome_of
from jurassic_potions.ui.board.presentation import Side, Tally
from jurassic_potions.ui.game.playing import PlayScreen
from jurassic_potions.ui.interface import Interface
from jurassic_potions.ui.menus.ending import EndScreen
from jurassic_potions.ui.menus.goals import draw_goals
from jurassic_potions.ui.menus.points_chart import PointsChart
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box, Point


class PointsEndScreen(EndScreen):
    def __init__(
        self, game: PlayScreen, score: Score | None, tally: Tally, ranking: Ranking | None
    ) -> None:
        super().__init__(game, score)
        self.size = 1000, 580
        self._tally, self._ranking = tally, ranking
        self._chart: PointsChart | None = None

    def press(self, point: Point, *, right: bool) -> None:
        if self._chart and self._chart.plot.contains(point) and self._can_go_back:
            self._go_back_to(self._chart.tick_at(point))

    @property
    def _can_go_back(self) -> bool:
        history = self._playthrough.history
        return not self._won and history.end > history.start

    def _entries(self) -> list[EndScreen.Entry]:
        """No one moment lost it, so the chart takes the place of a way back."""
        go = self.app.go
        entries = [self._button("menu", "back", self.back)]
        entries.append(self._button("again", "rewind", go.restart))
        if generator := self._game.setup.generator:
            label = self.app.words(f"featured.{generator}.another")
            entries.append(("new_seed", label, "dice", lambda: go.restart(new_seed=True)))
        return entries + (self._onwards() if self._won or self._game.tutorial else [])

    def draw(self, ui: Interface) -> None:
        world = self._playthrough.world
        outcome = outcome_of(world)
        is_bots = self._playthrough.has_bot and outcome is not Outcome.DRAW
        body, foot = self.sheet(ui, ui.words(f"end.bot_{outcome}" if is_bots else f"end.{outcome}"))
        right, left = body.cut_right(290, 14)
        head, left = left.cut_top(56 if body.h < 380 else 76, 4)
        for side, place in zip(self._tally.sides, head.columns(2, 8), strict=True):
            _draw_total(ui, side, place)
        note, left = left.cut_bottom(20, 2)
        self._chart = PointsChart(self._tally, left)
        self._chart.draw(ui)
        facts = [ui.words("pause.facts", difficulty=world.difficulty, seed=str(world.seed))]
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

    def _draw_prizes(self, ui: Interface, box: Box) -> None:
        words, score, ranking = ui.words, self._score, self._ranking
        note = ""
        if ranking and ranking.unranked:
            note = words(f"best.unranked.{ranking.unranked}")
        elif self._won and self._playthrough.meta.edited:
            note = words("end.edited")
        elif score and not score.first_try:
            note = words("end.no_third_star")
        elif self._mission and (best := self.app.progress.value.missions.get(self._mission.level)):
            note = "" if best.points is None else words("best.points", n=best.points)
        if note:
            place, box = box.cut_bottom(34, 2)
            ui.paragraph(note, place, style.SMALL_STRONG, style.WINE, "centre", middle=True)
        if ranking:
            rows = box.rows(len(ranking.standings))
            for standing, row in zip(ranking.standings, rows, strict=True):
                _draw_standing(ui, standing, row)
        elif self._mission:
            met = (True, *score.goals_met) if score else (False,) * 3
            draw_goals(ui, box, self._mission, met)


def _draw_total(ui: Interface, side: Side, box: Box) -> None:
    ui.frame("card", box)
    inside = box.inset(14, 6)
    ui.fill(inside.cut_bottom(4)[0], side.colour)
    total, name = inside.cut_bottom(4)[1].cut_right(inside.w * 0.42, 4)
    ui.text(side.name, name, style.TITLE._replace(size=24), side.colour)
    ui.text(str(side.points), total, style.TITLE._replace(size=box.h * 0.62), side.colour, "right")


def _draw_standing(ui: Interface, standing: Standing, box: Box) -> None:
    words, table = ui.words, standing.table
    icon, box = box.centred(box.w, 46).cut_left(40, 8)
    ui.picture("icons/trophy", icon.centre, 36, alpha=1 if standing.is_new else 0.45)
    number, box = box.cut_right(62, 4)
    best, colour = standing.best, style.RED if standing.is_new else style.INK
    ui.text("—" if best is None else str(best), number, style.TITLE, colour, "right")
    head, rest = box.cut_top(box.h * 0.58)
    ui.text(words("best.new" if standing.is_new else "best.yours"), head, style.BUTTON, colour)
    if isinstance(table, date):
        ui.text(words("best.of_day", day=str(table)), rest, style.SMALL)
    else:
        ui.text(words("best.of_difficulty", difficulty=table), rest, style.SMALL)
