"""Short notes that float over the screen: "Saved", or what is wrong with a file."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import PurePath

from attrs import define, evolve

from jurassic_potions.files.problems import Problem, in_full
from jurassic_potions.files.words import Words
from jurassic_potions.ui.layout import Column, Gap, Panel, Paragraph
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.layout.overlays import WINDOW_MARGIN
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.paint.page import Align
from jurassic_potions.ui.paint.placing import clear_place

_NOTE_SECONDS, _WARNING_SECONDS = 4, 12
_MOST = 3
_TOP, _TALLEST = 52, 260
_WIDTHS = (0.62, 0.42, 0.27)  # shares of the window: a note narrows to get between the panels


@define(eq=False)
class _Notice:
    about: str | Problem
    until: float
    box: Box | None = None  # once it has a place it stays there, unless a button needs that


def briefly(words: Words, problem: Problem) -> str:
    """Describe a problem with its file's name, as the whole path would crowd out the reason."""
    return words.message(in_full(evolve(problem, file=PurePath(problem.file).name)))


class Notices:
    def __init__(self) -> None:
        self._shown: list[_Notice] = []
        self._tuning_box: Box | None = None

    @property
    def has_room(self) -> bool:
        """Tell whether one more notice would push no other out."""
        return len(self._shown) < _MOST

    def add(self, about: str | Problem, now: float, is_warning: bool = False) -> None:
        is_brief = isinstance(about, str) and not is_warning
        seconds = _NOTE_SECONDS if is_brief else _WARNING_SECONDS
        others = [notice for notice in self._shown if notice.about != about]
        self._shown = [*others, _Notice(about, now + seconds)][-_MOST:]

    def add_problems(self, problems: Iterable[Problem], now: float) -> None:
        for problem in list(problems)[:_MOST]:
            self.add(problem, now)

    def expire(self, now: float) -> bool:
        """Drop the notices whose time is up. Returns whether there were any."""
        before = len(self._shown)
        self._shown = [notice for notice in self._shown if notice.until > now]
        return len(self._shown) < before

    def draw(self, ui: Interface, tuning_problems: Sequence[Problem]) -> None:
        """Draw the notices. That of a bad tuning edit stays for as long as the file is bad."""
        ui.notes = []
        if tuning_problems:
            first, *others = tuning_problems  # one hint may take nine lines
            text = ui.words("notice.bad_tuning") + " " + briefly(ui.words, first)
            if others:
                text += "\n" + ui.words("dialog.more_problems", n=len(others))
            self._tuning_box = _draw_note(ui, text, "alarm", self._tuning_box)
        for n, notice in enumerate(self._shown):
            if isinstance(notice.about, str):
                notice.box = _draw_note(ui, notice.about, "dark", notice.box)
            else:
                notice.box = _draw_note(ui, briefly(ui.words, notice.about), "alarm", notice.box)
                ui.spot(f"notice:{n}", notice.box, partial(self._shown.remove, notice))


def _draw_note(ui: Interface, text: str, frame: str, last: Box | None) -> Box:
    lines = text.split("\n")
    align: Align = "left" if len(lines) > 1 else "centre"
    note = Panel(
        Column([Paragraph(line, style.STRONG, style.CREAM, align) for line in lines], Gap.NONE),
        frame,
    )
    controls, within = (*ui.controls, *ui.notes), ui.whole.inset(WINDOW_MARGIN)
    one_line = max(ui.width_of(line, style.STRONG) for line in lines) + 2 * (note.insets(ui)[0] + 1)
    shapes = [_shape(ui, note, min(one_line, ui.whole.w * share)) for share in _WIDTHS]

    def covered(box: Box) -> int:
        return sum(map(box.overlaps, controls))

    is_same_shape = last and last[2:] in [shape[2:] for shape in shapes]
    if last and is_same_shape and not covered(last) and last.kept_inside(within) == last:
        box = last
    else:
        if_possible = (*ui.faces, *(line.box for line in ui.written))
        places = (clear_place(shape, within, controls, if_possible) for shape in shapes)
        box = min(places, key=covered)
    note.draw(ui, box)
    ui.notes.append(box)
    return box


def _shape(ui: Interface, note: Panel, width: float) -> Box:
    return Box((ui.whole.w - width) / 2, _TOP, width, min(_TALLEST, note.needed_height(ui, width)))
