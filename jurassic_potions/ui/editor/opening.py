"""The ways into the editor."""

from pathlib import Path
from typing import Any

from jurassic_potions.editor import drafts, templates
from jurassic_potions.editor.board.regions import Clip
from jurassic_potions.editor.document import Document
from jurassic_potions.editor.packing import PackFolder, open_for_editing
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.play.packs.archives import is_pack
from jurassic_potions.ui.editor.screen import EditorScreen
from jurassic_potions.ui.editor.sheets.own_files import OwnFile, every_own_file
from jurassic_potions.ui.editor.sheets.pack_sheet import PackSheet
from jurassic_potions.ui.editor.sheets.workshop import Workshop
from jurassic_potions.ui.game.leaving import once_saved
from jurassic_potions.ui.shell.app import App


class EditorOpener:
    def __init__(self, app: App) -> None:
        self._app = app
        self._clipboard: dict[str, Clip] = {}  # by game, so that one level can paste from another

    def open(self, level: Any = None, file: Path | None = None) -> None:
        """Go to the first sheet, and on to a file or else to a copy of a level, if one is given."""

        def show() -> None:
            starts = self._edit, self._go_on_with
            self._app.over_title(
                Workshop(self._app, "editor.title", every_own_file, *starts, offers_a_pack=True)
            )
            if file and not (level and is_pack(file)):  # a level in a zip has no file of its own
                self._open_file(file)
            elif level:
                self._edit(templates.copy_of(level))

        once_saved(self._app, show)

    def _go_on_with(self, file: OwnFile) -> None:
        if file.is_draft and file.document and file.is_a_level:
            self._edit(file.document, file.path)
        else:
            self._open_file(file.path)

    def _open_file(self, path: Path) -> None:
        """Open a pack or a level, with whatever was done to that and never saved."""
        app = self._app
        app.writer.finish()
        try:
            opened = open_for_editing(path)
        except BadFileError as error:
            app.go.problems(error.problems)
            return
        if isinstance(opened, PackFolder):
            app.push(PackSheet(app, opened, self._open_file))
            return
        unsaved = drafts.every_draft().items() if opened.path else ()
        draft, document = next(
            (one for one in unsaved if one[1].path == opened.path), (None, opened)
        )
        self._edit(document, draft)

    def _edit(self, document: Document, draft: Path | None = None) -> None:
        self._app.push(EditorScreen(self._app, document, draft, self._clipboard))
        if draft:
            self._app.notify(self._app.words("editor.restored"))
