"""The base of the screens with a board: the bars, the pace, and seeking through the past."""

from functools import partial
from typing import Any

from jurassic_potions.engine.clock import clock_face, countdown_face, ticks
from jurassic_potions.engine.events import Event
from jurassic_potions.play.games import GAMES
from jurassic_potions.ui.board.commander import Target
from jurassic_potions.ui.board.panels.elements import Backdrop, Line
from jurassic_potions.ui.board.scene import Part
from jurassic_potions.ui.board.worn import emblem_row
from jurassic_potions.ui.game import bars
from jurassic_potions.ui.game.camera_controls import CameraControls
from jurassic_potions.ui.game.open_game_screen import OpenGameScreen
from jurassic_potions.ui.game.open_games.open_game import OpenGame
from jurassic_potions.ui.game.timeline import Timeline
from jurassic_potions.ui.layout import Custom, Element, Gap, Panel, Row, Text, overlays
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.paint.placing import clear_place
from jurassic_potions.ui.shell.text import joined

REWIND_TICKS = ticks(10)

_STATE_WIDTH, _TIMES_WIDTH = 210, 92  # of the words on each side of the timeline
_PAUSED_RIM = 3
_POINTER = 12
_LINGER_SECONDS = 1.6  # for the last animation, before anything covers it


class GameScreen(OpenGameScreen):
    """A screen with a board. A game inside another is shown as it would be alone."""

    zooms = True

    def __init__(self, open_game: OpenGame) -> None:
        super().__init__(open_game)
        self._unfogged: tuple[Any, Any] = None, None  # an ended game's view, and that without fog
        self.app.put_up_sign("waiting.game")  # the first frame has all the scenery to paint
        self.name, self.presentation = self.stages.game, self.stages.presentation
        self.scene = open_game.presentation.scene(self.app, self.playthrough.view)
        self.names = self.scene.names()
        self._camera_controls = CameraControls(self.scene)
        self.level = self.stages.world.level
        self.scene.introduce(self.level)
        self._timeline: Timeline | None = None
        self.is_scrubbing = False
        self._sought: int | None = None
        self._ended_at: float | None = None

    # What playing and watching each supply.

    @property
    def key_mode(self) -> str:
        raise NotImplementedError

    def show_outcome(self) -> None:
        """Go on from a game that has ended, and has been left in view for a moment."""

    def heard(self, events: list[Event]) -> None:
        self.scene.hear(self.stages.events_on_the_board(events), self.look)

    def strip(self) -> Element | None:
        """Make the strip under the top bar, if there is one."""
        raise NotImplementedError

    def draw_cards(self, ui: Interface) -> None:
        """Draw any cards that lie over the board. Its labels keep clear of them."""

    def footnote(self) -> str:
        """Return what the bottom bar says while the game runs, or nothing for the timeline."""
        return ""

    def why_paused(self) -> str:
        return self.app.words("game.paused", key=self.app.keymap.label_for("pause"))

    def look(self) -> Any:
        view = self.stages.view()
        if not (view.ending and self.scene.lifts_its_fog):
            return view
        if self._unfogged[0] is not view:  # one frame looks dozens of times
            self._unfogged = view, GAMES[self.name].unfogged(self.stages.world)
        return self._unfogged[1]

    # Time.

    @property
    def can_run(self) -> bool:
        return self.open_game.can_run and not self._is_over

    @property
    def _is_over(self) -> bool:
        return self.stages.world.ending is not None

    async def tick(self) -> list[Event]:
        return await self.open_game.tick()

    def uncovered(self) -> None:
        super().uncovered()
        self.app.speaker.ambience(self.scene.ambience)
        self.scene.camera.let_go()

    def leave(self) -> None:
        super().leave()
        self.make_way()

    def make_way(self) -> None:
        self.scene.ground.release()

    def update(self, seconds: float) -> None:
        app = self.app
        self.open_game.follow_game_speed()
        if self._sought is not None:  # however many drags came, one seek a frame
            self.seek(self._sought)
        is_led_on = self.open_game.is_led and self.open_game.can_run
        is_going_on = is_led_on and self._has_lingered
        if not self.pace.paused and (self.can_run or is_going_on):
            if is_going_on:
                self.open_game.expect_next_stage()
            app.run(self._run_ticks(seconds))
            app.dirty = True
        if self.is_outdated:
            app.go.next_stage()
            return
        if not self.is_scrubbing:
            self._camera_controls.update(seconds)
        app.dirty |= self.scene.is_animating
        if (speeches := self.scene.story.speeches) and (self._is_over or not self.pace.paused):
            speeches.let_pass(seconds)
            app.dirty = True
        if not self._is_over or self.is_scrubbing:
            self._ended_at = None
        elif self._ended_at is None:
            self._ended_at = app.now
        elif self._has_lingered and not is_led_on:
            self.show_outcome()

    @property
    def _has_lingered(self) -> bool:
        if self._ended_at is None or self.scene.story.speeches:
            return False
        return self.app.now - self._ended_at >= _LINGER_SECONDS

    async def _run_ticks(self, seconds: float) -> None:
        was_over = self._is_over
        for _ in self.pace.ticks_due(seconds):
            events = await self.tick()
            if self.is_outdated:
                return
            if events:
                self.heard(events)
            if self._is_over and not was_over:
                self.scene.hear_the_end(self.look())
            if not self.can_run:
                return

    def seek(self, tick: int) -> None:
        self.pace.paused, self.pace.racing, self._sought = True, False, None
        self._ended_at = None
        self.app.run(self.playthrough.seek(self.playthrough.span.nearest(tick)))
        self.scene.jump_to(self.look())
        self.app.dirty = True

    def rewind(self) -> None:
        """Go back ten seconds or, with Shift, on again if the future has not been played over."""
        self.seek(self.playthrough.tick + (REWIND_TICKS if self.app.ui.shift else -REWIND_TICKS))
        self.app.speaker.play("rewind")

    def set_speed(self, speed: float) -> None:
        self.pace.speed = speed

    def shared_key(self, action: str | None) -> bool:
        """Handle a key that playing and watching both take. Returns whether it was one."""
        actions: dict[str | None, Action] = {
            "pause": self.open_game.toggle_pause,
            "faster": partial(self.set_speed, self.pace.faster),
            "slower": partial(self.set_speed, self.pace.slower),
            "rewind": self.rewind,
            "help": self.app.go.help,
            **self._camera_controls.actions,
        }
        if action in actions:
            actions[action]()
        return action in actions

    # The timeline and the camera.

    def scroll(self, pages: int) -> None:
        self._camera_controls.zoom(-pages)

    def grab(self, point: Point) -> None:
        self.scene.camera.grab(point)

    def press(self, point: Point, *, right: bool) -> None:
        self.is_scrubbing = bool(self._timeline and self._timeline.box.contains(point))
        if self.scene.commander is None:  # there is nothing to select, so any drag may pan
            self.grab(point)
        self.drag(point)

    def drag(self, point: Point) -> None:
        self.scene.camera.drag(point)
        if self.is_scrubbing and self._timeline:
            self._sought = self._timeline.tick_at(point)

    def release(self, point: Point) -> None:
        self.is_scrubbing = False
        self.scene.camera.let_go()

    # Drawing.

    def draw(self, ui: Interface) -> None:
        scene = self.scene
        scene.begin_frame(self.look(), self.pace.fraction, is_paused=self.pace.paused)
        scene.is_running = self.can_run and not self.pace.paused
        self.names = scene.names()
        top, bottom, room = bars.draw_bars(ui)
        basis = room, scene.pointer_off_the_board(ui)
        scene.draw(ui, scene.draw_seldom(ui, Part.STRIP, basis, lambda: self._draw_strip(ui, room)))
        scene.draw_seldom(ui, Part.BARS, basis, lambda: self._draw_bars(ui, top, bottom))
        self._camera_controls.draw(ui)
        if self.pace.paused and ui.listening:
            self._draw_paused(ui, scene.board.room)
        if ui.listening:
            self.draw_cards(ui)
        scene.draw_labels(ui)
        if ui.listening:
            self.draw_pointer(ui)

    def _draw_strip(self, ui: Interface, room: Box) -> Box:
        """Draw the strip, if there is one. Returns the room that is left."""
        if strip := self.strip():
            band, room = room.cut_top(round(strip.needed_height(ui, room.w) * ui.density.sizes))
            strip.draw(ui, band)
        return room

    def _draw_bars(self, ui: Interface, top: Box, bottom: Box) -> None:
        self._top_bar(ui).draw(ui, top)
        self._bottom_bar().draw(ui, bottom)

    @property
    def _is_untouched(self) -> bool:
        span, changes = self.playthrough.span, self.playthrough.history.changes
        return span.start == span.end and not (changes and changes[-1].tick >= span.start)

    def _draw_paused(self, ui: Interface, room: Box) -> None:
        ui.outline(room, _PAUSED_RIM, style.GOLD, 0.9)
        if self._is_untouched:  # a newcomer must not think that it has hung
            code = "game.paused" if self.scene.view.tick else "game.begin"
            text = ui.words(code, key=self.app.keymap.label_for("pause"))
            label = Panel(Text(text, style.STRONG), None)
            pill = Backdrop(Panel(label, None, Gap.TIGHT), "primary", is_card=True)
            inside, width = room.inset(Gap.USUAL), pill.needed_width(ui)
            foot = inside.cut_bottom(pill.needed_height(ui, width))[0]
            faces = tuple(self.scene.faces())
            pill.draw(ui, clear_place(foot.centred(width, foot.h), inside, ui.controls, faces))

    def target(self) -> Target | None:
        """Return what the keyboard's cursor or the pointer is on."""
        ui = self.app.ui
        if ui.cursor:
            return self.scene.target_in(ui.cursor)
        if ui.pointer and not ui.spot_at(ui.pointer):
            return self.scene.target_at(ui.pointer)
        return None

    def target_to_describe(self) -> Target | None:
        """Return the target, unless the board is sliding under the pointer too fast to read."""
        is_sliding = self.scene.is_scrolling or self.scene.camera.grabbed
        return None if is_sliding and not self.app.ui.cursor else self.target()

    def draw_pointer(self, ui: Interface) -> None:
        if (target := self.target_to_describe()) and (text := self.scene.describe(target)):
            overlays.tooltip(ui, self.beside(target), text)

    def beside(self, target: Target) -> Box:
        """Return the box that a target's note hangs from: its cell, with room for the pointer."""
        x, y, w, h = self.scene.board.cells(*target.cell)
        return Box(x, y, w + _POINTER, h + _POINTER)

    def with_standing(self, text: str) -> str:
        """Put how the whole game stands before a strip's text, if the game has several stages."""
        strip = self.stages.strip()
        return joined(strip.text, text) if strip else text

    def emblems(self) -> Element | None:
        """Make the row of what the whole game has picked up, for the end of a strip."""
        strip = self.stages.strip()
        return emblem_row("gear", strip.emblems) if strip else None

    def _top_bar(self, ui: Interface) -> Element:
        cache, pace = self.scene.cache, self.pace
        buttons = partial(bars.time_buttons, self.open_game, self.rewind, self.set_speed)
        parts = [
            cache.call("menu", bars.menu_button, ui.words, self.back),
            bars.with_par(ui.words, cache, self.scene.status(ui), self.stages),
            bars.preset_badge(ui.words, self.playthrough.meta.preset),
            cache.get("time", (pace.paused, pace.speed, pace.tuned), buttons),
        ]
        return Row(parts)

    def _bottom_bar(self) -> Element:
        self._timeline = None
        if (self._is_untouched or not self.pace.paused) and (note := self.footnote()):
            return Text(note, style.SMALL, style.CREAM, "centre")
        state, span = self.pace.label(self.pace.speed), self.playthrough.span
        if self.pace.paused:
            state = self.why_paused()
        tick, deadline = self.scene.view.tick, self.scene.deadline
        times = f"{clock_face(tick)} / {clock_face(span.end - span.zero)}"
        if deadline is not None:
            times = self.app.words("status.time_left", time=countdown_face(deadline - tick))
        parts = [
            Line(state, style.STRONG, style.GOLD, width=_STATE_WIDTH),
            Custom(self._draw_timeline, grow=1),
            Line(times, style.SMALL_STRONG, style.CREAM, "right", width=_TIMES_WIDTH),
        ]
        return Row(parts)

    def _draw_timeline(self, ui: Interface, box: Box) -> None:
        span, moments = self.playthrough.span, self.presentation.moments
        self._timeline = Timeline(span, box, moments, self.scene.unmarked, self.scene.deadline)
        self._timeline.draw(ui, self.playthrough.tick)
