"""The twist's place in the top bar: what is coming, what it will do, and how soon."""

from jurassic_potions.engine.clock import countdown_face
from jurassic_potions.files.words import Words
from jurassic_potions.island.view.island_view import IslandView, TwistView
from jurassic_potions.island.world.twist_state import Phase
from jurassic_potions.ui.board.panels.elements import Line, Sized, Tile
from jurassic_potions.ui.island.twists.sprites import COLOURS
from jurassic_potions.ui.layout import Column, Element, FirstThatFits, Gap, Icon, Row, Text
from jurassic_potions.ui.layout.interface import Action
from jurassic_potions.ui.paint import style

CLOCK_WIDTH = 90  # of a banner that has only its icon and its countdown

_ROOM_FOR_WORDS = 190


def _time_left(twist: TwistView, view: IslandView) -> str:
    is_coming = twist.phase is Phase.COMING
    return countdown_face((twist.begins_at if is_coming else twist.ends_at) - view.tick)


def _lines(words: Words, twist: TwistView, view: IslandView) -> tuple[str, str]:
    """Return a twist's heading, and what it does."""
    sight = view.tuning.twists.night_sight
    heading = words(f"twist.{twist.kind}.{twist.phase}", time=_time_left(twist, view))
    return heading, words(f"twist.{twist.kind}.effect", n=sight)


def note(words: Words, twist: TwistView, view: IslandView) -> str:
    return "\n".join(_lines(words, twist, view))


def banner(words: Words, twist: TwistView, view: IslandView, go_to: Action) -> Element:
    """Make the banner, which says as much as it has room for."""
    is_coming = twist.phase is Phase.COMING
    colour = style.CREAM if is_coming else COLOURS[twist.kind]
    heading, effect = _lines(words, twist, view)
    title = Sized(Text(heading, style.STRONG, colour), width=_ROOM_FOR_WORDS, grow=1)
    in_full = Column([title, Text(effect, style.TINY, style.CREAM)], Gap.NONE)
    clock = Line(_time_left(twist, view), style.HEADING, colour)
    parts = [Icon(twist.kind), FirstThatFits([in_full, title, clock], grow=1)]
    frame = "alarm" if is_coming else "dark"
    return Tile(Row(parts, Gap.TIGHT), "twist", go_to, f"{heading}\n{effect}", frame)
