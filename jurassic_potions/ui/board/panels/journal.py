"""The short log of what has happened."""

from collections import deque
from collections.abc import Sequence

from attrs import frozen

from jurassic_potions.engine.clock import clock_reading, ticks
from jurassic_potions.engine.messages import Message
from jurassic_potions.files.words import Words
from jurassic_potions.ui.board.panels.cache import ElementCache
from jurassic_potions.ui.board.panels.elements import AsManyAsFit, Backdrop
from jurassic_potions.ui.layout import Column, Custom, Element, Gap, Panel, Paragraph, Row, Text
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.paint.page import LINE_SPACING

_OPENING_TICKS = ticks(30)
_FRESH_TICKS = ticks(5)
_SHOWN_ELSEWHERE = ("log.said", "log.said_by")
_LINE_HEIGHT = style.SMALL.size * LINE_SPACING
_LEAST_HEIGHT, _TIME_WIDTH = 64, 34


@frozen
class LogEntry:
    tick: int
    message: Message
    bad: bool


class Journal:
    def __init__(self, opening: Message) -> None:
        self.lines: deque[LogEntry] = deque(maxlen=30)
        self.opening = opening
        self.deadline: int | None = None  # to which its times count down
        self.is_shown = True

    def add(self, tick: int, message: Message, *, bad: bool = False) -> None:
        self.lines.append(LogEntry(tick, message, bad))

    def forget_from(self, tick: int) -> None:
        while self.lines and self.lines[-1].tick >= tick:
            self.lines.pop()

    def unread(self, now: float) -> Message | None:
        """Return the latest news, if there was no room to draw the log."""
        if self.is_shown or not self.lines or now - self.lines[-1].tick >= _FRESH_TICKS:
            return None
        message = self.lines[-1].message
        return None if message.code in _SHOWN_ELSEWHERE else message

    def panel(self, cache: ElementCache, now: float) -> Element:
        """Make the panel, which takes whatever room is left, and is not drawn in too little."""

        def paint(ui: Interface, box: Box) -> None:
            self.is_shown = box.h >= _LEAST_HEIGHT
            if self.is_shown:
                opening = self.opening if now < _OPENING_TICKS else None
                most_lines = int((box.h - Gap.WIDE) // _LINE_HEIGHT)
                shown = tuple(self.lines), opening, self.deadline, most_lines
                cache.call("log", _panel, ui.words, *shown).draw(ui, box)

        return Custom(paint, grow=1)


def _panel(
    words: Words,
    lines: Sequence[LogEntry],
    opening: Message | None,
    deadline: int | None,
    most_lines: int,
) -> Element:
    """Show the latest lines that fit, newest first, or else the opening words."""
    rows = [_row(words, line, deadline, most_lines) for line in reversed(lines)]
    body: Element = AsManyAsFit(rows)
    if opening and not lines:
        body = Paragraph(words.message(opening), style.SMALL, style.TAN, "centre")
    return Backdrop(Panel(body, None), "dark", is_card=True)


def _row(words: Words, line: LogEntry, deadline: int | None, most_lines: int) -> Element:
    reading = clock_reading(line.tick, deadline)
    time = Text(reading, style.TINY, style.STONE, width=_TIME_WIDTH, height=_LINE_HEIGHT)
    colour = style.PALE_RED if line.bad else style.CREAM
    text = Paragraph(
        words.message(line.message), style.SMALL, colour, most_lines=most_lines, grow=1
    )
    return Row([Column([time]), text], Gap.TIGHT)
