"""Alerts: news that calls for a look, with its banner, and an arrow if it is out of view."""

import math
from collections import deque
from collections.abc import Sequence

from attrs import frozen

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.events import Event
from jurassic_potions.engine.messages import Message
from jurassic_potions.files.words import Words
from jurassic_potions.ui.board.geometry import Board
from jurassic_potions.ui.board.panels.elements import Sized, Tile
from jurassic_potions.ui.layout import Element, FirstThatFits, Gap, Keycap, Paragraph, Row, Spacer
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.paint.style import Colour

_BANNER_TICKS = ticks(3)
_LEAST_BESIDE_A_KEY = 160  # in a narrower banner the words need it all
_ARROW_TICKS = ticks(6)
_MOST = 4
_ARROW = 36


@frozen
class NewsAlert:
    tick: int
    message: Message
    bad: bool
    at: Point
    who: tuple[str, ...]  # whom it concerns, starting with the one that it happened to
    is_reply: bool = False  # to the player's own order, so it waits for no other news

    @classmethod
    def of(cls, event: Event, message: Message, *, bad: bool) -> "NewsAlert":
        who = [event.unit]
        for others in (event.details.get("target"), event.details.get("by")):
            who += others if isinstance(others, list | tuple) else [others]
        return cls(event.tick, message, bad, event.details["at"], tuple(filter(None, who)))

    @property
    def colour(self) -> Colour:
        return style.RED if self.bad else style.GOLD


class Alerts:
    def __init__(self) -> None:
        self._alerts: deque[NewsAlert] = deque(maxlen=30)

    def add(self, alert: NewsAlert) -> None:
        self._alerts.append(alert)

    def forget_from(self, tick: int) -> None:
        while self._alerts and self._alerts[-1].tick >= tick:
            self._alerts.pop()

    def dismiss_bad_news_of(self, name: str) -> None:
        """Drop the bad news about a unit, once the player has answered it."""
        kept = (alert for alert in self._alerts if not (alert.bad and alert.who[:1] == (name,)))
        self._alerts = deque(kept, self._alerts.maxlen)

    def latest(self, now: float) -> NewsAlert | None:
        """Return the alert to show. Good news waits until bad news has had its time."""
        newest_first = list(reversed(self._alerts))
        fresh = (alert for alert in newest_first if now - alert.tick <= _BANNER_TICKS)
        pressing = (alert for alert in fresh if alert.bad or alert.is_reply)
        return next(pressing, newest_first[0] if newest_first else None)

    def showing(self, now: float) -> NewsAlert | None:
        """Return the latest alert, for as long as it has a banner."""
        alert = self.latest(now)
        return alert if alert and now - alert.tick <= _BANNER_TICKS else None

    def fresh(self, now: float) -> Sequence[NewsAlert]:
        """List the recent alerts: bad news first, and then the newest."""
        fresh = [alert for alert in reversed(self._alerts) if now - alert.tick <= _ARROW_TICKS]
        return sorted(fresh, key=lambda alert: not alert.bad)[:_MOST]

    def banner(self, words: Words, now: float, key: str, go: Action) -> Element | None:
        """Make any fresh alert's banner. It goes in the top bar, where it hides nothing."""
        if (alert := self.showing(now)) is None:
            return None
        hint = f"{words('action.latest_alert')} ({key})"
        frame = "alarm" if alert.bad else "dark"
        return Tile(
            banner_face(words.message(alert.message), key), "latest_alert", go, hint, frame, grow=1
        )


def banner_face(message: str, key: str) -> Element:
    """Make the inside of a banner: its words and, if there is room, the key that answers it."""
    text = Paragraph(message, style.STRONG, style.CREAM, "centre")
    cap = Keycap(key) if key else None
    with_key = Row([Sized(text, grow=1, width=_LEAST_BESIDE_A_KEY), cap], Gap.TIGHT)
    middle = FirstThatFits([with_key, Sized(text)], grow=1)
    return Row([Spacer(grow=0), middle, Spacer(grow=0)], Gap.TIGHT)


def edge_towards(board: Board, place: Point) -> Box:
    """Return the room for an arrow at the edge of the view, on the line from its middle."""
    (x, y), (far_x, far_y) = board.room.centre, board.point(place)
    track, dx, dy = board.room.inset(_ARROW), far_x - x, far_y - y
    share = 1 / max(1, abs(dx) * 2 / max(1, track.w), abs(dy) * 2 / max(1, track.h))
    return Box.around((x + dx * share, y + dy * share), 1.8 * _ARROW, 1.8 * _ARROW)


def draw_arrow(
    ui: Interface, box: Box, towards: Point, colour: Colour, picture: Picture | None = None
) -> None:
    """Draw an arrow towards a point of the screen, perhaps with a picture of what is there."""
    x, y = box.centre
    angle = math.atan2(towards[1] - y, towards[0] - x)
    dx, dy = (0.42 * _ARROW * part if picture else 0 for part in (math.cos(angle), math.sin(angle)))
    ui.picture("effects/arrow", (x + dx, y + dy), _ARROW, colour, turn=math.degrees(angle) - 90)
    if picture:
        ui.picture("effects/dot", (x - 0.7 * dx, y - 0.7 * dy), _ARROW * 1.3, style.CREAM)
        ui.picture(picture, (x - 0.7 * dx, y - 0.7 * dy), _ARROW * 0.72)
