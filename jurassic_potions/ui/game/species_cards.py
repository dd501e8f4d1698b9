"""The first meeting with a species: it goes in the field guide, and a card says how to catch it."""

from functools import partial

from attrs import define

from jurassic_potions.engine.clock import ticks
from jurassic_potions.play.games import game_of
from jurassic_potions.ui.board.presentation import FieldGuide, Species
from jurassic_potions.ui.board.scene import AnyScene
from jurassic_potions.ui.game.open_games.stages import Stages
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.paint.placing import clear_place
from jurassic_potions.ui.shell.app import App

_CARD_TICKS = ticks(20)  # of game time, so that a card waits out a pause
_MOST_CARDS = 2  # any more wait their turn
_WIDTH, _PICTURE, _BUTTON = 400, 60, 28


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
            species = entries[card.key]
            card.box = _place(ui, scene, species.tip, card.box)
            self._draw_card(ui, card, species, card.box)

    def _draw_card(self, ui: Interface, card: _Card, species: Species, box: Box) -> None:
        words, world = ui.words, self._stages.world
        ui.frame("card", box)
        place, rest = box.inset(10, 8).cut_left(_PICTURE, 8)
        ui.picture(species.picture, place.centre, _PICTURE)
        head, rest = rest.cut_top(_BUTTON, 2)
        place, head = head.cut_right(_BUTTON + 6, 3)
        close = partial(self._cards.remove, card)
        widgets.button(ui, f"met:{card.key}:close", place, "", close, "close")
        place, head = head.cut_right(_BUTTON + 6, 6)
        look_up = partial(self._app.go.field_guide, game_of(world), world.tuning, card.key)
        widgets.button(ui, f"met:{card.key}", place, "", look_up, "book", words("menu.guide"))
        ui.text(words("guide.new", name=species.name), head, style.BUTTON, style.WINE)
        ui.paragraph(species.tip, rest, style.BODY, middle=True)


def _place(ui: Interface, scene: AnyScene, tip: str, last: Box | None) -> Box:
    """Place a card in a corner, off the other cards and, if it can be, off everybody's face."""
    room = scene.board.room.inset(8)
    width = min(_WIDTH, room.w)
    height = min(room.h / 2 - 4, ui.height_of(tip, width - _PICTURE - 28) + _BUTTON + 22)
    is_same_shape = last and last[2:] == (width, height) and last.kept_inside(room) == last
    if last and is_same_shape and not any(map(last.overlaps, ui.controls)):
        return last
    foot = Box(room.x, room.y + room.h - height, width, height)  # news is cried across the top
    return clear_place(foot, room, ui.controls, tuple(scene.faces()))
