"""Short notes at the top of the window: "Saved", or what is wrong with a file."""

import textwrap
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from pathlib import PurePath

from attrs import evolve, frozen

from jurassic_potions.files import toml
from jurassic_potions.files.problems import Problem, in_full
from jurassic_potions.files.words import Words
from jurassic_potions.play.tuning.layers import SPEED
from jurassic_potions.play.tuning.watching import KeyChange
from jurassic_potions.ui.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box

_NOTE_SECONDS, _PROBLEM_SECONDS = 4, 12
_MOST = 3


@frozen
class _Notice:
    about: str | Problem
    until: float


def briefly(words: Words, problem: Problem) -> str:
    """With the file's name and not its whole path, which would crowd out the reason."""
    return words.message(in_full(evolve(problem, file=PurePath(problem.file).name)))


def what_changed(words: Words, changes: Sequence[KeyChange], speeds: Mapping[str, float]) -> str:
    """An edit to the tuning file, in a line. `speeds` are those now in force."""

    def told(change: KeyChange) -> str:
        table, _, group = change.key.partition(".")
        if table == SPEED:
            return words("changed.speed", what=words(f"speeds.{group}"), n=float(speeds[group]))
        if change.value is None:
            text = words("changed.to_default", key=change.key)
        else:
            value = textwrap.shorten(toml.inline(change.value)[:99], 30, placeholder="…")
            text = words("changed.key", key=change.key, value=value)
        return words("changed.next_game", change=text) if change.from_next_game else text

    more = [words("changed.more", n=len(changes) - _MOST)] * (len(changes) > _MOST)
    return "  ·  ".join([*map(told, changes[:_MOST]), *more])


class Notices:
    def __init__(self) -> None:
        self._shown: list[_Notice] = []

    def add(self, about: str | Problem, now: float) -> None:
        seconds = _NOTE_SECONDS if isinstance(about, str) else _PROBLEM_SECONDS
        others = [notice for notice in self._shown if notice.about != about]
        self._shown = [*others, _Notice(about, now + seconds)][-_MOST:]

    def add_problems(self, problems: Iterable[Problem], now: float) -> None:
        for problem in list(problems)[:_MOST]:
            self.add(problem, now)

    def expire(self, now: float) -> bool:
        """Returns whether any went."""
        before = len(self._shown)
        self._shown = [notice for notice in self._shown if notice.until > now]
        return len(self._shown) < before

    def draw(self, ui: Interface, tuning_problems: Sequence[Problem]) -> None:
        """A bad tuning edit stays up for as long as the file is bad."""
        top = 52.0
        if tuning_problems:
            listed = "; ".join(briefly(ui.words, it) for it in tuning_problems[:_MOST])
            top = _note(ui, top, ui.words("notice.bad_tuning", problems=listed), "alarm").bottom + 4
        for n, notice in enumerate(self._shown):
            if isinstance(notice.about, str):
                box = _note(ui, top, notice.about, "dark")
            else:
                box = _note(ui, top, briefly(ui.words, notice.about), "alarm")
                ui.spot(f"notice:{n}", box, partial(self._shown.remove, notice))
            top = box.bottom + 4


def _note(ui: Interface, top: float, text: str, frame: str) -> Box:
    width = min(ui.whole.w * 0.6, ui.width_of(text, style.STRONG) + 2)
    height = min(140, ui.height_of(text, width, style.STRONG))
    box = Box((ui.whole.w - width) / 2, top + 8, width, height)
    ui.frame(frame, box.inset(-14, -8))
    ui.paragraph(text, box, style.STRONG, style.CREAM, "centre")
    return box.inset(-14, -8)
