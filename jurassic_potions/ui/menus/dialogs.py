"""Small sheets that ask or tell one thing."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from jurassic_potions.files.problems import Problem
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.controls.typed_text import TypedText
from jurassic_potions.ui.layout import (
    Button,
    Column,
    Element,
    Field,
    Gap,
    Grid,
    Panel,
    Paragraph,
    Row,
)
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import Sheet
from jurassic_potions.ui.shell.notices import briefly

_MOST_PROBLEMS = 5
_MOST_ACROSS = 3  # answers; any more go in two columns
_ANSWER_WIDTH = 260
_LONGEST_NAME = 40


class Dialog(Sheet):
    """A question. Each answer is a code in the catalogue, with what it does.

    Escape gives the first answer. Enter gives the last, unless that is destructive.
    """

    width = 680

    def __init__(
        self,
        app: App,
        title: str,
        paragraphs: Sequence[str],
        answers: Mapping[str, Action],
        *,
        is_destructive: bool = False,
    ) -> None:
        super().__init__(app)
        self._title, self._paragraphs, self._answers = title, paragraphs, answers
        self.default = list(answers)[0 if is_destructive else -1]

    def back(self) -> None:
        self._answer(next(iter(self._answers.values())))

    def _answer(self, action: Action) -> None:
        self.app.pop()
        action()

    def heading(self) -> Element | None:
        """Make whatever a kind of dialog shows above its text."""
        return None

    def draw(self, ui: Interface) -> None:
        body = Column([self.heading(), *(Paragraph(text) for text in self._paragraphs)])
        buttons = [
            Button(
                code,
                ui.words(code),
                partial(self._answer, action),
                primary=code == self.default,
                grow=1,
            )
            for code, action in self._answers.items()
        ]
        answers: Element = Row(buttons, width=_ANSWER_WIDTH * len(buttons))
        if len(buttons) > _MOST_ACROSS:
            answers = Grid(buttons, 2, Gap.USUAL, grow=1)
        self.draw_sheet(ui, self._title, Panel(body, None), [answers])


class ProblemsDialog(Dialog):
    def __init__(self, app: App, problems: Sequence[Problem]) -> None:
        lines = [briefly(app.words, problem) for problem in problems[:_MOST_PROBLEMS]]
        if len(problems) > _MOST_PROBLEMS:
            lines.append(app.words("dialog.more_problems", n=len(problems) - _MOST_PROBLEMS))
        super().__init__(app, app.words("dialog.cannot_open"), lines, {"menu.ok": lambda: None})


class NameDialog(Sheet):
    width, default = 520, "menu.save"

    def __init__(
        self, app: App, title: str, suggestion: str, accept: Callable[[str], object]
    ) -> None:
        super().__init__(app)
        self._title, self._accept = title, accept
        self._name = TypedText(suggestion[:_LONGEST_NAME], _LONGEST_NAME)

    def typed(self, text: str) -> None:
        self._name.type(text)

    def key(self, press: Press) -> None:
        if press.key != "backspace":
            super().key(press)
        elif self._name.is_edited:
            self._name.backspace()
        else:
            self._name.clear()

    def _done(self) -> None:
        self.app.pop()
        self._accept(self._name.text.strip())

    def draw(self, ui: Interface) -> None:
        field = Panel(Field("name", self._name.text, lambda: None), None)
        done = self._done if self._name.text.strip() else None
        save = Button("menu.save", ui.words("menu.save"), done, "save", primary=True)
        self.draw_sheet(ui, self._title, field, self.foot_with(save))
