"""The island's counters in the top bar, and the banner of its alerts."""

from jurassic_potions.engine.clock import countdown_face
from jurassic_potions.files.words import Words
from jurassic_potions.island.troubles import Alert
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.world.units import AlertKind
from jurassic_potions.ui.board.alerts import banner_face
from jurassic_potions.ui.board.goals.standing import replace_usual_win
from jurassic_potions.ui.board.panels.cache import ElementCache
from jurassic_potions.ui.board.panels.elements import Sized, Tile, captioned
from jurassic_potions.ui.layout import Element, FirstThatFits, Hinted, Paragraph, Row, Size
from jurassic_potions.ui.layout.interface import Action
from jurassic_potions.ui.paint import style

_HURRY_SECONDS = 60
_CLOCK_WIDTH, _COUNT_WIDTH, _SCORE_WIDTH = 94, 104, 70
_LEAST_BESIDE_A_SCORE = 400  # with less, news would not fit


def counters(words: Words, cache: ElementCache, view: IslandView, news: Element) -> Element:
    """Put the clock, the count of the rescued and, if it fits, the score before some news."""
    time, count = countdown_face(view.time_limit - view.tick), len(view.delivered)
    herd = view.dinosaurs_in_all - (len(view.rival.poached) if view.rival else 0)
    is_late, rescued = view.seconds_left < _HURRY_SECONDS, f"{count} / {herd}"
    about = "party.delivered"
    if replace_usual_win(view.goals):  # so that nobody thinks that all must be caught
        rescued, about = str(count) if count else "", "party.in_the_pen"
    if view.score:
        score = cache.call("score", _score, words, view.score.total)
        both = Row([score, Sized(news, grow=1, width=_LEAST_BESIDE_A_SCORE)])
        news = FirstThatFits([both, news])
    progress = cache.call("progress", _progress, words, time, rescued, about, is_late=is_late)
    return Row([progress, Sized(news, grow=1)])


def _progress(words: Words, time: str, rescued: str, about: str, *, is_late: bool) -> Element:
    colour = style.PALE_RED if is_late else style.CREAM
    clock = captioned("icons/hourglass", time, style.HEADING, colour)
    count = captioned("kinds/brontosaur", rescued, style.HEADING, style.CREAM, Size.BADGE)
    parts = [
        Hinted(Sized(clock, width=_CLOCK_WIDTH), "clock", words("party.time_left")),
        Hinted(Sized(count, width=_COUNT_WIDTH), "delivered", words(about)) if rescued else None,
    ]
    return Row(parts)


def _score(words: Words, points: int) -> Element:
    face = captioned("icons/trophy", str(points), colour=style.TAN)
    return Hinted(Sized(face, width=_SCORE_WIDTH), "score", words("party.score"))


def hidden_note(words: Words, view: IslandView) -> Element:
    """Say how many dinosaurs cannot yet be found, so that nobody searches for them."""
    text = words("party.hidden", n=view.dinosaurs_hidden) if view.dinosaurs_hidden else ""
    return Paragraph(text, style.SMALL, style.TAN, "centre")


def next_alert(view: IslandView, last: str | None) -> Alert | None:
    """Return the alert that follows a unit's, or else the most pressing."""
    units = [alert.unit for alert in view.alerts]
    after = units.index(last) + 1 if last and last in units else 0
    return view.alerts[after % len(units)] if units else None


def alert_banner(words: Words, alert: Alert, others: int, key: str, go: Action) -> Element:
    """Make the banner of a unit that needs the player. It stays for as long as that is so."""
    text = in_full = words("log.alert", who=alert.unit, why=alert.why)
    if alert.kind is AlertKind.IN_VAIN:  # its advice is too long for the bar
        text = words("party.in_vain", who=alert.unit)
    text = words("doing.and_more", doing=text, n=others) if others else text
    hint = f"{words('action.latest_alert')} ({key})\n{in_full}"
    frame = "dark" if alert.kind is AlertKind.IDLE else "alarm"
    return Tile(banner_face(text, key), "latest_alert", go, hint, frame, grow=1)
