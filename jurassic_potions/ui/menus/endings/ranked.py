"""What the end screens of games with points share: the player's bests, and another try."""

from datetime import date
from functools import partial

from jurassic_potions.engine.clock import clock_face
from jurassic_potions.engine.world import Outcome
from jurassic_potions.play.bests import Ranking, Standing
from jurassic_potions.play.campaign import Score
from jurassic_potions.play.storage.saves import outcome_of
from jurassic_potions.ui.game.play_screen import PlayScreen
from jurassic_potions.ui.game.timeline import Timeline
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.menus.captions import difficulty_and_seed
from jurassic_potions.ui.menus.endings.plain import EndScreen
from jurassic_potions.ui.menus.goals import draw_goals
from jurassic_potions.ui.menus.parts import Button
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box

_ROOM_FOR_A_TROPHY = 220  # with less, the words would not fit beside it


class RankedEndScreen(EndScreen):
    def __init__(self, game: PlayScreen, score: Score | None, ranking: Ranking | None) -> None:
        super().__init__(game, score)
        self._ranking = ranking

    def _title(self) -> str:
        outcome = outcome_of(self._playthrough.world)
        is_bots = self._playthrough.has_bot and outcome is not Outcome.DRAW
        return self.app.words(f"end.bot_{outcome}" if is_bots else f"end.{outcome}")

    def _buttons(self) -> list[Button]:
        go, words, generator = self.app.go, self.app.words, self._game.setup.generator
        buttons = [self._button("menu", "back", self.back)]
        if generator and self._won and self._ranking and self._ranking.listed:
            show = partial(self._show_best_games, generator)
            buttons.append(Button("best_games", words("menu.best_games"), "trophy", show))
        buttons.append(self._button("again", "rewind", go.restart))
        if generator:
            label = words(f"featured.{generator}.another")
            buttons.append(Button("new_seed", label, "dice", partial(go.restart, new_seed=True)))
        return buttons + (self._onwards() if self._won or self._game.tutorial else [])

    def _show_best_games(self, generator: str) -> None:
        go, playthrough = self.app.go, self._playthrough
        show = partial(go.best_games, generator, playthrough.world.difficulty)
        go.levels(playthrough.name, then=show)

    def _draw_outcome(self, ui: Interface, body: Box, *, roomy: bool) -> Box:
        """A line on why and when it ended. Returns the rest of the box."""
        words, world = ui.words, self._playthrough.world
        row, body = body.cut_top(26 if roomy else 20, 6)
        facts, why = row.cut_right(row.w * 0.32, 8)
        if world.ending:
            ui.text(words.message(world.ending.why), why, style.STORY if roomy else style.BODY)
        told = f"{clock_face(world.tick)}  ·  {difficulty_and_seed(words, world)}"
        ui.text(told, facts, style.STRONG, style.FADED_INK, "right")
        return body

    def _draw_timeline(self, ui: Interface, box: Box) -> Box:
        """Returns the rest of the box."""
        span = self._playthrough.span
        if span.end == span.start:
            return box
        bar, rest = box.cut_bottom(58 if self._can_go_back else 42, 8)
        ui.frame("wood", bar)
        note, bar = bar.inset(12, 6).cut_top(16 * self._can_go_back)
        timeline = Timeline(span, bar, self._game.presentation.moments)
        timeline.draw(ui, span.end, is_live=self._can_go_back)
        if self._can_go_back:
            ui.text(ui.words("end.pick_a_moment"), note, style.SMALL, style.CREAM, "centre")
            self._timeline = timeline
        return rest

    def _draw_prizes(self, ui: Interface, box: Box) -> None:
        words, score, ranking = ui.words, self._score, self._ranking
        note = ""
        if ranking and ranking.unranked:
            note = words(f"best.unranked.{ranking.unranked}")
        elif ranking and ranking.place and ranking.place > 1:
            note = words("best.place", n=ranking.place)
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


def _draw_standing(ui: Interface, standing: Standing, box: Box) -> None:
    words, table = ui.words, standing.table
    box = box.centred(box.w, 46)
    if box.w >= _ROOM_FOR_A_TROPHY:
        icon, box = box.cut_left(40, 8)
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
