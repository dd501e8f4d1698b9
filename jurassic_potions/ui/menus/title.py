"""The title screen, which is under every other."""

from collections.abc import Callable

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
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.menus import captions
from jurassic_potions.ui.menus.covers import COVERS
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.destinations import Destinations
from jurassic_potions.ui.shell.menu_screen import MenuScreen

NAME = "Jurassic Potions"

_SKY = style.rgb(0x251F38)
_LOGO_SHARE = 0.27  # of the window, at its head
_NARROWEST_PICTURE = 1.7  # any more cropping would cut off Harry and the tyrannosaur
_TAGLINE_SHARE = 0.3  # of the logo's box, at its foot
_MENU_WIDTH, _BUTTON_HEIGHT = 270, 54
_LARGE_SHARE = 1.5


def _draw_logo(ui: Interface, box: Box) -> None:
    lettering = style.LOGO._replace(size=min(style.LOGO.size, box.h * 0.46))
    x, y = box.centre
    ui.tag(NAME, (x, y - 2), lettering, style.NIGHT, 0.6)
    ui.tag(NAME, (x, y - 7), lettering, style.GOLD)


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
        ui.fill(sky, _SKY)
        ui.scene("title", picture)

    def draw(self, ui: Interface) -> None:
        self.draw_as_backdrop(ui)
        head, rest = ui.whole.cut_top(ui.whole.h * _LOGO_SHARE)
        _draw_logo(ui, head)
        tagline = Text(ui.words("title.tagline"), style.STORY, style.CREAM, "centre")
        show(ui, Column([tagline]), head.cut_bottom(head.h * _TAGLINE_SHARE)[0])
        small_print = Text(ui.words("title.fan_game"), style.TAG, style.TAN, "centre")
        foot, rest = rest.cut_bottom(Gap.MARGIN)
        show(ui, small_print, foot)
        buttons = self._buttons()
        height = _BUTTON_HEIGHT * sum(button.grow for button in buttons)
        show_centred(ui, Column(buttons), rest, _MENU_WIDTH, height)

    def _buttons(self) -> list[Element]:
        editor = self._button("editor", "pencil", lambda go: go.editor())
        packs = self._button("packs", "pack", lambda go: go.packs()) if self._has_packs else None
        return [
            *([self._continue_button(self._unfinished)] if self._unfinished else []),
            *map(self._game_button, COVERS),
            Grid([editor, packs], 2 if packs else 1, grow=1),
            self._button("load", "load", lambda go: go.saves()),
            self._button("recordings", "film", lambda go: go.recordings()),
            self._button("settings", "settings", lambda go: go.settings()),
            self._button("quit", "quit", lambda go: go.quit()),
        ]

    def _button(
        self, name: str, icon: str, leave: Callable[[Destinations], None], about: str = ""
    ) -> Button:
        """Make a button. Only a click asks for `app.go`, which has to wait for the games."""
        app, label = self.app, self.app.words(f"menu.{name}")
        is_a_game = name in (*COVERS, "continue")
        return Button(name, label, lambda: leave(app.go), icon, about, primary=is_a_game, grow=1)

    def _continue_button(self, save: Entry) -> Button:
        about = "\n".join(captions.of_game(self.app.words, save)) if self.app.has_games else ""
        return self._button("continue", "play", lambda go: go.saved_game(save.path), about)

    def _game_button(self, game: str) -> Element:
        words, cover = self.app.words, COVERS[game]
        about = words(f"title.about.{game}")
        button = self._button(game, cover.icon, lambda go: go.levels(game), about)
        if not cover.is_large:
            return button
        name = Text(button.label, style.TITLE, style.WINE, "centre", may_be_cut=True)
        idea = Text(words(f"featured.{game}.idea"), style.SMALL_STRONG, align="centre")
        texts = Column([name, idea], Gap.NONE, pack="centre", grow=1)
        face = Row([Image(cover.mascot, Size.PORTRAIT), texts], Gap.TIGHT)
        return Card(face, game, button.action, about, primary=True, grow=_LARGE_SHARE)
