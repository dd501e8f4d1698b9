"""Choosing what to play: the tutorial, a featured game, a mission, or a level of one's own."""

import math
from collections.abc import Iterator
from functools import partial

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.play import daily
from jurassic_potions.play.campaign import Mission, missions
from jurassic_potions.play.game_setup import GameSetup, fresh_seed
from jurassic_potions.play.games import GENERATORS, featured_in
from jurassic_potions.play.opening import OpenLevel
from jurassic_potions.play.saved_games.folders import prefix_of_level
from jurassic_potions.play.tuning.preset_names import STANDARD
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.layout import (
    Button,
    Card,
    Choice,
    Column,
    Element,
    FirstThatFits,
    Gap,
    Grid,
    Icon,
    Illustration,
    Panel,
    Paragraph,
    Row,
    Size,
    Spacer,
    Stars,
    Text,
)
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.menus.new_game.free_play import FreePlay
from jurassic_potions.ui.menus.saves.unfinished import GamePage
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.presentations import PRESENTATIONS
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.tuning_words import preset_icon, shipped_name

_TILES_ACROSS, _BADGE_WIDTH = 3, 34
_TALL_TILE = 88
_SIDE_WIDTH, _PICTURE_HEIGHT = 264, 226


class Choose(GamePage):
    width, usual_height = 1240, 640

    def __init__(self, app: App, game: str, dropped: OpenLevel | None = None) -> None:
        super().__init__(app, prefix_of_level(game))
        self._game = game
        self._free_play = FreePlay(app, game, dropped)
        self._tab = "free_play" if dropped else "campaign"

    def key(self, press: Press) -> None:
        if not self._free_play.options.handle_key(press):
            super().key(press)

    def typed(self, text: str) -> None:
        if self._tab == "free_play":
            self._free_play.options.typed(text)

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
        self._free_play.look_for_levels()

    def draw(self, ui: Interface) -> None:
        words, free_play = ui.words, self._free_play
        if self._tab == "campaign":
            self.default = self._suggestion()
            page, foot = self._campaign(), [self.back_button(), Spacer(), *self._extras()]
        else:
            self.default = "start"
            page = free_play.page()
            foot = self.foot_with(free_play.start_button(), free_play.folder_button())
        story = Paragraph(words(f"choose.story.{self._game}"), style.STORY)
        picture = Illustration(self._game, height=_PICTURE_HEIGHT)
        side = Column([picture, story], width=_SIDE_WIDTH, optional=True)
        labels = {tab: words(f"choose.{tab}") for tab in ("campaign", "free_play")}
        tabs = Choice("tab", labels, self._tab, self._turn_to)
        body = Row([side, Column([tabs, page], grow=1)], Gap.WIDE)
        self.draw_page(ui, words(f"menu.{self._game}"), body, foot)

    def _extras(self) -> Iterator[Button]:
        words, game, go = self.app.words, self._game, self.app.go
        featured = featured_in(game)
        for name in featured:
            if GENERATORS[name].shapes:
                start = partial(self._start_plain, name)
                yield Button(f"plain:{name}", words(f"featured.{name}.plain"), start, "dice")
        if PRESENTATIONS[game].guide:
            yield Button("guide", words("menu.guide"), partial(go.field_guide, game), "book")
        if featured:
            show_bests = partial(go.best_games, featured[0])
            yield Button("best_games", words("menu.best_games"), show_bests, "trophy")

    def _start_plain(self, generator: str) -> None:
        self.app.go.new_game(GameSetup.generated(generator, fresh_seed(), Difficulty.NORMAL))

    def _suggestion(self) -> str | None:
        """Suggest the tutorial to a newcomer, then what is featured, or else the next mission."""
        game, progress, records = self._game, self.app.progress.value, self.app.records
        listed, featured = missions(game), featured_in(game)
        levels = [mission.level for mission in listed]
        to_do = [f"mission:{level}" for level in levels if level not in records.missions]
        has_played = any(
            name in progress.tutorials or name in records.bests for name in (game, *featured)
        )
        if not has_played and len(to_do) == len(listed):
            return "tutorial"
        return next(iter([*(f"featured:{name}" for name in featured), *to_do]), None)

    def _campaign(self) -> Element:
        featured = [tile for name in featured_in(self._game) for tile in self._featured_tiles(name)]
        numbered = enumerate(missions(self._game), 1)
        groups = (
            [self._tutorial_tile(), *featured],
            [self._mission_tile(*pair) for pair in numbered],
        )
        grids = [
            Grid(tiles, _TILES_ACROSS, grow=math.ceil(len(tiles) / _TILES_ACROSS))
            for tiles in groups
        ]
        return Column(grids, Gap.WIDE, grow=1)

    def _tutorial_tile(self) -> Element:
        words, game = self.app.words, self._game
        prize: Element | None = None
        if game in self.app.progress.value.tutorials:
            prize = Icon("tick")
        elif self.default == "tutorial":
            prize = _note(words("choose.start_here"))
        texts = words("menu.tutorial"), words(f"choose.tutorial.{game}")
        return self._tile(
            "tutorial",
            partial(self.app.go.tutorial, game),
            Icon("mortarboard", width=_BADGE_WIDTH),
            *texts,
            prize,
        )

    def _featured_tiles(self, name: str) -> Iterator[Element]:
        go, words, today = self.app.go, self.app.words, daily.today()
        texts = words(f"featured.{name}.title"), words(f"featured.{name}.idea")
        yield self._tile(
            f"featured:{name}",
            partial(go.featured, name),
            Icon("trophy", width=_BADGE_WIDTH),
            *texts,
        )
        start = partial(go.new_game, GameSetup.of_the_day(name, today))
        texts = words(f"featured.{name}.daily"), words("featured.about_daily")
        best = self.app.records.best(name, today)
        prize = None if best is None else _note(words("best.short", n=best))
        yield self._tile(f"daily:{name}", start, Icon("clock", width=_BADGE_WIDTH), *texts, prize)

    def _mission_tile(self, number: int, mission: Mission) -> Element:
        words, level = self.app.words, mission.level
        brief = partial(self.app.go.briefing, self._game, mission)
        badge = Text(str(number), style.TITLE, style.WINE, "centre", width=_BADGE_WIDTH)
        texts = words(f"mission.{level}.title"), words(f"mission.{level}.idea")
        stars, preset = self.app.progress.value.stars_to_show(level, self.app.tuning.mark.base)
        mark = None if preset == STANDARD else Icon(preset_icon(preset))
        prize = Row([Stars(stars), mark], Gap.TIGHT)
        hint = words("preset.kept_under", preset=shipped_name(words, preset)) if mark else ""
        return self._tile(f"mission:{level}", brief, badge, *texts, prize, hint)

    def _tile(
        self,
        name: str,
        action: Action,
        badge: Element,
        title: str,
        idea: str,
        prize: Element | None = None,
        hint: str = "",
    ) -> Element:
        """Make a card, with its prize under its idea or, if it is too low, beside that."""
        heading = Text(title, style.BUTTON)
        lines = [heading, Paragraph(idea, style.SMALL), Spacer(), Row([prize], height=Size.ICON)]
        tall = Panel(Column(lines, Gap.NONE), None, Gap.TIGHT, height=_TALL_TILE)
        foot = Row([Paragraph(idea, style.SMALL, most_lines=2, grow=1), prize], Gap.TIGHT)
        low = Column([heading, foot], Gap.NONE, pack="centre")
        face = Row([badge, FirstThatFits([tall, low], grow=1)], Gap.TIGHT)
        return Card(face, name, action, hint, primary=name == self.default)


def _note(text: str) -> Element:
    return Text(text, style.SMALL_STRONG, style.WINE)
