"""The player's unfinished games, shown where they might otherwise start another."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from jurassic_potions.play.game_setup import GameSetup
from jurassic_potions.play.games import GAMES
from jurassic_potions.play.saved_games import lists
from jurassic_potions.play.tuning.layers import TuningLayer
from jurassic_potions.ui.layout import (
    Button,
    Card,
    Column,
    Element,
    FirstThatFits,
    Gap,
    Grid,
    Icon,
    Panel,
    Row,
)
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.menus import captions
from jurassic_potions.ui.menus.dialogs import Dialog
from jurassic_potions.ui.menus.presets import preset_button
from jurassic_potions.ui.menus.saves.cards import SaveCards
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import Sheet

_STRIP_HEIGHT, _LEAST_WITH_STRIP = 62, 380
_MOST_IN_STRIP, _CARD_WIDTH = 3, 300


class GamePage(Sheet):
    """A page from which games are started, with its unfinished ones along the top."""

    usual_height: float  # with no unfinished games

    def __init__(self, app: App, prefix: str) -> None:
        """Open the page of the games whose folders' names begin with `prefix`."""
        super().__init__(app)
        self._prefix, self._save_cards = prefix, SaveCards(app)
        self._latest_saves: list[Path] = []
        self._offered: GameSetup | None = None
        self._making: Future[None] = Future()

    def uncovered(self) -> None:
        self.app.writer.finish()
        self._latest_saves = lists.latest_unfinished_saves(self._prefix)

    def update(self, seconds: float) -> None:
        self._save_cards.update()
        if (setup := self.setup_on_offer()) != self._offered:
            self._offered = setup
            self._making.cancel()
            if setup:
                self._making = self.app.work_ahead(partial(_begin, setup, self.app.tuning.layer))

    def setup_on_offer(self) -> GameSetup | None:
        """Return the generated game that the page would now start, to have its level ready."""
        raise NotImplementedError

    def draw_page(self, ui: Interface, title: str, body: Element, foot: Sequence[Element]) -> None:
        """Draw the sheet, with a button for its unfinished games, and their cards if they fit."""
        self.least_height = self.usual_height
        preset = preset_button(self.app)
        if not self._latest_saves:
            self.draw_sheet(ui, self.title_between(preset, title), body, foot)
            return
        self.least_height += _STRIP_HEIGHT
        label = ui.words("saves.unfinished_count", n=len(self._latest_saves))
        list_them = partial(self.app.go.saves, self._prefix)
        unfinished = Button("unfinished", label, list_them, "load", small=True)
        head = self.title_between(preset, title, unfinished)
        body.grow = 1
        cards = [self._card(*pair) for pair in enumerate(self._latest_saves[:_MOST_IN_STRIP])]
        with_strip = Column(
            [Grid(cards, _MOST_IN_STRIP, Gap.USUAL), body], height=_LEAST_WITH_STRIP
        )
        self.draw_sheet(ui, head, FirstThatFits([with_strip, body]), foot)

    def _card(self, number: int, path: Path) -> Element:
        words, entry = self.app.words, self._save_cards.entry(path)
        face = Row(
            [self._save_cards.small_card(entry, captions.in_brief(words, entry)), Icon("play")]
        )
        hint = "\n".join([words("menu.continue"), *captions.of_game(words, entry)])
        load = partial(self.app.go.saved_game, path)
        return Card(face, f"unfinished:{number}", load, hint, width=_CARD_WIDTH)


def _begin(setup: GameSetup, players: TuningLayer) -> None:
    prepared = setup.prepare(players)
    if GAMES[setup.game].inner_games:  # whose levels are generated as its world is made
        prepared.begin()


class OfferToContinue(Dialog):
    """The question that is asked when a game is started whose seed has an unfinished one."""

    def __init__(self, app: App, save: Path, start: Action) -> None:
        answers: dict[str, Action] = {
            "menu.back": lambda: None,
            "saves.start_another": start,
            "saves.continue_it": partial(app.go.saved_game, save),
        }
        super().__init__(app, app.words("saves.offer"), [app.words("saves.both_kept")], answers)
        self._save, self._cards = save, SaveCards(app)

    def update(self, seconds: float) -> None:
        self._cards.update()

    def heading(self) -> Element:
        entry = self._cards.entry(self._save)
        return Panel(self._cards.card(entry, captions.of_game(self.app.words, entry)))
