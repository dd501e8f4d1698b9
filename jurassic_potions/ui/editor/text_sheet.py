"""A sheet on which a name or a few sentences are typed."""

import re
from collections.abc import Callable

from jurassic_potions.files.looks import LONGEST_NAME
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.layout import Button, Custom, Panel, Text
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import Sheet

_LINE_HEIGHT, _PADDING, _LETTERS_A_LINE = 22, 10, 60
_REPEAT_AFTER_SECONDS, _REPEAT_SECONDS = 0.4, 0.04
_EDITING_KEYS = ("backspace", "delete", "left", "right", "home", "end")
_WORD = re.compile(r"\S{1,30} ?| ")


def ask_for_text(
    app: App,
    title: str,
    text: str,
    accept: Callable[[str], object],
    most: int = LONGEST_NAME,
    *,
    may_be_empty: bool = False,
) -> None:
    app.push(TextSheet(app, title, " ".join(text.split()), accept, most, may_be_empty))


class TextSheet(Sheet):
    """The text begins selected, so that typing replaces it, and a click or an arrow keeps it."""

    width, default = 680, "menu.ok"

    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        accept: Callable[[str], object],
        most: int,
        may_be_empty: bool,
    ) -> None:
        super().__init__(app)
        self._title, self._accept, self._may_be_empty = title, accept, may_be_empty
        self._text, self._caret, self._most = text, len(text), max(most, len(text))
        self._is_selected = bool(text)
        self._held: tuple[str, float] | None = None  # a key, and when it next repeats
        self._lines: list[tuple[int, str, Box]] = []  # each with where it starts in the text

    def typed(self, text: str) -> None:
        self._replace(self._caret, self._caret, text)

    def _replace(self, start: int, end: int, new: str = "") -> None:
        start, end = (0, len(self._text)) if self._is_selected else (max(0, start), end)
        if len(text := self._text[:start] + new + self._text[end:]) <= self._most:
            self._text, self._caret, self._is_selected = text, start + len(new), False

    def key(self, press: Press) -> None:
        if press.key in _EDITING_KEYS and not self.app.ui.focus:
            self._held = press.key, self.app.now + _REPEAT_AFTER_SECONDS
            self._edit(press.key)
        else:
            super().key(press)

    def key_up(self, key: str) -> None:
        self._held = None

    def update(self, seconds: float) -> None:
        if self._held:
            self.app.dirty, (key, due) = True, self._held
            if self.app.now >= due:
                self._held = key, self.app.now + _REPEAT_SECONDS
                self._edit(key)

    def _edit(self, key: str) -> None:
        caret, length = self._caret, len(self._text)
        if key in ("backspace", "delete"):
            self._replace(*((caret - 1, caret) if key == "backspace" else (caret, caret + 1)))
        else:
            places = {"left": caret - 1, "right": caret + 1, "home": 0, "end": length}
            self._caret, self._is_selected = max(0, min(places[key], length)), False

    def press(self, point: Point, *, right: bool) -> None:
        for start, line, box in self._lines:
            if box.contains(point):
                ends = (self.app.ui.width_of(line[:n], style.STRONG) for n in range(len(line) + 1))
                gaps = [abs(box.x + end - point[0]) for end in ends]
                self._caret, self._is_selected = start + gaps.index(min(gaps)), False

    def _done(self) -> None:
        self.app.pop()
        self._accept(" ".join(self._text.split()))

    def draw(self, ui: Interface) -> None:
        lines = min(10, 1 + (self._most - 1) // _LETTERS_A_LINE)
        field = Custom(self._draw_field, height=lines * _LINE_HEIGHT + 2 * _PADDING)
        done = self._done if self._text.strip() or self._may_be_empty else None
        count = Text(f"{len(self._text)} / {self._most}", style.SMALL, style.FADED_INK)
        foot = self.foot_with(
            Button("menu.ok", ui.words("menu.ok"), done, "tick", primary=True), count
        )
        self.draw_sheet(ui, self._title, Panel(field, None), foot)

    def _draw_field(self, ui: Interface, box: Box) -> None:
        ui.frame("field", box)
        inside, lines = box.inset(_PADDING), [(0, "")]
        for word in _WORD.finditer(self._text):
            start, line = lines[-1]
            if line and ui.width_of(line + word[0], style.STRONG) > inside.w:
                lines.append((word.start(), word[0]))
            else:
                lines[-1] = start, line + word[0]
        at = max(n for n, (start, _) in enumerate(lines) if start <= self._caret)
        room = max(1, round(inside.h / _LINE_HEIGHT))
        self._lines = [
            (start, line, Box(inside.x, inside.y + n * _LINE_HEIGHT, inside.w, _LINE_HEIGHT))
            for n, (start, line) in enumerate(lines[max(0, at + 1 - room) :][:room])
        ]
        for start, line, place in self._lines:
            if self._is_selected:
                ui.fill(place._replace(w=ui.width_of(line, style.STRONG)), style.GOLD, 0.6)
            ui.text(line.rstrip(), place, style.STRONG)
            if start == lines[at][0]:
                x = place.x + ui.width_of(line[: self._caret - start], style.STRONG)
                ui.fill(Box(x, place.y, 2, place.h), style.RED)
