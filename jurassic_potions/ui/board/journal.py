"""The short log of what has happened."""

from collections import deque

from attrs import frozen

from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.engine.messages import Message
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box

_OPENING_TICKS = ticks(30)
_FRESH_TICKS = ticks(5)


@frozen
class Line:
    tick: int
    message: Message
    bad: bool


class Journal:
    def __init__(self, opening: Message) -> None:
        self.lines: deque[Line] = deque(maxlen=30)
        self.opening = opening
        self._is_shown = True

    def add(self, tick: int, message: Message, *, bad: bool = False) -> None:
        self.lines.append(Line(tick, message, bad))

    def forget_from(self, tick: int) -> None:
        while self.lines and self.lines[-1].tick >= tick:
            self.lines.pop()

    def unread(self, now: float) -> Message | None:
        """Return the latest news, if there was no room to draw the log."""
        fresh = self.lines and now - self.lines[-1].tick < _FRESH_TICKS
        return self.lines[-1].message if fresh and not self._is_shown else None

    def draw(self, ui: Interface, box: Box, now: float) -> None:
        """Draw the latest lines that fit, newest first."""
        self._is_shown = box.h >= 64
        if not self._is_shown:
            return
        ui.frame("dark", box)
        ui.cards.append(box)
        rest = box.inset(8, 6)
        if not self.lines and now < _OPENING_TICKS:
            opening = ui.words.message(self.opening)
            ui.paragraph(opening, rest.inset(6, 0), style.SMALL, style.TAN, "centre", middle=True)
        for line in reversed(self.lines):
            text = ui.words.message(line.message)
            height = ui.height_of(text, rest.w - 38, style.SMALL)
            if height > rest.h:
                return
            row, rest = rest.cut_top(height, 3)
            stamp, row = row.cut_left(38)
            ui.text(clock_face(line.tick), stamp.cut_top(16)[0], style.TINY, style.STONE)
            ui.paragraph(text, row, style.SMALL, style.PALE_RED if line.bad else style.CREAM)
