"""The part of the end screen that shows a level's own goals, and the stars that they earned."""

from functools import partial

from jurassic_potions.play.stars import StarRating
from jurassic_potions.ui.board.goals.listing import LEAST_ROWS, open_list, paged_goals
from jurassic_potions.ui.board.goals.strip import goal_strip
from jurassic_potions.ui.board.panels.elements import Sized
from jurassic_potions.ui.layout import Column, Element, Gap, PageButtons, Paging, Row, Size
from jurassic_potions.ui.menus.ending.result import GameResult
from jurassic_potions.ui.menus.goals import star_row
from jurassic_potions.ui.shell.app import App

_HEIGHT_OF_THE_REST, _ROW_HEIGHT, _MOST_ROWS = 350, 38, 7


def height_for_goals(result: GameResult) -> float:
    """Return the height that the sheet would like, if its list of goals may run to pages."""
    count = len(result.playthrough.view.goals)
    return _HEIGHT_OF_THE_REST + _ROW_HEIGHT * min(count, _MOST_ROWS) if count > LEAST_ROWS else 0


def stars(score: StarRating, size: Size) -> Element:
    return star_row(score.stars, score.most_stars, size)


def level_goals(app: App, result: GameResult, paging: Paging) -> Element | None:
    """List the goals or, where points need the room, make a strip of them with the stars."""
    if not (goals := result.playthrough.view.goals):
        return None
    if not result.has_points:
        listed = paged_goals(app.words, goals, paging, is_over=True, is_brief=True)
        return Column(
            [listed, PageButtons(paging, small=True) if len(goals) > LEAST_ROWS else None],
            Gap.TIGHT,
            grow=1,
        )
    show_all = partial(open_list, app, goals, is_over=True)
    strip = goal_strip(app.words, goals, show_all, is_over=True)
    score = None if result.mission else result.score
    return Row(
        [stars(score, Size.BADGE) if score else None, Sized(strip, grow=1, height=strip.height)]
    )
