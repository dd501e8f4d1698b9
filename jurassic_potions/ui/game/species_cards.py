"""The first meeting with a species: it goes in the field guide, and a card says how to catch it."""

from functools import lru_cache, partial

from jurassic_potions.engine.clock import ticks
from jurassic_potions.files.words import Words
from jurassic_potions.play.games import game_of
from jurassic_potions.ui.board.panels.elements import Sized
from jurassic_potions.ui.board.presentation import FieldGuide
from jurassic_potions.ui.game.open_games.stages import Stages
from jurassic_potions.ui.layout import (
    Button,
    Column,
    Element,
    Gap,
    Image,
    Panel,
    Paragraph,
    Row,
    Size,
)
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.shell.app import App

_CARD_TICKS = ticks(20)  # of game time, so that a card waits out a pause


class SpeciesCards:
    """The cards of new species, one at a time. The game runs on meanwhile."""

    def __init__(self, app: App, stages: Stages, guide: FieldGuide) -> None:
        self._app, self._stages, self._guide = app, stages, guide
        self._waiting: list[str] = []
        self._since = 0  # the tick from which the first of them has been shown
        self._card_for = lru_cache(maxsize=1)(self._make_card)

    def notice_new(self, view: object, *, quietly: bool) -> None:
        progress, tick = self._app.progress, self._stages.world.tick
        if not self._waiting:
            self._since = tick
        if new := self._guide.in_sight(view).difference(progress.value.met):
            progress.change(lambda known: known.with_met(new))
            if not quietly:  # the newest comes first, as it is the one on the board now
                self._waiting, self._since = [*sorted(new), *self._waiting], tick
            self._app.dirty = True
        if abs(tick - self._since) > _CARD_TICKS:
            self._close()

    def _close(self) -> None:
        self._waiting, self._since = self._waiting[1:], self._stages.world.tick

    def card(self, words: Words) -> Element | None:
        """Return the card to show. It is the same object for as long as it says the same."""
        return self._card_for(words, self._waiting[0]) if self._waiting else None

    def _make_card(self, words: Words, key: str) -> Element:
        world = self._stages.world
        species = next(
            entry for entry in self._guide.entries(words, world.tuning) if entry.key == key
        )
        look_up = partial(self._app.go.field_guide, game_of(world), world.tuning, key)
        head = [
            Image(species.picture, Size.BADGE),
            Sized(
                Paragraph(words("guide.new", name=species.name), style.STRONG, style.WINE), grow=1
            ),
            Button(f"met:{key}", "", look_up, "book", words("menu.guide"), small=True),
            Button(f"met:{key}:close", "", self._close, "close", small=True),
        ]
        text = Sized(Paragraph(species.tip), grow=1)
        return Panel(Column([Row(head, Gap.TIGHT), text], Gap.NONE), "chosen", Gap.TIGHT)
