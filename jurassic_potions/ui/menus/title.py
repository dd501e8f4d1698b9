"""The title screen, which is under every other."""

from functools import partial

from jurassic_potions.play.saved_games import lists
from jurassic_potions.play.saved_games.headings import Entry
from jurassic_potions.ui.board.series import Series
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.menus import captions
from jurassic_potions.ui.paint import logo, style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.presentations import PRESENTATIONS
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import MenuScreen

_NARROWEST_PICTURE = 1.7  # any more cropping would cut off Harry and the tyrannosaur
_GAMES = sorted(PRESENTATIONS.items(), key=lambda it: not isinstance(it[1], Series))
_CHIEF = _GAMES[0][0]  # the game that holds the others comes first, and largest
_CHIEF_SHARE, _GAP = 1.5, 7


class Title(MenuScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._unfinished: Entry | None = None

    def uncovered(self) -> None:
        self.app.speaker.ambience(None)
        self.app.writer.finish()
        self._unfinished = lists.save_to_continue()
        self.default = "continue" if self._unfinished else "lesson"

    def back(self) -> None:
        """Escape stops here, so that one press too many does not end the program."""

    def draw_as_backdrop(self, ui: Interface) -> None:
        picture, sky = ui.whole.cut_bottom(min(ui.whole.h, ui.whole.w / _NARROWEST_PICTURE))
        ui.fill(sky, logo.SKY)
        ui.scene("title", picture)

    def draw(self, ui: Interface) -> None:
        app, words = self.app, ui.words
        self.draw_as_backdrop(ui)
        head, rest = logo.draw(ui)
        tagline = head.cut_bottom(head.h * 0.3)[0].cut_top(26)[0]
        ui.text(words("title.tagline"), tagline, style.STORY, style.CREAM, "centre")
        foot, rest = rest.cut_bottom(24)
        ui.text(words("title.fan_game"), foot, style.TAG, style.TAN, "centre")

        entries: list[tuple[str, str, Action]] = [
            *((name, it.icon, partial(app.go.levels, name)) for name, it in _GAMES),
            ("load", "load", app.go.saves),
            ("recordings", "film", app.go.recordings),
            ("settings", "settings", app.go.settings),
            ("quit", "quit", app.go.quit),
        ]
        if self._unfinished:
            entries.insert(
                0, ("continue", "play", partial(app.go.saved_game, self._unfinished.path))
            )
        shares = [_CHIEF_SHARE if name == _CHIEF else 1 for name, _, _ in entries]
        column = rest.inset(0, 6).centred(270, sum(shares) * 54)
        unit = (column.h + _GAP) / sum(shares)
        for (name, icon, action), share in zip(entries, shares, strict=True):
            place, column = column.cut_top(unit * share - _GAP, _GAP)
            hint = words(f"title.about.{name}") if name in PRESENTATIONS else ""
            if name == "continue" and self._unfinished:
                hint = "\n".join(captions.of_game(words, self._unfinished))
            if name == _CHIEF:
                _draw_chief(ui, widgets.pressable(ui, name, place, action, hint, primary=True))
                continue
            primary = name in ("continue", *PRESENTATIONS)
            widgets.button(
                ui, name, place, words(f"menu.{name}"), action, icon, hint, primary=primary
            )


def _draw_chief(ui: Interface, box: Box) -> None:
    place, box = box.inset(6, 2).cut_left(min(54, box.h - 6), 6)
    ui.picture(PRESENTATIONS[_CHIEF].mascot, place.centre, place.w)
    head, rest = box.cut_top(box.h * 0.62)
    lettering = style.TITLE._replace(size=min(style.TITLE.size, head.h))
    ui.text(ui.words(f"menu.{_CHIEF}"), head, lettering, style.WINE, "centre")
    ui.text(ui.words(f"featured.{_CHIEF}.idea"), rest, style.SMALL_STRONG, align="centre")
