"""Shows the player's unfinished games where they might otherwise start another."""

from functools import partial
from pathlib import Path

from jurassic_potions.play.saved_games import lists
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.menus import captions
from jurassic_potions.ui.menus.dialogs import Dialog
from jurassic_potions.ui.menus.saves.cards import Cards
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import Sheet

_STRIP_HEIGHT = 54
_CARD_WIDTH = 300


class GamePage(Sheet):
    """A page from which games are started, with its unfinished ones along the top."""

    def __init__(self, app: App, prefix: str) -> None:
        """`prefix` is how the folders of this page's games begin."""
        super().__init__(app)
        self._prefix, self._save_cards = prefix, Cards(app)
        self._latest_saves: list[Path] = []

    def uncovered(self) -> None:
        self.app.writer.finish()
        self._latest_saves = lists.latest_unfinished_saves(self._prefix)

    def update(self, seconds: float) -> None:
        self._save_cards.update()

    def page(self, ui: Interface, title: str) -> tuple[Box, Box]:
        """Draw the sheet, with its unfinished games. Returns its body and its foot."""
        extra = _STRIP_HEIGHT + widgets.GAP
        has_strip = bool(self._latest_saves) and ui.whole.inset(6).h >= self.size[1] + extra
        body, foot = self.sheet(ui, title, extra_height=extra if has_strip else 0)
        if has_strip:
            strip, body = body.cut_top(_STRIP_HEIGHT, widgets.GAP)
            self._draw_strip(ui, strip)
        elif self._latest_saves:  # beside the title
            self._draw_button(ui, Box(body.right - 200, body.y - 48, 200, 34))
        return body, foot

    def _draw_button(self, ui: Interface, box: Box) -> None:
        label = ui.words("saves.unfinished_count", n=len(self._latest_saves))
        show = partial(self.app.go.saves, self._prefix)
        widgets.button(ui, "unfinished", box, label, show, "load", lettering=style.STRONG)

    def _draw_strip(self, ui: Interface, strip: Box) -> None:
        place, strip = strip.cut_left(190, widgets.GAP)
        self._draw_button(ui, place)
        places = strip.columns(max(1, int(strip.w // _CARD_WIDTH)), widgets.GAP)
        for number, (path, place) in enumerate(zip(self._latest_saves, places, strict=False)):
            entry, load = self._save_cards.entry(path), partial(self.app.go.saved_game, path)
            hint = "\n".join([ui.words("menu.continue"), *captions.of_game(ui.words, entry)])
            inside = widgets.pressable(ui, f"unfinished:{number}", place, load, hint)
            icon, inside = inside.cut_right(30)
            ui.picture("icons/play", icon.centre, 24)
            self._save_cards.draw(ui, entry, captions.in_brief(ui.words, entry), inside.inset(2))


class OfferToContinue(Dialog):
    """Asked when a game is started whose seed has an unfinished one."""

    extra_height = 84

    def __init__(self, app: App, save: Path, start: Action) -> None:
        answers: dict[str, Action] = {
            "menu.back": lambda: None,
            "saves.start_another": start,
            "saves.continue_it": partial(app.go.saved_game, save),
        }
        super().__init__(app, app.words("saves.offer"), [app.words("saves.both_kept")], answers)
        self._save, self._cards = save, Cards(app)

    def update(self, seconds: float) -> None:
        self._cards.update()

    def draw_extra(self, ui: Interface, box: Box) -> None:
        entry = self._cards.entry(self._save)
        ui.frame("inset", box)
        self._cards.draw(ui, entry, captions.of_game(ui.words, entry), box.inset(10, 8))
