"""A list of goals, as a briefing and the end screen show it."""

from collections.abc import Iterable

from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.files.words import Words
from jurassic_potions.play.campaign import Mission, Race
from jurassic_potions.ui.layout import Column, Element, Gap, Icon, Paragraph, Row


def mission_goals(words: Words, mission: Mission, time: float) -> list[str]:
    """Describe the three goals that earn a mission's stars, when its clock is times `time`."""
    if isinstance(mission, Race):
        par = clock_face(ticks(mission.par_seconds * time))
        return [words("goal.win"), words("goal.par", time=par), words("goal.nobody_lost")]
    needed = (when.points or 0 for when in mission.star_conditions(time))
    return [words("goal.win"), *(words("goal.points", n=points) for points in needed)]


def goal_list(goals: Iterable[tuple[str, bool]]) -> Element:
    """List goals, from the text of each and whether it is met."""
    rows = [
        Row([Icon("star" if is_met else "star-empty"), Paragraph(text, grow=1)])
        for text, is_met in goals
    ]
    return Column(rows, Gap.TIGHT)
