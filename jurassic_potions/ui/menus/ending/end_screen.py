"""The end screen. It shows whichever parts the game has, and the ways on or back from here."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from jurassic_potions.files.problems import BadFileError
from jurassic_potions.play.games import GAMES, featured_in
from jurassic_potions.play.packs.library import campaign_of, find_mission
from jurassic_potions.play.packs.reading import Mission, Pack
from jurassic_potions.play.prizes import Prizes
from jurassic_potions.ui.board.panels.elements import Sized
from jurassic_potions.ui.board.presentation import Tally
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.game.play_screen import PlayScreen
from jurassic_potions.ui.game.timeline import Timeline
from jurassic_potions.ui.layout import (
    Button,
    Column,
    Custom,
    Element,
    Fitted,
    Gap,
    Paging,
    Panel,
    Row,
    Text,
)
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.menus.ending import outcome, points
from jurassic_potions.ui.menus.ending.level_goals import height_for_goals, level_goals
from jurassic_potions.ui.menus.ending.points_chart import PointsChart
from jurassic_potions.ui.menus.ending.prizes import prizes
from jurassic_potions.ui.menus.ending.result import GameResult
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.shell.menu_screen import Sheet

# The room that each column would like. The sheet is as wide as they are together.
_CONTEST_WIDTH, _LOG_WIDTH, _CARD_WIDTH, _SIDE_WIDTH = 700, 900, 380, 320
_NARROWEST_SHEET, _HEIGHT_WITH_CARDS, _HEIGHT_WITH_LOG = 760, 580, 490
_HEIGHT_WITH_A_LOST_LOG = 700  # which tells why, over the setbacks and the timeline
_LEAST_MAP_HEIGHT, _WIDEST_MAP, _TALLEST_MAP, _ROUND_THE_MAP = 70, 1100, 700, 170
_CHART_HEIGHT, _TIMELINE_HEIGHT = 90, 30


class EndScreen(Sheet):
    def __init__(self, game: PlayScreen, earned: Prizes) -> None:
        super().__init__(game.app)
        self._game, self._playthrough = game, game.playthrough
        self._result = GameResult.of(game.open_game, earned, game.app.words)
        self._pack, self._next_mission = self._place_in_campaign()
        self._newcomers = earned.newcomers
        self._paging, self._is_showing_the_map = Paging(), False
        # The chart or the timeline, as last drawn, and the tick at each point of it.
        self._past: tuple[Box, Callable[[Point], int]] | None = None
        if self._result.draw_log and not self._result.is_won:
            self.least_height = _HEIGHT_WITH_A_LOST_LOG
        elif self._result.has_points:
            self.least_height = _HEIGHT_WITH_LOG if self._result.draw_log else _HEIGHT_WITH_CARDS
        else:
            self.least_height = height_for_goals(self._result)
        self.app.speaker.play(self._result.outcome)

    def _place_in_campaign(self) -> tuple[Pack | None, Mission | None]:
        """Find the game's pack and its next mission. A save may have outlived its pack."""
        game, tutorial = self._playthrough.name, self._game.tutorial
        if tutorial and tutorial.name == game and (campaign := campaign_of(game)):
            return campaign, campaign.missions[0]
        with suppress(BadFileError):
            if found := find_mission(self._result.mission, self._game.setup.pack):
                pack, mission = found
                return pack, pack.after(mission)
        return None, None

    def back(self) -> None:
        if self._is_showing_the_map:
            self._toggle_map()
        elif self._pack:
            self.app.go.campaign(self._pack)
        else:
            self.app.go.levels(self._playthrough.name)

    def key(self, press: Press) -> None:
        if press.key == self.app.keymap.key_for("rewind"):
            self.app.pop()
            self._game.rewind()
        else:
            super().key(press)

    def press(self, point: Point, *, right: bool) -> None:
        if self._past and self._result.can_go_back:
            box, tick_at = self._past
            if box.contains(point):
                self._go_back_to(tick_at(point))

    def _go_back_to(self, tick: int) -> None:
        self.app.pop()
        self._game.seek(tick)

    # The parts.

    def draw(self, ui: Interface) -> None:
        words, result = ui.words, self._result
        overview = None if result.is_won else self._game.scene.overview(ui)
        if overview and self._is_showing_the_map:
            self._draw_large_map(ui, overview)
            return
        columns = list(self._columns())
        if overview and not result.draw_log:  # which needs the whole width
            columns.append(self._map(overview))
        self.width = max(_NARROWEST_SHEET, sum(column.grow for column in columns))
        details = Row(columns, grow=1) if columns else None
        goals = level_goals(self.app, result, self._paging)
        # A game that is scored can always go better, but a race that is won is won.
        setbacks = self._game.setbacks() if result.has_points or not result.is_won else None
        body = Column([outcome.summary(words, result), goals, details, setbacks, self._timeline()])
        buttons = list(self._buttons())
        if overview and result.draw_log:
            buttons.insert(1, Button("enlarge_map", "", self._toggle_map, "map", words("end.map")))
        self.default, buttons[-1].primary = buttons[-1].name, True
        foot = Fitted(Row(buttons), height=buttons[0].needed_height(ui, 0), grow=1)
        self.draw_sheet(ui, outcome.title(words, result), body, [foot])

    def _columns(self) -> Iterator[Element]:
        """Yield the parts that stand side by side, each growing by the width that it would like."""
        words, result = self.app.words, self._result
        side: list[Element] = []
        if result.tally:
            yield self._contest(result.tally)
            side += points.scorers(result.tally.scorers)
        if result.scorecard:
            yield points.scorecard(words, result.scorecard, grow=_CARD_WIDTH)
            yield points.story(words, result.scorecard.story, grow=_CARD_WIDTH)
        if result.draw_log:
            draw_log, view = result.draw_log, self._playthrough.view
            yield Custom(lambda ui, box: draw_log(ui, box, view), grow=_LOG_WIDTH)
        if earned := prizes(words, result, self.app.progress.value):
            side.append(earned)
        if side:
            yield Column(side, Gap.TIGHT, grow=_SIDE_WIDTH)

    def _map(self, overview: Element) -> Element:
        words = self.app.words
        enlarge = Button("enlarge_map", words("end.map"), self._toggle_map, "map", small=True)
        chart = Sized(overview, grow=1, height=_LEAST_MAP_HEIGHT)
        return Column([chart, enlarge], Gap.TIGHT, grow=_CARD_WIDTH)

    def _draw_large_map(self, ui: Interface, overview: Element) -> None:
        back = Button("results", ui.words("menu.back"), self._toggle_map, "back", primary=True)
        self.width, self.default = _WIDEST_MAP, back.name
        body = Sized(overview, height=min(_TALLEST_MAP, ui.whole.h - _ROUND_THE_MAP))
        self.draw_sheet(ui, ui.words("end.map"), body, [back])

    def _toggle_map(self) -> None:
        self._is_showing_the_map, self._past = not self._is_showing_the_map, None

    def _contest(self, tally: Tally) -> Element:
        chart = Custom(partial(self._draw_chart, tally), height=_CHART_HEIGHT, grow=1)
        parts = [points.totals(tally.sides), chart, self._invitation(style.FADED_INK)]
        return Column(parts, Gap.TIGHT, grow=_CONTEST_WIDTH)

    def _draw_chart(self, tally: Tally, ui: Interface, box: Box) -> None:
        chart = PointsChart(tally, box)
        chart.draw(ui)
        self._past = chart.plot, chart.tick_at

    def _timeline(self) -> Element | None:
        """Make the timeline, as a way back or under a story. A contest has its chart instead."""
        result, span = self._result, self._playthrough.span
        has_story = result.scorecard and span.end > span.start
        if result.tally or not (result.can_go_back or has_story):
            return None
        bar = Custom(self._draw_timeline, height=_TIMELINE_HEIGHT)
        return Panel(Column([self._invitation(style.CREAM), bar], Gap.NONE), "wood")

    def _draw_timeline(self, ui: Interface, box: Box) -> None:
        span = self._playthrough.span
        timeline = Timeline(span, box, self._game.presentation.moments)
        timeline.draw(ui, span.end, is_live=self._result.can_go_back)
        self._past = box, timeline.tick_at

    def _invitation(self, colour: style.Colour) -> Element | None:
        text = Text(self.app.words("end.pick_a_moment"), style.SMALL, colour, "centre")
        return text if self._result.can_go_back else None

    # The buttons, of which the last is the default.

    def _button(self, name: str, icon: str, action: Action, code: str | None = None) -> Button:
        return Button(name, self.app.words(code or f"end.{name}"), action, icon, grow=1)

    def _buttons(self) -> Iterator[Button]:
        result = self._result
        has_levels = campaign_of(self._playthrough.name)
        yield self._button("menu", "back", self.back, "end.menu" if has_levels else "menu.back")
        if GAMES[self._playthrough.name].rescued:
            visit = partial(self.app.go.park, self._newcomers)
            yield self._button("park", "paw", visit, "park.title")
        yield from self._replay_buttons()
        if result.is_won or (self._game.tutorial and result.has_points):
            yield from self._onward_buttons()
        if result.can_go_back and not result.tally:
            yours = [actor.name for actor in self._game.stages.world.actors() if actor.yours]
            tick = self._playthrough.span.before_it_went_wrong(yours)
            yield self._button("go_back", "rewind", partial(self._go_back_to, tick))

    def _replay_buttons(self) -> Iterator[Button]:
        go, result, generator = self.app.go, self._result, self._game.setup.generator
        if not result.has_points:  # so a seed that has been won has nothing more to give
            yield self._button("again", "dice", partial(go.restart, new_seed=result.is_won))
            return
        if generator and result.is_won and result.ranking and result.ranking.listed:
            bests = self._over_levels(go.best_games, generator, self._playthrough.world.difficulty)
            yield self._button("best_games", "trophy", bests, "menu.best_games")
        yield self._button("again", "rewind", go.restart)
        if generator:
            another = partial(go.restart, new_seed=True)
            yield self._button("new_seed", "dice", another, f"featured.{generator}.another")

    def _onward_buttons(self) -> Iterator[Button]:
        go, game, tutorial = self.app.go, self._playthrough.name, self._game.tutorial
        if self._pack and self._next_mission:
            brief = partial(go.briefing, self._pack, self._next_mission)
            yield self._button("next_mission", "next", partial(go.campaign, self._pack, brief))
        if tutorial and (featured := featured_in(game)):
            name, page = featured[0], self._over_levels(go.featured, featured[0])
            yield self._button(f"featured:{name}", "trophy", page, f"featured.{name}.title")

    def _over_levels(self, open_sheet: Callable[..., object], *args: object) -> Action:
        """Make an action that leaves for the game's page, and opens a sheet over that."""
        return partial(self.app.go.levels, self._playthrough.name, partial(open_sheet, *args))
