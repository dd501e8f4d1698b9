"""The lists of saves and of recordings."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from jurassic_potions.engine.clock import clock_face
from jurassic_potions.engine.world import Outcome
from jurassic_potions.files import places
from jurassic_potions.files.text import printable
from jurassic_potions.files.words import Words
from jurassic_potions.play.games import GameName
from jurassic_potions.play.storage import save_folder
from jurassic_potions.play.storage.saves import Heading
from jurassic_potions.ui import desktop, widgets
from jurassic_potions.ui.app import App
from jurassic_potions.ui.game import starting
from jurassic_potions.ui.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.screen import Sheet

MASCOTS = {GameName.LESSON: "lesson/harry", GameName.ISLAND: "island/brontosaur"}

_PREFIXES = {
    save_folder.AUTOSAVE: "autosave",
    save_folder.QUICK_SAVE: "quick_save",
    save_folder.EXAMPLE: "example",
}


def level_title(words: Words, heading: Heading) -> str:
    meta = heading.meta
    if meta.tutorial_step is not None:
        return words("menu.tutorial")
    if meta.mission and f"mission.{meta.mission}.title" in words.catalogue:
        return words(f"mission.{meta.mission}.title")
    return words.phrase(meta.level) or words("choose.generated")


def caption(words: Words, entry: save_folder.Entry) -> tuple[str, str]:
    """What a file is, in two lines."""
    if entry.heading is None:
        return printable(entry.path.name), words.message(
            entry.problem.message
        ) if entry.problem else ""
    meta, level = entry.heading.meta, level_title(words, entry.heading)
    kind = next(
        (kind for start, kind in _PREFIXES.items() if entry.path.name.startswith(start)), None
    )
    title = printable(meta.title) or (words(f"files.{kind}") if kind else "")
    facts = [level] * bool(title) + [words(f"difficulty.{meta.difficulty}"), clock_face(meta.tick)]
    if meta.outcome is not Outcome.RUNNING:
        facts.append(words(f"outcome.{meta.outcome}"))
    if meta.rewound or meta.taken_over:
        facts.append(words("files.rewound" if meta.rewound else "files.taken_over"))
    return title or level, "  ·  ".join(facts)


def _when(entry: save_folder.Entry) -> str:
    try:
        moment = datetime.fromisoformat(entry.heading.meta.saved_at if entry.heading else "")
    except ValueError:
        return ""
    return f"{moment:%Y-%m-%d  %H:%M}"


class FileList(Sheet):
    default = "file:0"

    def __init__(
        self,
        app: App,
        name: str,
        entries: list[save_folder.Entry],
        folder: Path,
        open_file: Callable[[App, Path], None],
    ) -> None:
        super().__init__(app)
        self._name, self._entries, self._folder, self._open = name, entries, folder, open_file
        self._pager = widgets.Pager()

    def draw(self, ui: Interface) -> None:
        words = ui.words
        body, foot = self.sheet(ui, words(f"menu.{self._name}"))
        place, foot = self.back_button(ui, foot).cut_right(200, 8)
        show = partial(desktop.show_folder, self.app, self._folder)
        widgets.button(ui, "folder", place, words("menu.folder"), show, "folder", str(self._folder))
        if not self._entries:
            text = words(f"files.no_{self._name}")
            ui.paragraph(text, body, style.STORY, align="centre", middle=True)
        numbered = list(enumerate(self._entries))
        for (n, entry), box in self._pager.place(ui, numbered, body, foot, height=54):
            inside = widgets.pressable(
                ui, f"file:{n}", box, partial(self._open, self.app, entry.path)
            )
            place, inside = inside.inset(4, 2).cut_left(42, 10)
            ui.picture(
                MASCOTS[entry.heading.game] if entry.heading else "icons/warning", place.centre, 42
            )
            place, inside = inside.cut_right(130, 8)
            ui.text(_when(entry), place, style.SMALL, style.FADED_INK, "right")
            (title, facts), (head, rest) = caption(words, entry), inside.cut_top(24)
            ui.text(title, head, style.BUTTON)
            ui.text(facts, rest, style.SMALL, style.INK if entry.heading else style.WINE)


def saves_list(app: App) -> FileList:
    app.writer.finish()
    return FileList(app, "load", save_folder.saves(), places.saves_folder(), starting.load)


def recordings_list(app: App) -> FileList:
    app.writer.finish()
    folder = places.recordings_folder()
    return FileList(app, "recordings", save_folder.recordings(), folder, starting.watch_file)
