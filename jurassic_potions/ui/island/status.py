"""The island's counters in the top bar."""

from jurassic_potions.engine.clock import countdown_face
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box

_HURRY_SECONDS = 60
_ROOM_FOR_SCORE = 480  # with less, news would not fit beside it


def draw_counters(ui: Interface, box: Box, view: IslandView) -> Box:
    """Returns the room that is left."""
    words = ui.words
    clock, rest = box.cut_left(94, 8)
    ui.spot("clock", clock, hint=words("party.time_left"))
    place, clock = clock.cut_left(26, 4)
    ui.picture("icons/hourglass", place.centre, 24)
    colour = style.PALE_RED if view.seconds_left < _HURRY_SECONDS else style.CREAM
    ui.text(countdown_face(view.time_limit - view.tick), clock, style.HEADING, colour)
    count, rest = rest.cut_left(100, 8)
    ui.spot("delivered", count, hint=words("party.delivered"))
    place, count = count.cut_left(32, 4)
    ui.picture("kinds/brontosaur", place.centre, 34)
    ui.text(f"{len(view.delivered)} / {view.dinosaurs_in_all}", count, style.HEADING, style.CREAM)
    if view.score and rest.w >= _ROOM_FOR_SCORE:
        score, rest = rest.cut_left(66, 6)
        ui.spot("score", score, hint=words("party.score"))
        place, score = score.cut_left(22, 4)
        ui.picture("icons/trophy", place.centre, 22)
        ui.text(str(view.score.total), score, style.STRONG, style.TAN)
    return rest


def draw_hidden(ui: Interface, box: Box, view: IslandView) -> None:
    """So that nobody searches for those that cannot yet be found."""
    if view.dinosaurs_hidden:
        text = ui.words("party.hidden", n=view.dinosaurs_hidden)
        ui.paragraph(text, box.inset(6, 0), style.SMALL, style.TAN, "centre", middle=True)
