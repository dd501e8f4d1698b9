"""The pauses that a player may ask for, at danger and for an idle unit, and the offer of them."""

from collections.abc import Sequence

from jurassic_potions.engine.events import Event
from jurassic_potions.ui.board.scene import AnyScene
from jurassic_potions.ui.game.open_games.open_game import OpenGame
from jurassic_potions.ui.layout import Button, Column, Element, Gap, Panel, Paragraph, Row, show
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.placing import clear_place
from jurassic_potions.ui.shell.choices import on_off_choice

_OFFERED = ("pause_on_idle", "pause_on_danger")
_CARD_WIDTH, _CHOICE_WIDTH = 350, 130


class AutoPause:
    """Pauses a game for the player, and plays on once their orders have dealt with the cause."""

    def __init__(self, open_game: OpenGame, scene: AnyScene, *, may_offer: bool) -> None:
        self._game, self._scene, self._app = open_game, scene, scene.app
        self._is_offering = may_offer and scene.offers_pauses and scene.view.tick == 0
        self.forget()

    def forget(self) -> None:
        """Leave any pause for the player to end, as after a rewind."""
        self._idle = set(self._scene.idle_units())
        self._waits_for_units: set[str] = set()
        self._waits_for_safety = False

    def note_orders(self) -> None:
        """Note who is idle after an order, which is the player's own doing, and stops nothing."""
        self._idle = set(self._scene.idle_units())

    def hear(self, events: Sequence[Event]) -> None:
        scene, settings = self._scene, self._app.settings
        were_idle, self._idle = self._idle, set(scene.idle_units())
        if not scene.commander or scene.view.ending:
            return
        if settings.pause_on_danger and any(
            event.seen and scene.is_danger(event) for event in events
        ):
            self._game.pace.paused, self._waits_for_safety = True, scene.is_safe is not None
        if settings.pause_on_idle and (newly_idle := self._idle - were_idle):
            self._game.pace.paused, self._waits_for_units = True, newly_idle
            self._app.speaker.play("pause")

    @property
    def is_waiting(self) -> bool:
        """Tell whether the game is paused, and will go on by itself after the right order."""
        return bool(self._waits_for_units or self._waits_for_safety)

    def update(self) -> None:
        scene, is_paused = self._scene, self._game.pace.paused
        if self._is_offered and not is_paused:
            self._end_offer()
        if not self.is_waiting:
            return
        is_safe = scene.is_safe or not self._waits_for_safety
        if not is_paused:
            self.forget()
        elif is_safe and self._waits_for_units.isdisjoint(scene.idle_units()):
            self.forget()
            self._game.toggle_pause()

    # The offer.

    @property
    def _is_offered(self) -> bool:
        is_new = self._is_offering and not self._app.settings.pauses_offered
        return is_new and self._scene.commander is not None

    def _end_offer(self) -> None:
        self._app.change_settings(pauses_offered=True)

    def draw_offer(self, ui: Interface) -> None:
        """Draw a card with both settings, until the clock of the player's first class starts."""
        scene, words = self._scene, ui.words
        if not (self._is_offered and scene.view.tick == 0):
            return
        title = Paragraph(words("pauses.offer"), style.STRONG, style.WINE, grow=1)
        head = Row([title, Button("pauses:close", "", self._end_offer, "close", small=True)])
        card = Panel(Column([head, *map(self._setting, _OFFERED)], Gap.TIGHT), "card")
        room = scene.board.room.inset(Gap.USUAL)
        width = min(_CARD_WIDTH, room.w)
        corner = room._replace(w=width, h=card.needed_height(ui, width))
        show(ui, card, clear_place(corner, room, ui.controls, tuple(scene.faces())))

    def _setting(self, name: str) -> Element:
        app, words = self._app, self._app.words

        def change(is_on: bool) -> None:
            app.change_settings(**{name: is_on})

        choice = on_off_choice(words, name, getattr(app.settings, name), change, _CHOICE_WIDTH)
        return Row([Paragraph(words(f"settings.{name}"), style.SMALL_STRONG, grow=1), choice])
