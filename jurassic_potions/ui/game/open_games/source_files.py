"""The files that a game in play was begun from, which their maker may be editing."""

from pathlib import Path

from jurassic_potions.files.disk import fingerprint
from jurassic_potions.files.words import printable
from jurassic_potions.play.game_setup import GameSetup
from jurassic_potions.play.packs.archives import MANIFEST
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.polling import Poll


class SourceFiles:
    def __init__(self, app: App, setup: GameSetup) -> None:
        self._app, self._poll = app, Poll(app.now)
        paths: list[Path | None] = [
            setup.level_file,
            setup.bot_file.path if setup.bot_file else None,
        ]
        if setup.pack:
            paths.append(setup.pack / MANIFEST if setup.pack.is_dir() else setup.pack)
        self._fingerprints = {path: fingerprint(path) for path in paths if path}

    def announce_changes(self) -> None:
        """Say which has changed. The game goes on as it began, so that its recording holds."""
        app = self._app
        if not self._poll.is_due(app.now):
            return
        for path, known in self._fingerprints.items():
            if (latest := fingerprint(path)) not in (known, None):
                self._fingerprints[path] = latest
                app.notify(app.words("notice.file_changed", file=printable(path.name)))
