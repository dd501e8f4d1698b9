"""An open game that is being played: its orders and its saves."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from attrs import evolve

from jurassic_potions.engine.events import Event
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.orders import Order
from jurassic_potions.files import places
from jurassic_potions.files.problems import BadFileError, Problem, in_full
from jurassic_potions.files.words import ENGLISH
from jurassic_potions.play.bot_files import blame
from jurassic_potions.play.game_setup import GameSetup
from jurassic_potions.play.games import stage_began_at
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.prizes import Prizes, conclude, unlock
from jurassic_potions.play.saved_games.game_saver import GameSaver
from jurassic_potions.play.saved_games.loading import LoadedGame
from jurassic_potions.play.tuning.layers import NO_CHANGES
from jurassic_potions.ui.game.open_games.forfeits import Forfeits
from jurassic_potions.ui.game.open_games.open_game import OpenGame
from jurassic_potions.ui.game.open_games.retuning import Retuning
from jurassic_potions.ui.game.open_games.source_files import SourceFiles
from jurassic_potions.ui.layout.interface import Action
from jurassic_potions.ui.shell.app import App


class PlayedGame(OpenGame):
    saver_type = GameSaver

    def __init__(
        self,
        app: App,
        playthrough: Playthrough,
        setup: GameSetup,
        loaded: LoadedGame | None,
        *,
        paused: bool,
    ) -> None:
        super().__init__(app, playthrough, paused=paused)
        self.setup = setup
        self.saver = self.saver_type(app.writer, playthrough, app.after_writing, loaded)
        self.back_to_the_present: Action = lambda: None  # the screen's way there
        self._forfeits = Forfeits(app, playthrough, setup)
        self._source_files = SourceFiles(app, setup)
        self._prizes: Prizes | None = None
        self.retuning = Retuning(self, self._forfeits)
        if app.settings.half_speed:
            self.pace.speed = self.pace.slower
        if self.can_run and (self.saver.is_new_game or playthrough.has_bot):
            self._forfeits.announce()

    @property
    def is_over(self) -> bool:
        """Tell whether the game has ended, even if the player is now looking at its past."""
        return self.saver.has_ended or not self.can_run

    @property
    def can_run(self) -> bool:
        return not self.playthrough.world.ending

    @property
    def is_led(self) -> bool:
        return self.playthrough.has_bot

    async def tick(self) -> list[Event]:
        return await self.playthrough.advance()

    def take_over(self) -> None:
        playthrough = self.playthrough
        self.app.run(playthrough.set_bot(None))
        playthrough.meta = evolve(playthrough.meta, taken_over=True)
        self.pace.paused = True

    def close(self) -> None:
        self.put_away_anywhere()
        self.app.run(self.playthrough.__aexit__())
        self.app.ui.cursor = None
        self.app.tuning.lay_over(NO_CHANGES)

    def begin_stage(self) -> None:
        super().begin_stage()
        self.saver.with_screen = None  # what the last stage's screen showed is not saved
        self.playthrough.meta = evolve(self.playthrough.meta, groups={}, log=())
        self.saver.autosave()
        if not self.is_led:  # the player gets to look round first
            self.pace.paused, self.pace.speed = True, min(1, self.pace.speed)

    def report_bot_failure(self, take_over: Action) -> None:
        if error := self.playthrough.bot_error:
            problem = blame(error, self.setup.bot_file.path if self.setup.bot_file else None)
            self.app.show_problems(problem)
            if problem.details:  # a bot's file is named on a command line, so there is a terminal
                print(ENGLISH.message(in_full(problem)), problem.details, sep="\n", file=sys.stderr)
            take_over()

    def follow_files(self) -> None:
        """Tell of an edit to the level or the bot, and take up one to the tuning."""
        self._source_files.announce_changes()
        self.retuning.follow_edits()

    def play_on(self, action: Action) -> None:
        """Do something that plays on from this tick, asking first if that is a costly rewind."""
        self._forfeits.play_on(action, self.back_to_the_present)

    def toggle_pause(self) -> None:
        self.play_on(super().toggle_pause)

    # Saving, and the end.

    def quick_save(self) -> None:
        app = self.app
        saved = app.words("notice.quick_saved")
        self.play_on(lambda: app.after_writing(self.saver.quick_save(), saved))

    def save_as(self, title: str) -> None:
        app = self.app
        saved = app.words("notice.saved", title=title)
        self.play_on(lambda: app.after_writing(self.saver.save_as(title), saved))

    def prizes(self) -> Prizes:
        """Return what the game has earned, which is noted the first time. It must have ended."""
        if not (self._prizes and self.saver.has_ended):
            self.note_unlocks()
            self._prizes = conclude(self.app.progress, self.playthrough, self.setup, self.saver)
        return self._prizes

    def note_unlocks(self) -> None:
        """Keep what the player's deeds have earned so far, and tell them of whatever is new."""
        app = self.app
        for key in unlock(app.progress, self.playthrough.world, self.playthrough.meta):
            app.notify(self.stages.news_of(key), is_warning=True)  # which stays up for longer

    def put_away(self) -> list[Problem]:
        """Save the game as far as it has been played. Returns why that failed, if it did."""
        playthrough = self.playthrough
        if playthrough.in_the_past:
            self.app.run(playthrough.seek(playthrough.history.end))
        if playthrough.world.ending:
            self.prizes()
        return self.saver.put_away()

    def put_away_anywhere(self) -> None:
        """Save the game when nobody can be asked: in its own folder, or else wherever it fits."""
        if not (problems := self.put_away()):
            return
        for folder in places.spare_folders():
            with suppress(BadFileError):
                path = self.saver.save_in(folder)
                problems.append(Problem(str(path), say("leaving.saved_here_instead")))
                break
        self.app.complain_on_leaving(problems)

    # Orders to the outer game.

    def command(self, order: Order, hear: Callable[[list[Event]], None] | None = None) -> None:
        """Give an order, and run the one tick that it takes."""
        self.play_on(partial(self._command, order, hear))

    def _command(self, order: Order, hear: Callable[[list[Event]], None] | None) -> None:
        app, playthrough = self.app, self.playthrough
        if not self.can_run:
            return
        if code := self.stages.waiting_sign(order):
            app.put_up_sign(code)
        began_at = stage_began_at(playthrough.world)
        playthrough.give(order)
        events = app.run(self.tick())
        for event in events:
            if event.kind == "refused" and event.unit == order.unit:
                app.speaker.play("refused")
                app.notify(app.words("log.refused", who=order.unit, why=event.details["reason"]))
        if hear:
            hear(events)
        app.dirty = True
        if stage_began_at(playthrough.world) != began_at:
            app.go.next_stage()
