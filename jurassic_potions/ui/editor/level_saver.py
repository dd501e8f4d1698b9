"""Keeps a level that is being edited in step with the disk: its file, and its draft."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from jurassic_potions.editor import drafts
from jurassic_potions.files.disk import delete
from jurassic_potions.files.problems import BadFileError, Problem
from jurassic_potions.ui.editor.text_sheet import ask_for_text
from jurassic_potions.ui.editor.workbench import Workbench
from jurassic_potions.ui.layout.interface import Action
from jurassic_potions.ui.shell.polling import Poll


class LevelSaver:
    def __init__(self, bench: Workbench, draft: Path | None) -> None:
        self._bench, self._app, self._document = bench, bench.app, bench.document
        self._draft = draft or drafts.new_path()
        self._drafted: object = draft and self._unsaved_work()
        self._write: Future[list[Problem]] | None = None
        self._poll = Poll()
        self._is_discarded = False

    def _unsaved_work(self) -> object:
        return drafts.contents_of(self._document) if self._document.is_modified else None

    def update(self) -> None:
        if self._poll.is_due(self._app.now):
            self._take_up_changes()
        if not self._write or self._write.done():  # on a slow disk, they would pile up
            self.write_draft()

    def _take_up_changes(self) -> None:
        app = self._app
        try:
            news = self._document.take_up_changes()
        except BadFileError as error:
            app.show_problems(*error.problems[:1])
            return
        if news:
            self._bench.after_outside_change()
            app.notify(app.words.message(news), is_warning=news.code == "editor.file.clashed")

    def write_draft(self) -> None:
        """Have the draft written in the background, or removed if there is nothing unsaved."""
        if (work := None if self._is_discarded else self._unsaved_work()) != self._drafted:
            self._drafted = work
            write = partial(drafts.DRAFT.write, self._draft, drafts.contents_of(self._document))
            self._write = self._app.writer.submit(write if work else partial(delete, self._draft))
            self._app.after_writing(self._write)

    def save(self, then: Action = lambda: None) -> None:
        """Save the level. One that has no file yet is given its name first."""
        if self._document.path:
            self._save(then)
            return

        def name_and_save(name: str) -> None:
            self._bench.set_text(("name",), name)
            self._save(then)

        title = self._app.words.phrase(self._document.title(self._app.words.language))
        ask_for_text(self._app, self._app.words("editor.name_it"), title, name_and_save)

    def _save(self, then: Action) -> None:
        app = self._app
        try:
            news = self._document.save()
        except BadFileError as error:
            app.speaker.play("refused")
            app.show_problems(*error.problems)
            return
        self._bench.after_outside_change()
        app.notify(app.words.message(news), is_warning=news.code != "editor.file.saved")
        app.speaker.play("saved")
        then()

    def ask_before(self, leave: Action) -> None:
        """Leave, once the player has said what is to become of any unsaved work."""
        if not self._document.is_modified:
            leave()
            return

        def discard() -> None:
            self._is_discarded = True
            leave()

        answers: dict[str, Action] = {
            "editor.leaving.stay": lambda: None,
            "editor.leaving.discard": discard,
            "menu.save": partial(self.save, leave),
        }
        words = self._app.words
        self._app.go.question(
            words("editor.leaving.title"), [words("editor.leaving.text")], answers
        )
