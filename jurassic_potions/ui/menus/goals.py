"""A list of goals, as a briefing and the end screen show it."""

from collections.abc import Iterable

from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.files import content
from jurassic_potions.files.words import Words
from jurassic_potions.play.campaign import ForGoals, Mission, Race
from jurassic_potions.play.opening import OpenLevel, locate, open_file
from jurassic_potions.ui.layout import Column, Element, Gap, Icon, Paragraph, Row


def mission_goals(words: Words, mission: Mission, time: float) -> list[str]:
    """Describe the three goals that earn a mission's stars, when its clock is times `time`."""
    if isinstance(mission, ForGoals):
        return [words("goal.win"), *_optional_goals(mission.level, words.language)]
    if isinstance(mission, Race):
        par = clock_face(ticks(mission.par_seconds * time))
        return [words("goal.win"), words("goal.par", time=par), words("goal.nobody_lost")]
    needed = (when.points or 0 for when in mission.star_conditions(time))
    return [words("goal.win"), *(words("goal.points", n=points) for points in needed)]


@content.cached
def _optional_goals(name: str, language: str) -> list[str]:
    opened = open_file(locate(name))
    assert isinstance(opened, OpenLevel), "a mission names a level"
    words = Words(language, phrases=opened.level.phrases(language))
    return [words.phrase(goal.text) for goal in opened.level.goal if goal.optional]


def goal_list(goals: Iterable[tuple[str, bool]]) -> Element:
    """List goals, from the text of each and whether it is met."""
    rows = [
        Row([Icon("star" if is_met else "star-empty"), Paragraph(text, grow=1)])
        for text, is_met in goals
    ]
    return Column(rows, Gap.TIGHT)
