"""The twist's place in the top bar: what is coming, what it will do, and how soon."""

from jurassic_potions.engine.clock import countdown_face
from jurassic_potions.files.words import Words
from jurassic_potions.island.view.island_view import IslandView, TwistView
from jurassic_potions.island.world.twist_state import Phase
from jurassic_potions.ui.island.twists.sprites import COLOURS
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box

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


def draw(ui: Interface, box: Box, twist: TwistView, view: IslandView, show: Action) -> None:
    ui.spot("twist", box, show, note(ui.words, twist, view))
    is_coming = twist.phase is Phase.COMING
    ui.frame("alarm" if is_coming else "dark", box)
    icon, rest = box.inset(6, 1).cut_left(28, 5)
    ui.picture(f"icons/{twist.kind}", icon.centre, 28)
    colour = style.CREAM if is_coming else COLOURS[twist.kind]
    if rest.w < _ROOM_FOR_WORDS:
        ui.text(_time_left(twist, view), rest, style.HEADING, colour)
        return
    heading, effect = _lines(ui.words, twist, view)
    top, bottom = rest.cut_top(17)
    ui.text(heading, top, style.STRONG, colour)
    if ui.width_of(effect, style.TINY) <= bottom.w:
        ui.text(effect, bottom, style.TINY, style.CREAM)
