"""The title screen, which is under every other."""

from functools import partial

from jurassic_potions.play.packs.library import own_packs
from jurassic_potions.play.saved_games import lists
from jurassic_potions.play.saved_games.headings import Entry
from jurassic_potions.ui.layout import (
    Button,
    Card,
    Column,
    Element,
    Gap,
    Grid,
    Image,
    Row,
    Size,
    Text,
    show,
    show_centred,
)
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.menus import captions
from jurassic_potions.ui.menus.new_game.series_page import SERIES
from jurassic_potions.ui.paint import logo, style
from jurassic_potions.ui.presentations import PRESENTATIONS
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import MenuScreen

_NARROWEST_PICTURE = 1.7  # any more cropping would cut off Harry and the tyrannosaur
_TAGLINE_SHARE = 0.3  # of the logo's box, at its foot
_MENU_WIDTH, _BUTTON_HEIGHT = 270, 54
_SERIES_SHARE = 1.5  # a game that holds the others comes first, and largest


class Title(MenuScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._unfinished: Entry | None = None
        self._has_packs = False

    def uncovered(self) -> None:
        self.app.speaker.ambience(None)
        self.app.writer.finish()
        self._unfinished = lists.save_to_continue()
        self._has_packs = bool(own_packs())
        self.default = "continue" if self._unfinished else "lesson"

    def back(self) -> None:
        """Ignore Escape, so that one press too many does not end the program."""

    def draw_as_backdrop(self, ui: Interface) -> None:
        picture, sky = ui.whole.cut_bottom(min(ui.whole.h, ui.whole.w / _NARROWEST_PICTURE))
        ui.fill(sky, logo.SKY)
        ui.scene("title", picture)

    def draw(self, ui: Interface) -> None:
        self.draw_as_backdrop(ui)
        head, rest = logo.draw(ui)
        tagline = Text(ui.words("title.tagline"), style.STORY, style.CREAM, "centre")
        show(ui, Column([tagline]), head.cut_bottom(head.h * _TAGLINE_SHARE)[0])
        small_print = Text(ui.words("title.fan_game"), style.TAG, style.TAN, "centre")
        foot, rest = rest.cut_bottom(Gap.MARGIN)
        show(ui, small_print, foot)
        buttons = self._buttons()
        height = _BUTTON_HEIGHT * sum(button.grow for button in buttons)
        show_centred(ui, Column(buttons), rest, _MENU_WIDTH, height)

    def _buttons(self) -> list[Element]:
        go = self.app.go
        packs = self._button("packs", "pack", go.packs) if self._has_packs else None
        return [
            *([self._continue_button(self._unfinished)] if self._unfinished else []),
            *(self._series_card(game) for game in SERIES),
            *(self._game_button(game) for game in PRESENTATIONS if game not in SERIES),
            Grid([self._button("editor", "pencil", go.editor), packs], 2 if packs else 1, grow=1),
            self._button("load", "load", go.saves),
            self._button("recordings", "film", go.recordings),
            self._button("settings", "settings", go.settings),
            self._button("quit", "quit", go.quit),
        ]

    def _button(self, name: str, icon: str, action: Action, about: str = "") -> Button:
        """Make a button. One that leads into a game stands out, and has a hint `about` it."""
        label = self.app.words(f"menu.{name}")
        return Button(name, label, action, icon, about, primary=bool(about), grow=1)

    def _continue_button(self, save: Entry) -> Button:
        about = "\n".join(captions.of_game(self.app.words, save))
        return self._button("continue", "play", partial(self.app.go.saved_game, save.path), about)

    def _game_button(self, game: str) -> Button:
        about, open_page = self.app.words(f"title.about.{game}"), partial(self.app.go.levels, game)
        return self._button(game, PRESENTATIONS[game].icon, open_page, about)

    def _series_card(self, game: str) -> Element:
        words, button = self.app.words, self._game_button(game)
        name = Text(button.label, style.TITLE, style.WINE, "centre", may_be_cut=True)
        idea = Text(words(f"featured.{game}.idea"), style.SMALL_STRONG, align="centre")
        texts = Column([name, idea], Gap.NONE, pack="centre", grow=1)
        face = Row([Image(PRESENTATIONS[game].mascot, Size.PORTRAIT), texts], Gap.TIGHT)
        return Card(face, game, button.action, button.hint, primary=True, grow=_SERIES_SHARE)
