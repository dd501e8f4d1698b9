"""What a level's triggers say, shown under the board one speech at a time."""

from collections import deque
from typing import NamedTuple

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.ui.board.panels.elements import Line, Tile
from jurassic_potions.ui.layout import Column, Custom, Gap, Icon, Image, Row, Size, Spacer
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.paint.page import LINE_SPACING

HEIGHT = 64

_LEAST_SECONDS, _SECONDS_A_LETTER = 3.5, 0.06
_MOST_LAST_WORDS = 3


class SpeakerLook(NamedTuple):
    """Who is speaking. A group has a face but no name, and the narrator has neither."""

    face: Picture = "icons/scroll"
    name: str = ""


class Speech(NamedTuple):
    tick: int
    voice: SpeakerLook
    text: str

    @property
    def message(self) -> Message:
        if self.voice.name:
            return say("log.said_by", who=self.voice.name, text=self.text)
        return say("log.said", text=self.text)


class SpeechQueue:
    """The speeches that are yet to be read. They go by real time, whatever the game's speed."""

    def __init__(self) -> None:
        self._waiting: deque[Speech] = deque()
        self._page, self._seconds_shown = 0, 0.0
        # These depend on the room, and so are as last drawn.
        self._pages = 1
        self._seconds_to_read: float | None = None

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def add(self, speech: Speech) -> None:
        self._waiting.append(speech)

    def clear(self) -> None:
        self._waiting.clear()
        self._turn_to(0)

    def keep_last_words(self, tick: int, reason: object) -> None:
        """Drop all but what was said in a game's last tick. The end screen gives the `reason`."""
        last = [speech for speech in self._waiting if speech.tick >= tick and speech.text != reason]
        self.clear()
        self._waiting.extend(last[-_MOST_LAST_WORDS:])

    def let_pass(self, seconds: float) -> None:
        if self._seconds_to_read is not None:
            self._seconds_shown += seconds
            if self._seconds_shown >= self._seconds_to_read:
                self.go_on()

    def go_on(self) -> None:
        """Turn to the next page of this speech, or else to the next speech."""
        if self._page + 1 < self._pages:
            self._turn_to(self._page + 1)
        elif self._waiting:
            self._waiting.popleft()
            self._turn_to(0)

    def _turn_to(self, page: int) -> None:
        self._page, self._pages = page, page + 1
        self._seconds_shown, self._seconds_to_read = 0, None

    def draw(self, ui: Interface, box: Box) -> None:
        voice = self._waiting[0].voice
        face = Image(voice.face, Size.BADGE, largest=Size.PORTRAIT, width=box.h - Gap.WIDE)
        more = Custom(self._draw_more, width=Size.ICON)
        parts = Row([Spacer(grow=0), face, Custom(self._draw_text, grow=1), more], Gap.TIGHT)
        Tile(parts, "speech", self.go_on, frame="card", lit_frame="button-lit").draw(ui, box)

    def _draw_text(self, ui: Interface, box: Box) -> None:
        text = ui.words.message(self._waiting[0].message)
        lines = ui.lines_of(text, box.w, style.STRONG)
        fitting = max(1, int(box.h / (style.STRONG.size * LINE_SPACING) + 0.2))
        pages = [lines[first : first + fitting] for first in range(0, len(lines), fitting)] or [()]
        self._pages, self._page = len(pages), min(self._page, len(pages) - 1)
        page = pages[self._page]
        self._seconds_to_read = _LEAST_SECONDS + _SECONDS_A_LETTER * sum(map(len, page))
        Column([Line(line, style.STRONG) for line in page], Gap.NONE, pack="centre").draw(ui, box)

    def _draw_more(self, ui: Interface, box: Box) -> None:
        is_last = len(self._waiting) == 1 and self._page + 1 == self._pages
        Icon("close" if is_last else "next", Size.TINY).draw(ui, box)
