"""A mission's three goals, as its briefing and its end screen list them."""

from collections.abc import Sequence

from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.files.words import Words
from jurassic_potions.play.campaign import Mission, Race
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box


def _goals(words: Words, mission: Mission) -> list[str]:
    if isinstance(mission, Race):
        par = clock_face(ticks(mission.par_seconds))
        return [words("goal.win"), words("goal.par", time=par), words("goal.nobody_lost")]
    return [words("goal.win"), *(words("goal.points", n=points) for points in mission.points)]


def draw_goals(ui: Interface, box: Box, mission: Mission, met: Sequence[bool]) -> None:
    for goal, earned, row in zip(_goals(ui.words, mission), met, box.rows(3), strict=True):
        place, row = row.cut_left(26, 8)
        ui.picture("icons/star" if earned else "icons/star-empty", place.centre, min(24, row.h))
        ui.text(goal, row, style.BODY)
