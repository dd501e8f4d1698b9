"""Keeps the game in play: which folder it has, and when it is saved and recorded."""

from collections.abc import Callable
from pathlib import Path

from attrs import evolve

from jurassic_potions.engine.clock import ticks
from jurassic_potions.files.problems import Problem
from jurassic_potions.files.toml import Table
from jurassic_potions.play.bests import Ranking
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.saved_games.folders import GameFolder, SaveKind, fresh_token
from jurassic_potions.play.saved_games.headings import TICKS_WORTH_KEEPING
from jurassic_potions.play.saved_games.loading import LoadedGame
from jurassic_potions.play.saved_games.recording_parts import Past, RecordingParts
from jurassic_potions.play.saved_games.writer import SaveWriter, Write
from jurassic_potions.play.storage.saves import Heading, Meta, snapshot, write_save


class GameSaver:
    """The saver of one game. `report` gets each write that nobody waits for, to tell a failure."""

    def __init__(
        self,
        writer: SaveWriter,
        playthrough: Playthrough,
        report: Callable[[Write], object],
        loaded: LoadedGame | None = None,
    ) -> None:
        self._writer, self._playthrough, self._report = writer, playthrough, report
        # Adds what the window shows, such as the log.
        self.with_screen: Callable[[Meta], Meta] | None = None
        self._autosave: Write | None = None
        self._autosaved_at = playthrough.tick
        # How the game stood when it was last saved and recorded, so that neither is done twice.
        self._saved: object = None
        self._recorded: object = None
        self._ended_on_branch: int | None = None
        self._begin(loaded)

    def _begin(self, loaded: LoadedGame | None) -> None:
        playthrough, folder = self._playthrough, loaded and loaded.folder
        is_over = playthrough.world.ending is not None
        self.is_new_game = not (folder and folder.is_unfinished())
        if loaded and loaded.file and folder and not self.is_new_game:
            written = Past.of(playthrough) if loaded.recording else None
            self._parts = RecordingParts(folder, loaded.file.token, written)
            self._saved = self._recorded = self._state
            folder.mark_as_latest()
        else:
            self._parts = self._new_parts()
        if is_over:  # there is nothing to keep of a game that is only being looked at
            self._saved = self._recorded = self._state
            self._ended_on_branch = playthrough.branches
        elif self.is_new_game:
            if loaded and loaded.file and loaded.file.kind is SaveKind.QUICK:
                self._report(self.quick_save())  # so that the next quick load stays in this game
            self._writer.tidy(playing=self.folder)

    def _new_parts(self) -> RecordingParts:
        playthrough = self._playthrough
        meta = playthrough.meta.stamped(playthrough.world)
        return RecordingParts(GameFolder.new(Heading(playthrough.name, meta)))

    @property
    def folder(self) -> GameFolder:
        return self._current_parts.folder

    @property
    def _current_parts(self) -> RecordingParts:
        """Return where to write. Playing on from the middle of a finished game makes a new one."""
        if self._ended_on_branch not in (None, self._playthrough.branches):
            self._parts, self._ended_on_branch = self._new_parts(), None
            self._saved = None
        return self._parts

    @property
    def has_ended(self) -> bool:
        """Tell whether the end of this game has been dealt with, here or before it was opened."""
        return self._ended_on_branch == self._playthrough.branches

    @property
    def _state(self) -> object:
        playthrough = self._playthrough
        history = playthrough.history
        return playthrough.branches, history.start, history.end, len(history.changes)

    # What the player asks for.

    def save_as(self, title: str) -> Write:
        return self._save(SaveKind.NAMED, title)

    def quick_save(self) -> Write:
        return self._save(SaveKind.QUICK)

    def save_in(self, folder: Path) -> Path:
        """Write a save outside the game's folder, and wait for it. Raises `BadFileError`."""
        playthrough = self._playthrough
        name = f"jurassic-potions-{playthrough.name}-{playthrough.world.seed}-{fresh_token()}.toml"
        write_save(path := folder / name, self._snapshot())
        self.stop_trying()
        return path

    def stop_trying(self) -> None:
        """Write nothing more of the game as it stands."""
        self._autosave, self._saved, self._recorded = None, self._state, self._state

    # What happens by itself.

    def autosave_if_due(self, seconds: int) -> None:
        playthrough = self._playthrough
        # The first comes early, so that a kill cannot lose a new game altogether.
        interval = min(ticks(seconds), TICKS_WORTH_KEEPING) if not self._saved else ticks(seconds)
        is_due = seconds and abs(playthrough.tick - self._autosaved_at) >= interval
        is_busy = self._autosave and not self._autosave.done()  # on a slow disk, they would pile up
        if is_due and not is_busy and not playthrough.in_the_past:
            self.autosave()

    def autosave(self) -> None:
        if self._is_unsaved():
            self._report(self._start_autosave())

    def put_away(self) -> list[Problem]:
        """Save the game at its end or on leaving it, and wait. Returns why that failed, if it did.

        Its recording is written afterwards, in the background.
        """
        if self._autosave:
            self._writer.wait_for(self._autosave)
        if self._is_unsaved() and (problems := self._writer.wait_for(self._start_autosave())):
            return problems
        if self._recorded != self._state:
            self._recorded = self._state
            self._report(self._writer.record(self.folder, Past.of(self._playthrough)))
        return []

    def end(self) -> None:
        """Note that the game is over. Whatever is played from its past will be a new one."""
        self._parts, self._ended_on_branch = self._current_parts, self._playthrough.branches

    def keep_if_best(self, ranking: Ranking) -> None:
        """Copy the game's recording out of the rotation's way, if it is among the best."""
        if ranking.listed:
            past = Past.of(self._playthrough)
            self._report(self._writer.record_best(ranking.listed.recording, past))
        for game in ranking.dropped:
            self._writer.drop_best(game.recording)

    def _is_unsaved(self) -> bool:
        has_failed = self._autosave and self._autosave.done() and self._autosave.result()
        return bool(has_failed) or self._saved != self._state

    def _start_autosave(self) -> Write:
        self._autosave = self._save(SaveKind.AUTO)
        self._saved, self._autosaved_at = self._state, self._playthrough.tick
        return self._autosave

    def _save(self, kind: SaveKind, title: str = "") -> Write:
        playthrough = self._playthrough
        playthrough.branch()  # a save is always at the end of its recording
        if playthrough.world.ending and kind is SaveKind.AUTO:
            kind = SaveKind.END
        elif playthrough.world.ending:
            self._saved = None  # it is the last save that says whether a game is over
        past = Past.of(playthrough)
        return self._writer.save(self._current_parts, kind, self._snapshot(title), past)

    def _snapshot(self, title: str = "") -> Table:
        world, meta = self._playthrough.world, evolve(self._playthrough.meta, title=title)
        return snapshot(world, self.with_screen(meta) if self.with_screen else meta)
