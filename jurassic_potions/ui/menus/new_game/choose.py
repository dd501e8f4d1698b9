"""Choosing what to play: the tutorial, a featured game, a mission, or a level of one's own."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.play import daily
from jurassic_potions.play.campaign import missions
from jurassic_potions.play.game_setup import GameSetup, fresh_seed
from jurassic_potions.play.games import GENERATORS, featured_in
from jurassic_potions.play.opening import OpenLevel
from jurassic_potions.play.saved_games.folders import prefix_of_level
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.menus.new_game.free_play import FreePlay
from jurassic_potions.ui.menus.parts import Button, framed_scene
from jurassic_potions.ui.menus.saves.unfinished import GamePage
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.presentations import PRESENTATIONS
from jurassic_potions.ui.shell.app import App

_ROOM_FOR_A_PICTURE = 940
_LONGEST_LIST = 7  # any more cards than this are laid out as tiles, three across


class Card(NamedTuple):
    name: str
    action: Action
    title: str
    idea: str
    badge: str | int  # an icon, or a mission's number
    stars: int | None = None
    note: str = ""  # in place of stars
    is_done: bool = False


class Choose(GamePage):
    size = (1120, 640)

    def __init__(self, app: App, game: str, dropped: OpenLevel | None = None) -> None:
        super().__init__(app, prefix_of_level(game))
        self._game = game
        self._free_play = FreePlay(app, game, dropped)
        self._tab = "free_play" if dropped else "campaign"

    def key(self, press: Press) -> None:
        if not self._free_play.options.takes(press):
            super().key(press)

    def typed(self, text: str) -> None:
        if self._tab == "free_play":
            self._free_play.options.typed(text)

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
        self._free_play.look_for_levels()

    def draw(self, ui: Interface) -> None:
        words = ui.words
        body, foot = self.page(ui, words(f"menu.{self._game}"))
        foot, cards = self.back_button(ui, foot), self._cards()
        if body.w >= _ROOM_FOR_A_PICTURE:
            side, body = body.cut_left(340 if len(cards) <= _LONGEST_LIST else 280, 20)
            picture, side = side.cut_top(226, 12)
            framed_scene(ui, self._game, picture)
            ui.paragraph(words(f"choose.story.{self._game}"), side, style.STORY)
        row, body = body.cut_top(36, 8)
        tabs = {tab: words(f"choose.{tab}") for tab in ("campaign", "free_play")}
        widgets.choice(ui, "tab", row, tabs, self._tab, self._turn_to)
        if self._tab == "campaign":
            self._draw_campaign(ui, body, cards)
            self._draw_extras(ui, foot)
        else:
            self.default = "start"
            self._free_play.draw(ui, body, foot)

    def _draw_campaign(self, ui: Interface, body: Box, cards: list[Card]) -> None:
        self.default = self._suggestion()
        if (count := len(cards)) > _LONGEST_LIST:
            down = (count + 2) // 3
            first, rest = body.cut_top((body.h - 6) / down - 4, 12)  # the missions stand apart
            places = [*first.columns(3, 5), *rest.grid(3, down - 1, 5)]
        else:
            places = body.rows(count, 5) if body.h > 380 else body.grid(2, (count + 1) // 2, 5)
        for card, place in zip(cards, places, strict=False):
            self._draw_card(ui, card, place)

    def _draw_extras(self, ui: Interface, foot: Box) -> None:
        for button in reversed(list(self._extras())):
            place, foot = foot.cut_right(208, widgets.GAP)
            button.draw(ui, place)

    def _extras(self) -> Iterator[Button]:
        words, game, go = self.app.words, self._game, self.app.go
        featured = featured_in(game)
        for name in featured:
            if GENERATORS[name].shapes:
                start = partial(self._start_plain, name)
                yield Button(f"plain:{name}", words(f"featured.{name}.plain"), "dice", start)
        if PRESENTATIONS[game].guide:
            yield Button("guide", words("menu.guide"), "book", partial(go.field_guide, game))
        if featured:
            show = partial(go.best_games, featured[0])
            yield Button("best_games", words("menu.best_games"), "trophy", show)

    def _start_plain(self, generator: str) -> None:
        self.app.go.new_game(GameSetup.generated(generator, fresh_seed(), Difficulty.NORMAL))

    def _suggestion(self) -> str | None:
        """The tutorial for a newcomer, and then what is featured, or else the next mission."""
        game, progress = self._game, self.app.progress.value
        listed, featured = missions(game), featured_in(game)
        to_do = [f"mission:{it.level}" for it in listed if it.level not in progress.missions]
        has_played = any(
            it in progress.tutorials or it in progress.bests for it in (game, *featured)
        )
        if not has_played and len(to_do) == len(listed):
            return "tutorial"
        return next(iter([*(f"featured:{name}" for name in featured), *to_do]), None)

    def _cards(self) -> list[Card]:
        app, words, game = self.app, self.app.words, self._game
        progress = app.progress.value
        tutorial = Card(
            "tutorial",
            partial(app.go.tutorial, game),
            words("menu.tutorial"),
            words(f"choose.tutorial.{game}"),
            "mortarboard",
            note=words("choose.start_here") if self._suggestion() == "tutorial" else "",
            is_done=game in progress.tutorials,
        )
        cards = [tutorial, *(card for name in featured_in(game) for card in self._featured(name))]
        for n, mission in enumerate(missions(game), 1):
            level, brief = mission.level, partial(app.go.briefing, game, mission)
            texts = words(f"mission.{level}.title"), words(f"mission.{level}.idea")
            best = progress.missions.get(level)
            cards.append(Card(f"mission:{level}", brief, *texts, n, best.stars if best else 0))
        return cards

    def _featured(self, name: str) -> Iterator[Card]:
        app, words, today = self.app, self.app.words, daily.today()
        texts = words(f"featured.{name}.title"), words(f"featured.{name}.idea")
        yield Card(f"featured:{name}", partial(app.go.featured, name), *texts, "trophy")
        setup = GameSetup.of_the_day(name, today)
        texts = words(f"featured.{name}.daily"), words("featured.about_daily")
        best = app.progress.value.best(name, today)
        note = "" if best is None else words("best.short", n=best)
        yield Card(f"daily:{name}", partial(app.go.new_game, setup), *texts, "clock", note=note)

    def _draw_card(self, ui: Interface, card: Card, box: Box) -> None:
        is_default = card.name == self.default
        inside = widgets.pressable(ui, card.name, box, card.action, primary=is_default)
        badge, inside = inside.cut_left(38 if box.w > 300 else 32, 6)
        if box.w >= 500:
            prize, inside = inside.cut_right(100, 4)
            head, rest = inside.centred(inside.w, 42).cut_top(23)
        elif box.w > 300:  # the idea needs the whole width
            head, rest = inside.centred(inside.w, 46).cut_top(26)
            prize, head = head.cut_right(84, 4)
        elif box.h > 90:
            head, rest = inside.centred(inside.w, 92).cut_top(28)
            prize, rest = rest.cut_bottom(26, 2)
            prize = prize.cut_left(84)[0]
        else:
            head, rest = inside.centred(inside.w, 60).cut_top(26)
            prize, rest = rest.cut_right(62 if card.stars is not None or card.note else 0, 2)
            prize = head.cut_right(28)[0] if card.is_done else prize
        ui.text(card.title, head, style.BUTTON)
        ui.paragraph(card.idea, rest, style.SMALL)
        if isinstance(card.badge, int):
            ui.text(str(card.badge), badge, style.TITLE, style.WINE, "centre")
        else:
            ui.picture(f"icons/{card.badge}", badge.centre, badge.w - 4)
        if card.stars is not None:
            widgets.stars(ui, prize.centre, min(24, prize.w / 3.3), card.stars)
        elif card.is_done:
            ui.picture("icons/tick", prize.centre, 26)
        else:
            lettering = style.STRONG if prize.w > 70 else style.SMALL_STRONG
            ui.paragraph(card.note, prize, lettering, style.WINE, "centre", middle=True)
