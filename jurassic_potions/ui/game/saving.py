"""Saves and the recording of the game being played."""

from collections.abc import Callable

from attrs import evolve

from jurassic_potions.engine.clock import ticks
from jurassic_potions.files.toml import Table
from jurassic_potions.play.bests import Ranking
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.storage import save_folder
from jurassic_potions.play.storage.saves import Meta, snapshot
from jurassic_potions.ui.app import App


class GameSaver:
    def __init__(self, app: App, playthrough: Playthrough) -> None:
        self._app, self._playthrough = app, playthrough
        # It adds what the window shows, such as the log.
        self.with_screen: Callable[[Meta], Meta] | None = None
        self._stamp = save_folder.fresh_stamp()
        self._autosaved_at = playthrough.tick
        self._autosaved: object = None  # so that the list of saves does not fill with twins

    @property
    def _game(self) -> str:
        it = self._playthrough
        return save_folder.identity(it.world, it.meta, by_a_bot=it.has_bot)

    def save_as(self, title: str) -> None:
        write = self._app.writer.save(save_folder.named_save_path(title), self._snapshot(title))
        self._app.after_writing(write, self._app.words("notice.saved", title=title))

    def quick_save(self) -> None:
        write = self._app.writer.quick_save(self._game, self._snapshot())
        self._app.after_writing(write, self._app.words("notice.quick_saved"))

    def autosave_if_due(self) -> None:
        app, tick = self._app, self._playthrough.tick
        interval = ticks(app.settings.autosave_seconds)
        if interval and abs(tick - self._autosaved_at) >= interval and not app.writer.is_autosaving:
            self._autosave()

    def begin_stage(self) -> None:
        """An autosave, without what the last stage's screen showed."""
        self.with_screen = None
        self._playthrough.meta = evolve(self._playthrough.meta, groups={}, log=())
        self._autosave()

    def put_away(self) -> None:
        """At the end of a game, or on leaving it: an autosave, and the recording."""
        app, playthrough = self._app, self._playthrough
        self._autosave()
        if playthrough.history.end > playthrough.history.start:
            if playthrough.in_the_past:
                app.run(playthrough.seek(playthrough.history.end))
            app.after_writing(app.writer.record(self._game, self._stamp, playthrough.recording()))

    def keep_if_best(self, ranking: Ranking) -> None:
        """A copy of its own, as a rewind from the end screen would change the usual recording."""
        app = self._app
        if ranking.listed:
            recording = self._playthrough.recording()
            app.after_writing(app.writer.record_best(ranking.listed.recording, recording))
        for game in ranking.dropped:
            app.writer.drop_best(game.recording)

    def _autosave(self) -> None:
        world = self._playthrough.world
        if self._autosaved == (state := (world, world.tick, world.orders_given, world.tuning)):
            return
        self._autosaved, self._autosaved_at = state, world.tick
        self._app.after_writing(self._app.writer.autosave(self._game, self._snapshot()))

    def _snapshot(self, title: str = "") -> Table:
        playthrough = self._playthrough
        rewound = playthrough.meta.rewound or playthrough.in_the_past
        meta = evolve(playthrough.meta, title=title, rewound=rewound)
        return snapshot(playthrough.world, self.with_screen(meta) if self.with_screen else meta)
