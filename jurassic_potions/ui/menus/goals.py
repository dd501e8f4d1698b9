"""A mission's three goals, as its briefing and its end screen list them."""

from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.play.campaign import Mission
from jurassic_potions.ui.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box


def draw_goals(ui: Interface, box: Box, mission: Mission, met: tuple[bool, bool, bool]) -> None:
    par = clock_face(ticks(mission.par_seconds))
    for goal, earned, row in zip(("win", "par", "nobody_lost"), met, box.rows(3), strict=True):
        place, row = row.cut_left(26, 8)
        ui.picture("icons/star" if earned else "icons/star-empty", place.centre, 24)
        ui.text(ui.words(f"goal.{goal}", time=par), row, style.BODY)
