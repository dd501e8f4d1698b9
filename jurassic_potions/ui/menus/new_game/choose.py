"""Choosing what to play: the tutorial, a featured game, a mission, or a level of one's own."""

import math
from collections.abc import Iterator
from functools import partial

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.play import daily
from jurassic_potions.play.game_setup import GameSetup, fresh_seed
from jurassic_potions.play.games import GENERATORS, featured_in
from jurassic_potions.play.opening import OpenLevel
from jurassic_potions.play.packs.library import campaign_of
from jurassic_potions.play.saved_games.folders import prefix_of_level
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.layout import (
    Button,
    Choice,
    Column,
    Element,
    Gap,
    Grid,
    Icon,
    Illustration,
    Paragraph,
    Row,
    Spacer,
    Text,
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.menus.new_game.free_play import FreePlay
from jurassic_potions.ui.menus.new_game.pack_list import folder_button, packs_button
from jurassic_potions.ui.menus.new_game.tiles import (
    BADGE_WIDTH,
    mission_tile,
    missions_to_do,
    spot_of,
    tile,
)
from jurassic_potions.ui.menus.saves.unfinished import GamePage
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.presentations import PRESENTATIONS
from jurassic_potions.ui.shell.app import App

_TILES_ACROSS = 3
_SIDE_WIDTH, _PICTURE_HEIGHT = 264, 226


class Choose(GamePage):
    width, usual_height = 1240, 640

    def __init__(self, app: App, game: str, dropped: OpenLevel | None = None) -> None:
        super().__init__(app, prefix_of_level(game))
        campaign = campaign_of(game)
        assert campaign, "a game of one stage has a campaign"
        self._game, self._pack = game, campaign
        self._free_play = FreePlay(app, game, dropped)
        self._tab = "free_play" if dropped else "campaign"

    def key(self, press: Press) -> None:
        if not self._free_play.options.handle_key(press):
            super().key(press)

    def typed(self, text: str) -> None:
        if self._tab == "free_play":
            self._free_play.options.typed(text)

    def setup_on_offer(self) -> GameSetup | None:
        is_on_offer = self._tab == "free_play" and self._game in GENERATORS
        return self._free_play.options.generated(self._game) if is_on_offer else None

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
            foot = self.foot_with(
                free_play.start_button(),
                Row([folder_button(self.app), packs_button(self.app), free_play.edit_button()]),
            )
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
        featured = featured_in(game)
        to_do = list(map(spot_of, missions_to_do(self.app, self._pack)))
        has_played = any(
            name in progress.tutorials or name in records.bests for name in (game, *featured)
        )
        if not has_played and len(to_do) == len(self._pack.missions):
            return "tutorial"
        return next(iter([*(f"featured:{name}" for name in featured), *to_do]), None)

    def _campaign(self) -> Element:
        featured = [card for name in featured_in(self._game) for card in self._featured_tiles(name)]
        numbers = range(1, len(self._pack.missions) + 1)
        groups = (
            [self._tutorial_tile(), *featured],
            [mission_tile(self.app, self._pack, number, self.default) for number in numbers],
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
        return tile(
            "tutorial",
            partial(self.app.go.tutorial, game),
            Icon("mortarboard", width=BADGE_WIDTH),
            *texts,
            prize,
            default=self.default,
        )

    def _featured_tiles(self, name: str) -> Iterator[Element]:
        go, words, today = self.app.go, self.app.words, daily.today()
        texts = words(f"featured.{name}.title"), words(f"featured.{name}.idea")
        yield tile(
            f"featured:{name}",
            partial(go.featured, name),
            Icon("trophy", width=BADGE_WIDTH),
            *texts,
            default=self.default,
        )
        start = partial(go.new_game, GameSetup.of_the_day(name, today))
        texts = words(f"featured.{name}.daily"), words("featured.about_daily")
        best = self.app.records.best(name, today)
        prize = None if best is None else _note(words("best.short", n=best))
        yield tile(
            f"daily:{name}",
            start,
            Icon("clock", width=BADGE_WIDTH),
            *texts,
            prize,
            default=self.default,
        )


def _note(text: str) -> Element:
    return Text(text, style.SMALL_STRONG, style.WINE)
