"""Small sheets that ask or tell one thing."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from jurassic_potions.files.problems import Problem
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import Sheet
from jurassic_potions.ui.shell.notices import briefly

_MOST_PROBLEMS = 5
_MOST_ACROSS = 3  # answers; any more go in two columns
_LONGEST_NAME = 40


class Dialog(Sheet):
    """Each answer is a code in the catalogue, with what it does. Escape gives the first.

    Enter gives the last, unless that is rash.
    """

    extra_height = 0

    def __init__(
        self,
        app: App,
        title: str,
        paragraphs: Sequence[str],
        answers: Mapping[str, Action],
        *,
        is_rash: bool = False,
    ) -> None:
        super().__init__(app)
        self._title, self._paragraphs, self._answers = title, paragraphs, answers
        self.default = list(answers)[0 if is_rash else -1]

    def back(self) -> None:
        self._answer(next(iter(self._answers.values())))

    def _answer(self, action: Action) -> None:
        self.app.pop()
        action()

    def draw(self, ui: Interface) -> None:
        count = len(self._answers)
        across, down = (count, 1) if count <= _MOST_ACROSS else (2, -(-count // 2))
        width = min(ui.whole.w - 12, 820 if across == _MOST_ACROSS else 680)
        heights = [ui.height_of(text, width - 50) + 10 for text in self._paragraphs]
        more_rows = (down - 1) * (widgets.ROW + widgets.GAP)
        self.size = width, sum(heights) + 150 + more_rows + self.extra_height
        body, foot = self.sheet(ui, self._title)
        body = body.cut_bottom(more_rows)[1]
        foot = foot._replace(y=foot.y - more_rows, h=foot.h + more_rows)
        if self.extra_height:
            place, body = body.cut_top(self.extra_height)
            self.draw_extra(ui, place)
        squeeze = min(1, body.h / max(1, sum(heights)))
        for text, height in zip(self._paragraphs, heights, strict=True):
            place, body = body.cut_top(height * squeeze)
            ui.paragraph(text, place, middle=True)
        places = foot.centred(300 * across, foot.h).grid(across, down, widgets.GAP)
        for (code, action), place in zip(self._answers.items(), places, strict=False):
            answer = partial(self._answer, action)
            widgets.button(ui, code, place, ui.words(code), answer, primary=code == self.default)

    def draw_extra(self, ui: Interface, box: Box) -> None:
        """Draw whatever a kind of dialog shows above its text."""


class ProblemsDialog(Dialog):
    def __init__(self, app: App, problems: Sequence[Problem]) -> None:
        lines = [briefly(app.words, problem) for problem in problems[:_MOST_PROBLEMS]]
        if len(problems) > _MOST_PROBLEMS:
            lines.append(app.words("dialog.more_problems", n=len(problems) - _MOST_PROBLEMS))
        super().__init__(app, app.words("dialog.cannot_open"), lines, {"menu.ok": lambda: None})


class NameDialog(Sheet):
    size = (520, 210)
    default = "menu.save"

    def __init__(self, app: App, suggestion: str, accept: Callable[[str], object]) -> None:
        super().__init__(app)
        self._text, self._accept = suggestion[:_LONGEST_NAME], accept
        self._untouched = True  # the first key replaces the suggestion

    def typed(self, text: str) -> None:
        self._text = (("" if self._untouched else self._text) + text)[:_LONGEST_NAME]
        self._untouched = False

    def key(self, press: Press) -> None:
        if press.key == "backspace":
            self._text, self._untouched = "" if self._untouched else self._text[:-1], False
        else:
            super().key(press)

    def _done(self) -> None:
        self.app.pop()
        self._accept(self._text.strip())

    def draw(self, ui: Interface) -> None:
        body, foot = self.sheet(ui, ui.words("dialog.name_the_save"))
        place = body.centred(body.w, widgets.ROW)
        widgets.field(ui, "name", place, self._text, typing=True, action=lambda: None)
        place = self.back_button(ui, foot).cut_right(180)[0]
        done = self._done if self._text.strip() else None
        widgets.button(ui, "menu.save", place, ui.words("menu.save"), done, "save", primary=True)
