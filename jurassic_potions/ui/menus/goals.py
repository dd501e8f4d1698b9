"""Goals and their stars, as a campaign's page, a briefing and the end screen show them."""

from collections.abc import Iterable

from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.files.words import Words
from jurassic_potions.scenario.conditions import When
from jurassic_potions.scenario.level_notes import LevelNotes
from jurassic_potions.ui.layout import Column, Element, Gap, Icon, Paragraph, Row, Size, Stars, Text
from jurassic_potions.ui.paint import style

_MOST_STARS_IN_A_ROW = 5


def mission_goals(words: Words, level: LevelNotes, time: float) -> list[str]:
    """Describe what earns each of a mission's stars, when its clock is times `time`."""
    phrases = level.phrases(words.language)
    required = [phrases.get(goal.text, goal.text) for goal in level.required_goals]
    others = [phrases.get(goal.text, goal.text) for goal in level.optional_goals]
    others = others or [_usual_goal(words, when) for when in level.usual_stars(time)]
    return ["; ".join(required) or words("goal.win"), *others]


def _usual_goal(words: Words, when: When) -> str:
    if when.lead is not None:
        return words("goal.lead", n=when.lead)
    if when.seconds is not None:
        return words("goal.par", time=clock_face(ticks(when.seconds) - 1))
    return words("goal.nobody_lost")


def goal_list(goals: Iterable[tuple[str, bool]]) -> Element:
    """List goals, from the text of each and whether it is met."""
    rows = [
        Row([Icon("star" if is_met else "star-empty"), Paragraph(text, most_lines=2, grow=1)])
        for text, is_met in goals
    ]
    return Column(rows, Gap.TIGHT)


def star_row(earned: int, most: int, size: Size) -> Element:
    """Show each star or, if there are many, how many were earned."""
    if most <= _MOST_STARS_IN_A_ROW:
        return Stars(earned, size, most)
    count = Text(f"{earned} / {most}", style.TITLE if size > Size.ICON else style.STRONG)
    return Row([Icon("star", size), count], Gap.TIGHT, pack="centre")
