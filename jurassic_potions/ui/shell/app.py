"""The program behind the window: its stack of screens, and what they all share."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from functools import cached_property, partial
from typing import Any, TypeVar

from attrs import evolve

from jurassic_potions.files import places
from jurassic_potions.files.preferences import PreferenceFile
from jurassic_potions.files.problems import BadFileError, Problem
from jurassic_potions.files.words import Words
from jurassic_potions.play.parallel.background_thread import BackgroundThread
from jurassic_potions.play.progress import PROGRESS, PlayerProgress, Records
from jurassic_potions.play.saved_games.old_files import carry_over
from jurassic_potions.play.saved_games.writer import SaveWriter
from jurassic_potions.play.tuning.watching import TuningWatch
from jurassic_potions.scenario.made_ahead import rehearse
from jurassic_potions.ui.controls.keys import Keymap
from jurassic_potions.ui.layout import Gap, overlays
from jurassic_potions.ui.layout.interface import Interface, Spot, screen_words
from jurassic_potions.ui.shell.destinations import Destinations
from jurassic_potions.ui.shell.notices import Notices
from jurassic_potions.ui.shell.polling import Poll
from jurassic_potions.ui.shell.screen import Screen
from jurassic_potions.ui.shell.settings import SETTINGS, Settings, key_warnings
from jurassic_potions.ui.shell.tuning_words import what_changed
from jurassic_potions.ui.sound import Speaker

T = TypeVar("T")


class App:
    def __init__(
        self,
        ui: Interface,
        show_picture: Callable[[], None],
        import_navigator: Callable[[], Callable[["App"], Destinations]],
        tunings: Sequence[str] = (),
    ) -> None:
        self.ui, self._show_picture = ui, show_picture
        self.screens: list[Screen] = []
        self.now = 0.0  # real seconds since the window opened
        self.dirty = True  # a frame is drawn only if this is set, so a still screen costs nothing
        self.inputs = 0  # how many keys, clicks and turns of the wheel there have been
        self.is_asked_to_end = False
        self.notices = Notices()
        self.speaker = Speaker()
        self.writer = SaveWriter()
        # It works in what is left of each frame. When no frame comes it goes on alone, as the
        # window may be waiting for a lock that it holds.
        self.background = BackgroundThread("background", rest_seconds=0.25, work_seconds=0.25)
        self._loop = asyncio.new_event_loop()
        self._writes: list[tuple[Future[list[Problem]], str]] = []
        self._tuning_poll = Poll(self.now)
        self._sign: str | None = None
        self._picture_has_sign = self._has_drawn = False

        config, data, report = places.config_folder(), places.data_folder(), self.show_problems
        self.tuning = TuningWatch(tunings, looks_now=False)
        self._settings = PreferenceFile(config / "settings.toml", SETTINGS, Settings(), report)
        self.progress = PreferenceFile(data / "progress.toml", PROGRESS, PlayerProgress(), report)
        self._apply_settings()
        carry_over()
        report(*key_warnings(self.keymap, config / "settings.toml"))
        self._import_navigator = import_navigator
        self._go: Destinations | None = None

    @cached_property
    def _navigator(self) -> Future[Callable[["App"], Destinations]]:
        """Start to import the games, which are most of the program, once the title is on show."""
        return self.background.start(self._import_navigator)

    @property
    def has_games(self) -> bool:
        """Tell whether the games have been imported, as they have for any screen but the title."""
        return self._go is not None

    @property
    def go(self) -> Destinations:
        return self._go or self.wait_for_games()

    def wait_for_games(self) -> Destinations:
        while not self._navigator.done():
            self.background.finish(most_jobs=1)
        self._go, self.dirty = self._navigator.result()(self), True
        self.reload_tuning(quietly=True)
        return self._go

    def run(self, work: Coroutine[Any, Any, T]) -> T:
        """Give the actors' event loop a slice of the frame. Arcade keeps the main thread."""
        return self._loop.run_until_complete(work)

    # Settings.

    @property
    def settings(self) -> Settings:
        return self._settings.value

    @property
    def records(self) -> Records:
        """Return the stars and bests under the preset that is chosen."""
        return self.progress.value.under(self.tuning.mark.base)

    @property
    def words(self) -> Words:
        return self.ui.words

    @property
    def keymap(self) -> Keymap:
        return Keymap(self.settings.keys, self.words)

    def name_with_key(self, action: str) -> str:
        """Name an action with its key, as in "Pause (Space)"."""
        return f"{self.words(f'action.{action}')} ({self.keymap.label_for(action)})"

    def change_settings(self, **changes: Any) -> None:
        self._settings.change(lambda settings: evolve(settings, **changes))
        self._apply_settings()

    def _apply_settings(self) -> None:
        settings = self.settings
        self.choose_words()
        self.speaker.set_volumes(settings.effects_volume / 100, settings.ambience_volume / 100)

    def choose_words(self) -> None:
        each_screens = (screen.names for screen in reversed(self.screens))
        names = next((names for names in each_screens if names is not None), {})
        language = self.settings.language
        level = next((screen.level for screen in reversed(self.screens) if screen.level), None)
        phrases = level.phrases(language) if level else {}
        self.ui.words = screen_words(language, tuple(names.items()), tuple(phrases.items()))

    # Screens. The program ends when there are none.

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._uncover_top()

    def pop(self) -> None:
        self.screens.pop().leave()
        if self.screens:
            self._uncover_top()

    def replace(self, old: Screen, new: Screen) -> None:
        """Leave whatever covers a screen, and have another carry on from it."""
        while self.top is not old:
            self.screens.pop().leave()
        old.make_way()
        self.screens[-1], self.ui.cursor = new, None
        self._uncover_top()

    def over_title(self, *screens: Screen) -> None:
        """Leave everything but the title screen, and show these over it."""
        self.leave_all_but_title()
        self.screens += screens
        self._uncover_top()

    def leave_all_but_title(self) -> None:
        while len(self.screens) > 1:
            self.screens.pop().leave()

    def quit(self) -> None:
        while self.screens:
            self.screens.pop().leave()
        self.writer.finish()  # on macOS the process may end as soon as the event loop does

    def _uncover_top(self) -> None:
        self.ui.focus, self._sign, self.dirty = None, None, True
        self.top.uncovered()

    def activate(self, spot: Spot) -> None:
        if spot.action:
            self.speaker.play("click")
            spot.action()

    # Telling the player.

    def notify(self, text: str, *, is_warning: bool = False) -> None:
        self.notices.add(text, self.now, is_warning)
        self.dirty = True

    def show_problems(self, *problems: Problem) -> None:
        self.notices.add_problems(problems, self.now)
        self.dirty = True

    @contextmanager
    def showing_file_problems(self) -> Iterator[None]:
        """Leave the block at a file that is bad or cannot be written, and tell the player why."""
        try:
            yield
        except BadFileError as error:
            self.show_problems(*error.problems)

    def put_up_sign(self, code: str) -> None:
        """Show a sign at once, before slow work. It stays until the next update or screen."""
        self._sign = self.words(code)
        if not self._picture_has_sign:
            with self.ui.painting_over():
                overlays.waiting_sign(self.ui, self._sign)
            self._picture_has_sign = True
            self._show_picture()
        self.background.finish(most_jobs=1)  # which may be this very work

    def work_ahead(self, work: Callable[[], object]) -> Future[None]:
        """Rehearse some work while the player is busy, to fill caches and generate its levels."""
        return self.background.start(partial(rehearse, work))

    def after_writing(self, write: Future[list[Problem]], success: str = "") -> None:
        """Say how a write in the background went, once it has."""
        self._writes.append((write, success))

    def complain_on_leaving(self, problems: list[Problem]) -> None:
        """Tell the player at the next frame, or on standard error if there is to be none."""
        told: Future[list[Problem]] = Future()
        told.set_result(problems)
        self.after_writing(told)

    # Each frame.

    def update(self, seconds: float) -> None:
        self.now += seconds
        self._sign, self.dirty = None, self.dirty or self._picture_has_sign
        if self._has_drawn and not self.has_games and self._navigator.done():
            self.wait_for_games()
        if self.has_games and self._tuning_poll.is_due(self.now):
            self.reload_tuning()
        for write, success in [entry for entry in self._writes if entry[0].done()]:
            self._writes.remove((write, success))
            self.show_problems(*(problems := write.result()))
            if success and all(problem.warning for problem in problems):
                self.notify(success)
                self.speaker.play("saved")
        self.dirty |= self.notices.expire(self.now)
        self.top.update(seconds)

    def reload_tuning(self, *, quietly: bool = False) -> None:
        """Take up any edit to the tuning file, and say what it has changed."""
        watch = self.tuning
        if watch.look():
            self.dirty = True
            if watch.changes and not watch.problems and not quietly:
                self.notify(what_changed(self.words, watch.changes))

    def draw(self) -> None:
        ui = self.ui
        self.choose_words()
        # A sheet replaces the sheet under it, and only the backdrop shows round it.
        backdrop = next(screen for screen in reversed(self.screens) if not screen.see_through)
        if backdrop is not self.top:
            ui.listening = False
            backdrop.draw_as_backdrop(ui)
            overlays.dim(ui)
            ui.written.clear()
            ui.listening = True
        self.top.draw(ui)
        if focused := ui.named(ui.focus):
            ui.frame("focus", focused.box.inset(-Gap.TIGHT))
        self.notices.draw(ui, self.tuning.problems)
        if (spot := focused or ui.spot_at(ui.pointer)) and spot.hint:
            overlays.tooltip(ui, spot.box, spot.hint)
        if self._sign:
            overlays.waiting_sign(ui, self._sign)
        self.dirty, self._picture_has_sign = ui.is_rough, self._sign is not None
        self._has_drawn = True

    def close(self) -> list[Problem]:
        """Leave every screen, which saves a game in play. Returns what could not be written."""
        self.quit()
        self.background.close()
        self.speaker.close()
        self._loop.close()
        return self.unwritten()

    def unwritten(self) -> list[Problem]:
        """Wait for every write. Returns what went wrong that the player has not been told."""
        return [problem for write, _ in self._writes for problem in write.result()]
