"""The list of the player's games, that of one game's saves, and that of the recordings."""

from functools import partial
from pathlib import Path

from jurassic_potions.engine.messages import say
from jurassic_potions.files import disk, places
from jurassic_potions.files.problems import Problem
from jurassic_potions.play.saved_games import lists, rotation
from jurassic_potions.play.saved_games.folders import GameFolder, SaveFile, SaveKind
from jurassic_potions.play.saved_games.headings import Entry
from jurassic_potions.play.storage.recordings import RECORDING
from jurassic_potions.ui.menus import captions
from jurassic_potions.ui.menus.saves.cards import SaveCards
from jurassic_potions.ui.menus.saves.file_list import FileList, FileRow
from jurassic_potions.ui.shell.app import App


class GameList(FileList):
    """A list with a row for each game, which loads its last save, and one for each loose file."""

    empty = "files.no_games"

    def __init__(self, app: App, unfinished: str | None = None) -> None:
        """List every game, or only the unfinished ones whose folders' names begin so."""
        title = app.words("menu.load" if unfinished is None else "saves.unfinished")
        super().__init__(app, title, places.saves_folder(), SaveCards(app))
        self._unfinished = unfinished
        self._saves: dict[GameFolder, list[SaveFile]] = {}

    def find(self) -> list[str]:
        self._saves.clear()
        if self._unfinished is None:
            return lists.games_and_loose_saves()
        return [str(game.path) for game in lists.unfinished_games(self._unfinished)]

    def row(self, path: str) -> FileRow:
        if game := lists.game_at(path):
            return self._row_of_game(game)
        entry = self.cards.entry(Path(path))
        caption = captions.of_loose_save(self.app.words, entry)
        load, delete = partial(self.app.go.saved_game, entry.path), partial(disk.delete, entry.path)
        return FileRow(entry, caption, load, delete, "files.delete_save")

    def _row_of_game(self, game: GameFolder) -> FileRow:
        words, go = self.app.words, self.app.go
        if game not in self._saves:
            self._saves[game] = game.saves()
        saves, show_saves = self._saves[game], partial(go.saves_of, game)
        if not saves:  # as after a kill in its very first save
            entry = Entry(game.path, problem=Problem(str(game.path), say("saves.none_left")))
            caption = captions.of_game(words, entry)
            return FileRow(entry, caption, show_saves, game.delete, "files.delete_game")
        entry = self.cards.entry(saves[0].path)
        can_go_on = entry.heading and saves[0].kind is not SaveKind.END
        return FileRow(
            entry,
            captions.of_game(words, entry),
            partial(go.saved_game, entry.path) if can_go_on else show_saves,
            game.delete,
            "files.delete_game",
            words("files.with_its_saves", n=len(saves)),
            (len(saves), show_saves),
        )


class SaveList(FileList):
    """The saves of one game, the latest first."""

    empty = "saves.all_deleted"

    def __init__(self, app: App, game: GameFolder) -> None:
        cards = SaveCards(app)
        headings = (cards.entry(save.path).heading for save in game.saves())
        heading = next(filter(None, headings), None)
        title = captions.with_seed(app.words, heading) if heading else app.words("menu.load")
        super().__init__(app, title, game.path, cards)
        self._game = game

    def find(self) -> list[str]:
        return [str(save.path) for save in self._game.saves()]

    def row(self, path: str) -> FileRow:
        entry = self.cards.entry(Path(path))
        load = partial(self.app.go.saved_game, entry.path)
        delete = partial(rotation.delete_save, self._game, entry.path)
        caption = captions.of_save(self.app.words, entry)
        return FileRow(entry, caption, load, delete, "files.delete_save")


class RecordingList(FileList):
    empty = "files.no_recordings"
    row_height = 54

    def __init__(self, app: App) -> None:
        title, folder = app.words("menu.recordings"), places.recordings_folder()
        super().__init__(app, title, folder, SaveCards(app, RECORDING))

    def find(self) -> list[str]:
        return [str(path) for path in lists.recordings()]

    def row(self, path: str) -> FileRow:
        entry = self.cards.entry(Path(path))
        watch, delete = partial(self.app.go.recording, entry.path), partial(disk.delete, entry.path)
        caption = captions.of_game(self.app.words, entry)
        return FileRow(entry, caption, watch, delete, "files.delete_recording")
