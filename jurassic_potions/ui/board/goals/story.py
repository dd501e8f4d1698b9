"""A scene's goals and speeches: the room that they take beside the board, and their news."""

from collections.abc import Callable
from functools import partial

from jurassic_potions.engine.events import Event
from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.views import View
from jurassic_potions.scenario.level_notes import LevelNotes
from jurassic_potions.ui.board.goals import speech, strip
from jurassic_potions.ui.board.goals.listing import open_list
from jurassic_potions.ui.board.goals.speech import SpeakerLook, Speech, SpeechQueue
from jurassic_potions.ui.board.panels.cache import ElementCache
from jurassic_potions.ui.board.panels.journal import Journal
from jurassic_potions.ui.layout import Gap
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.paint.style import Colour
from jurassic_potions.ui.shell.app import App


class Story:
    def __init__(
        self, app: App, log: Journal, view: View, show_place: Callable[[Cell], object]
    ) -> None:
        self._app, self._log, self._show_place = app, log, show_place
        self.speeches = SpeechQueue()
        self._cache = ElementCache(app)
        self._has_speeches = False
        self._failed = _failed_in(view)

    def introduce(self, level: LevelNotes) -> None:
        self._has_speeches = any(trigger.say for trigger in level.trigger)
        if level.required_goals:
            self._log.opening = say("goals.opening")

    def jump_to(self, view: View) -> None:
        self.speeches.clear()
        self._failed = _failed_in(view)

    def hear_goal_met(self, event: Event) -> None:
        self._log.add(event.tick, say("log.goal_met", text=event.details["text"]))
        self._app.speaker.play("goal_met")

    def hear_said(self, event: Event, voice: SpeakerLook) -> None:
        said = Speech(event.tick, voice, event.details["text"])
        self.speeches.add(said)
        self._log.add(event.tick, said.message)
        self._app.speaker.play("said")

    def hear_the_end(self, view: View) -> None:
        reason = view.ending.why.args.get("text") if view.ending else None
        self.speeches.keep_last_words(view.tick - 1, reason)

    def notice_failures(self, view: View) -> None:
        """Tell of each goal that has failed since the last frame, which is no event."""
        failed = _failed_in(view)
        for index in sorted(failed - self._failed):
            line = say("log.goal_failed", text=view.goals[index].text)
            self._log.add(view.tick - 1, line, bad=True)
            self._app.speaker.play("penalised")
        self._failed = failed

    def draw_strips(self, ui: Interface, room: Box, view: View, backdrop: Colour) -> Box:
        """Draw the goals and any speech. Returns the board's room, which is the same in silence."""
        if goals := view.goals:
            band, room = room.cut_top(strip.HEIGHT + 2 * Gap.TIGHT)
            is_over = view.ending is not None
            show_all = partial(open_list, self._app, goals, is_over=is_over)
            make = partial(
                strip.goal_strip, ui.words, goals, show_all, self._show_place, is_over=is_over
            )
            ui.fill(band, style.DARK_WOOD)
            self._cache.get("goals", (goals, is_over), make).draw(ui, band.inset(Gap.TIGHT))
        if self._has_speeches:
            band, room = room.cut_bottom(speech.HEIGHT + Gap.TIGHT)
            ui.fill(band, backdrop)
            if self.speeches:
                self.speeches.draw(ui, band.inset(Gap.TIGHT, Gap.TIGHT / 2))
        return room


def _failed_in(view: View) -> set[int]:
    return {index for index, goal in enumerate(view.goals) if goal.failed}
