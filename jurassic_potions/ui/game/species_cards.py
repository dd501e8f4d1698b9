"""The first meeting with a species: it goes in the field guide, and a card says how to catch it."""

from functools import partial

from attrs import define

from jurassic_potions.engine.clock import ticks
from jurassic_potions.files.words import Words
from jurassic_potions.play.games import game_of
from jurassic_potions.ui.board.panels.elements import Line
from jurassic_potions.ui.board.presentation import FieldGuide, Species
from jurassic_potions.ui.board.scene import AnyScene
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
    show,
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.paint.placing import clear_place
from jurassic_potions.ui.shell.app import App

_CARD_TICKS = ticks(20)  # of game time, so that a card waits out a pause
_MOST_CARDS = 2  # any more wait their turn
_WIDTH = 420


@define(eq=False)
class _Card:
    key: str
    since: int | None = None
    box: Box | None = None  # once it has a place it stays there


class SpeciesCards:
    """The game runs on under a card, and only its two buttons take a click."""

    def __init__(self, app: App, stages: Stages, guide: FieldGuide) -> None:
        self._app, self._stages, self._guide = app, stages, guide
        self._cards: list[_Card] = []

    def notice_new(self, view: object, *, quietly: bool) -> None:
        progress, tick = self._app.progress, self._stages.world.tick
        if new := self._guide.in_sight(view).difference(progress.value.met):
            progress.change(lambda known: known.with_met(new))
            self._cards += [] if quietly else map(_Card, sorted(new))
            self._app.dirty = True
        for card in self._cards[:_MOST_CARDS]:
            card.since = tick if card.since is None else card.since
            if abs(tick - card.since) > _CARD_TICKS:
                self._cards.remove(card)

    def draw(self, ui: Interface, scene: AnyScene) -> None:
        if not self._cards:
            return
        entries = {
            entry.key: entry for entry in self._guide.entries(ui.words, self._stages.world.tuning)
        }
        for card in self._cards[:_MOST_CARDS]:
            element = self._element(ui.words, card, entries[card.key])
            card.box = _place(ui, scene, element, card.box)
            show(ui, element, card.box)

    def _element(self, words: Words, card: _Card, species: Species) -> Element:
        world = self._stages.world
        look_up = partial(self._app.go.field_guide, game_of(world), world.tuning, card.key)
        close = partial(self._cards.remove, card)
        head = [
            Line(words("guide.new", name=species.name), style.BUTTON, style.WINE, grow=1),
            Button(f"met:{card.key}", "", look_up, "book", words("menu.guide"), small=True),
            Button(f"met:{card.key}:close", "", close, "close", small=True),
        ]
        text = Column([Row(head, Gap.TIGHT), Paragraph(species.tip, grow=1)], Gap.NONE, grow=1)
        return Panel(Row([Image(species.picture, Size.PORTRAIT), text]), "card")


def _place(ui: Interface, scene: AnyScene, card: Element, last: Box | None) -> Box:
    """Place a card in a corner, off the other cards and, if it can be, off everybody's face."""
    room = scene.board.room.inset(Gap.USUAL)
    width = min(_WIDTH, room.w)
    height = min(room.h / _MOST_CARDS - Gap.TIGHT, card.needed_height(ui, width))
    is_same_shape = last and last[2:] == (width, height) and last.kept_inside(room) == last
    if last and is_same_shape and not any(map(last.overlaps, ui.controls)):
        return last
    foot = Box(room.x, room.bottom - height, width, height)  # news is cried across the top
    return clear_place(foot, room, ui.controls, tuple(scene.faces()))
